//! What an expression can come to.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use crate::run::Example;
use crate::{Corner, list};

#[derive(Clone)]
pub enum PageValue {
    Number(f64),
    Text(String),
    /// A vector, an array or a struct. A struct has a name for each item.
    List {
        items: Vec<PageValue>,
        names: Vec<String>,
    },
    Run(Rc<Example>),
    Corner(Rc<Example>, Rc<Corner>),
}

impl From<f64> for PageValue {
    fn from(number: f64) -> PageValue {
        PageValue::Number(number)
    }
}

impl<T: Into<PageValue>> FromIterator<T> for PageValue {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> PageValue {
        let items = items.into_iter().map(Into::into).collect();
        PageValue::List { items, names: Vec::new() }
    }
}

impl PageValue {
    pub fn with_fields(
        fields: impl IntoIterator<Item = (impl Into<String>, impl Into<PageValue>)>,
    ) -> PageValue {
        let fields = fields
            .into_iter()
            .map(|(name, item)| (name.into(), item.into()));
        let (names, items) = fields.unzip();
        PageValue::List { items, names }
    }

    /// What sort of thing this is, for a message.
    pub fn kind(&self) -> &'static str {
        match self {
            PageValue::Number(_) => "a number",
            PageValue::Text(_) => "text",
            PageValue::List { .. } => "a list",
            PageValue::Run(_) => "a run",
            PageValue::Corner(..) => "a corner",
        }
    }

    pub fn number(&self) -> Result<f64> {
        match self {
            PageValue::Number(number) => Ok(*number),
            _ => bail!("a number is needed, but this is {}", self.kind()),
        }
    }

    pub fn items(&self) -> Result<&[PageValue]> {
        match self {
            PageValue::List { items, .. } => Ok(items),
            _ => bail!("a list is needed, but this is {}", self.kind()),
        }
    }

    pub fn numbers(&self) -> Result<Vec<f64>> {
        self.items()?.iter().map(PageValue::number).collect()
    }

    /// As a directive or a command line would take it: `4,10,4,8`.
    pub fn argument(&self) -> Result<String> {
        match self {
            PageValue::Number(number) => Ok(spaces::format::full(*number)),
            PageValue::Text(text) => Ok(text.clone()),
            _ => {
                let items = self.items()?.iter().map(PageValue::argument);
                Ok(items.collect::<Result<Vec<_>>>()?.join(","))
            }
        }
    }

    pub fn field(&self, name: &str) -> Result<PageValue> {
        match self {
            PageValue::List { items, names } => {
                let axes = ["x", "y", "z", "w"].map(String::from);
                let names = match names.is_empty() {
                    true => &axes[..items.len().min(4)],
                    false => names,
                };
                let found =
                    names.iter().position(|it| it == name).with_context(|| {
                        format!("there is no field `{name}`, only {}", list(names))
                    })?;
                Ok(items[found].clone())
            }
            PageValue::Run(run) => run.field(name),
            PageValue::Corner(_, corner) => corner.field(name),
            _ => bail!("{} has no field `{name}`", self.kind()),
        }
    }

    pub fn index(&self, index: f64) -> Result<PageValue> {
        let items = self.items()?;
        let found = items.iter().zip(0..).find(|(_, n)| f64::from(*n) == index);
        let (item, _) = found.with_context(|| {
            format!(
                "there is no item {index} in a list of {}, counted from 0",
                items.len()
            )
        })?;
        Ok(item.clone())
    }

    /// Applies `function` to each number.
    pub fn map(&self, function: impl Fn(f64) -> f64) -> Result<PageValue> {
        self.zip(&PageValue::Number(0.0), &|number, _| function(number))
    }

    /// Combines two values a coordinate at a time. One number serves for them all.
    pub fn zip(
        &self,
        other: &PageValue,
        function: &dyn Fn(f64, f64) -> f64,
    ) -> Result<PageValue> {
        let PageValue::List { items, names } = self else {
            return match other {
                PageValue::List { .. } => other.zip(self, &|b, a| function(a, b)),
                _ => Ok(function(self.number()?, other.number()?).into()),
            };
        };
        let others = other
            .items()
            .map_or_else(|_| vec![other.clone(); items.len()], Vec::from);
        ensure!(
            items.len() == others.len(),
            "one list has {} items, and the other has {}",
            items.len(),
            others.len()
        );
        let pairs = items.iter().zip(&others);
        let items = pairs
            .map(|(a, b)| a.zip(b, function))
            .collect::<Result<_>>()?;
        Ok(PageValue::List { items, names: names.clone() })
    }
}
