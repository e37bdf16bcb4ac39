//! The mistakes that can be made in one expression. Each must have the original's type,
//! since all are compiled together.

use quote::{ToTokens, format_ident};
use syn::{
    BinOp, Expr, ExprArray, ExprBinary, ExprField, ExprMethodCall, Lit, Member, UnOp,
    parse_quote,
};

use crate::shader;

/// What is changed, in words, and the expression with that change.
pub type Mutation = (String, Expr);

/// Operators, methods and fields, each with what may be written in its place.
pub const OPERATORS: &[(&str, &[&str])] = &[
    ("+", &["-"]),
    ("-", &["+"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("|=", &["&=", "^="]),
    ("&=", &["|=", "^="]),
    ("<", &["<=", ">"]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
];
const METHODS: &[(&str, &[&str])] = &[
    ("sin", &["cos"]),
    ("cos", &["sin"]),
    ("tan", &["sin"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("all", &["any"]),
    ("any", &["all"]),
    ("round", &["floor", "ceil"]),
    ("ceil", &["floor"]),
    ("width", &["height"]),
    ("height", &["width"]),
    ("rotate_x", &["rotate_y", "rotate_z"]),
    ("rotate_y", &["rotate_x", "rotate_z"]),
    ("rotate_z", &["rotate_x", "rotate_y"]),
];
const FIELDS: &[(&str, &[&str])] = &[
    ("x", &["y"]),
    ("y", &["x"]),
    ("z", &["y"]),
    ("r", &["g"]),
    ("g", &["b"]),
    ("b", &["r"]),
    ("width", &["height"]),
    ("height", &["width"]),
    ("left", &["bottom"]),
    ("bottom", &["left"]),
    ("right", &["top"]),
    ("top", &["right"]),
    ("yaw", &["pitch"]),
    ("pitch", &["yaw"]),
];

/// Methods that can be left out, or swapped with their neighbours.
const STEPS: &[&str] =
    &["translate", "scale", "rotate", "rotate_x", "rotate_y", "rotate_z"];
/// Other methods that can be left out.
const OPTIONAL: &[&str] =
    &["abs", "sqrt", "tan", "min", "max", "normalize", "signum", "round", "ceil"];

pub fn of(expr: &Expr) -> Vec<Mutation> {
    match expr {
        Expr::Binary(binary) => of_binary(binary),
        Expr::MethodCall(call) => of_call(call),
        Expr::Field(field) => of_field(field),
        Expr::Lit(literal) => of_literal(&literal.lit),
        Expr::Array(array) if is_triangle(array) => {
            let [a, b, c] = [0, 1, 2].map(|n| &array.elems[n]);
            vec![("the other way round".to_owned(), parse_quote!([#a, #c, #b]))]
        }
        Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
            vec![(format!("no {}", text(&unary.op)), (*unary.expr).clone())]
        }
        _ => Vec::new(),
    }
}

/// Three names, as a triangle's corners are.
fn is_triangle(array: &ExprArray) -> bool {
    array.elems.len() == 3 && array.elems.iter().all(|it| matches!(it, Expr::Path(_)))
}

pub fn assigns(op: BinOp) -> bool {
    let op = text(&op);
    op.ends_with('=') && !["==", "!=", "<=", ">="].contains(&&*op)
}

fn of_binary(binary: &ExprBinary) -> Vec<Mutation> {
    let op = text(&binary.op);
    let [left, right] = &[&binary.left, &binary.right].map(|side| -> Expr {
        match &*op {
            "-" => parse_quote!(({
                use crate::runtime::AsItIs as _;
                crate::runtime::Operand(#side).value()
            })),
            _ => (**side).clone(),
        }
    });
    let replaced = |other| {
        let code = format!("({}) {other} ({})", tokens(left), tokens(right));
        (format!("{op} to {other}"), parse(&code))
    };
    let mut all: Vec<_> = others(OPERATORS, &op).map(replaced).collect();
    if op == "*" {
        let product = parse_quote!(crate::runtime::Product::mistaken(#left, #right));
        all.push(("wrong product".into(), product));
    }
    if ["+", "-", "&&", "||"].contains(&&*op) {
        all.push((format!("nothing after {op}"), left.clone()));
    }
    if ["+", "&&", "||"].contains(&&*op) {
        all.push((format!("nothing before {op}"), right.clone()));
    }
    all
}

fn of_call(call: &ExprMethodCall) -> Vec<Mutation> {
    let name = call.method.to_string();
    let renamed = |other| {
        let call = ExprMethodCall { method: format_ident!("{other}"), ..call.clone() };
        (format!("{name} to {other}"), Expr::MethodCall(call))
    };
    let mut all: Vec<_> = others(METHODS, &name).map(renamed).collect();
    let is_step = |call: &ExprMethodCall| STEPS.iter().any(|step| call.method == step);
    let written = format!("{name}({})", excerpt(&text(&call.args)));
    if is_step(call) || OPTIONAL.contains(&&*name) {
        all.push((format!("no {written}"), (*call.receiver).clone()));
    }
    if let Expr::MethodCall(before) = &*call.receiver
        && is_step(call)
        && is_step(before)
    {
        let first =
            ExprMethodCall { receiver: before.receiver.clone(), ..call.clone() };
        let both = ExprMethodCall {
            receiver: Box::new(Expr::MethodCall(first)),
            ..before.clone()
        };
        all.push((format!("{written} a step earlier"), Expr::MethodCall(both)));
    }
    all
}

fn of_field(field: &ExprField) -> Vec<Mutation> {
    let name = text(&field.member);
    let renamed = |other| {
        let member = Member::Named(format_ident!("{other}"));
        let change = format!("{} to .{other}", excerpt(&text(field)));
        (change, Expr::Field(ExprField { member, ..field.clone() }))
    };
    others(FIELDS, &name).map(renamed).collect()
}

fn of_literal(literal: &Lit) -> Vec<Mutation> {
    let old = text(literal);
    let others = match literal {
        Lit::Str(shader) => return shader::mutations(&shader.value()),
        Lit::Bool(truth) => vec![(!truth.value).to_string()],
        Lit::Float(_) => nearby(&old),
        Lit::Int(whole) => {
            let value: u64 = whole.base10_parse().expect("a whole number fits");
            let others = value.checked_sub(1).into_iter().chain([value + 1]);
            others.map(|other| other.to_string()).collect()
        }
        _ => Vec::new(),
    };
    let mutation =
        |new: String| (format!("{old} to {new}"), parse(&format!("({new})")));
    others.into_iter().map(mutation).collect()
}

/// A decimal, 3% less and 3% more. Zero moves by 0.03.
pub fn nearby(decimal: &str) -> Vec<String> {
    let value: f64 = decimal.replace('_', "").parse().expect("it has no suffix");
    let step = if value == 0.0 { 0.03 } else { 0.03 * value };
    let written = |other: f64| format!("{:?}", (other * 1e9).round() / 1e9);
    vec![written(value - step), written(value + step)]
}

pub fn others(
    table: &'static [(&str, &[&str])],
    name: &str,
) -> impl Iterator<Item = &'static str> + use<> {
    let row = table.iter().find(|row| row.0 == name);
    row.into_iter().flat_map(|row| row.1).copied()
}

fn parse(code: &str) -> Expr {
    syn::parse_str(code).unwrap_or_else(|error| panic!("{code}: {error}"))
}

fn tokens(code: &impl ToTokens) -> String {
    code.to_token_stream().to_string()
}

/// Code on one line, spaced nearly as it was written.
pub fn text(code: &impl ToTokens) -> String {
    let mut text = tokens(code)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for (spaced, tight) in
        [(" . ", "."), (" :: ", "::"), (" ,", ","), (" ;", ";"), (" [", "[")]
    {
        text = text.replace(spaced, tight);
    }
    let is_call = |at: usize| text[..at].ends_with(|c: char| c.is_alphanumeric());
    let kept =
        |&(at, _): &(usize, char)| !(text[at..].starts_with(" (") && is_call(at));
    text.char_indices().filter(kept).map(|(_, c)| c).collect()
}

pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(56) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
