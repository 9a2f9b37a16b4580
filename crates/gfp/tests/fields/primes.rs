//! The primes under test.

use tracezero_gfp::{Config, Fp};
use tracezero_tower::hex_limbs;

macro_rules! prime {
    ($name:ident, $config:ident, $limbs:literal, $hex:literal) => {
        pub struct $config;
        impl Config<$limbs> for $config {
            const MODULUS: [u64; $limbs] = hex_limbs($hex);
        }
        pub type $name = Fp<$config, $limbs>;
    };
}

// Primes of one limb.
prime!(Below32, Below32Prime, 2, "0xfffffffb");
prime!(Below64, Below64Prime, 2, "0xffffffffffffffc5");

// k3-p160.
prime!(K3P160, K3P160Prime, 3, "0xb000000000000000011260000000000000006aefb");

// k3-p672.
prime!(
    K3P672,
    K3P672Prime,
    11,
    "0xa30360fedeed359673c27185fd8326270877b93ee86c47e5f652d893ad88bcadf87dff70a19ec3b17d73eafa5c00fdec307dfa3c5a8a085a9121880f135bdf408c2ae88538d472c21b309288257d7f11b1f03467"
);

// tzv-p160.
prime!(TzvP160, TzvP160Prime, 3, "0xa467d9071c8800000291b431ba000000000a4723");

// tzv-p296.
prime!(
    TzvP296,
    TzvP296Prime,
    5,
    "0xbcd6f0f9fd57aa6af691f97691275f5566ca213d38a5cd00eef76e24ddad6f180f974df9a7"
);

// pbc-a512, with no spare bit.
prime!(
    PbcA512,
    PbcA512Prime,
    8,
    "0xa7a73868e95fba886edef8ce96e7217e364bb946f5ed839628d1f80010940622a7afdaf9b049744a459e54dab7ba5be92539e8ff9b4f30a3cf6230c28e284d97"
);

// ec-p624.
prime!(
    EcP624,
    EcP624Prime,
    10,
    "0xd84c334ded92612b381191f0b430ff9fff85cd51713d07080cbe43c5266586a02c57133bbb1d6bdc25499c7cc32dc60173d9b422e4483ebf3b75e3697dddbbd4f02ecf228742fb0994cbfb181923"
);

// ec-p888.
prime!(
    EcP888,
    EcP888Prime,
    14,
    "0xc51c263b39fcc8f9335294bfd4aeb7fe85e89815408d2512e5cf4dc56d8f8a9bbf5203fba299527be3816b70082fa26538884486d05167bc08620e9951879a277a3fa769bf9f011bd75e0e46371bdab2d02ea35ef1b4d160fc80a56270f34f4a6aa42bbf9d94ef876a11b760d60ee3"
);

// ec-p1536, with no spare bit.
prime!(
    EcP1536,
    EcP1536Prime,
    24,
    "0xef4ee83985f258acf1130509c589eded052e9c499f0149bd27b1c290c7e8cd5ede90f033ea674718b48deae1c47aea789746986d3954feb34be3fff5ad632763d5ac87fee532c203a4165473cbfa1d64d648f9e03332b9159f5e61ddfa2e6e8277cb86419898a7ef2b13fc20464746b7b5ca1eb3a1a35960ddbbec1f7d36060941c463c774b1d049606013efa2232d02484e3537b7eac187c85a59231d12af2214a0c3920af1324e0e8f0579f93bc25ab95094f76df000f5c12a1534e00d8b0b"
);

// The group order of k3-p672, with no spare bit.
prime!(
    K3Order,
    K3OrderPrime,
    4,
    "0xffffffffffffffffffffffffffffdfef00000000000000000000000001011049"
);

// The group order of pbc-a512, which is 1 mod 2^107.
prime!(PbcOrder, PbcOrderPrime, 3, "0x8000000000000800000000000000000000000001");

// The last prime of two limbs.
prime!(Below128, Below128Prime, 2, "0xffffffffffffffffffffffffffffff61");

// The first prime of two limbs.
prime!(Above64, Above64Prime, 2, "0x1000000000000000d");

// The last prime of 13 limbs with 32 spare bits: blocks of unequal width, and R' = R.
prime!(
    Below800,
    Below800Prime,
    13,
    "0xffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff97"
);
