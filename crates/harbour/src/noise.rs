//! Irregularity that is the same on every run and every platform.

/// A number from 0 to 1 that has no visible pattern as `a` and `b` go up.
pub fn noise(a: i32, b: i32) -> f64 {
    let mut bits =
        (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    f64::from(bits >> 16) / 65536.0
}
