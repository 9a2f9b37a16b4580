//! What the keys, signatures and shares of all protocols have in common.

/// Gives a type with `to_bytes` and `from_bytes` its PEM form, under the label `$kind`.
macro_rules! stored {
    ($type:ident<S: $bound:ident>, $kind:literal, $text:ty) => {
        impl<S: $bound> $type<S> {
            #[doc = concat!("PEM text, labelled `", $kind, "`, with the format version and set.")]
            pub fn to_pem(&self) -> $text {
                $crate::pem::encode($kind, S::ID, self.to_bytes().as_ref()).into()
            }

            /// Reads what [`Self::to_pem`] wrote, whatever its line endings, blanks and
            /// surrounding text.
            ///
            /// # Errors
            /// If the label or the text is wrong, or as [`Self::from_bytes`].
            pub fn from_pem(text: impl AsRef<[u8]>) -> Result<Self, $crate::Error> {
                Self::from_bytes(&$crate::pem::decode($kind, S::ID, text.as_ref())?)
            }
        }

        #[cfg(feature = "serde")]
        tracezero_tzv::serde_as_bytes!([S: $bound] $type<S>, to_bytes, from_bytes);
    };
}

/// A secret has a `Debug` that shows nothing. Its fields are `Zeroizing`.
macro_rules! secret {
    ($type:ident<S: $bound:ident>, $kind:literal) => {
        $crate::macros::stored!($type<S: $bound>, $kind, zeroize::Zeroizing<alloc::string::String>);
        $crate::macros::secret!($type<S: $bound>);
    };
    ($type:ident<S: $bound:ident>) => {
        impl<S: $bound> zeroize::ZeroizeOnDrop for $type<S> {}

        impl<S: $bound> core::fmt::Debug for $type<S> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}<{}>(..)", stringify!($type), S::ID)
            }
        }
    };
}

/// A public value is copied, compared, hashed and shown. A derive would ask the same of the set's
/// second group.
macro_rules! public {
    ($type:ident<S: $bound:ident>, $kind:literal) => {
        $crate::macros::stored!($type<S: $bound>, $kind, alloc::string::String);

        impl<S: $bound> Clone for $type<S> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<S: $bound> Copy for $type<S> {}

        impl<S: $bound> PartialEq for $type<S> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<S: $bound> Eq for $type<S> {}

        impl<S: $bound> core::hash::Hash for $type<S> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                core::hash::Hash::hash(&self.0, state);
            }
        }

        impl<S: $bound> core::fmt::Debug for $type<S> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple(stringify!($type)).field(&self.0).finish()
            }
        }
    };
}

pub(crate) use {public, secret, stored};
