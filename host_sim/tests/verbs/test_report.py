"""`banker report`, from a folder of saves to the two files."""

import csv
import re
import zlib
from collections import Counter
from html.parser import HTMLParser
from random import Random

import pytest

from banker import games
from banker.games import new_game, restore
from banker.games.bank.rules.commands import Transfer
from banker.games.classic.rules.commands import Roll
from banker.rules.answers import answers
from banker.rules.board import Board
from banker.rules.commands import Buy, Finish, Join, MoveMoney, MoveToken, Pay
from banker.rules.events import Paid, UnknownEvent
from banker.rules.notes import BANK, EACH, POT
from banker_tools import cli
from banker_tools.bench.portable.endless import next_command
from banker_tools.report import deeds, dice, saves, timeline, worth
from host_sim.device import game_folder
from host_sim.driver import moves
from host_sim.driver.seating import sit_down
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table
from host_sim.unit import Unit
from host_sim.web.board_view import board_of


class Shelf:
    """A unit's saves, played without its screens, and what `banker report` makes of them."""

    def __init__(self, scratch):
        self.unit = Unit()
        self.folder = scratch / "games"
        self.page = scratch / "story.html"

    def begin(self, names=("Hat", "Car", "Dog"), edition=None, **options):
        board = Board(edition or games.edition("classic-us"))
        return self.unit.module("banker.session").save_new_game(*new_game(board, list(names), options, 3, 0))

    def save(self, files=None):
        for name, content in (files or self.unit.flash.files()).items():
            path = self.folder / "flash" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def run(self, *flags):
        return cli.main(["report", "--folder", str(self.folder), "-o", str(self.page), *flags])

    def report(self, files=None):
        self.save(files)
        assert self.run() == 0
        with self.page.with_suffix(".csv").open(encoding="utf-8-sig", newline="") as file:
            return Page(self.page.read_text(encoding="utf-8")), list(csv.DictReader(file))

    def story(self):
        game = saves.open_game(self.folder, None)
        return game, timeline.read(game)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), set(), ""
        self.feed(source)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes.update(attributes)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


def play(session, commands):
    board = Board(session.board.data())
    for _ in range(commands):
        session.play(next_command(restore(board, session.journal.state)))


def check_adds_up(rows, state):
    totals = Counter()
    for row in rows:
        if row["Amount"]:
            totals[row["From"]] -= int(row["Amount"])
            totals[row["To"]] += int(row["Amount"])
        assert all(row[name] in ("", str(totals[name])) for name in state.names)
    assert [totals[name] for name in state.names] == [int(rows[-1][name]) for name in state.names] == state.cash
    assert (totals["Pot"], totals["On the board"]) == (state.pot, sum(getattr(state, "dropped", ())))


def causes(rows):
    return {row["Cause"] for row in rows}


def segments(files):
    return sorted((name for name in files if "/history/" in name), key=lambda name: int(name.split("/")[-1]))


def spoil(files, name, nth):
    lines = files[name].split(b"\n")
    place = [place for place, line in enumerate(lines) if b'"rent"' in line and b'[["pay"' in line][nth]
    lines[place] = lines[place].replace(b"pay", b"pXy")
    files[name] = b"\n".join(lines)


@pytest.mark.parametrize("game", ["classic", "gamer"])
def test_the_ledger_of_a_restless_game_adds_up_without_what_was_undone(shelf, game, rolls=15):
    if game == "classic":
        table, bot = sit_down("classic-uk", ["Hat", "Car", "Dog"], {"parking": "fines"}), ClassicBot
    else:
        table, bot = gamer_table(2, 3), GamerBot

    class Undoer(bot):
        def fidget(self):
            self.random.choice([super().fidget, self._undo_and_redo, lambda: moves.undo(table)])()

    Undoer(table, 2, restless=0.3).play(most_rolls=rolls)
    state = table.unit.app.session.state
    page, rows = shelf.report(table.unit.flash.files())
    check_adds_up(rows, state)
    assert not causes(rows) & {"adjustment", "lost", "opening"}
    assert f"{state.names[state.winners[0]]} wins!" in page.text and "undone step" in page.text
    assert "not finished" not in page.text and "damaged" not in page.text and "dropped the start" not in page.text
    assert page.tags["polyline"] == 3 and ("Power-up die" in page.text) == (game == "gamer")


