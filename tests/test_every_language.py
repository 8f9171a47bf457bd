"""Every game and screen in every language. `python tests/fit_trials.py CODE FOLDER` also draws them."""

import re
import string

import pytest
from fit_inspector import Inspector
from fit_trials import Examination

from banker import games
from banker.games.classic.rules.events import ThrewSpeedDie
from banker.rules.board import Board
from banker.rules.events import Decided, GameEnded
from banker.ui.text import printed
from banker.ui.text.language import BETWEEN_FORMS, ENGLISH, PLURAL_FORMS
from banker_tools.languages import extracting
from host_sim import languages
from host_sim.driver.seating import sit_down
from host_sim.unit import Unit

MADE_UP = "zz"
WIDE_LETTERS = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# The same in any language: the product, chips and their pins, units, signs, and the names of languages.
NOT_WORDS = (
    r"Pico Banker|SSD1306|RC522|MISO|MOSI|SDA/SS|SCK|RST|0x3C|"
    r"\d ?(s|k|M|dB)\b|x\d|\[x\]|^[A-Z]$|W{11}|ZZ/EN|English"
)


def check_it_played_everything(examination):
    played, ids = examination.played, examination.inspector.screen_ids
    assert played[ThrewSpeedDie] > 5 and played[Decided] > 20 and played[GameEnded] >= 10
    assert {f"{box.id} {id}" for box in games.BOXES for id in ("menu", "ready", "fix", "log", "prompt:over")} <= ids
    assert {
        "classic trade",
        "classic break-up",
        "classic paper:check",
        "classic prompt:tax",
        "gamer prompt:jail",
        "classic do-sum",
        "gamer verdict",
        "kart prompt:race",
        "junior prompt:card",
    } <= ids


@pytest.mark.parametrize("code", languages.codes())
def test_everything_fits(code):
    examination = Examination(code).run()
    assert not examination.inspector.misfits, "\n".join(examination.inspector.misfits.values())
    check_it_played_everything(examination)


def speak_made_up(monkeypatch, translations):
    real = languages.translations
    found = translations | {PLURAL_FORMS: "10" + "1" * 198}
    monkeypatch.setattr(languages, "codes", lambda: [MADE_UP])
    monkeypatch.setattr(languages, "name_of", lambda code: "Zz".translate(WIDE_LETTERS))
    monkeypatch.setattr(languages, "translations", lambda code: found if code == MADE_UP else real(ENGLISH))


def widened(sentence):
    parts = re.split(r"(\{\w+\})", sentence.split("|")[-1])
    return "".join(part if part.startswith("{") else part.translate(WIDE_LETTERS) for part in parts)


def test_english_fits_and_none_of_it_is_outside_the_catalogue(monkeypatch):
    """The made-up language is English in other letters, so it is exactly as long."""
    sentences = [each for each in extracting.sentences() if each.key != "keyboard|Aa"]
    forms = {each.key: BETWEEN_FORMS.join(map(widened, filter(None, each[:2]))) for each in sentences}
    speak_made_up(monkeypatch, forms)
    examination = Examination(MADE_UP, has_letter=lambda letter: True).run()
    assert not examination.inspector.misfits, "\n".join(examination.inspector.misfits.values())
    check_it_played_everything(examination)

    boards = [Board(games.edition(edition)) for edition, _ in games.TITLES]
    streets = [space.short for each in boards if each.deeds and printed.has_streets(each) for space in each.spaces]
    titles = [title for edition, title in games.TITLES if games.language_of(edition) not in ("", ENGLISH)]
    names = "|".join(map(re.escape, sorted({*streets, *titles}, key=len, reverse=True)))
    english = {
        text: where
        for text, where in examination.inspector.texts.items()
        # Only the classic boards' names stay as they are printed.
        if re.search("[A-Za-z]", re.sub(f"{names}|{NOT_WORDS}" if stays(text, where, titles) else NOT_WORDS, "", text))
    }
    assert english == {}


def stays(text, where, titles):
    return where.startswith("classic") or text in titles


@pytest.mark.parametrize(
    ("english", "translation", "misfit"),
    [
        ("to roll", "is the one who is to roll next", "overlaps"),
        ("Roll", "Roll the two dice, if you please", "clipped"),
        ("Roll", "Röll ☃", "missing from the fonts"),
        ("Roll", "Rol..", "cut short"),
        ("Each gets {sum}", "Everybodyatthetablegetsthissum {sum}", "broken across lines"),
        ("Each gets {sum}", "la " * 70 + "{sum}", "split across pages"),
    ],
)
def test_each_kind_of_misfit_is_noticed(monkeypatch, english, translation, misfit):
    speak_made_up(monkeypatch, {english: translation})
    inspector = Inspector()
    sit_down(
        "classic-us", ["Hat", "Car"], unit=Unit(language=MADE_UP), referee=lambda unit: lambda: inspector.look(unit)
    )
    assert any(misfit in found for found in inspector.misfits.values())


def test_the_onlooker_reads_another_language_and_misses_an_order_that_is_not_given(monkeypatch):
    speak_made_up(monkeypatch, {"Move to {place}": "Auf nach {place}"})
    table = sit_down("classic-us", ["Hat", "Car"], unit=Unit(language=MADE_UP))
    table.choose("roll")
    table.read_on()
    assert "Auf nach" in table.prose and table.watch.onlooker.board.pieces.tokens["Hat"][0]

    table = sit_down("classic-us", ["Hat", "Car"], unit=Unit(language=MADE_UP))
    del table.unit.module("banker.ui.screens.play.news")._TELLERS[table.unit.module("banker.rules.events").Moved]
    table.unit.app.panel.refresh()  # or the roll that was rehearsed would still have its order
    table.unit.wait(1)
    with pytest.raises(AssertionError, match="leaves tokens"):
        table.choose("roll")
        table.read_on()
