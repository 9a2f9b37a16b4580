//! Values and bytes equal the static ones.

use rand::{SeedableRng, rngs::StdRng};
use tracezero::dynamic::{self, Catalog, Error, Group, Prepared};
use tracezero::sets::legacy::{Bn256, PbcA512};
use tracezero::sets::{Sym128, broken::TzvB103};
use tracezero::{DecodeError, G, G2, Gt, Pairing, Scalar, pair, pbc};

fn agrees<S: Pairing>(group: &Group) {
    assert_eq!(
        (group.id(), group.security(), group.order_bits()),
        (S::ID, S::SECURITY, S::ORDER_BITS)
    );
    assert_eq!(
        [group.scalar_bytes(), group.g_bytes(), group.gt_bytes()],
        [S::SCALAR_BYTES, S::G_BYTES, S::GT_BYTES]
    );
    let (second, rng) = (&group.second(), || StdRng::seed_from_u64(1));
    let (a, b) = (Scalar::<S>::random(&mut rng()), Scalar::<S>::hash(b"t", b"m"));
    let (x, y) =
        (dynamic::Scalar::random(group, &mut rng()), dynamic::Scalar::hash(group, "t", "m"));
    let scalar = (a * b - Scalar::from_i64(-7)) / b.pow_vartime(77) + -a;
    let found = (&x * &y - dynamic::Scalar::from_i64(group, -7)) / y.pow_vartime(77) + -&x;
    assert_eq!(
        (found.to_bytes(), found.to_string()),
        (scalar.to_bytes().as_ref().into(), scalar.to_string())
    );

    let (p, q) = (
        G::<S>::generator() * a + G::hash(b"t", b"p"),
        G2::<S>::hash(b"t", b"q") * b - G::generator(),
    );
    let own_p = dynamic::G::generator(group) * &x + dynamic::G::hash(group, "t", "p");
    let own_q = dynamic::G::hash(second, "t", "q") * &y - dynamic::G::generator(second);
    for (point, own) in [(p, &own_p), (G::identity(), &dynamic::G::identity(group))] {
        assert_eq!(own.to_bytes(), point.to_bytes().as_ref());
        assert_eq!(own.to_uncompressed(), point.to_uncompressed().as_ref());
    }
    assert_eq!(own_q.to_bytes(), q.to_bytes().as_ref());
    let own =
        dynamic::pair(&own_p, &own_q).unwrap().pow(&x).unwrap() / dynamic::Gt::generator(group);
    assert_eq!(own.to_bytes(), (pair(&p, &q).pow(&a) / Gt::generator()).to_bytes().as_ref());
    assert_eq!(dynamic::Gt::identity(group).to_bytes(), Gt::<S>::identity().to_bytes().as_ref());
    crate::laws::hold(group);
}

#[test]
fn the_recommended_set_and_a_binary_one() {
    agrees::<Sym128>(&Group::of::<Sym128>());
    agrees::<TzvB103>(&Group::of::<TzvB103>());
}

#[test]
fn an_uncompressed_value_has_no_spare_bit_set() {
    let group = Group::of::<TzvB103>();
    let mut bytes = dynamic::Gt::generator(&group).to_uncompressed();
    *bytes.last_mut().unwrap() |= 0x80;
    assert_eq!(dynamic::Gt::from_uncompressed(&group, &bytes), Err(DecodeError::NotCanonical));
}

#[test]
fn the_stock_file_is_its_set() {
    let group = Group::from_text(include_str!("stock.param")).unwrap();
    assert_eq!(
        (&group, group.to_text()),
        (&Group::of::<PbcA512>(), include_str!("stock.param").replace('\r', ""))
    );
    agrees::<PbcA512>(&group);
    let (point, own) = (
        pbc::hash_to_point_vartime(b"abc").unwrap(),
        dynamic::G::from_pbc_hash_vartime(&group, b"abc").unwrap(),
    );
    assert_eq!(own.to_pbc_compressed().unwrap(), *pbc::point_to_compressed(&point).unwrap());
    let own = dynamic::Scalar::from_pbc_hash_vartime(&group, b"\xffbc").unwrap();
    assert_eq!(
        own.to_pbc_bytes(),
        *pbc::scalar_to_bytes(&pbc::hash_to_scalar_vartime(b"\xffbc").unwrap())
    );
    for fill in [0, 1, 2, 3, 0x80, 0xff] {
        let own = |error: Result<dynamic::G, _>| error.map(|point| point.to_bytes());
        let theirs = |error: Result<G<PbcA512>, _>| error.map(|point| point.to_bytes().to_vec());
        let (short, long) = (&[&[fill; 64][..], &[1]].concat(), &[fill; 128]);
        assert_eq!(own(dynamic::G::from_bytes(&group, short)), theirs(G::from_bytes(short)));
        assert_eq!(
            own(dynamic::G::from_uncompressed(&group, long)),
            theirs(G::from_uncompressed(long))
        );
        assert_eq!(
            own(dynamic::G::from_pbc_bytes(&group, long)),
            theirs(pbc::point_from_bytes(long))
        );
        assert_eq!(
            own(dynamic::G::from_pbc_compressed(&group, short)),
            theirs(pbc::point_from_compressed(short))
        );
        assert_eq!(
            dynamic::Gt::from_bytes(&group, short).err(),
            Gt::<PbcA512>::from_bytes(short).err()
        );
        assert_eq!(dynamic::Gt::from_pbc_bytes(&group, long).err(), pbc::gt_from_bytes(long).err());
    }
}

#[test]
fn the_two_groups_of_an_asymmetric_pairing_stay_apart() {
    let group = Group::of::<Bn256>();
    agrees::<Bn256>(&group);
    let (p, q) = (dynamic::G::generator(&group), dynamic::G::generator(&group.second()));
    assert!(!group.is_symmetric() && p != q);
    for refused in [
        dynamic::pair(&p, &p),
        dynamic::pair(&q, &q),
        dynamic::pair(&q, &p),
        Prepared::new(&q).pair(&q),
    ] {
        assert!(matches!(refused, Err(Error::Mixed { .. })));
    }
    assert!(p.checked_add(&q).unwrap_err().to_string().ends_with("bn256 and bn256 (G2)"));
}

#[test]
fn a_catalog_has_only_the_sets_that_were_named() {
    let catalog = Catalog::new().with::<Sym128>().with::<Bn256>().with::<Sym128>();
    for name in ["k3-p672", "K3P672", "Sym128", " sym128"] {
        assert_eq!(catalog.get(name), Ok(Group::of::<Sym128>()));
    }
    assert!(catalog.get("tzv-b103").unwrap_err().to_string().ends_with("has: k3-p672, bn256"));
    for group in [Group::of::<Bn256>(), crate::load("a-80-256")] {
        assert_eq!(catalog.load(group.to_text()), Ok(group));
    }
}