def test_undoing_and_redoing_leave_the_report_of_a_game_played_straight(shelf, tmp_path):
    session, random, standing = shelf.begin(), Random(1), 0
    while standing < 200:
        play(session, 12)
        back = random.randrange(10)
        forward = random.randint(0, back)
        for step in [session.undo] * back + [session.redo] * forward:
            step()
        standing += 12 - back + forward
    straight = Shelf(tmp_path / "straight")
    play(straight.begin(), standing)
    ledgers = [[row | {"Step": 0} for row in each.report()[1]] for each in (shelf, straight)]
    assert ledgers[0] == ledgers[1] and len(ledgers[0]) > 100
    for figures in (dice.luck, deeds.best, worth.over_time):
        assert figures(*shelf.story()) == figures(*straight.story())


def test_deeds_dice_and_worth_of_a_short_game_with_real_dice(shelf):
    session = shelf.begin(["Hat", "Car"], dice="real")
    for command in [Roll((1, 2)), Buy(), Roll((1, 2)), Pay(), Roll((3, 3))]:
        session.play(command)
    page, _ = shelf.report()
    assert deeds.best(*shelf.story()) == [deeds.Deed("Baltic Avenue", "brown", 0, 1, 4, 60)]
    luck = dice.luck(*shelf.story())
    bars = {bar.label: (bar.seen, pytest.approx(bar.expected)) for bar in luck.tallies[0].bars}
    assert (len(bars), bars["3"], bars["6"], bars["7"]) == (11, (2, 3 / 18), (1, 15 / 36), (0, 0.5))
    assert luck.rollers == [dice.Roller(0, 2, 4.5, 1), dice.Roller(1, 1, 3, 0)] and luck.fair_doubles == 0.5
    assert list(worth.over_time(*shelf.story())[1].values())[::5] == [[1500, 1500], [1504, 1496]]
    assert "Hat is ahead" in page.text and "not finished" in page.text


@pytest.mark.parametrize(
    ("ending", "turns", "rounds"),
    [("timer", 8, 4), ("finish", 8, 4), ("finish", 9, 5), ("finish", 2, 1), ("finish", 0, 1)],
)
def test_the_report_and_the_page_count_only_the_rounds_that_somebody_played_in(shelf, ending, turns, rounds):
    session = shelf.begin(["Hat", "Car"], dice="real", **({"ending": "timer"} if ending == "timer" else {}))
    for turn in range(turns):
        if ending == "timer" and turn == turns - 2:
            session.count_time(session.state.options["minutes"] * 60_000)
        session.play(Roll((1, 2)))
        while session.state.turn == turn % 2 and not session.state.winners:
            session.play(answers(session.state)[0].command)
    if ending == "finish":
        session.play(Finish())
    page, rows = shelf.report()
    assert session.state.winners and re.search(rf"played {rounds} rounds? in", page.text)
    assert max(int(row["Round"]) for row in rows) <= rounds and f"Round {rounds + 1}" not in page.text
    across, worths = worth.over_time(*shelf.story())
    assert across == "Steps played" or max(worths) == rounds
    assert board_of(session.state).note == f"Round {rounds}"


def test_a_game_just_begun_leaves_out_what_does_not_apply(shelf):
    shelf.begin()
    page, rows = shelf.report()
    assert len(rows) == 3 and page.tags["h2"] == 2 and "Level at the top" in page.text


def test_cards_that_are_left_out_do_not_stand_in_for_the_first_players_coins(shelf):
    shelf.begin(["Mario", "Peach", "Yoshi"], games.edition("gamer-mario"))
    assert shelf.report()[1][0]["What happened"] == "Mario starts with 10 coins"


def test_fixes_and_a_late_player_are_entered(shelf):
    session = shelf.begin()
    play(session, 40)
    session.play(MoveMoney(0, 1, 25))
    session.play(MoveToken(2, 39))
    session.play(Join("Gran", "Ship"))
    play(session, 40)
    page, rows = shelf.report()
    check_adds_up(rows, session.state)
    told = " / ".join(row["What happened"] for row in rows)
    assert "Hat paid Car $25" in told and "Move Dog to Boardwalk" in told and "Gran joins" in told
    assert rows[0]["Gran"] == "" and "adjustment" not in causes(rows) and page.tags["polyline"] == 4


