//! The exercises, a folder to each. `build.rs` finds them.

// Starters and solutions are programs in their own right: nothing here calls their
// `main`, and a starter has parts that only its solution uses.
#![allow(dead_code, unused_imports, unused_variables)]

macro_rules! declare {
    ($($name:ident)*) => {
        $(pub mod $name;)*

        /// Every exercise and project.
        pub const ALL: &[fn() -> crate::TestSuite] = &[$(|| $name::exercise().into()),*];
    };
}

include!(concat!(env!("OUT_DIR"), "/folders.rs"));
folders!();
