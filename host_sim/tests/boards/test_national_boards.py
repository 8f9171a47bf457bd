"""The six countries' boards, money as each writes it, and a board's own name for its jail."""

import pytest

from banker import games
from banker.games.classic.own_board import LONGEST_NAME
from banker.rules.board import Board
from banker.store import lines
from banker.ui.text.letters import is_in_font
from banker_family import board_form
from banker_tools.boards import reading, template
from banker_tools.boards.alphabet import ALPHABET
from banker_tools.boards.columns import Choices
from banker_tools.boards.findings import Findings
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.flash import MemoryFlash
from host_sim.games.classic.bot import ClassicBot
from host_sim.unit import Unit
from host_sim.web.board_view import empty_board

COUNTRIES = {
    "de": ("Schlossallee", "200 €"),
    "fr": ("Rue de la Paix", "200 €"),
    "es": ("Paseo del Prado", "200 €"),
    "it": ("Parco della Vittoria", "200 €"),
    "nl": ("Kalverstraat", "€ 200"),
    "pl": ("Aleje Ujazdowskie", "200 zł"),
}
US = Board(games.edition("classic-us"))


def board_of(country):
    return Board(games.edition("classic-" + country))


def typed_in(names, start="classic-us", **fields):
    """A board from the phone's form."""
    form = board_form.begin(ALPHABET, start, {})["form"] | {"title": "Ours", **fields}
    checked = board_form.Checked(ALPHABET, form | {"names": [names.get(at, "") for at in range(40)]}, {})
    assert not checked.problems
    return checked.board


def unit_with(board, name="ours"):
    flash = MemoryFlash()
    flash.write("board-" + name, lines.encode(0, board))
    return Unit(flash, seed=1)


@pytest.mark.parametrize("country", COUNTRIES)
def test_each_has_its_names_its_money_and_the_classic_sums(country):
    board = board_of(country)
    assert (board.spaces[39].name, board.figure(200).replace("\xa0", " ")) == COUNTRIES[country]
    assert [space.data()[3:] for space in board.spaces] == [space.data()[3:] for space in US.spaces]
    assert len({space.short for space in board.spaces}) == len({space.name for space in board.spaces}) == 36
    assert all(len(space.short) <= LONGEST_NAME and all(map(is_in_font, space.short)) for space in board.spaces)
    assert Board(board.data()).figure(5) == board.figure(5)


@pytest.mark.parametrize(("country", "suffix"), [(country, ".csv") for country in COUNTRIES] + [("nl", ".xlsx")])
def test_a_template_and_a_form_read_back_as_the_board(tmp_path, country, suffix):
    board, findings, path = board_of(country), Findings(), tmp_path / f"ours{suffix}"
    template.write(board.id, path)
    read = reading.read(path, findings, sheet=None, choices=Choices(None, []), title=None, untitled="")
    assert findings.problems() == findings.warnings() == []
    for stored in (read.stored(), typed_in({}, board.id)):
        own = Board(games.own_edition("ours", stored))
        assert ([space.data() for space in own.spaces], own.sign) == (
            [each.data() for each in board.spaces],
            board.sign,
        )


@pytest.mark.parametrize("country", COUNTRIES)
def test_a_template_survives_the_code_page_of_its_countrys_windows(tmp_path, country):
    text = template.as_csv("classic-" + country, marked=False).decode("utf-8-sig")
    (path := tmp_path / "ours.csv").write_bytes(text.encode("cp1250" if country == "pl" else "cp1252"))
    read = reading.read(path, Findings(), sheet=None, choices=Choices(None, []), title=None, untitled="")
    own, board = Board(games.own_edition("ours", read.stored())), board_of(country)
    assert ([space.name for space in own.spaces], own.sign) == ([space.name for space in board.spaces], board.sign)


@pytest.mark.parametrize("country", ["nl", "pl"])
def test_a_game_on_one_clips_nothing(country):
    table = sit_down("classic-" + country, [letter * 12 for letter in "WMABCD"], {"start_cash": 5000}, seed=2)
    ClassicBot(table, 2, restless=0.1).play(most_rolls=20)
    assert table.unit.app.session.state.winners


def test_the_page_and_the_phone_show_the_whole_name_in_its_own_script():
    unit = unit_with(typed_in({2: "共同基金", 10: "刑務所", 39: "Avenue des Champs-Élysées"}))
    state = sit_down("ours", ["Hat", "Car"], unit=unit).unit.app.session.state
    words = unit.module("banker.ui.text.words")
    words.widen()
    names = ["共同基金", "刑務所", "Avenue des Champs-Élysées"]
    assert [empty_board(state.board).spaces[at].short for at in (2, 10, 39)] == names
    assert [words.name_of(state.board.spaces[at]) for at in (2, 10, 39)] == names
    assert words.own_jail(state) == "刑務所"


def test_the_languages_own_board_comes_first_and_the_others_are_one_step_away():
    table = sit_down("classic-us", ["Hat", "Car"])
    table.unit.module("banker.ui.text.language").speak("fr")
    table.menu("new-game")
    editions = [id.removeprefix("edition:") for id in table.ids if id != "again"]
    assert (editions[:2], editions[-1]) == (["classic-fr", "gamer-mario"], "countries")
    table.choose("countries")
    assert [id[-2:] for id in table.ids] == ["us", "uk", "de", "es", "it", "nl", "pl"]
    assert "banker.games.classic.national" not in table.unit.module("sys").modules
    table.choose("edition:classic-nl")
    table.press("back")
    assert table.selection == "Klassiek NL"
    table.choose("edition:classic-nl", "next", *(f"player:{token}" for token in US.tokens[:4]), "unit", "start")
    table.restart()
    assert "€ 1500" in table.prose


def test_a_familys_board_that_is_older_than_the_edition_of_its_name_still_plays():
    unit = unit_with(typed_in({1: "Unsere Gasse"}) | {"title": "Classic DE"}, "classic-de")
    unit.power_on()
    table = Table(unit, Referee(unit))
    moves.start_game(table, "Classic DE", ["Hat", "Car"])
    assert table.unit.app.session.board.spaces[1].name == "Unsere Gasse"


@pytest.mark.parametrize(
    ("name", "called"),
    [("", "Jail"), ("In Jail", "Jail"), ("Just Visiting", "Jail"), ("Azkaban", "Azkaban"), ("刑務所", "Jail"),
     ("Just visiting / The Dungeon", "The Dungeon"), ("Gotham Jail (visiting)", "Gotham Jail"),
     ("The Tower of Endless Night", "Tower Endless")],
)  # fmt: skip
def test_an_order_uses_the_boards_own_name_for_its_jail(name, called):
    def arrange(state):
        state.at[0] = 27

    unit = unit_with(typed_in({10: name}))
    table = sit_down("ours", ["Hat", "Car"], {"dice": "real"}, unit=unit, arrange=arrange)
    moves.roll(table, 1, 2)
    assert f"Put Hat in {called}" in [row.text.replace("\t", " ") for row in table.widget.lead]


@pytest.mark.parametrize(
    ("code", "name"),
    [("de", "Im Gefängnis / Nur zu Besuch"), ("fr", "En prison / Simple visite"), ("es", "En la cárcel / De visita")],
)
def test_a_jail_that_is_named_as_the_countrys_box_prints_it_is_a_plain_one(code, name):
    unit = unit_with(typed_in({10: name}))
    state = unit.module("banker.games").new_game(unit.module("banker.cupboard").load("ours"), ["Hat", "Car"], {}, 1)[0]
    unit.module("banker.ui.text.language").speak(code)
    assert unit.module("banker.ui.text.words").own_jail(state) == ""
