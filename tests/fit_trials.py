"""Takes a unit through every game and screen in one language, with the longest names and sums.

`python tests/fit_trials.py CODE [FOLDER]` lists all that does not fit, and puts sheets of the screens in the folder.
"""

import gc
import re
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fit_inspector import Inspector
from fit_wandering import wander

from banker import games
from banker.rules.board import Board
from banker.rules.game import MAX_NAME
from banker.ui.text import printed, words
from banker.ui.text.language import BETWEEN_FORMS
from banker_tools.bench.tour.scout import Scout
from banker_tools.languages import extracting
from banker_tools.languages.box_names import LONGEST_PLACE
from host_sim import languages
from host_sim.driver.fix_moves import enter_code
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.flash import MemoryFlash
from host_sim.games import kit_of
from host_sim.sheet import contact_sheet
from host_sim.unit import Unit

gc.set_threshold(50_000)  # Each boot makes thousands of functions, which the collector would keep going over.

LONGEST_NAMES = [letter * MAX_NAME for letter in "ÅÐÆØÞÇÑÜ"]
_RICH = 23456
_WANDERED = 1200  # steps in each trial
_LONGEST_WORD = 21  # in the middle font
_ON_A_SHEET = 40
_RARE_FINDINGS = (
    ("buttons", "Stuck down", "Use diagonal legs"),
    ("flash", "memory|Full", "Delete a saved game"),
    ("flash", "Cannot save", "Back up, then try\nanother Pico"),
    ("battery", "On USB power"),
    ("battery", "Cannot measure"),
    ("reader", "No card seen"),
    ("sound", "Not answered"),
)


class Trial(NamedTuple):
    edition: str  # "classic" is the language's own board
    tokens: str
    options: dict
    choices: dict
    cash: tuple  # round the table, if not the usual
    steps: int
    is_scouted: bool = False  # from the menu
    has_errands: bool = False


def _second_of(seats):
    return {"computer": [0, 3] + [0] * (seats - 2)}


_EIGHT = "Thimble,Penguin,Barrow,Cannon,Hat,Car,Dog,Ship"
_PAPER = {"dice": "real", "cards": "paper", "auctions": "in-turn", "speed_die": "on", "income_tax": "choice"}
_FAMILY = {"ending": "timer", "rent": "claim", "parking": "fines", "double_ones": 500, "income_tax": "choice"}
_PARTY = {
    "teams": [["donkey-kong", "bowser", "boo"], ["diddy-kong", "rosalina"], ["fire-mario", "wario", "tanooki-mario"]],
    "boosts": {"bowser": "pow"},
}
TRIALS = [
    Trial("classic", _EIGHT, {"speed_die": "on"}, _second_of(8), (_RICH, _RICH, 40), 50, True),
    Trial("classic", "Hat,Car,Dog", _PAPER, {}, (_RICH, 90, 300), 50, False, True),
    Trial("classic-uk", "Hat,Car,Dog", _FAMILY, {}, (150,), 40),
    Trial("gamer-mario", "Donkey Kong,Peach,Yoshi,Luigi,Toad,Mario", {}, _second_of(6), (99, 2), 50, True),
    Trial("gamer-mario", "Donkey Kong,Diddy Kong,Fire Mario", {"party": "yes", "dice": "real"}, _PARTY, (), 60),
    Trial("gamer-kart", "Donkey Kong,Metal Mario,Shy Guy,Rosalina,Mario,Yoshi", {}, _second_of(6), (99, 3), 50, True),
    Trial("gamer-kart", "Toad,Luigi", {"dice": "real"}, {"teams": [["toad", "bowser"], ["luigi", "peach"]]}, (), 40),
    Trial("junior", "Car,Boat,Cat,Dog", {"advanced": "on"}, _second_of(4), (30, 12), 50, True),
    Trial("junior", "Boat,Cat", {"dice": "real"}, {}, (), 40),
    Trial("bank-only", "Yellow,Purple,Orange,Green,Red,Blue", {"ending": "timer"}, {}, (9_000_000, 50), 12, True),
]


