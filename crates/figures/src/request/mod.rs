//! A figure's arguments.

mod chapter;

use std::cell::{Cell, RefCell};

use cgmath::{Vector2, vec2};
use common::parse;

use chapter_list::ChapterId;

use self::chapter::{Live, Read, Start};
use crate::event::{self, PLAYING};
use crate::query;

/// What a page asks of a figure. An argument that the figure never reads is an error.
///
/// ```
/// let request = figures::Request::new([("angle", "0.5")]);
/// assert_eq!(request.number("angle", 0.0), Ok(0.5));
/// assert_eq!(request.number("radius", 2.0), Ok(2.0));
/// ```
#[derive(Default)]
pub struct Request<'a> {
    arguments: RefCell<Vec<(String, String)>>,
    read: RefCell<Vec<String>>,
    /// A live figure keeps arguments that only its other states read.
    resumed: bool,
    page: Option<ChapterId>,
    start: Option<Start<'a>>,
    live: Option<Live<'a>>,
    sources: Option<Read<'a>>,
    followed: Cell<Option<ChapterId>>,
}

impl<'a> Request<'a> {
    /// A request with the arguments that a page gives.
    pub fn new(
        arguments: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Request<'a> {
        let request = Request::default();
        for (name, value) in arguments {
            request.set(name.as_ref(), value.as_ref());
        }
        request
    }

    /// The request that follows when `event` happens to a live figure whose
    /// `data-args` attribute is `arguments`.
    ///
    /// ```
    /// let request = figures::Request::resume("angle=1&side=2", "input side 3")?;
    /// assert_eq!(request.number("side", 0.0), Ok(3.0));
    /// # Ok::<(), String>(())
    /// ```
    pub fn resume(arguments: &str, event: &str) -> Result<Request<'a>, String> {
        let request =
            Request { resumed: true, ..Request::new(query::decode(arguments)) };
        event::apply(&request, event)
            .ok_or_else(|| format!("`{event}` is not an event that figures know"))?;
        Ok(request)
    }

    /// An argument that may be absent.
    pub fn optional(&self, name: &str) -> Option<String> {
        let mut read = self.read.borrow_mut();
        if !read.iter().any(|seen| seen == name) {
            read.push(name.to_owned());
        }
        let arguments = self.arguments.borrow();
        arguments
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.clone())
    }

    /// Whether an argument is there. Asking does not count as reading it.
    pub fn has(&self, name: &str) -> bool {
        self.arguments.borrow().iter().any(|(key, _)| key == name)
    }

    /// An argument as it was written.
    pub fn text(&self, name: &str, default: &str) -> String {
        self.optional(name).unwrap_or_else(|| default.to_owned())
    }

    /// Any count of numbers, separated by commas.
    pub fn list(&self, name: &str, default: &[f64]) -> Result<Vec<f64>, String> {
        match self.optional(name) {
            Some(text) => parse::list(&text).map_err(|why| format!("`{name}`: {why}")),
            None => Ok(default.to_vec()),
        }
    }

    /// Exactly as many numbers as the default has.
    pub fn numbers<const N: usize>(
        &self,
        name: &str,
        default: [f64; N],
    ) -> Result<[f64; N], String> {
        self.list(name, &default)?
            .try_into()
            .map_err(|found: Vec<f64>| {
                let plural = if N == 1 { "" } else { "s" };
                format!("`{name}` needs {N} number{plural}, but has {}", found.len())
            })
    }

    /// One number.
    pub fn number(&self, name: &str, default: f64) -> Result<f64, String> {
        Ok(self.numbers(name, [default])?[0])
    }

    /// Two numbers.
    pub fn point(
        &self,
        name: &str,
        default: (f64, f64),
    ) -> Result<Vector2<f64>, String> {
        self.numbers(name, default.into()).map(|[x, y]| vec2(x, y))
    }

    /// A whole number, 0 or more.
    pub fn count(&self, name: &str, default: usize) -> Result<usize, String> {
        let number = self.number(name, default as f64)?;
        if number < 0.0 || number.fract() != 0.0 {
            return Err(format!("`{name}` must be a whole number, but is {number}"));
        }
        Ok(number as usize)
    }

    /// `yes` or `no`.
    pub fn flag(&self, name: &str, default: bool) -> Result<bool, String> {
        let order = if default {
            ["yes", "no"]
        } else {
            ["no", "yes"]
        };
        Ok(self.one_of(name, &order)? == "yes")
    }

    /// One of a few words, the first by default.
    pub fn one_of<'w>(&self, name: &str, words: &[&'w str]) -> Result<&'w str, String> {
        let given = self.text(name, words.first().unwrap_or(&""));
        words
            .iter()
            .copied()
            .find(|word| *word == given.trim())
            .ok_or_else(|| {
                format!(
                    "`{name}` is `{given}`, but must be one of: {}",
                    words.join(", ")
                )
            })
    }

    /// Changes an argument for this drawing and later ones, as when a handle must
    /// stay on a circle.
    pub fn set(&self, name: &str, value: &str) {
        let mut arguments = self.arguments.borrow_mut();
        match arguments.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => value.clone_into(old),
            None => arguments.push((name.to_owned(), value.to_owned())),
        }
    }

    /// Takes an argument away, so that its default applies again.
    pub fn remove(&self, name: &str) {
        self.arguments.borrow_mut().retain(|(key, _)| key != name);
    }

    /// The name of the argument that is running over time, if one is.
    pub fn running(&self) -> Option<String> {
        let arguments = self.arguments.borrow();
        let (_, playing) = arguments.iter().find(|(key, _)| key == PLAYING)?;
        playing.split(',').next().map(str::to_owned)
    }

    pub(crate) fn query(&self) -> String {
        query::encode(
            self.arguments
                .borrow()
                .iter()
                .map(|(k, v)| (k.as_str(), v.as_str())),
        )
    }

    pub(crate) fn check_all_read(&self) -> Result<(), String> {
        let (arguments, read) = (self.arguments.borrow(), self.read.borrow());
        match arguments.iter().find(|(name, _)| !read.contains(name)) {
            Some((name, _)) if !self.resumed => {
                Err(format!("it takes no `{name}` here, only: {}", read.join(", ")))
            }
            _ => Ok(()),
        }
    }
}