def test_turns_that_were_gone_back_over_do_not_count(shelf):
    table = sit_down("classic-us", ["Hat", "Car"])
    bot = ClassicBot(table, 1)
    for _ in range(10):
        bot.step()
    kept, luck = shelf.report(table.unit.flash.files())[1], dice.luck(*shelf.story())
    journal = table.unit.app.session.journal
    step = journal.standing.number
    for _ in range(6):
        bot.step()
    table.menu("Log")
    for _ in range(journal.standing.number - step - 1):
        table.press("right")
    table.confirm()
    table.read_on()
    table.choose("Go back", "Yes")
    rows = shelf.report(table.unit.flash.files())[1]
    assert rows[:-1] == kept and "Went back" in rows[-1]["What happened"] and dice.luck(*shelf.story()) == luck


def test_a_bank_only_game_has_no_rounds_deeds_or_dice(shelf):
    session = shelf.begin(["Red", "Blue", "Green"], games.edition("bank-only"))
    for payer, payee, amount in [(0, 1, 30), (EACH, POT, 5), (BANK, 2, 100), (1, 0, 7)]:
        session.play(Transfer(payer, payee, amount))
    page, rows = shelf.report()
    check_adds_up(rows, session.state)
    assert len(rows) == 9 and rows[3]["What happened"] == "Red paid Blue $30"
    assert "Green is ahead" in page.text and page.tags["h2"] == 3 and "Round" not in page.text


def test_a_flash_that_fills_up_still_gives_a_ledger_that_adds_up(shelf):
    shelf.unit.flash.write("ballast", bytes((shelf.unit.flash.free_blocks - 22) * 4096))
    session = shelf.begin()
    play(session, 700)
    page, rows = shelf.report()
    check_adds_up(rows, session.state)
    assert rows[0]["Cause"] == "opening" and "dropped the start" in page.text and "damaged" not in page.text


@pytest.mark.parametrize("kept", [0, 1])
def test_dropped_history_gives_opening_balances(shelf, kept):
    session = shelf.begin()
    play(session, 300)
    files = shelf.unit.flash.files()
    for name in segments(files)[: -kept or None]:
        del files[name]
    page, rows = shelf.report(files)
    check_adds_up(rows, session.state)
    assert rows[0]["Cause"] == "opening" and not causes(rows) & {"start", "lost", "adjustment"}
    assert "dropped the start" in page.text and "damaged" not in page.text
    assert worth.over_time(*shelf.story())[1][0] == [1500] * 3


@pytest.mark.parametrize("spoilt", [[0], [3, 0]])
def test_damaged_steps_cost_only_their_own_payments(shelf, spoilt):
    session = shelf.begin()
    play(session, 300)
    files = shelf.unit.flash.files()
    whole = shelf.report()[1]
    for nth in spoilt:
        spoil(files, segments(files)[0], nth)
    page, rows = shelf.report(files)
    check_adds_up(rows, session.state)
    assert len([row for row in rows if row["Cause"] != "lost"]) == len(whole) - len(spoilt)
    assert "lost" in causes(rows) and "history is damaged" in page.text
    true = {(row["Step"], row["What happened"]): row["Hat"] for row in whole}
    assert all(row["Hat"] in ("", true[row["Step"], row["What happened"]]) for row in rows if row["Cause"] != "lost")


def test_a_damaged_newest_step_is_told(shelf):
    play(shelf.begin(), 5)
    files = shelf.unit.flash.files()
    files["game-1/tail0"] = files["game-1/tail0"][:-9]
    assert "newest steps were damaged" in shelf.report(files)[0].text


