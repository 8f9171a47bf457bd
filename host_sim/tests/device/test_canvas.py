"""What reaches the display's RAM is the letters that were asked for."""

import pytest

from host_sim.unit import Unit


def picture(frame, x, y, width, height):
    return [
        "".join(".#"[frame[row // 8 * 128 + at] >> row % 8 & 1] for at in range(x, x + width))
        for row in range(y, y + height)
    ]


@pytest.fixture
def drawing():
    return Unit().module("banker.ui.display.canvas")


@pytest.mark.parametrize("y", [0, 3, 7, 54])
def test_a_letter_has_its_shape_at_any_height(drawing, y):
    canvas = drawing.Canvas()
    canvas.text("T", 122, y, drawing.BODY)
    assert picture(canvas.frame, 122, y, 6, 9) == ["......", "#####."] + ["..#..."] * 6 + ["......"]
    assert sum(bin(byte).count("1") for byte in canvas.frame) == 11


def test_latin_letters_and_signs_have_glyphs_and_others_a_question_mark(drawing):
    def drawn(text):
        canvas = drawing.Canvas()
        canvas.text(text + "x", 0, 0, drawing.BOLD)
        return bytes(canvas.frame)

    assert len({drawn(letter) for letter in "?eéÉ£€ÿ"}) == 7
    assert drawn("Ж") == drawn("→") == drawn("🎩") == drawn("‰") == drawn("ƀ") == drawn("?")


@pytest.mark.parametrize("font", ["SMALL", "BODY", "BOLD", "LARGE"])
def test_each_accented_letter_and_mark_differs_from_every_plain_one(drawing, font):
    def drawn(text):
        canvas = drawing.Canvas()
        canvas.text(text, 3, 5, getattr(drawing, font))
        return bytes(canvas.frame)

    plain = {drawn(chr(code)) for code in range(32, 127)}
    letters = [chr(code) for code in range(0xC0, 0x180) if code != 0xD7] + list("¿¡«»„“”\u2019…")
    alike = [letter for letter in letters if drawn(letter) in plain]
    assert alike == (["\u0131", "\u017f"] if font == "LARGE" else [])  # Their capitals are I and S.
    assert drawn("2\xa0zł") == drawn("2\u202fzł") == drawn("2 zł")


def test_the_large_capitals_have_a_capital_sharp_s(drawing):
    canvas = drawing.Canvas()
    canvas.text("ß", 0, 0, drawing.LARGE)
    assert picture(canvas.frame, 0, 2, 10, 3) == ["...######.", "..##...##.", ".##...##.."]


def test_a_rare_letter_stands_in_its_place_among_the_others(drawing):
    canvas = drawing.Canvas()
    canvas.text("é€Łx", 0, 0, drawing.BODY)
    apart = drawing.Canvas()
    for place, letter in enumerate("é€Łx"):
        apart.text(letter, 6 * place, 0, drawing.BODY)
    assert canvas.frame == apart.frame


def test_text_off_the_screen_writes_nothing_outside_the_frame(drawing):
    canvas = drawing.Canvas()
    for x, y in ((-1, 0), (0, -1), (0, 49), (128, 0), (500, 500)):
        canvas.text("WIDE", x, y, drawing.LARGE)
    assert not any(canvas.frame)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_pips(drawing, face):
    canvas = drawing.Canvas()
    canvas.die(face, 5, 5)
    assert "".join(picture(canvas.frame, 5, 5, 10, 10)).count(".") == 4 * face
