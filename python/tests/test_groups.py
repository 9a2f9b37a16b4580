"""Scalars, elements and pairings, in every kind of group."""

import copy
import json
import math
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tracezero as tz
from tracezero import Group, pair, pair_batch, pair_product

EDGES = [0, 1, -1, 2, 2**63, -(2**63), 2**64, -(2**64) - 1, 10**400, -(10**400)]
integers = st.sampled_from(EDGES) | st.integers() | st.integers(-(2**600), 2**600)


@pytest.mark.parametrize("name", Group.ids())
def test_values_are_those_that_the_rust_library_froze(root, name):
    group, lines = Group(name), (root / f"data/frozen/{name}.txt").read_text().splitlines()
    found = {
        "generator": group.G.generator,
        "hash": group.G.hash_bytes("tracezero", "abc"),
        "scalar": group.Zp.hash_bytes(b"tracezero", b"abc"),
        "pair": pair(group.G.generator, group.G2.generator),
    }
    assert {f"{key} {value.to_bytes().hex()}" for key, value in found.items()} <= set(lines)


@pytest.mark.parametrize("name", ["a-80-256", "a1-2x128"])
def test_values_are_those_of_pbc(root, name):
    file = root / f"data/vectors/pbc-params/{name}.param"
    group, case = (
        Group.from_file(file),
        json.loads(file.with_suffix(".json").read_text())["cases"][0],
    )
    g, h = (group.G.from_pbc_bytes(bytes.fromhex(case[key])) for key in "gh")
    k = group.Zp.from_pbc_bytes(bytes.fromhex(case["k"]))
    found = {"g^k": g**k, "g*h": g * h, "e(g,h)": pair(g, h), "e(g,h)^k": pair(g, h) ** k}
    assert {key: value.to_pbc_bytes().hex() for key, value in found.items()}.items() <= case.items()


@settings(max_examples=40, deadline=None, database=None)
@given(m=integers, n=integers)
def test_scalars_agree_with_integers(group, m, n):
    p, a, b = group.order, group.Zp(m), group.Zp(n)
    for x, y in [(a, b), (a, n), (m, b)]:
        assert [int(x + y), int(x - y), int(x * y)] == [(m + n) % p, (m - n) % p, m * n % p]
        if math.gcd(n, p) == 1:
            assert int(x / y) == m * pow(n, -1, p) % p
        else:
            with pytest.raises(ZeroDivisionError, match="no inverse"):
                x / y
    if n >= 0 or math.gcd(m, p) == 1:
        assert int(a**n) == pow(m, n, p)
    assert a == m and a != m + 1 and -a == -m
    assert (bool(a), str(a), hash(a)) == (m % p != 0, str(m % p), hash(m % p))


def test_every_form_of_a_power_agrees(group):
    exponents = [*EDGES, group.order, *(group.Zp.random() for _ in range(7))]
    for subgroup in {group.G, group.G2, group.GT}:
        x = subgroup.random()
        powers = x.pow_each(exponents)
        assert powers[:4] == [subgroup.identity, x, 1 / x, x * x]
        assert powers[5] == (1 / x) ** 2**63 and powers[10].is_identity and not x.is_identity
        table = x.with_table()
        for k, power in list(zip(exponents, powers, strict=True))[2:12:3]:
            assert x**k == table**k == x.pow_vartime(k) == power
        squares = x ** sum(k * k for k in exponents)
        assert subgroup.multi_pow(iter(powers), exponents) == squares
        assert subgroup.multi_pow_vartime(powers, exponents) == squares
        assert subgroup.product(powers) == math.prod(powers) == x ** sum(exponents)
        assert subgroup.multi_pow([], []) == subgroup.product([]) == x / x
        assert x in subgroup and x.subgroup == subgroup and 1 not in subgroup
        if subgroup != group.GT:
            assert subgroup.multi_table(powers).multi_pow(exponents) == squares


def test_every_form_of_the_pairing_agrees(group):
    g, h, a, b = group.G.random(), group.G2.hash("t", "h"), group.Zp.random(), group.Zp.random()
    values = [pair(g, h) ** a, pair(g, h) ** b]
    assert not values[0].is_identity
    left, right = g.prepared(), h.prepared()
    for pairs in [
        [(g**a, h), (g, h**b)],
        [(left, h**a), (left, h**b)],
        [(g**a, right), (g**b, right)],
        [(left, h**a), (g**b, right)],
        [(left, h**a), ((g**b).prepared(), h)],
    ]:
        assert [pair(p, q) for p, q in pairs] == pair_batch(pairs) == values
        assert pair_product(iter(pairs)) == values[0] * values[1]
    assert pair_batch([]) == []


def test_long_lists_go_on_past_a_piece():
    group = Group()
    g, count = group.G.generator, 4100
    points, total = g.pow_each(range(count)), sum(k * k for k in range(count))
    assert group.G.multi_pow(points, range(count)) == g**total
    assert group.G.multi_table(points).multi_pow(range(count)) == g**total
    assert pair_product((p, p) for p in points[:300]) == pair(g, g) ** sum(
        k * k for k in range(300)
    )
    assert pair_batch((g, p) for p in points[:300])[-1] == pair(g, points[299])
    assert group.G.hash_each("t", range(130))[-1] == group.G.hash("t", 129)
    items = group.G.to_bytes_each(points, uncompressed=True)
    assert group.G.from_bytes_each_vartime(items, uncompressed=True) == points
    with pytest.raises(tz.DecodeError, match="index 4100"):
        group.G.from_bytes_each_vartime([*items, b""], uncompressed=True)