def test_unknown_events_and_unexplained_money_are_entered(shelf):
    session = shelf.begin()
    state = session.state.copy()
    state.cash = [1507, 1490, 1500]
    events = [Paid(BANK, 0, 7, "tooth-fairy"), UnknownEvent(["eclipse", 1, 39, 5, BANK, "total"])]
    session.adopt(state, events, None)
    page, rows = shelf.report()
    check_adds_up(rows, state)
    assert [row["Cause"] for row in rows[3:]] == ["tooth-fairy", "eclipse", "adjustment"]
    assert "tooth fairy" in page.text and "Eclipse: total, Car, Boardwalk, 5" in page.text


def test_names_stay_text_in_both_files(shelf):
    names = ["<script>", '"\'><b x="&lt', "=1+1", "+Zoë 李", "-2", "@a;=1", "\t{who}", "\r=1"]
    edition = games.edition("classic-us") | {"title": "</title><img>", "currency": "<i>"}
    edition["spaces"] = [[row[0], "=<u>", "=<u>", row[3] and row[3] + '" on="', *row[4:]] for row in edition["spaces"]]
    play(shelf.begin(names, edition), 80)
    page, rows = shelf.report()
    assert not {"script", "img", "i", "u"} & set(page.tags) and page.tags["h3"]
    assert not [name for name, value in page.attributes if name == "on" or (name == "x" and "<" in value)]
    assert all(name.strip() in page.text for name in names)
    assert list(rows[0])[9:] == [*names[:2], "'=1+1", "'+Zoë 李", "'-2", "'@a;'=1", "'\t{who}", "'\r=1"]
    assert not [cell for row in rows for cell in row.values() if re.match(r"[=+\-@\t\r]", cell)]
    assert rows[0]["Amount"] == "1500" and shelf.page.with_suffix(".csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_it_takes_the_game_last_open_and_changes_nothing_while_play_holds_the_folder(shelf):
    shelf.begin(["Ann", "Bob"])
    shelf.begin(["Cy", "Di"])
    shelf.unit.module("banker.store.settings").Settings().set("game", 1)
    shelf.save(shelf.unit.flash.files() | {"game-1/header": b"in need of repair"})

    def contents():
        return {
            path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in shelf.folder.rglob("*")
        }

    with game_folder.claim(shelf.folder):
        before = contents()
        assert shelf.run() == 0 and "Ann and Bob" in shelf.page.read_text(encoding="utf-8")
        assert shelf.run("--game", "2") == 0 and "Cy and Di" in shelf.page.read_text(encoding="utf-8")
        assert contents() == before


def test_each_error_names_its_cause(shelf, tmp_path, capsys):
    def error(*flags):
        assert shelf.run(*flags) == 2
        return capsys.readouterr().err

    assert "no saved game" in error() and not shelf.folder.exists()
    shelf.folder.mkdir()
    assert "no saved game" in error() and not list(shelf.folder.iterdir())
    for _ in range(3):
        shelf.begin()
    newer = b"%08x 2 0 {}" % zlib.crc32(b"2 0 {}")
    shelf.save(shelf.unit.flash.files() | {"game-1/header": b"?", "game-1/header-copy": b"?", "game-2/header": newer})
    assert "too damaged" in error("--game", "1") and "newer" in error("--game", "2")
    assert "3: Classic US; Hat, Car, Dog; round 1" in error("--game", "9")
    assert "no folder" in error("-o", str(tmp_path / "missing" / "a.html"))
    assert "end in .html" in error("-o", str(tmp_path / "a.csv"))
    assert "unit's own files" in error("-o", str(shelf.folder / "flash" / "a.html"))
    (tmp_path / "folder.html").mkdir()
    assert "is a folder" in error("-o", str(tmp_path / "folder.html"))
    (tmp_path / "story.csv").write_text("our board")
    assert "not a ledger" in error() and (tmp_path / "story.csv").read_text() == "our board"
    assert not shelf.page.exists()


def test_it_tells_the_cards_stories_and_how_the_sums_went(shelf, seat):
    table = seat(chance="get-150")
    table.menu("sums", "party:0", "level:3")
    table.go_home()
    moves.roll(table, 3, 4)
    table.choose("Take", "1650")
    page, rows = shelf.report(table.unit.flash.files())
    assert "Hat drew a card: \u201cYou dig up pirate gold\u201d" in [row["What happened"] for row in rows]
    assert "Doing the sums" in page.text and "HatTricky1of10" in page.text.replace(" ", "")
