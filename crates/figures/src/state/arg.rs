//! One argument of a figure, and the text in which a page carries it.

use std::ops::Deref;

use super::playhead::Playhead;
use super::values::ArgValue;

/// One field of a state. `*arg` is its value, and a control that is given `&arg` sets it.
pub struct Arg<T> {
    field: &'static str,
    default: T,
    given: Option<T>,
}

/// What a control does to an [`Arg`], in the form that the page carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub(crate) name: String,
    /// The value as printed; empty for the default.
    pub(crate) text: String,
}

impl<T: ArgValue> Arg<T> {
    /// The field of this name, with nothing given yet.
    pub fn new(field: &'static str, default: T) -> Arg<T> {
        Arg { field, default, given: None }
    }

    /// For a control that gives it this value.
    pub fn becomes(&self, value: T) -> Assignment {
        Assignment { name: self.name(), text: value.print() }
    }

    /// For a control that gives it its default.
    pub fn resets(&self) -> Assignment {
        Assignment { name: self.name(), text: String::new() }
    }

    pub(crate) fn default(&self) -> &T {
        &self.default
    }

    /// Gives it a value, or with `None` its default.
    pub fn replace(&mut self, value: Option<T>) {
        self.given = value;
    }
}

impl<T> Deref for Arg<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.given.as_ref().unwrap_or(&self.default)
    }
}

/// An [`Arg`] of any type, so that the code that reads and writes them is compiled once.
pub trait AnyArg {
    /// The identifier of its field.
    fn field(&self) -> &'static str;
    /// Its value as printed, unless it is at its default.
    fn given(&self) -> Option<String>;
    /// Takes a value as printed, or with `None` its default.
    fn give(&mut self, text: Option<&str>) -> Result<(), String>;
    /// The part of it that may run over time.
    fn playhead(&mut self) -> Option<&mut Playhead>;

    /// What a page calls it.
    fn name(&self) -> String {
        self.field().trim_start_matches("r#").replace('_', "-")
    }
}

impl<T: ArgValue> AnyArg for Arg<T> {
    fn field(&self) -> &'static str {
        self.field
    }

    fn given(&self) -> Option<String> {
        self.given.as_ref().map(T::print)
    }

    fn give(&mut self, text: Option<&str>) -> Result<(), String> {
        self.given = text.map(T::parse).transpose()?;
        Ok(())
    }

    fn playhead(&mut self) -> Option<&mut Playhead> {
        self.given.as_mut()?.playhead()
    }
}

/// Gives a value to the argument called `name`.
pub(crate) fn give(
    args: &mut [&mut dyn AnyArg],
    name: &str,
    text: Option<&str>,
) -> Result<(), String> {
    let Some(arg) = args.iter_mut().find(|arg| arg.name() == name) else {
        let names: Vec<String> = args.iter().map(|arg| arg.name()).collect();
        return Err(format!("it takes no `{name}`, only: {}", names.join(", ")));
    };
    arg.give(text).map_err(|why| format!("`{name}`: {why}"))
}

/// Refuses arguments that would have no effect. `when` ends the sentence.
pub fn refuse(args: &[&dyn AnyArg], when: &str) -> Result<(), String> {
    match args.iter().find(|arg| arg.given().is_some()) {
        Some(arg) => Err(format!("it takes no `{}` {when}", arg.name())),
        None => Ok(()),
    }
}

/// Assignments as one string, `a=1&b=2`.
pub(crate) fn encode(assignments: &[Assignment]) -> String {
    let pairs = assignments.iter().map(|it| (&it.name, &it.text));
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs)
        .finish()
}

pub(crate) fn decode(query: &str) -> Vec<Assignment> {
    let pairs = form_urlencoded::parse(query.as_bytes()).into_owned();
    pairs
        .map(|(name, text)| Assignment { name, text })
        .collect()
}
