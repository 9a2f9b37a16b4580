//! The standard traits that scalars, points and pairing values implement alike.

/// Implements a binary operator on values and references, and its assigning form, from one body
/// on references. Not part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! operator {
    ([$($generics:tt)*] $op:ident::$method:ident, $assign:ident::$assign_method:ident,
     |$a:ident: $lhs:ty, $b:ident: $rhs:ty| $body:expr) => {
        impl<$($generics)*> core::ops::$op<&$rhs> for &$lhs {
            type Output = $lhs;
            fn $method(self, $b: &$rhs) -> $lhs {
                let $a = self;
                $body
            }
        }
        $crate::operator!(@forward [$($generics)*] $op::$method, $lhs, $lhs, $rhs, |a, b| (&a, &b));
        $crate::operator!(@forward [$($generics)*] $op::$method, $lhs, $lhs, &$rhs, |a, b| (&a, b));
        $crate::operator!(@forward [$($generics)*] $op::$method, $lhs, &$lhs, $rhs, |a, b| (a, &b));
        impl<$($generics)*> core::ops::$assign<&$rhs> for $lhs {
            fn $assign_method(&mut self, rhs: &$rhs) {
                *self = core::ops::$op::$method(&*self, rhs);
            }
        }
        impl<$($generics)*> core::ops::$assign<$rhs> for $lhs {
            fn $assign_method(&mut self, rhs: $rhs) {
                *self = core::ops::$op::$method(&*self, &rhs);
            }
        }
    };
    (@forward [$($generics:tt)*] $op:ident::$method:ident, $output:ty, $lhs:ty, $rhs:ty,
     |$a:ident, $b:ident| ($left:expr, $right:expr)) => {
        impl<$($generics)*> core::ops::$op<$rhs> for $lhs {
            type Output = $output;
            fn $method(self, $b: $rhs) -> $output {
                let $a = self;
                core::ops::$op::$method($left, $right)
            }
        }
    };
}

/// Implements `Sum` or `Product`, over values and references. Not part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! fold {
    ([$($generics:tt)*] $trait:ident::$method:ident for $type:ty, $op:tt, $empty:expr) => {
        impl<$($generics)*> core::iter::$trait for $type {
            fn $method<I: Iterator<Item = Self>>(iter: I) -> Self {
                iter.reduce(|a, b| a $op b).unwrap_or($empty)
            }
        }
        impl<'a, $($generics)*> core::iter::$trait<&'a Self> for $type {
            fn $method<I: Iterator<Item = &'a Self>>(iter: I) -> Self {
                iter.copied().$method()
            }
        }
    };
}

/// Implements the traits of a plain value from the type's `ConstantTimeEq`, `Default` and
/// encoding. Not part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! value {
    ([$($generics:tt)*] $type:ty, $set:ty, $name:literal, $bytes:ident) => {
        impl<$($generics)*> Clone for $type {
            fn clone(&self) -> Self {
                *self
            }
        }
        impl<$($generics)*> Copy for $type {}
        impl<$($generics)*> PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                subtle::ConstantTimeEq::ct_eq(self, other).into()
            }
        }
        impl<$($generics)*> Eq for $type {}
        impl<$($generics)*> core::hash::Hash for $type {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write(self.$bytes().as_ref());
            }
        }
        impl<$($generics)*> core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}<{}>({:?})", $name, <$set as $crate::Set>::ID, self.$bytes())
            }
        }
        impl<$($generics)*> zeroize::DefaultIsZeroes for $type {}
    };
}
