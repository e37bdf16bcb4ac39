//! Survives an answer that panics or never ends.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{fmt, process, thread};

/// A case takes milliseconds. This leaves room for a very busy computer.
const TIME_LIMIT: Duration = Duration::from_secs(5);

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
                Some(message) => *message = describe(panic),
                None => usual(panic),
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

/// The result of `work`. If none comes, ends the program, naming `case`.
pub fn in_time<T>(case: String, work: impl FnOnce() -> T) -> T {
    // Dropping the sender, on any way out, ends the wait.
    let (_sender, receiver) = channel::<()>();
    thread::spawn(move || {
        if receiver.recv_timeout(TIME_LIMIT) == Err(RecvTimeoutError::Timeout) {
            eprintln!(
                "{case}\nYour code was still running after {} seconds, so it was stopped. \
                 Look for a loop\nwhose condition never changes.",
                TIME_LIMIT.as_secs()
            );
            process::exit(1);
        }
    });
    work()
}
