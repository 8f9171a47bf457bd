"""The first question, Language in Settings, and the keyboard's letters."""

import pytest

from host_sim import languages
from host_sim.driver import moves
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.flash import MemoryFlash
from host_sim.unit import Unit

GERMAN = {
    "New game": "Neues Spiel",
    "Log": "Verlauf",
    "{name} rolled {number}": "{name} würfelt {number}",
    "Try again": "Noch einmal",
    "token|Hat": "Hut",
    "token|Car": "Auto",
    "place|Museum": "Das Museum",
    "place|Park Place": "Parkstraße",
    "place|Pipe": "Röhre",
    "keyboard|Aa": "Ää Öö Üü Łł ß",
    "plural forms": "10" + "1" * 198,
}


@pytest.fixture(autouse=True)
def few_words(monkeypatch):
    """So that these tests do not depend on the wording of any real translation."""
    monkeypatch.setattr(languages, "codes", lambda: ["de", "pt_BR"])
    monkeypatch.setattr(languages, "translations", lambda code: GERMAN if code == "de" else {})


def new_unit(files=None):
    unit = Unit(MemoryFlash(files or {}), asks_language=True)
    unit.power_on()
    return Table(unit)


def saved_language(unit):
    return (
        Unit(MemoryFlash(unit.flash.files()), asks_language=True)
        .module("banker.store.settings")
        .Settings()
        .get("language")
    )


@pytest.mark.parametrize("button", ["ok", "back"])
def test_a_new_unit_asks_once_and_one_press_gives_english(button):
    table = new_unit()
    assert table.unit.lines()[:3] == ["Language", "[English]", "Deutsch"]
    table.restart()
    table.press(button)
    assert table.offered == "new-game"
    table.restart()
    assert table.selection == "New game"


@pytest.mark.parametrize(
    ("tags", "code"), [(["de-AT"], "de"), (["ja", "PT-br", "de"], "pt_BR"), (["en-GB", "de"], "en"), (["ja", ""], "en")]
)
def test_the_hosts_suggestion_is_selected_and_saved_only_by_ok(tags, code):
    table = new_unit()
    table.unit.app.panel.suggest_language(tags)
    assert table.offered == "language:" + code and saved_language(table.unit) is None
    table.confirm()
    table.unit.app.panel.suggest_language(["de"])
    assert saved_language(table.unit) == code and (table.selection == "Neues Spiel") == (code == "de")


def test_a_unit_that_has_a_game_opens_it_and_one_that_cannot_save_gets_past_the_question(monkeypatch):
    assert new_unit(sit_down("classic-us", ["Hat", "Car"]).unit.flash.files()).screen_id == "prompt:roll"
    table = new_unit()

    def fail(*_):
        raise table.unit.module("banker.store.errors").SaveFailed("flash")

    monkeypatch.setattr(table.unit.app.panel.settings, "set", fail)
    table.press("ok")
    assert table.screen_id == "refused:flash"
    table.press("ok")
    assert table.offered == "new-game"


def test_it_changes_in_mid_game_with_the_log_and_the_save_stays_as_it_was():
    table = sit_down("classic-us", ["Hat", "Car"], {"dice": "real"})
    moves.roll(table, 1, 2)
    game = {path: content for path, content in table.unit.flash.files().items() if path.startswith("game-")}
    table.press("menu")
    table.select("menu:settings")
    assert "EN/DE" in table.selection + table.screen
    table.choose("menu:settings", "language", "language:de")
    assert table.screen_id == "prompt:buy" and "Hut" in table.prose and "Hat" not in table.prose
    table.restart()
    table.menu("log")
    assert table.selection == "Hut würfelt 3"
    assert game.items() <= table.unit.flash.files().items() and table.unit.app.session.state.names == ["Hat", "Car"]


@pytest.mark.parametrize(
    ("edition", "players", "space", "shown"),
    [
        ("junior", ["Car", "Hat"], 22, ["Auto", "Hat", "Parkstraße"]),
        ("classic-us", ["Hat", "Museum"], 37, ["Hut", "Museum", "Park Place"]),
        ("gamer-mario", ["Mario", "Peach", "Yoshi"], 10, ["Mario", "Peach", "Yoshi", "Röhre 2"]),
    ],
)
def test_a_boxs_names_are_translated_but_no_street_or_typed_name(edition, players, space, shown):
    unit = Unit(language="de")
    state = unit.module("banker.games").new_game(unit.module("banker.cupboard").load(edition), players, {}, 1)[0]
    unit.module("banker.ui.text.language").speak("de")
    words = unit.module("banker.ui.text.words")
    assert [*words.names(state), words.place(state, space).replace("\t", " ")] == shown


def test_the_keyboard_has_the_languages_letters_and_their_capitals():
    table = sit_down("classic-us", ["Hat", "Car"], unit=Unit(language="de"))
    table.menu("new-game", "edition:junior", "next", "Car", "Boat", "Cat", "Dog", "unit", "names", "Car", "type")
    assert table.widget.more() == " -'ÄÖÜŁß"
    table.spell("ööß-łuËa")
    assert table.widget.text == "Ööß-Łuëa"
    table.widget.add("ä")  # as an accent on the letter before
    table.press("menu")
    assert "Auto Ööß-Łuëä" in table.prose


def test_a_typed_name_cannot_be_what_another_token_is_shown_as():
    table = sit_down("classic-us", ["Hat", "Car"], unit=Unit(language="de"))
    table.menu("new-game", "edition:junior", "next", "Car", "Boat", "Cat", "Dog", "unit", "names", "Boat", "type")
    table.type("auto")
    assert table.screen_id == "refused:name-taken"


@pytest.mark.parametrize(
    ("finder", "first_row"),
    [
        ("return {'Try again': 'Noch einmal'}.get", "Noch einmal"),
        ("raise MemoryError", "Try again"),
        ("return lambda sentence: 1 // 0", "Try again"),
    ],
)
def test_the_safe_menu_speaks_the_language_and_comes_up_without_it(monkeypatch, finder, first_row):
    module = languages.catalogues_module()
    exec(f"def finder(code): {finder}", vars(module))
    monkeypatch.setattr("host_sim.device.interpreter.catalogues_module", lambda: module)
    unit = Unit(language="de", sources={"banker.app": "raise ValueError"})
    unit.power_on()
    assert Table(unit).selection == first_row


def test_a_language_whose_file_is_lost_gives_english(monkeypatch):
    def lost(code):
        raise OSError(2)

    table = sit_down("classic-us", ["Hat", "Car"], unit=Unit(language="de"))
    monkeypatch.setattr(languages, "translations", lost)
    table.unit.power_off()
    table.unit.power_on()
    assert table.banner == "Hat"
