"""A family's board from `banker board add` to the table, the page and the printed cards."""

import csv
from binascii import crc32
from pathlib import Path

import pytest
from pypdf import PdfReader

from banker.games.classic.own_board import HIGHEST_SUM
from banker.store import lines
from banker_tools.boards.own_board import CLASSIC
from banker_tools.cli import main
from host_sim import tray
from host_sim.device import game_folder
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.flash import FolderFlash, MemoryFlash
from host_sim.games.classic.bot import ClassicBot
from host_sim.unit import Unit
from host_sim.web.board_view import board_of

SAMPLE = Path(__file__).parents[3] / "tests/samples/format-1/board-koln-am-rhein"
AWKWARD = ["{who}", "}{0}{", "a|b|c", "100%s%d", "<b>x</b>", "=1+1", "tab\there", "\x1b[2J\x07", "Łódź", "Phố 🐶"]


@pytest.fixture
def banker(tmp_path):
    return lambda *words: main([*map(str, words), "--folder", str(tmp_path)])


@pytest.fixture
def add(tmp_path, banker):
    def add_board(street="Elm", title="Our town", short="", **settings):
        streets = [(f"{street} {n}", short and f"{short} {n}") for n in range(22)]
        rows = [("title", title), *settings.items(), ("Name", "Short name"), *streets]
        with open(tmp_path / "board.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return banker("board", "add", tmp_path / "board.csv")

    return add_board


def switched_on(flash):
    unit = Unit(flash, seed=1)
    assert tray.learn_cards(unit) == []
    unit.power_on()
    return Table(unit, Referee(unit))


def flash_with(name, content):
    flash = MemoryFlash()
    flash.write(name, content)
    return flash


def test_a_game_keeps_its_board_when_that_is_replaced_and_removed(tmp_path, capsys, add, banker):
    assert add(currency="kr", salary=300, fine=70, start_cash=20000) == 0
    table = switched_on(FolderFlash(tmp_path / "flash"))
    moves.start_game(table, "Our town", ["Hat", "Car"], real_dice=True)
    moves.roll(table, 1, 2)
    assert "Buy Elm 1?" in table.screen and "20000 kr" in table.screen
    table.unit.power_off()

    assert add("Oak") == banker("board", "list") == 0
    said = capsys.readouterr().out
    assert 'Replaced "Our town"' in said and said.splitlines()[-1].split(maxsplit=1) == ["our-town", "Our town"]
    assert banker("board", "remove", "Our town") == 0
    assert banker("board", "remove", "Our town") == 2
    table = switched_on(FolderFlash(tmp_path / "flash"))
    table.tap("Elm 1")
    state = table.unit.app.session.state
    assert (state.cash, state.board.salary, state.board.fine) == ([19940, 20000], 300, 70)
    assert board_of(state).spaces[3].facts[:2] == ["Elm 1", "60\xa0kr"]


def test_a_replaced_or_removed_board_is_kept_and_can_be_added_again(tmp_path, capsys, add, banker):
    stored = tmp_path / "flash/board-our-town"
    assert (
        add("=Łódź Harbour Way", currency="kr", salary=300) == add("=Łódź Harbour Way", currency="kr", salary=300) == 0
    )
    first = stored.read_bytes()
    assert not (tmp_path / "replaced").exists()
    assert add("Oak") == 0
    (kept,) = tmp_path.glob("replaced/*/our-town.csv")
    assert str(kept) in capsys.readouterr().out
    assert banker("board", "remove", "our-town") == banker("board", "add", kept) == 0
    assert stored.read_bytes() == first and len(list(tmp_path.glob("replaced/*/our-town.csv"))) == 2


def test_the_sample_of_format_1_still_plays_and_its_cash_is_the_default():
    table = switched_on(flash_with(SAMPLE.name, SAMPLE.read_bytes()))
    table.choose("New game", "Köln am Rhein")
    table.enter(2)
    table.choose("Hat", "Car", "The unit's dice", "House rules")
    table.select("Starting cash")
    assert "15000 €" in table.screen and "*" not in table.screen
    table.press("ok")
    table.enter(15100)
    table.press("back")
    table.choose("Start")
    state = table.unit.app.session.state
    assert state.cash == [15100, 15100]
    assert state.board.spaces[39].data()[1:6] == ["Schloßallee"] * 2 + [
        "dark_blue",
        1200,
        [50, 200, 600, 1400, 1700, 12500],
    ]


def newer():
    body = b'2 0 {"title":"Later"}'
    return b"\n%08x %s\n" % (crc32(body), body)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "damaged"),
        (SAMPLE.read_bytes()[:900], "damaged"),
        (lines.encode(0, {"title": "No spaces"}), "damaged"),
        (lines.encode(0, lines.value(SAMPLE.read_bytes()[14:]) | {"salary": "lots"}), "damaged"),
        (newer(), "too new"),
    ],
    ids=["empty", "cut", "fields", "types", "newer"],
)
def test_a_board_that_cannot_be_read_is_reported_and_kept(content, says):
    table = switched_on(flash_with("board-ours", content))
    table.choose("New game")
    table.select("ours (!)")
    table.press("ok")
    assert f"Board {says}" in table.screen
    assert table.unit.flash.read("board-ours") == content


