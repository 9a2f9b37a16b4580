"""Bad input, threads, signals, forks and memory."""

import inspect
import itertools
import pickle

import pytest

import tracezero as tz
from tracezero import Group, abe, bls, broadcast, ibe, pair

SMALL, OTHER = "tzv-b103", "bn256"


@pytest.mark.parametrize(
    ("code", "error", "cause"),
    [
        ("Group('SS512')", tz.ParameterError, "k3-p672"),
        ("Group.from_text('type d')", tz.ParameterError, "not supported"),
        ("Group.from_text('#' * 70_000)", tz.ParameterError, "at most 65536 bytes"),
        ("Group.from_file('no/such/file')", FileNotFoundError, "no/such/file"),
        ("Group.generate(160, 10**6)", tz.ParameterError, "at most"),
        ("g * other.G.generator", tz.Error, "cannot mix"),
        ("g ** other.Zp(1)", tz.Error, "cannot mix"),
        ("group.Zp(other.Zp(1))", tz.Error, "cannot mix"),
        ("pair(g, other.G2.generator)", tz.Error, "cannot mix"),
        ("pair(other.G.generator, other.G.generator)", tz.Error, "asymmetric"),
        ("pair(g, pair(g, g))", TypeError, "not one of GT"),
        ("g * pair(g, g)", TypeError, "not one of GT"),
        ("g * 2", TypeError, r"a power is x \*\* a"),
        ("group.Zp(2) * g", TypeError, r"a power is x \*\* a"),
        ("g ** 0.5", TypeError, "unsupported operand"),
        ("group.Zp('7')", TypeError, "not str"),
        ("group.G.hash('t', {1})", TypeError, "not set"),
        ("group.G.hash('t', loop)", tz.Error, "nested"),
        ("group.G.hash_each('t', 'abc')", TypeError, "a list"),
        ("group.GT.hash('t', 'm')", TypeError, "only G and G2"),
        ("group.G.from_bytes(b'1')", tz.DecodeError, "expected 26 bytes"),
        ("group.G.multi_pow([g], [])", tz.Error, "1.* 0"),
        ("group.G.product([pair(g, g)])", tz.Error, "is not in <G of"),
        ("tz.pair_product([])", tz.Error, "no pairs"),
        ("tz.pair_product([g, g])", TypeError, "a pair of elements"),
        ("tz.Policy('a && b')", tz.PolicyError, "column 3"),
        ("tz.Attributes({'level': 7})", TypeError, "not dict"),
        ("broadcast.MasterKey(-1)", tz.Error, "numbered from 1"),
        ("bls.verify_batch([])", tz.Error, "no signatures"),
    ],
)
def test_bad_input_names_its_cause(code, error, cause):
    group, loop = Group(SMALL), []
    loop.append(loop)
    names = {"group": group, "other": Group(OTHER), "g": group.G.generator, "loop": loop}
    with pytest.raises(error, match=cause) as raised:
        eval(code, globals() | names)
    assert type(pickle.loads(pickle.dumps(raised.value))) is error


def test_no_call_panics():
    """A panic is not an `Exception`, and fails this test."""
    small, other = Group(SMALL), Group(OTHER)
    composite, factors = Group.generate_composite(2, 32)
    g, signer = small.G.generator, bls.SecretKey(small)
    authority, sender = abe.MasterKey(), broadcast.MasterKey(2)
    values = [None, -1, 0, 2**70, "", "\ud800", b"\xff" * 26, [], [g], [(g, g)], [1], composite]
    values += [g, other.G2.generator, pair(g, g), small.Zp(0), composite.Zp(3), signer.sign("")]
    objects = [tz, bls, abe, Group, small.Zp, small.G, small.GT, other.G2, composite.G, factors]
    objects += [*values[-6:], signer, signer.public_key(), tz.Policy("2 of (a, b, c)")]
    objects += [small.G.multi_table([g]), authority, authority.public_key(), ibe.MasterKey()]
    objects += [sender, sender.public_key()]
    operators = [f"__{r}{name}__" for name in ("add", "mul", "truediv", "pow") for r in ("", "r")]
    answered = 0
    for target in objects:
        for name in dir(target):
            method = getattr(target, name)
            if (name[0] == "_" and name not in operators) or not callable(method):
                continue
            for count in (1, 2):
                for arguments in itertools.product(values, repeat=count):
                    try:
                        method(*arguments)
                        answered += 1
                    except (ValueError, TypeError, ArithmeticError, OSError, AttributeError):
                        pass
    assert answered > 500


def test_everything_public_has_a_docstring():
    modules = (tz, abe, bls, broadcast, ibe)
    items = [getattr(module, name) for module in modules for name in module.__all__]
    classes = [item for item in items if inspect.isclass(item) and item is not tz.Counts]
    members = [getattr(cls, name) for cls in classes for name in vars(cls) if name[0] != "_"]
    assert [item for item in items + members if not item.__doc__] == []


@pytest.mark.parametrize(
    "call",
    [
        "Group.generate_composite(2, 2000)",
        "tz.pair_batch([(g, g)] * 200_000)",
        "group.G.hash_each('t', range(200_000))",
        "group.G.product(itertools.repeat(g, 10**7))",
        "tz.broadcast.MasterKey(500_000).public_key()",
        "tz.abe.MasterKey().public_key().encrypt_stream('a', Endless(), Endless())",
    ],
)
def test_a_long_call_lets_other_threads_run_and_answers_ctrl_c(python, call):
    # The signal comes from a Python thread, which would never run if the call kept the GIL.
    script = f"""
import itertools, signal, threading, tracezero as tz
from tracezero import Group
signal.signal(signal.SIGINT, signal.default_int_handler)
class Endless:
    read, write = bytes, len
group = Group()
g = group.G.generator
threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted", tz.pair(g, g) == group.GT.generator)
"""
    done = python(script=script)
    assert (done.stdout, done.stderr) == ("interrupted True\n", "")


def test_a_forked_child_computes_and_has_randomness_of_its_own(python):
    script = """
import os, tracezero as tz
group = tz.Group()
pairs = [(group.G.random(), group.G.generator)] * 20
values = tz.pair_batch(pairs)
for _ in range(2):
    if os.fork() == 0:
        assert tz.pair_batch(pairs) == values and tz.broadcast.MasterKey(2).public_key()
        print(group.Zp.random(), flush=True)
        os._exit(0)
    assert os.wait()[1] == 0
"""
    assert len(set(python(script=script).stdout.split())) == 2


def test_a_million_operations_leave_memory_flat(python):
    script = """
import pickle, resource, tracezero as tz
group = tz.Group()
g, k = group.G.generator, group.Zp.random()
def peak_after(rounds):
    for i in range(rounds):
        x, a = g, k
        for _ in range(100):
            x, a = x * g, -a * (2**70 + i) + 1
        pickle.loads(pickle.dumps(tz.pair(group.G.hash("t", (i, a)) ** a, x.prepared())))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
before = peak_after(100)
print(peak_after(2500) / before)
"""
    assert float(python(script=script).stdout) < 1.03