def test_values_are_stored_hashed_and_checked(group):
    k = group.Zp.random()
    assert group.Zp.from_bytes(k.to_bytes()) == k == int.from_bytes(k.to_bytes(), "little")
    for subgroup in {group.G, group.G2, group.GT}:
        values = [subgroup.generator**k, subgroup.identity]
        for form in (False, True):
            items = subgroup.to_bytes_each(values, form)
            assert items == [value.to_bytes(form) for value in values]
            assert subgroup.from_bytes_each_vartime(items, form) == values
            assert subgroup.from_bytes(memoryview(bytearray(items[0])), form) == values[0]
        everything = (group, group.Zp, subgroup, k, *values)
        again = pickle.loads(pickle.dumps(everything))
        assert again == everything == copy.deepcopy(everything)
        assert len({*again, *everything, values[0] * values[0] / values[0]}) == 6

        good = values[0].to_bytes(uncompressed=True)
        bad = good[:5] + bytes([good[5] ^ 1]) + good[6:]
        with pytest.raises(tz.DecodeError):
            pickle.loads(pickle.dumps(values[0]).replace(good, bad))
        with pytest.raises(AttributeError):
            values[0].group = None


def encoded(kind, body, length=None):
    return bytes([kind]) + (len(body) if length is None else length).to_bytes(8, "big") + body


def test_tuples_are_hashed_in_the_documented_encoding():
    group = Group()
    g, k = group.G.generator, group.Zp(5)
    items = [
        encoded(0, "é".encode()),
        encoded(1, (-2).to_bytes(16, "big", signed=True)),
        encoded(2, b""),
        encoded(3, b"k3-p672\0" + k.to_bytes()),
        encoded(4, b"k3-p672\0" + g.to_bytes()),
        encoded(5, b"k3-p672\0" + pair(g, g).to_bytes()),
    ]
    value, message = ("é", -2, [], k, g, pair(g, g)), encoded(2, b"".join(items), 6)
    assert group.G.hash("t", value) == group.G.hash_bytes("t", message)
    assert group.Zp.hash("t", value) == group.Zp.hash_bytes("t", message)
    values = [("ab", "c"), ("a", "bc"), (("a", "b"), "c"), "abc", "", (), 0, 5, k, "5"]
    values += [
        sign * (2**bits + step) for sign in (1, -1) for bits in (127, 128) for step in (0, -1)
    ]
    assert len({tz.digest(tag, value) for value in values for tag in "tu"}) == 2 * len(values)


def test_generated_groups_are_stored_and_split(tmp_path):
    group = Group.generate(order_bits=80, field_bits=256)
    assert (group.order.bit_length(), group.pbc_prime.bit_length()) == (80, 256)
    (tmp_path / "a.param").write_bytes(group.to_text().replace("\n", "\r\n").encode())
    assert Group.from_file(tmp_path / "a.param") == group != Group.generate(80, 256)

    group, factors = pickle.loads(pickle.dumps(Group.generate_composite(2, 64)))
    assert group.is_composite and math.prod(factors.primes) == group.order
    assert str(factors.primes[0]) not in group.to_text() + repr(factors)
    assert pair(factors.generator(0), factors.generator(1)).is_identity
    for x in (group.G.random(), group.GT.random()):
        assert factors.project(0, x) * factors.project(1, x) == x
        assert (factors.project(0, x) ** factors.primes[0]).is_identity
    with pytest.warns(tz.WeakGroupWarning, match="secret factors"):
        assert Group.from_text(group.to_text() + factors.to_text()) == group


def test_a_weak_group_warns_once(python):
    script = """
import warnings, tracezero
warnings.simplefilter("always")
for name in ["Sym128", "pbc-a512", "tzv-b103"] * 2:
    tracezero.Group(name)
"""
    lines = [line for line in python(script=script).stderr.splitlines() if "Warning" in line]
    assert len(lines) == 2 and "pbc-a512 is weak (legacy" in lines[0] and "(broken)" in lines[1]


def test_policies_share_a_secret_in_any_group(group):
    policy = tz.Policy('level >= 5 and 2 of (doctor, nurse, "new york")')
    secret, matrix = group.Zp.random(), policy.matrix(group)
    shares, held = policy.share(secret), tz.Attributes('doctor, "new york", level = 7')
    solution = policy.solve(group, held)
    assert len(solution) == 3 and all(policy.leaves[i] in held for i, _ in solution)
    assert sum(shares[i] * omega for i, omega in solution) == secret
    row = [sum(matrix[i][j] * omega for i, omega in solution) for j in range(len(matrix[0]))]
    assert row == [1, 0, 0] and shares != policy.share(secret)
    assert policy.solve(group, ["doctor", "nurse"]) is None
    assert policy.is_satisfied_by(held) and not policy.is_satisfied_by("doctor, nurse, level = 4")
    everything = (policy, held, policy.leaves, list(held))
    assert pickle.loads(pickle.dumps(everything)) == everything
    assert tz.digest("t", policy.leaves[-1]) == tz.digest("t", "new york")


def test_operations_are_counted():
    group = Group("tzv-b103")
    g = group.G.generator
    with tz.count() as counts:
        h = group.G.hash("t", "h") * group.G.multi_pow([g, g], [2, 3])
        pair_product([(g, h), (h, h), (g**5, g)]) ** 2
    assert counts == tz.Counts(3, 1, powers_in_g=3, powers_in_gt=1, products=1, hashes=1)
