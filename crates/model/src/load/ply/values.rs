//! The numbers that follow a PLY file's header, as text or as bytes.

use super::header::Number;
use crate::load::Outcome;
use crate::load::scanner::Scanner;

const CUT_OFF: &str = "it is cut off: it has less than its header declares";

pub trait Values {
    fn next(&mut self, kind: Number) -> Outcome<f64>;

    fn start_row(&mut self) -> Outcome<()> {
        Ok(())
    }

    fn end_row(&mut self) -> Outcome<()> {
        Ok(())
    }

    /// How many bytes have been read, and how many there are.
    fn progress(&self) -> (usize, usize);

    fn is_finished(&mut self) -> bool;
}

/// A row to a line, so that one number too few or too many cannot shift all the rest.
impl Values for Scanner<'_> {
    #[inline(always)]
    fn next(&mut self, kind: Number) -> Outcome<f64> {
        if !matches!(kind, Number::F32 | Number::F64) {
            let mut after = *self;
            after.has_word();
            if let Some(number) = after.integer().filter(|_| after.is_at_end_of_word())
            {
                *self = after;
                return Ok(number as f64);
            }
        }
        self.number()
            .ok_or_else(|| self.lacks_number("more numbers, to match the header"))
    }

    #[inline(always)]
    fn start_row(&mut self) -> Outcome<()> {
        if self.find_word() {
            Ok(())
        } else {
            Err(CUT_OFF.into())
        }
    }

    #[inline(always)]
    fn end_row(&mut self) -> Outcome<()> {
        match self.has_word() {
            true => Err(self.fault("has more numbers than the header declares")),
            false => Ok(()),
        }
    }

    fn progress(&self) -> (usize, usize) {
        Scanner::progress(self)
    }

    fn is_finished(&mut self) -> bool {
        !self.find_word()
    }
}

pub struct Binary<'a> {
    rest: &'a [u8],
    length: usize,
    is_big_endian: bool,
}

impl<'a> Binary<'a> {
    pub fn new(bytes: &'a [u8], is_big_endian: bool) -> Self {
        Binary { rest: bytes, length: bytes.len(), is_big_endian }
    }

    /// The next bytes, the least significant first.
    #[inline(always)]
    fn take<const N: usize>(&mut self) -> Outcome<[u8; N]> {
        let (&(mut bytes), rest) = self.rest.split_first_chunk().ok_or(CUT_OFF)?;
        self.rest = rest;
        if self.is_big_endian {
            bytes.reverse();
        }
        Ok(bytes)
    }
}

impl Values for Binary<'_> {
    #[inline(always)]
    fn next(&mut self, kind: Number) -> Outcome<f64> {
        Ok(match kind {
            Number::I8 => i8::from_le_bytes(self.take()?).into(),
            Number::U8 => u8::from_le_bytes(self.take()?).into(),
            Number::I16 => i16::from_le_bytes(self.take()?).into(),
            Number::U16 => u16::from_le_bytes(self.take()?).into(),
            Number::I32 => i32::from_le_bytes(self.take()?).into(),
            Number::U32 => u32::from_le_bytes(self.take()?).into(),
            Number::F32 => f32::from_le_bytes(self.take()?).into(),
            Number::F64 => f64::from_le_bytes(self.take()?),
        })
    }

    fn progress(&self) -> (usize, usize) {
        (self.length - self.rest.len(), self.length)
    }

    fn is_finished(&mut self) -> bool {
        self.rest.trim_ascii().is_empty()
    }
}
