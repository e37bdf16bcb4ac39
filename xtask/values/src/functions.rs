//! The functions that an expression may call.

use std::rc::Rc;

use anyhow::{Context, Result, bail};
use spaces::Vertex;

use crate::value::PageValue;
use crate::{Corner, list};

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

const UNARY: [(&str, Unary); 11] = [
    ("abs", f64::abs),
    ("atan", f64::atan),
    ("ceil", f64::ceil),
    ("cos", f64::cos),
    ("floor", f64::floor),
    ("round", f64::round),
    ("sin", f64::sin),
    ("sqrt", f64::sqrt),
    ("tan", f64::tan),
    ("to_degrees", f64::to_degrees),
    ("to_radians", f64::to_radians),
];

const BINARY: [(&str, Binary); 3] =
    [("max", f64::max), ("min", f64::min), ("powf", f64::powf)];

/// How each of the others is called.
const OTHERS: [&str; 9] = [
    "len(list)",
    "length(vector)",
    "rotate((x, y), angle)",
    "run(keys = \"...\")",
    "run.corner(object, number)",
    "run.pixel(x, y)",
    "corner.at(space)",
    "corner.edge(space)",
    "code(pattern)",
];

pub fn call(name: &str, arguments: &[PageValue]) -> Result<PageValue> {
    if let Some((_, function)) = UNARY.iter().find(|it| it.0 == name) {
        let [value] = arguments else {
            bail!("`{name}` takes one argument")
        };
        return value.map(function);
    }
    if let Some((_, function)) = BINARY.iter().find(|it| it.0 == name) {
        let [a, b] = arguments else {
            bail!("`{name}` takes two arguments")
        };
        return a.zip(b, function);
    }
    Ok(match (name, arguments) {
        // What lessons build their constants with.
        ("vec2" | "vec3" | "vec4", _) => arguments.iter().cloned().collect(),
        ("rgb" | "rgba", _) => PageValue::with_fields(
            ["r", "g", "b", "a"].into_iter().zip(arguments.to_vec()),
        ),
        ("Deg" | "Rad", [angle]) => angle.clone(),

        ("len", [list]) => (list.items()?.len() as f64).into(),
        ("length", [vector]) => {
            vector.numbers()?.into_iter().fold(0.0, f64::hypot).into()
        }
        ("rotate", [point, angle]) => {
            let [x, y] = point.numbers()?[..] else {
                bail!("`rotate` turns a pair")
            };
            let Vertex { x, y } = Vertex { x, y }.rotate(angle.number()?);
            [x, y].into_iter().collect()
        }
        ("corner", [PageValue::Run(run), object, number]) => {
            let corner =
                Corner::find(run.frame()?, &object.argument()?, &number.argument()?)?;
            PageValue::Corner(run.clone(), Rc::new(corner))
        }
        ("pixel", [PageValue::Run(run), x, y]) => {
            run.pixel(&format!("{},{}", x.argument()?, y.argument()?))?
        }
        ("at", [PageValue::Corner(_, corner), PageValue::Text(space)]) => {
            corner.at(space)?.into_iter().collect()
        }
        ("edge", [PageValue::Corner(_, corner), PageValue::Text(space)]) => {
            corner.edge(space)?
        }
        _ => {
            let usage = OTHERS.iter().find(|usage| name_of(usage) == name);
            let usage = usage.with_context(|| {
                let names = UNARY.iter().map(|it| it.0).chain(BINARY.map(|it| it.0));
                let names = list(names.chain(OTHERS.map(name_of)));
                format!("there is no function `{name}`; there are {names}")
            })?;
            bail!("`{name}` is called as `{usage}`")
        }
    })
}

fn name_of(usage: &str) -> &str {
    let callee = usage.split('(').next().unwrap_or_default();
    callee.rsplit('.').next().unwrap_or_default()
}