class Examination:
    """`played` counts the events that the referee saw."""

    def __init__(self, code, **options):
        self.code = code
        self.inspector = Inspector(**options)
        self.played = Counter()
        self._wandered = set()

    def run(self):
        self._check_catalogue()
        self._start_a_new_unit()
        self._test_the_wiring()
        self._keep_crashing()
        for seed, trial in enumerate(TRIALS):
            self._play(trial, seed)
        return self

    def _unit(self, files=None, **parts):
        unit = Unit(MemoryFlash(files or {}), **parts)
        unit.module("banker.store.settings").Settings().set("language", self.code)
        return unit

    def _check_catalogue(self):
        """For the sentences that play may never reach."""
        note, found = self.inspector.note, languages.translations(self.code)
        for key in extracting.keys_under(extracting.UNIT):
            text = found.get(key, "").replace(BETWEEN_FORMS, " ")
            if lacking := [letter for letter in text if not self.inspector.has_letter(letter)]:
                note(f"the fonts lack {lacking[0]!r} of {text!r}")
            if any(len(word) > _LONGEST_WORD for word in re.split(r"\s|\{\w+\}", text)):
                note(f"a word is longer than a line in {text!r}")
        for key in extracting.keys_under("banker/safe_menu", "banker/selftest/report"):
            if max(map(len, found.get(key, "").split("\n"))) > words.LETTERS:
                note(f"{found[key]!r} has a line of over {words.LETTERS} letters")
        with languages.speaking(self.code):
            for edition, _ in games.TITLES:
                board = Board(games.edition(edition))
                places = {space.short: printed.place(board, space.short) for space in board.spaces}
                tokens = {token: printed.token(token) for token in board.tokens}
                for names, longest in ((places, LONGEST_PLACE), (tokens, MAX_NAME)):
                    for english, name in names.items():
                        if len(name) > longest or list(names.values()).count(name) > 1:
                            note(f"{name!r}, for {english!r}, has over {longest} letters or is another's name too")

    def _start_a_new_unit(self):
        unit = Unit(asks_language=True)
        unit.power_on()
        table = Table(unit, lambda: self.inspector.look(unit))
        unit.app.panel.suggest_language([self.code])
        table.watch()
        table.confirm()
        strip = unit.module("banker.ui.display.strip")
        for message in (strip.RESTARTED, strip.BATTERY):
            self.inspector.look_at_drawing(
                unit,
                lambda canvas, message=message: strip.draw(canvas, unit.app.keypad.view, message),
                "strip",
                message,
            )
        table.menu("code", "change")
        for _ in range(2):
            enter_code(table, "LRLL")
        table.go_home()
        table.menu("code", "forgot", "yes")
        table.go_home()
        table.menu("code")
        enter_code(table, "LRLL")
        table.choose("remove")

    def _test_the_wiring(self):
        for is_sound in (True, False):
            unit = self._unit({"untested": b""})
            unit.reader.connected = is_sound
            unit.supply(4.5 if is_sound else 2.7)
            unit.power_on()
            buttons = "ok left right ok back menu card ok ok" if is_sound else "ok left wait ok ok back ok ok"
            for button in buttons.split():
                self.inspector.look_at_glass(unit, "self-test")
                if button == "card":
                    for uid in (b"\x08abc", bytes.fromhex("04112233445566")):
                        unit.place(uid)
                        unit.wait(0.3)
                        self.inspector.look_at_glass(unit, "self-test")
                    unit.lift(b"\x08abc")
                    unit.wait(0.3)
                elif button == "wait":
                    unit.wait(15.5)
                else:
                    unit.wait(0.5)
                    unit.press(button)
            self.inspector.look_at_glass(unit, "self-test")
        say, pages = unit.module("banker.ui.text.language").say, unit.module("banker.selftest.pages")
        for part, summary, *advice in _RARE_FINDINGS:
            finding = unit.module("banker.selftest.findings").Finding(part, None, say(summary))
            drawings = [partial(pages.summary, findings=[finding], seconds=120)]
            for text in advice:
                drawings.append(partial(pages.failure, what=say(summary), advice=say(text).split("\n"), seconds=120))
            for draw in drawings:
                self.inspector.look_at_drawing(unit, draw, "self-test")

    def _keep_crashing(self):
        unit = self._unit(sources={"banker.app": "raise ValueError"})
        unit.power_on()
        for button in ("right", "right", "ok", "left"):
            self.inspector.look_at_glass(unit, "safe-menu")
            unit.press(button)

    def _play(self, trial, seed):
        edition = trial.edition
        if edition == "classic":
            edition = next((each for each, _ in games.TITLES if games.language_of(each) == self.code), "classic-us")
        tokens, unit = trial.tokens.split(","), self._unit(seed=seed)
        table = sit_down(
            edition,
            tokens,
            trial.options,
            seed,
            choices=trial.choices,
            arrange=lambda state: _arrange(state, trial),
            unit=unit,
            referee=lambda unit: _Watch(unit, self.inspector, self.played),
        )
        kit = kit_of(unit.app.board)
        bot = kit.bot(table, seed)
        bot.restless = 0.08
        if trial.is_scouted:
            self._scout(unit, True)
        wander(unit.flash.files(), self.inspector.look, self._wandered, seed, _WANDERED)
        if trial.has_errands:
            _run_errands(table)
            kit.take_side_trip(table)
        if "timer" in trial.options.values() and kit.has_turns:
            for seat in range(len(tokens)):
                table.menu("sums", f"party:{seat}", f"level:{(1, 3, 4)[seat]}")
                table.go_home()
        for _ in range(trial.steps):
            if bot.is_over:
                break
            bot.step()
        if not bot.is_over and table.screen_id != "do-sum":
            table.menu("log")
            table.go_home()
        bot.play(most_rolls=0)
        self._scout(unit, False)

    def _scout(self, unit, from_menu):
        """Setting up is the same whichever game is open, so it is explored once."""
        shunned = ["language:" + code for code in ("en", *languages.codes())]
        shunned += ["new-game"] * ("classic ready" in self.inspector.screen_ids)
        scout = Scout(unit.flash.files())
        for _ in scout.explore(from_menu, shunned):
            self.inspector.look(scout.unit)


