//! Reads the words and numbers of OBJ, MTL, PLY and STL text, in one pass over its bytes.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::load::job::quote;

/// Text with a byte-order mark, as UTF-8. Any other is left as it is.
pub fn without_mark(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => {
            encoding.decode(bytes).0.into_owned().into_bytes().into()
        }
        None => bytes.into(),
    }
}

/// A name in a file. One that is not UTF-8 was most likely written on Windows.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::Borrowed)
}

/// A place in some text. A line may end in any way, `#` starts a comment, and a backslash
/// at the end of a line joins it to the next.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Scanner { bytes, at: 0 }
    }

    /// How many bytes have been read, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.at, self.bytes.len())
    }

    pub fn is_finished(&self) -> bool {
        self.at >= self.bytes.len()
    }

    /// The end of the text reads as the end of a line.
    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(b'\n')
    }

    /// Moves to the next word, and says whether this line has one.
    #[inline(always)]
    pub fn has_word(&mut self) -> bool {
        loop {
            match self.byte(self.at) {
                b' ' => self.at += 1,
                b'\n' | b'\r' | b'#' => return false,
                b'$'..=b'[' | b']'..=b'~' => return true,
                _ => match self.odd_blank(self.at) {
                    0 => return true,
                    length => self.at += length,
                },
            }
        }
    }

    /// The length of the blank at `at`, if there is one but a space.
    #[inline(never)]
    fn odd_blank(&self, at: usize) -> usize {
        let rest = &self.bytes[at..];
        match rest {
            [b'\t' | 0 | 0x0b | 0x0c | 0x1a, ..] => 1,
            [b'\\', after @ ..] => {
                let spaces = after
                    .iter()
                    .take_while(|&&it| it == b' ' || it == b'\t')
                    .count();
                match after[spaces..] {
                    [b'\r', b'\n', ..] => spaces + 3,
                    [b'\r' | b'\n', ..] => spaces + 2,
                    _ => 0,
                }
            }
            [0x80..=0xff, ..] => {
                let letter = rest[..rest.len().min(3)].utf8_chunks().next();
                match letter.and_then(|it| it.valid().chars().next()) {
                    Some(c) if c.is_whitespace() || c == '\u{feff}' => c.len_utf8(),
                    // Windows-1252's no-break space, unless it ends a longer letter.
                    None => usize::from(
                        rest[0] == 0xa0 && self.byte(at.wrapping_sub(1)) < 0x80,
                    ),
                    Some(_) => 0,
                }
            }
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn is_at_end_of_word(&self) -> bool {
        match self.byte(self.at) {
            b' ' | b'\n' | b'\r' | b'#' => true,
            b'$'..=b'[' | b']'..=b'~' => false,
            _ => self.odd_blank(self.at) > 0,
        }
    }

    /// The next word of this line, which is empty if there is none.
    #[inline(always)]
    pub fn word(&mut self) -> &'a [u8] {
        self.has_word();
        let start = self.at;
        while !self.is_at_end_of_word() {
            self.at += 1;
        }
        &self.bytes[start..self.at]
    }

    /// The next word, if it is a number. Any other is left to be read.
    #[inline(always)]
    pub fn number(&mut self) -> Option<f64> {
        if !self.has_word() {
            return None;
        }
        let start = self.at;
        let is_negative = self.skip_typeset_minus();
        if let Ok((number, length)) =
            fast_float2::parse_partial::<f64, _>(&self.bytes[self.at..])
        {
            self.at += length;
            if self.is_at_end_of_word() {
                return Some(if is_negative { -number } else { number });
            }
        }
        self.at = start;
        None
    }

    /// Three numbers.
    #[inline(always)]
    pub fn vector(&mut self) -> Option<[f64; 3]> {
        Some([self.number()?, self.number()?, self.number()?])
    }

    /// The whole number that starts here, which need not be all of a word.
    #[inline(always)]
    pub fn integer(&mut self) -> Option<i64> {
        let mut is_negative = false;
        if !self.byte(self.at).is_ascii_digit() {
            is_negative =
                !self.skip(b'+') && (self.skip(b'-') || self.skip_typeset_minus());
        }
        let (start, mut number) = (self.at, 0_u64);
        while let digit @ 0..10 = self.byte(self.at).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            self.at += 1;
        }
        let number = (1..=18)
            .contains(&(self.at - start))
            .then_some(number as i64)?;
        Some(if is_negative { -number } else { number })
    }

    /// Steps over `byte`, if it is next.
    #[inline(always)]
    pub fn skip(&mut self, byte: u8) -> bool {
        let is_next = self.bytes.get(self.at) == Some(&byte);
        self.at += usize::from(is_next);
        is_next
    }

    #[inline(always)]
    fn skip_typeset_minus(&mut self) -> bool {
        let is_next = self.bytes[self.at..].starts_with("\u{2212}".as_bytes());
        self.at += 3 * usize::from(is_next);
        is_next
    }

    /// All the rest of the line. `#` stays, since 3ds Max writes "Material #25".
    pub fn name(&mut self) -> String {
        let mut name = vec![];
        self.has_word();
        while !matches!(self.byte(self.at), b'\n' | b'\r') {
            let blank = self.odd_blank(self.at);
            name.push(if blank > 0 { b' ' } else { self.byte(self.at) });
            self.at += blank.max(1);
        }
        text(name.trim_ascii()).into()
    }

    /// Moves to the start of the next line.
    #[inline(always)]
    pub fn next_line(&mut self) {
        if self.skip(b'\n') {
            return;
        }
        while !self.word().is_empty() {}
        while !matches!(self.byte(self.at), b'\n' | b'\r') {
            self.at += 1;
        }
        self.skip(b'\r');
        self.skip(b'\n');
    }

    /// Moves to the next word on any line, and says whether there is one.
    #[inline(always)]
    pub fn find_word(&mut self) -> bool {
        while !self.has_word() {
            if self.is_finished() {
                return false;
            }
            self.next_line();
        }
        true
    }

    /// The number of this line, from 1. It is counted only when a message needs it.
    pub fn line_number(&self) -> usize {
        let ends_line = |&at: &usize| match self.bytes[at] {
            b'\r' => self.bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        1 + (0..self.at).filter(ends_line).count()
    }

    /// This line as it was written, and whether the text ends in the middle of it.
    pub fn line(&self) -> (String, bool) {
        let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let start = self.bytes[..self.at]
            .iter()
            .rposition(is_end)
            .map_or(0, |at| at + 1);
        let length = self.bytes[start..].iter().position(is_end);
        let line = &self.bytes[start..][..length.unwrap_or(self.bytes.len() - start)];
        (quote(&text(&line[..line.len().min(500)])), length.is_none())
    }

    /// A message about this line, such as that it "needs three numbers".
    #[cold]
    pub fn fault(&self, why: &str) -> String {
        let (line, is_unfinished) = self.line();
        let hint = if is_unfinished {
            "; the file may be cut off"
        } else {
            ""
        };
        format!("line {}, {line}, {why}{hint}", self.line_number())
    }

    /// The message for a line on which a number was looked for and not found.
    #[cold]
    pub fn lacks_number(mut self, needs: &str) -> String {
        match self.has_word() {
            true => self.fault("should hold only numbers, such as -1.5"),
            false => self.fault(&format!("needs {needs}")),
        }
    }
}
