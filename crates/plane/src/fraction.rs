//! Arithmetic with no rounding, on numbers as they were typed.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

/// An `f64` keeps any decimal of this many digits apart from every other.
const SAFE_DIGITS: u32 = 15;
const TYPED_PLACES: i32 = 9;

/// Never in lowest terms: reducing would take most of the time, and no sum is long.
#[derive(Clone, Debug)]
pub struct Fraction {
    numerator: BigInt,
    /// Positive.
    denominator: BigInt,
}

/// The shortest decimal that is stored as this finite `number`: 3/10 for 0.3.
pub fn exact(number: f64) -> Fraction {
    let (digits, exponent) = decimal(number);
    let power = BigInt::from(10).pow(exponent.unsigned_abs());
    if exponent < 0 {
        Fraction { numerator: digits.into(), denominator: power }
    } else {
        Fraction { numerator: power * digits, denominator: 1.into() }
    }
}

/// Whether an `f64` holds `number` to its last digit.
fn is_short(number: f64) -> bool {
    decimal(number).0.abs() < 10_i64.pow(SAFE_DIGITS)
}

/// Whether `number` looks typed, as against left by keys, which round at each step.
pub fn is_typed(number: f64) -> bool {
    is_short(number) && decimal(number).1 >= -TYPED_PLACES
}

/// A whole number, and the power of ten that it is multiplied by.
fn decimal(number: f64) -> (i64, i32) {
    let text = format!("{number:e}");
    let (mantissa, exponent) = text.split_once('e').expect("the number is finite");
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, places].concat().parse().expect("at most 17 digits");
    let exponent: i32 = exponent.parse().expect("a whole number");
    (digits, exponent - places.len() as i32)
}

impl Fraction {
    /// The nearest `f64`, unless that would make this equal to a typed number that it is
    /// not. So it compares with every typed number just as the fraction does.
    pub fn round(&self) -> f64 {
        let ratio =
            BigRational::new_raw(self.numerator.clone(), self.denominator.clone());
        let nearest = ratio.to_f64().expect("the denominator is not 0");
        if !nearest.is_finite() || !is_short(nearest) {
            return nearest;
        }
        match self.compare(exact(nearest)) {
            Ordering::Less => nearest.next_down(),
            Ordering::Equal => nearest,
            Ordering::Greater => nearest.next_up(),
        }
    }

    pub fn compare(&self, other: Fraction) -> Ordering {
        (&self.numerator * other.denominator)
            .cmp(&(other.numerator * &self.denominator))
    }

    pub fn abs(self) -> Fraction {
        Fraction { numerator: self.numerator.abs(), ..self }
    }
}

impl Neg for Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        Fraction { numerator: -self.numerator, ..self }
    }
}

impl Add for Fraction {
    type Output = Fraction;

    fn add(self, other: Fraction) -> Fraction {
        Fraction {
            numerator: self.numerator * &other.denominator
                + other.numerator * &self.denominator,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Sub for Fraction {
    type Output = Fraction;

    fn sub(self, other: Fraction) -> Fraction {
        self + -other
    }
}

impl Mul for Fraction {
    type Output = Fraction;

    fn mul(self, other: Fraction) -> Fraction {
        Fraction {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Div for Fraction {
    type Output = Fraction;

    fn div(self, other: Fraction) -> Fraction {
        assert!(!other.numerator.is_zero(), "a fraction was divided by zero");
        Fraction {
            numerator: self.numerator * other.denominator * other.numerator.signum(),
            denominator: self.denominator * other.numerator.abs(),
        }
    }
}
