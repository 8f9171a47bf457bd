"""The unit in a terminal: one input a line, and after each the screen's words and an empty line."""

import difflib
import math
from collections.abc import Iterator
from typing import TextIO

from banker.pins import BUTTONS
from host_sim import tray
from host_sim.crash_report import report_crashes
from host_sim.unit import Unit

INPUTS = "The inputs are left, right, ok, back, menu, tap NAME, wait SECONDS and power."
LONGEST_LINE = 200
LONGEST_WAIT_SECONDS = 3600
_SECONDS_APART = 1
_STILL_SECONDS = 0.25  # longer than any frame of an animation
_MOST_LOOKS = 40


class _BadInput(Exception):
    """The message names the cause."""


def play(unit: Unit, inputs: TextIO, screen: TextIO, complaints: TextIO) -> None:
    """Play to the end of `inputs`. A bad line does nothing, but gets a screen too, so that a script stays in step."""
    for number, line in enumerate(_lines(inputs), start=1):
        if len(line) <= LONGEST_LINE and not line.strip():
            continue
        began = unit.now
        try:
            _act(unit, line)
        except _BadInput as cause:
            print(f"line {number}: {cause}", file=complaints, flush=True)
        else:
            _let_screen_settle(unit, began + _SECONDS_APART)
        report_crashes(unit, complaints)
        print_screen(unit, screen)


def print_screen(unit: Unit, screen: TextIO) -> None:
    print(*unit.lines() or ["(the screen is dark)"], "", sep="\n", file=screen, flush=True)


def _let_screen_settle(unit: Unit, until: float) -> None:
    """Wait until that time, and then for as long as the picture keeps changing."""
    if until - unit.now < _STILL_SECONDS:  # A tap, a restart or a wait has already outlasted any animation.
        unit.wait(max(0, until - unit.now))
        return
    unit.wait(until - unit.now - _STILL_SECONDS)
    for _ in range(_MOST_LOOKS):
        before = unit.pixels()
        unit.wait(_STILL_SECONDS)
        if unit.pixels() == before:
            return


def _lines(inputs: TextIO) -> Iterator[str]:
    """Of a line that is too long, only enough is kept to show that it is."""
    while line := inputs.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = inputs.readline(LONGEST_LINE)
        # Windows editors begin a file with a byte order mark.
        yield line.removesuffix("\n").replace("\ufeff", " ")


def _act(unit: Unit, line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise _BadInput(f"a line may have {LONGEST_LINE} characters at most")
    first, *others = line.split()
    verb, rest = first.lower(), " ".join(others)
    if verb == "tap":
        unit.tap(_card(unit, rest).uid)
    elif verb == "wait":
        unit.wait(_seconds(rest))
    elif verb not in (*BUTTONS, "power"):
        raise _BadInput(f"{first!r} is not an input. {INPUTS}")
    elif rest:
        raise _BadInput(f"{verb} takes nothing after it, but has {rest!r}. Give one input a line.")
    elif verb == "power":
        unit.power_off()
        unit.power_on()
    else:
        unit.press(verb)


def _card(unit: Unit, name: str) -> tray.Card:
    if not name:
        raise _BadInput("tap needs a deed's name, a player's, or blank")
    board = tray.board_in_play(unit)
    if card := _card_shown_as(unit, name) or tray.card_named(board, name):
        return card
    names = {known.lower(): card.name for card in tray.cards_for(board) for known in (card.name, card.short)}
    close = difflib.get_close_matches(name.lower(), names, n=1)
    advice = f"Did you mean {names[close[0]]}?" if close else "Give a deed's name, a player's, or blank."
    raise _BadInput(f"{board.title} has no card called {name!r}. {advice}")


def _card_shown_as(unit: Unit, name: str) -> tray.Card | None:
    """A token or a place may go by another name in the unit's language."""
    board, printed = tray.board_in_play(unit), unit.module("banker.ui.text.printed")
    for card in tray.cards_for(board):
        for english in (card.name, card.short):
            shown = printed.place(board, english) if card.kind == "deed" else printed.token(english)
            if shown != english and shown.casefold() == name.casefold():
                return card
    return None


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_WAIT_SECONDS:
        raise _BadInput(f"wait needs a number of seconds from 0 to {LONGEST_WAIT_SECONDS}, not {text!r}")
    return seconds
