//! Works out a Rust expression, whether a page wrote it or a lesson did.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};
use std::fmt;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use course::ChapterId;
use syn::{BinOp, Expr, Lit, Member, UnOp};

use crate::run::Example;
use crate::source::SourceCode;
use crate::value::PageValue;
use crate::{Lessons, functions};

/// Parsing and evaluating recurse, so these keep them within the stack.
const DEEPEST: usize = 16;
const LONGEST_IN_A_PAGE: usize = 200;

const CONSTANTS: [(&str, f64); 4] =
    [("PI", PI), ("TAU", TAU), ("FRAC_PI_2", FRAC_PI_2), ("FRAC_PI_4", FRAC_PI_4)];

/// The use of a name whose own definition failed.
#[derive(Debug)]
pub struct AlreadyReported;

impl fmt::Display for AlreadyReported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("its definition has a fault")
    }
}

/// What names mean at one place in a page, or in a lesson's source.
pub struct Scope<'a> {
    /// The chapters that have been run or read so far.
    pub used: RefCell<BTreeSet<ChapterId>>,
    lessons: Lessons<'a>,
    chapter: Option<ChapterId>,
    names: HashMap<String, Option<PageValue>>,
    /// The code that is being read, and how many constants led to it.
    reading: Option<(Rc<SourceCode>, usize)>,
}

impl<'a> Scope<'a> {
    pub fn new(lessons: Lessons<'a>, chapter: Option<ChapterId>) -> Self {
        Scope {
            used: RefCell::default(),
            lessons,
            chapter,
            names: HashMap::new(),
            reading: None,
        }
    }

    pub fn define(&mut self, name: &str, expression: &str) -> Result<()> {
        let value = self.evaluate(expression);
        self.names
            .insert(name.to_owned(), value.as_ref().ok().cloned());
        value.map(drop)
    }

    pub fn evaluate(&self, text: &str) -> Result<PageValue> {
        let depths = text.chars().scan(0_usize, |depth, c| {
            *depth += usize::from("([{".contains(c));
            *depth = depth.saturating_sub(usize::from(")]}".contains(c)));
            Some(*depth)
        });
        ensure!(
            depths.max() <= Some(DEEPEST)
                && (self.reading.is_some() || text.len() <= LONGEST_IN_A_PAGE),
            "this is too long for one expression: name a part of it"
        );
        let parsed = syn::parse_str(text)
            .map_err(|why| anyhow!("this is not a Rust expression: {why}"))?;
        self.value(&parsed)
    }

    fn value(&self, expression: &Expr) -> Result<PageValue> {
        match expression {
            Expr::Lit(it) => match &it.lit {
                Lit::Int(number) => Ok(number.base10_parse::<f64>()?.into()),
                Lit::Float(number) => Ok(number.base10_parse::<f64>()?.into()),
                Lit::Str(text) => Ok(PageValue::Text(text.value())),
                _ => bail!("only numbers and strings can be written out"),
            },
            Expr::Path(it) => self.name(&last_name(&it.path)),
            Expr::Paren(it) => self.value(&it.expr),
            Expr::Reference(it) => self.value(&it.expr),
            Expr::Tuple(it) => it.elems.iter().map(|item| self.value(item)).collect(),
            Expr::Array(it) => it.elems.iter().map(|item| self.value(item)).collect(),
            Expr::Struct(it) if it.rest.is_none() => {
                let fields = it.fields.iter().map(|field| {
                    let name = match &field.member {
                        Member::Named(name) => name.to_string(),
                        Member::Unnamed(place) => place.index.to_string(),
                    };
                    Ok((name, self.value(&field.expr)?))
                });
                Ok(PageValue::with_fields(fields.collect::<Result<Vec<_>>>()?))
            }
            Expr::Field(it) => match &it.member {
                Member::Named(name) => self.value(&it.base)?.field(&name.to_string()),
                Member::Unnamed(place) => {
                    self.value(&it.base)?.index(place.index.into())
                }
            },
            Expr::Index(it) => self
                .value(&it.expr)?
                .index(self.value(&it.index)?.number()?),
            Expr::Unary(it) if matches!(it.op, UnOp::Neg(_)) => {
                self.value(&it.expr)?.map(|number| -number)
            }
            Expr::Binary(it) => {
                let operator: fn(f64, f64) -> f64 = match it.op {
                    BinOp::Add(_) => |a, b| a + b,
                    BinOp::Sub(_) => |a, b| a - b,
                    BinOp::Mul(_) => |a, b| a * b,
                    BinOp::Div(_) => |a, b| a / b,
                    _ => bail!("the only operators are `+`, `-`, `*` and `/`"),
                };
                self.value(&it.left)?
                    .zip(&self.value(&it.right)?, &operator)
            }
            Expr::Call(it) => match &*it.func {
                Expr::Path(function) => self.call(&last_name(&function.path), &it.args),
                _ => bail!("only a function can be called; to multiply, write `*`"),
            },
            Expr::MethodCall(it) => {
                let arguments = [&*it.receiver].into_iter().chain(&it.args);
                self.call(&it.method.to_string(), arguments)
            }
            _ => bail!("only arithmetic, lists, fields and calls can be worked out"),
        }
    }

