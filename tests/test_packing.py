"""The image's packed code and texts. The tour plays whole games on them; these try what a game seldom does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("littlefs")

from banker_tools import builds
from banker_tools.image.packing import texts
from host_sim.emulated.flash_image import unpack
from host_sim.emulated.pico import Pico

FAR = "\n".join(f"        total += {number}" for number in range(120))
# It runs as part of a module whose functions lie in the flash, and of one whose functions lie in the heap.
TRIAL = f"""
def _churn():
    for name in {tuple(f"another sentence, the {number}th of those that fill the ring" for number in range(90))}:
        yield name[0]
class _Slow:
    def __str__(self):
        return str(len(list(_churn())))
def _far(times, *, step=1):
    total = 0
    for _ in range(0, times, step):
{FAR}
    return total
def _cleans_up(log):
    for number in range(3):
        try:
            if number == 1:
                continue
            yield lambda: number
        finally:
            log.append(number)
def _fails(how):
    first = 1
{chr(10) * 300}
    if how == 1:
        return (first,
            first.missing)
    if how == 2:
        del first
        return first.real
    return 1 // 0
def _line_of(how):
    import io, sys
    try:
        _fails(how)
    except Exception as error:
        said = io.StringIO()
        sys.print_exception(error, said)
        lines = said.getvalue().split("\\n")
        return int(lines[-3].split("line ")[1].split(",")[0]), lines[-3].split()[-1], type(error).__name__
def _results():
    import io
    kept = ["a packed text: żółć".encode(), memoryview("a viewed text"), io.StringIO("a streamed text")]
    log = []
    lines = [_line_of(how) for how in (1, 2, 3)]
    return [
        " and then ".join(_churn()).count(" and then "),
        "{{}} came before this".format(_Slow()),
        "%s came before that" % _Slow(),
        [kept[0].decode(), bytes(kept[1]), kept[2].read()],
        [_far(times=4, step=2), _far.__name__, -70000, (2 ** 40, -(2 ** 70), None, b"\\0\\xff", ())],
        [[made() for made in _cleans_up(log)], log],
        [(line - lines[0][0], name, kind) for line, name, kind in lines],
        getattr(_Slow(), "__" + "".join(reversed("rts")) + "__")(),
    ]
with open("results-" + __name__, "w") as _file:
    _file.write(repr(_results()))
"""
EXPECTED = [
    89,
    "90 came before this",
    "90 came before that",
    ["a packed text: żółć", b"a viewed text", "a streamed text"],
    [2 * sum(range(120)), "_far", -70000, (2**40, -(2**70), None, b"\0\xff", ())],
    [[0, 2], [0, 1, 2]],
    [(0, "_fails", "AttributeError"), (3, "_fails", "NameError"), (4, "_fails", "ZeroDivisionError")],
    "90",
]


def test_packed_code_does_what_its_source_says_and_fails_on_the_right_line(image):
    modules = ("banker.pins", "common_names")
    build = builds.image(dict.fromkeys(modules, TRIAL))
    pico = Pico(build.emulator, build.file_system({}))
    pico.run(1_500_000)
    files = unpack(pico.file_system())
    assert [eval(files[f"results-{name}"]) for name in modules] == [EXPECTED] * 2


def spelt(pairs, symbol):
    first, second = divmod(int.from_bytes(pairs[3 * symbol : 3 * symbol + 3], "big"), 4096)
    return bytes([first]) if second == 0xFFF else spelt(pairs, first) + spelt(pairs, second)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("ab é", max_size=60).map(str.encode) | st.binary(max_size=100), max_size=40))
def test_any_texts_unpack_as_they_were(originals):
    packed = texts.pack(originals)
    for original, code in zip(originals, packed.texts, strict=True):
        rest = iter(code)
        symbols = (byte if byte < 240 else (byte - 240) * 256 + next(rest) for byte in rest)
        assert original == (b"".join(spelt(packed.pairs, each) for each in symbols) if len(original) > 3 else code[:-1])
