//! Your exercises go in the folder `bin`, beside this file, one file to each.
//! If they are not there yet, run `cargo xtask exercise`, which makes them.

// Cargo and editors refuse a package that has no program at all.
fn main() {
    println!("Run `cargo xtask exercise` to list the exercises in src/bin.");
}
