//! OpenGL's arguments and results as JavaScript's one kind of number.

/// A type that crosses to a script and back.
pub trait Number {
    fn to_f64(self) -> f64;
    fn from_f64(number: f64) -> Self;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Number for $number {
            fn to_f64(self) -> f64 {
                self as f64
            }

            fn from_f64(number: f64) -> Self {
                number as Self
            }
        }
    )*};
}

numbers!(u8, i16, u32, i32, u64, isize, f32, f64);

impl Number for () {
    fn to_f64(self) -> f64 {
        0.0
    }

    fn from_f64(_: f64) {}
}

impl<T> Number for *const T {
    fn to_f64(self) -> f64 {
        self.expose_provenance() as f64
    }

    fn from_f64(number: f64) -> Self {
        std::ptr::with_exposed_provenance(number as usize)
    }
}

impl<T> Number for *mut T {
    fn to_f64(self) -> f64 {
        self.cast_const().to_f64()
    }

    fn from_f64(number: f64) -> Self {
        <*const T>::from_f64(number).cast_mut()
    }
}