class _Watch:
    """A referee that notes what the family would have missed, and then starts afresh."""

    def __init__(self, unit, inspector, played):
        self._unit, self._inspector, self._played = unit, inspector, played
        self._start()

    def _start(self):
        self._referee = Referee(self._unit, checks_layout=False)
        self._referee.seen = self._played

    def __call__(self):
        assert not self._unit.crashes
        self._inspector.look(self._unit)
        try:
            self._referee()
        except AssertionError as error:
            self._inspector.note(f"the referee objects: {str(error)[:500]}", " / ".join(self._unit.lines()))
            self._start()


def _arrange(state, trial):
    """All but one go by the longest names. On a board of streets, most deeds are owned and some are built on."""
    seats = range(len(state.names))
    typed = dict(zip(LONGEST_NAMES, state.names[:-1], strict=False))
    state.pieces, state.names = typed, [*typed, state.names[-1]]
    if trial.cash:
        state.cash = [trial.cash[seat % len(trial.cash)] for seat in seats]
    if hasattr(state, "bosses"):  # They come when GO is passed.
        state.at = [len(state.board.spaces) - 3] * len(state.at)
    if hasattr(state, "houses"):
        state.lapped = list(seats)
        for number, first in enumerate((1, 11, 21, 31, 5, 16)):
            for deed in state.board.set_of(first):
                state.owner[deed] = number % len(seats)
                state.houses[deed] = (3, 4, 5, 4, 0, 0)[number]


def _run_errands(table):
    """To the classic game's screens that lie beyond a write to the flash, where the scout stops."""
    table.menu("build", "set:red", "sell:4")
    table.go_home()
    table.menu("build", "set:brown", "build:4", "auction-houses", "party:0", "deed:1")
    table.dial(table.widget.high)
    table.confirm()
    table.go_home()
    table.choose("unsold")
    table.menu("fix", "take-over")
    table.press("right")
    table.confirm()
    table.restart()
    table.choose("carry-on")
    while table.screen_id != "paper:check":
        table.press("ok")
    table.choose("change")
    table.press("back")
    table.choose("play")


def _save_sheets(pictures, folder, code):
    folder.mkdir(parents=True, exist_ok=True)
    groups = {}
    for (where, _), picture in pictures.items():
        groups.setdefault(where.split(" ")[0] if " " in where or where == "misfit" else "unit", []).append(picture)
    for name, group in groups.items():
        for first in range(0, len(group), _ON_A_SHEET):
            path = folder / f"{code}-{name}-{first // _ON_A_SHEET + 1}.png"
            contact_sheet(group[first : first + _ON_A_SHEET], columns=5, scale=2).save(path)
            print(path)


def main(code="", folder=""):
    if code not in ["en", *languages.codes()]:
        sys.exit(f"{__doc__}\nThe codes are en, {', '.join(languages.codes())}.")
    inspector = Examination(code, draws=bool(folder)).run().inspector
    print(*inspector.misfits.values(), f"{len(inspector.misfits)} misfits", sep="\n")
    if folder:
        _save_sheets(inspector.pictures, Path(folder), code)
    return bool(inspector.misfits)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:3]))
