//! The types that an argument may have, and how each is written.

use cgmath::Vector2;
use chapter_list::ChapterId;
use common::parse;
use pipeline::Size;

use super::playhead::Playhead;

/// A type that an argument may have.
pub trait ArgValue: Sized {
    /// Reads it as a page writes it.
    fn parse(text: &str) -> Result<Self, String>;
    /// Writes it so that it is read back the same.
    fn print(&self) -> String;
    /// The part of it that may run over time.
    fn playhead(&mut self) -> Option<&mut Playhead> {
        None
    }
}

/// Declares an enum that an argument gives by a word.
///
/// ```
/// use figures::prelude::*;
///
/// choices! {
///     enum Hand { Left = "left", Right = "right" }
/// }
/// assert!(Hand::parse("right") == Ok(Hand::Right));
/// ```
#[macro_export]
macro_rules! choices {
    (
        $(#[$about:meta])*
        $visible:vis enum $name:ident { $($variant:ident = $word:literal),* $(,)? }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        $visible enum $name { $($variant),* }

        impl $crate::prelude::ArgValue for $name {
            fn parse(text: &str) -> Result<$name, String> {
                let index = $crate::prelude::one_of(text, &[$($word),*])?;
                Ok([$($name::$variant),*][index])
            }

            fn print(&self) -> String {
                [$($word),*][*self as usize].to_owned()
            }
        }
    };
}

/// Which of the words a text is.
pub fn one_of(text: &str, words: &[&str]) -> Result<usize, String> {
    let found = words.iter().position(|word| *word == text.trim());
    found.ok_or_else(|| format!("`{text}` is not one of: {}", words.join(", ")))
}

impl<const N: usize> ArgValue for [f64; N] {
    fn parse(text: &str) -> Result<[f64; N], String> {
        let numbers = parse::list(text)?;
        numbers[..]
            .try_into()
            .map_err(|_| miscounted(N, numbers.len()))
    }

    fn print(&self) -> String {
        print_numbers(self)
    }
}

fn miscounted(needed: usize, found: usize) -> String {
    let plural = if needed == 1 { "" } else { "s" };
    format!("it needs {needed} number{plural}, but has {found}")
}

fn print_numbers(numbers: &[f64]) -> String {
    let texts: Vec<String> = numbers.iter().map(f64::to_string).collect();
    texts.join(",")
}

impl ArgValue for f64 {
    fn parse(text: &str) -> Result<f64, String> {
        ArgValue::parse(text).map(|[number]: [f64; 1]| number)
    }

    fn print(&self) -> String {
        self.to_string()
    }
}

impl ArgValue for usize {
    fn parse(text: &str) -> Result<usize, String> {
        let number = f64::parse(text)?;
        if number < 0.0 || number.fract() != 0.0 {
            return Err(format!("it must be a whole number, but is {number}"));
        }
        Ok(number as usize)
    }

    fn print(&self) -> String {
        self.to_string()
    }
}

impl ArgValue for bool {
    fn parse(text: &str) -> Result<bool, String> {
        Ok(one_of(text, &["yes", "no"])? == 0)
    }

    fn print(&self) -> String {
        if *self { "yes" } else { "no" }.to_owned()
    }
}

impl ArgValue for String {
    fn parse(text: &str) -> Result<String, String> {
        Ok(text.to_owned())
    }

    fn print(&self) -> String {
        self.clone()
    }
}

impl ArgValue for Vector2<f64> {
    fn parse(text: &str) -> Result<Self, String> {
        <[f64; 2]>::parse(text).map(Vector2::from)
    }

    fn print(&self) -> String {
        [self.x, self.y].print()
    }
}

impl ArgValue for Playhead {
    fn parse(text: &str) -> Result<Playhead, String> {
        match <[f64; 3]>::parse(text) {
            Ok([value, goal, rate]) => Ok(Playhead::running(value, goal, rate)),
            Err(_) => f64::parse(text).map(Playhead::at),
        }
    }

    fn print(&self) -> String {
        if self.is_running() {
            [self.value, self.goal, self.rate].print()
        } else {
            self.value.print()
        }
    }

    fn playhead(&mut self) -> Option<&mut Playhead> {
        Some(self)
    }
}

impl ArgValue for Size {
    fn parse(text: &str) -> Result<Size, String> {
        parse::size(text)
    }

    fn print(&self) -> String {
        format!("{}x{}", self.width, self.height)
    }
}

impl ArgValue for ChapterId {
    fn parse(text: &str) -> Result<ChapterId, String> {
        text.parse()
    }

    fn print(&self) -> String {
        self.label()
    }
}

/// For an argument whose default depends on the scene.
impl<T: ArgValue> ArgValue for Option<T> {
    fn parse(text: &str) -> Result<Option<T>, String> {
        T::parse(text).map(Some)
    }

    fn print(&self) -> String {
        self.as_ref().map(T::print).unwrap_or_default()
    }

    fn playhead(&mut self) -> Option<&mut Playhead> {
        self.as_mut()?.playhead()
    }
}
