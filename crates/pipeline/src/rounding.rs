//! Rounding in forms that have vector instructions, which Rust's saturating `as` lacks.
//!
//! Adding a large enough bias leaves a float no bits for a fraction. The sum is thereby
//! rounded, and its lowest bits are the whole number.

/// 1.5 * 2^23 and 1.5 * 2^52: the middle of the range in which each type counts in ones.
const F32_ROUNDING_BIAS: f32 = (3 << 22) as f32;
const F64_ROUNDING_BIAS: f64 = (3_u64 << 51) as f64;

/// `n.round_ties_even() as u8`.
#[inline(always)]
pub(crate) fn round_to_byte(n: f32) -> u8 {
    let zero = F32_ROUNDING_BIAS.to_bits() as i32;
    let bits = (n + F32_ROUNDING_BIAS).to_bits() as i32;
    bits.max(zero).min(zero + 255) as u8
}

/// `n.ceil() as i32`, for an `n` that fits.
#[inline(always)]
pub(crate) fn round_up(n: f64) -> i32 {
    (n.ceil() + F64_ROUNDING_BIAS).to_bits() as i32
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_is_what_it_stands_for() {
        let near = (-2400..2400).map(|eighths| eighths as f32 / 8.0);
        let near = near.flat_map(|n| [n.next_down(), n, n.next_up()]);
        for n in near.chain([-2e9, -2e7, 2e7, 2e9]) {
            assert_eq!(super::round_to_byte(n), n.round_ties_even() as u8, "{n}");
            assert_eq!(super::round_up(n.into()), n.ceil() as i32, "{n}");
        }
    }
}
