//! The macro that turns the list of sets into modules, exports and `for_each_set!`.

/// The first block's contents if the sets of this kind have a pairing, else the second's.
#[doc(hidden)]
#[macro_export]
macro_rules! if_pairing {
    (ordinary_binary $yes:tt { $($no:tt)* }) => { $($no)* };
    (ordinary_prime $yes:tt { $($no:tt)* }) => { $($no)* };
    (ordinary_genus2 $yes:tt { $($no:tt)* }) => { $($no)* };
    ($kind:ident { $($yes:tt)* } $no:tt) => { $($yes)* };
}

/// The leading `$` is passed in because a macro cannot write one for the macro that it defines.
macro_rules! sets {
    ($dollar:tt
     current { $($kind1:ident $file1:ident::$set1:ident,)* }
     legacy { $($kind2:ident $file2:ident::$set2:ident,)* }
     broken { $($kind3:ident $file3:ident::$set3:ident,)* }) => {
        $(mod $file1;)*
        $(mod $file2;)*
        $(mod $file3;)*

        $(pub use $file1::$set1;)*

        /// Sets of about 100 bits or less: for existing data, and not for new designs.
        pub mod legacy {
            $(pub use crate::$file2::$set2;)*
        }

        /// Sets that give no security: their discrete logarithm has been computed, or costs no
        /// more than one that has. Every pairing in characteristic 2 or 3 is here.
        pub mod broken {
            $(pub use crate::$file3::$set3;)*
        }

        /// Invokes `$each!(kind, module, Type)` for every set, where items or statements may
        /// stand. Later releases add sets, and kinds.
        #[macro_export]
        macro_rules! for_each_set {
            ($dollar each:ident) => {
                $($dollar each!($kind1, $file1, $crate::$set1);)*
                $($dollar each!($kind2, $file2, $crate::legacy::$set2);)*
                $($dollar each!($kind3, $file3, $crate::broken::$set3);)*
            };
        }

        /// As [`for_each_set!`], for the sets that have a pairing.
        #[macro_export]
        macro_rules! for_each_pairing_set {
            ($dollar each:ident) => {
                $($crate::if_pairing! { $kind1 { $dollar each!($kind1, $file1, $crate::$set1); } {} })*
                $($crate::if_pairing! { $kind2 { $dollar each!($kind2, $file2, $crate::legacy::$set2); } {} })*
                $($crate::if_pairing! { $kind3 { $dollar each!($kind3, $file3, $crate::broken::$set3); } {} })*
            };
        }
    };
}