def test_adding_is_refused_for_a_built_in_title_a_busy_folder_and_a_ninth_board(tmp_path, capsys, add):
    assert add(title="Classic US") == 2
    with game_folder.claim(tmp_path):
        assert add() == 2
    assert [add(title=f"../Town {number}") for number in range(9)] == [0] * 8 + [2]
    said = capsys.readouterr().err
    assert "built-in" in said and "another `banker play`" in said and "8 boards already" in said
    assert (tmp_path / "flash/board-town-7").is_file()


def test_cards_have_the_whole_name_in_its_own_letters(tmp_path, add, banker):
    add("Дом é", short="Dom", currency="€")
    assert banker("cards", "--edition", "Our town", "-o", tmp_path / "cards.pdf") == 0
    assert "Дом é 0 Rent 2 €" in " ".join(PdfReader(tmp_path / "cards.pdf").pages[0].extract_text().split())


def test_whole_games_on_the_worst_board_clip_nothing(tmp_path, banker, seed=1, players=3, rolls=30):
    rows = [("title", "W" * 30), ("currency", "CHF"), ("salary", 10000), ("fine", 99999), ("start cash", HIGHEST_SUM)]
    rows.append(("Name", "Price", "Rent", "1 house", "2 houses", "3 houses", "4 houses", "Hotel", "House cost"))
    for space in CLASSIC.spaces:
        rents = [min(HIGHEST_SUM, 10000 + 100 * rent) if space.kind != "utility" else 1000 for rent in space.rents]
        name = f"{space.index:02}{AWKWARD[space.index % len(AWKWARD)]}".ljust(50, "W")
        rows.append(
            (name, space.price and 10000 + space.price, *rents, *[""] * (6 - len(rents)), space.house_cost * 99)
        )
    with open(tmp_path / "board.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    assert banker("board", "add", tmp_path / "board.csv") == 0
    flash = flash_with("board-worst", (tmp_path / f"flash/board-{'w' * 20}").read_bytes())
    options = {"auctions": "in-turn", "income_tax": "choice", "parking": "fines", "deal": 3} if seed % 2 else {}
    table = sit_down("worst", [letter * 10 for letter in "WMABCDEF"[:players]], options, seed, unit=Unit(flash))
    ClassicBot(table, seed, restless=0.1).play(most_rolls=rolls)
    state = table.unit.app.session.state
    assert state.winners and table.watch.seen["rent"] > rolls // 24
    assert [space.short for space in state.board.spaces[:2]] == ["00{who}WWWWW.", "01}{0}{WWWWW."]
