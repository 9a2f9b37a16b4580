//! What the fuzz target `serde` checks: no JSON or CBOR makes a reader panic, each reader accepts just
//! what the decoder of its bytes accepts, and an accepted value is written as those bytes.

use std::sync::LazyLock;

use ciborium::Value;
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use tracezero::adapters::{list_vartime, uncompressed, uncompressed_list_vartime};
use tracezero::protocols::{abe, bls, broadcast};
use tracezero::{CurvePoint, G, Gt, Scalar, dynamic, sets::broken::TzvB103 as S};

macro_rules! adapted {
    ($($name:ident($type:ty) = $adapter:ident;)*) => {$(
        struct $name($type);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $adapter::deserialize(input).map(Self)
            }
        }
    )*};
}

adapted! {
    Long(G<S>) = uncompressed;
    List(Vec<G<S>>) = list_vartime;
    LongList(Vec<G<S>>) = uncompressed_list_vartime;
}

#[derive(Clone, Copy)]
enum Input<'a> {
    Json(&'a [u8]),
    Cbor(&'a [u8]),
}

impl Input<'_> {
    fn read<T: DeserializeOwned>(self) -> Option<T> {
        match self {
            Self::Json(text) => serde_json::from_slice(text).ok(),
            Self::Cbor(bytes) => ciborium::from_reader(bytes).ok(),
        }
    }

    /// The bytes of one value, read without the library.
    fn bytes(self) -> Option<Vec<u8>> {
        match self {
            Self::Json(_) => hex::decode(self.read::<String>()?).ok(),
            Self::Cbor(_) => self.read::<Value>()?.into_bytes().ok(),
        }
    }

    /// Whether it holds a `T`. If it holds bytes, that is so exactly if `decodes` is true of them.
    fn holds<T: Serialize + DeserializeOwned>(self, decodes: fn(&[u8]) -> bool) -> bool {
        let value = self.read::<T>();
        let written = value.map(|value| Value::serialized(&value).unwrap().into_bytes().unwrap());
        match self.bytes() {
            Some(bytes) => assert_eq!(written, decodes(&bytes).then_some(bytes)),
            // CBOR may also give bytes with a tag, or as a list of numbers.
            None => assert!(written.as_deref().is_none_or(decodes)),
        }
        written.is_some()
    }
}

static GROUP: LazyLock<dynamic::Group> = LazyLock::new(|| {
    dynamic::Group::from_text("type a1\np 59\nn 5\nl 12\n").expect("a curve of 60 points")
});

/// Gives `bytes` to every reader in both formats, and returns how many took them.
pub fn parse(bytes: &[u8]) -> usize {
    let mut accepted = 0;
    for input in [Input::Json(bytes), Input::Cbor(bytes)] {
        macro_rules! values {
            ($($type:ty),* => $read:ident $arguments:tt) => {$({
                let decodes = |bytes: &[u8]| values!(@ $type, $read $arguments, bytes).is_ok();
                accepted += usize::from(GROUP.deserializing(|| input.holds::<$type>(decodes)));
            })*};
            (@ $type:ty, $read:ident ($($group:expr)?), $bytes:ident) => {
                <$type>::$read($($group,)? $bytes)
            };
        }
        values!(Scalar<S>, G<S>, Gt<S> => from_bytes());
        values!(bls::PublicKey<S>, abe::UserKey<S>, broadcast::PublicKey<S> => from_bytes());
        values!(CurvePoint<S> => from_uncompressed());
        values!(dynamic::Scalar, dynamic::G, dynamic::Gt => from_bytes(&GROUP));

        let long = input.read::<Long>().map(|point| point.0);
        assert_eq!(long, input.read::<CurvePoint<S>>().and_then(|point| point.to_group().ok()));
        let list = input.read::<List>().map(|list| list.0);
        assert_eq!(list, input.read::<Vec<G<S>>>());
        let long_list = input.read::<LongList>().map(|list| list.0);
        let one_by_one = input.read::<Vec<Long>>().map(|list| list.iter().map(|p| p.0).collect());
        assert_eq!(long_list, one_by_one);
        accepted += usize::from(list.is_some()) + usize::from(long_list.is_some());
    }
    accepted
}
