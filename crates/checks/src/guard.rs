//! Survives an answer that panics.

use std::cell::RefCell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

/// What an answer said as it panicked.
#[derive(Default)]
pub struct Panic {
    pub message: String,
    /// The line of the learner's file, if it was there.
    pub line: Option<u32>,
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        self.line.map_or(Ok(()), |line| write!(f, " (line {line})"))
    }
}

thread_local! {
    /// `Some` while [`catch`] is running, to receive the message.
    static CAUGHT: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

/// The result of `work`, or what it said as it panicked.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            CAUGHT.with_borrow_mut(|caught| match caught {
                // In a page nothing can be caught, so the usual hook has to tell of it.
                Some(message) if cfg!(panic = "unwind") => *message = describe(panic),
                _ => usual(panic),
            });
        }));
    });
    CAUGHT.set(Some(Panic::default()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.take().unwrap_or_default();
    result.map_err(|_| message)
}

fn describe(panic: &PanicHookInfo) -> Panic {
    let place = panic
        .location()
        .filter(|place| place.file().starts_with("src"));
    Panic {
        message: panic
            .payload_as_str()
            .unwrap_or("no reason given")
            .to_owned(),
        line: place.map(|place| place.line()),
    }
}
