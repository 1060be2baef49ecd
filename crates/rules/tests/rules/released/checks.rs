//! What the released uses of `rules` and of `coach` are written with. All of it fails at compile time.

/// Holds that a type has these traits.
macro_rules! implements {
    ($kind:ty: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        check::<$kind>();
    }};
}

/// Holds that an enum has these variants and no others, and that each is cast to its number.
macro_rules! numbered {
    ($kind:ident: $($variant:ident = $number:literal),+) => {
        let _ = |it: $kind| match it {
            $($kind::$variant)|+ => {}
        };
        const _: () = assert!($($kind::$variant as isize == $number)&&+);
    };
}

/// Holds that a value is of the type that the call names.
pub fn is<T>(_: T) {}