    fn name(&self, name: &str) -> Result<PageValue> {
        if let Some(value) = self.names.get(name) {
            return value.clone().ok_or(anyhow!(AlreadyReported));
        }
        if let Some(&(_, number)) = CONSTANTS.iter().find(|it| it.0 == name) {
            return Ok(number.into());
        }
        let is_constant = !name.contains(char::is_lowercase);
        if self.reading.is_some() && !is_constant {
            // A variant of an enum is harmless. A variable has no value in the source.
            ensure!(name.starts_with(char::is_uppercase), "`{name}` is a variable");
            return Ok(PageValue::Text(name.to_owned()));
        }
        let unknown = || format!("no `{{{{#let}}}}` above names `{name}`");
        ensure!(
            is_constant && (self.chapter.is_some() || self.reading.is_some()),
            unknown()
        );
        let source = match &self.reading {
            Some((source, _)) => source.clone(),
            None => self.source(&mut Vec::new())?,
        };
        let found = source.constant(name)?;
        let found = found.with_context(|| {
            format!("{}, and {} has no such constant", unknown(), source.path)
        })?;
        self.read(source, &found)
    }

    /// A method is a function, with its receiver as the first argument.
    fn call<'e>(
        &self,
        name: &str,
        arguments: impl IntoIterator<Item = &'e Expr>,
    ) -> Result<PageValue> {
        let (mut values, mut named) = (Vec::new(), Vec::new());
        for argument in arguments {
            if let Expr::Assign(it) = argument
                && let Expr::Path(key) = &*it.left
            {
                named.push((last_name(&key.path), self.value(&it.right)?.argument()?));
            } else {
                values.push(self.value(argument)?);
            }
        }
        let value = match (name, &values[..]) {
            ("run", []) => {
                let chapter = self.chapter(&mut named.clone())?;
                let player =
                    (self.lessons.start)(chapter).map_err(anyhow::Error::msg)?;
                return Ok(PageValue::Run(Rc::new(Example::new(player, named)?)));
            }
            ("run", _) => {
                bail!("`run` takes named arguments, as in `run(keys = \"w*5\")`")
            }
            ("code", [PageValue::Text(pattern)]) => {
                let source = self.source(&mut named)?;
                let found = source.find(pattern)?;
                self.read(source, &found)?
            }
            ("code", _) => bail!("`code` takes a pattern, as in `code(\"speed: ?\")`"),
            _ => functions::call(name, &values)?,
        };
        match named.first() {
            Some((key, _)) => bail!("`{name}` takes no argument `{key}`"),
            None => Ok(value),
        }
    }

    /// The chapter that `demo` names, or else the page's.
    fn chapter(&self, named: &mut Vec<(String, String)>) -> Result<ChapterId> {
        let chapter = match take(named, "demo") {
            Some(demo) => demo.parse().map_err(|why| anyhow!("`demo`: {why}"))?,
            None => self
                .chapter
                .context("this page is not a chapter, so give `demo = NN`")?,
        };
        self.used.borrow_mut().insert(chapter);
        Ok(chapter)
    }

    fn source(&self, named: &mut Vec<(String, String)>) -> Result<Rc<SourceCode>> {
        let path = match take(named, "file") {
            Some(file) => file,
            None => format!("crates/demo{}", self.chapter(named)?),
        };
        Ok(Rc::new(SourceCode::read(self.lessons.root, path)?))
    }

    /// Works out an expression of `source`, where the page's names mean nothing.
    fn read(&self, source: Rc<SourceCode>, expression: &str) -> Result<PageValue> {
        let depth = self.reading.as_ref().map_or(0, |(_, depth)| depth + 1);
        ensure!(depth < DEEPEST, "these constants are defined by each other");
        let path = source.path.clone();
        let scope = Scope {
            reading: Some((source, depth)),
            ..Scope::new(self.lessons, None)
        };
        scope.evaluate(expression).with_context(|| {
            let words: Vec<&str> = expression.split_whitespace().take(12).collect();
            format!("{path} has `{}`", words.join(" "))
        })
    }
}

fn last_name(path: &syn::Path) -> String {
    path.segments
        .last()
        .map(|it| it.ident.to_string())
        .unwrap_or_default()
}

/// Takes the argument named `key`, if it was given.
pub fn take(named: &mut Vec<(String, String)>, key: &str) -> Option<String> {
    let at = named.iter().position(|(name, _)| name == key)?;
    Some(named.remove(at).1)
}
