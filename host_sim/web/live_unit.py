"""The unit as the page has it: worked by messages, and described as parts that the page can draw."""

import base64
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from banker.pins import BUTTONS
from banker.rules.board import Board
from banker.rules.state import State
from banker.ui.text import printed
from banker.ui.text.language import ENGLISH, say
from host_sim import languages, tray, typist
from host_sim.crash_report import report_crashes
from host_sim.unit import Tone, Unit
from host_sim.web import board_view, demo

MOST_CARDS_LYING = 3
_TAP_SECONDS = 0.35  # how long a tapped card is held to the reader
_EDGE_SECONDS = 0.03  # the least time between a button's edges: a click can be shorter than the debounce
_DIMMEST = 0.45  # A monitor's grey looks far darker than an OLED at low contrast.


class BadAction(Exception):
    """The message is for the person at the page."""


class LiveUnit:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._lying: list[tray.Card] = []
        self._tapped: tray.Card | None = None
        self._lift_at = 0.0
        self._state: State | None = None
        self._hidden: list[int] = []  # the seats whose cash would give a sum away
        self._wanted_id: str | None = None
        self._wanted: tray.Card | None = None
        self._browsers_languages = ""
        self._speak(tray.language_of(self._unit) or ENGLISH)
        self._show_game(None, tray.board_in_play(unit))

    def act(self, action: str, target: str) -> None:
        actions: dict[str, Callable[[str], None]] = {
            "hold": lambda button: self._move_button(button, self._unit.hold),
            "release": lambda button: self._move_button(button, self._unit.release),
            "type": self._type,
            "tap": self._tap,
            "place": self._place,
            "lift": self._lift,
            "power": self._switch,
            "suggest": self._suggest,
            "demo": self._start_demo,
        }
        if action not in actions:
            raise BadAction(f"There is no action {action!r}.")
        with languages.speaking(self.language):
            actions[action](target)

    def advance(self, seconds: float) -> list[Tone]:
        """Let time pass. Returns the tones that have sounded since the last call."""
        self._unit.wait(seconds)
        if self._unit.now >= self._lift_at:
            self._end_tap()
        report_crashes(self._unit, sys.stderr)
        tones = list(self._unit.sounds)
        self._unit.sounds.clear()
        return tones

    def parts(self) -> dict[str, Any]:
        """All that the page shows, ready for JSON."""
        unit = self._unit
        self._follow_game()
        return {
            "words": self._words_part,
            "screen": {
                "pixels": base64.b64encode(unit.pixels()).decode(),
                "light": unit.brightness and _DIMMEST + (1 - _DIMMEST) * unit.brightness,
                "lines": unit.lines(),
            },
            "controls": {"powered": unit.powered},
            "typing": {"open": typist.is_typing(unit)},
            "reader": {
                "lying": [card.uid.hex() for card in self._lying],
                "wanted": self._wanted and self._wanted.uid.hex(),
                "reading": self._tapped is not None,
            },
            "tray": self._tray_part,
            "board": self._board_part,
        }

    def _speak(self, code: str) -> None:
        self.language = code
        self._words_part = {"language": code, "sentences": dict(languages.translations(code))}

    def _follow_game(self) -> None:
        app = self._unit.app
        # With the power off, the tokens stay where they are.
        if app is not None:
            state, board = tray.state_in_play(self._unit), tray.board_in_play(self._unit)
            # A state never changes: each command makes a new one.
            hidden, code = _doing_sums(app), tray.language_of(self._unit)
            if state is not self._state or board is not self._board or (hidden, code) != (self._hidden, self.language):
                self._hidden = hidden
                if code != self.language:
                    self._speak(code)
                self._show_game(state, board)
        wanted_id = app and app.wanted_card()
        if wanted_id != self._wanted_id:
            self._wanted_id = wanted_id
            self._wanted = tray.card_known_as(self._unit, self._board, wanted_id) if wanted_id else None

    def _show_game(self, state: State | None, board: Board) -> None:
        self._state, self._board = state, board
        self._wanted_id = self._wanted = None  # Editions give the same id to different cards.
        self._cards = {card.uid.hex(): card for card in tray.cards_for(self._board)}
        with languages.speaking(self.language):
            self._board_part = asdict(board_view.board_of(state) if state else board_view.empty_board(self._board))
            self._tray_part = [_card_part(board, card) for card in self._cards.values()]
        for seat in self._hidden:
            self._board_part["players"][seat]["cash"] = "?"
        # A card that has left the tray could never be lifted.
        for card in [card for card in self._lying if card.uid.hex() not in self._cards]:
            self._take_off(card)

    def _move_button(self, button: str, move: Callable[[str], None]) -> None:
        if button not in BUTTONS:
            raise BadAction(f"There is no button {button!r}.")
        move(button)
        self._unit.wait(_EDGE_SECONDS)

    def _type(self, letter: str) -> None:
        try:
            typist.type_letter(self._unit, letter, self._unit.press)
        except ValueError as error:
            raise BadAction(str(error)) from None

    def _card(self, uid: str) -> tray.Card:
        if uid not in self._cards:
            raise BadAction(f"The tray has no card {uid!r}.")
        return self._cards[uid]

    def _tap(self, uid: str) -> None:
        card = self._card(uid)
        self._finish_tap()
        self._take_off(card)
        self._unit.place(card.uid)
        self._tapped, self._lift_at = card, self._unit.now + _TAP_SECONDS

    def _finish_tap(self) -> None:
        """A hand holds one card, so two quick taps are read in turn and do not collide."""
        if self._tapped:
            self._unit.wait(max(0, self._lift_at - self._unit.now))
            self._end_tap()

    def _end_tap(self) -> None:
        if self._tapped:
            self._unit.lift(self._tapped.uid)
            self._tapped = None

    def _place(self, uid: str) -> None:
        card = self._card(uid)
        if any(lying.uid == card.uid for lying in self._lying):
            return
        if len(self._lying) == MOST_CARDS_LYING:
            raise BadAction(say("The reader has room for {most} cards. Lift one first.", most=MOST_CARDS_LYING))
        self._finish_tap()
        self._unit.place(card.uid)
        self._lying.append(card)

    def _lift(self, uid: str) -> None:
        self._take_off(self._card(uid))

    def _take_off(self, card: tray.Card) -> None:
        self._lying = [lying for lying in self._lying if lying.uid != card.uid]
        self._unit.lift(card.uid)

    def _switch(self, position: str) -> None:
        if position not in ("on", "off"):
            raise BadAction(f"The power is either on or off, not {position!r}.")
        (self._unit.power_on if position == "on" else self._unit.power_off)()
        if position == "on":
            self._suggest(self._browsers_languages)

    def _suggest(self, tags: str) -> None:
        """Such as "de-AT,en". Only a new unit, which is asking for its language, takes any notice."""
        self._browsers_languages = tags
        if tags and self._unit.app is not None:
            self._unit.app.panel.suggest_language(tags.split(","))

    def _agree_to_language(self) -> None:
        """A unit that has a game no longer asks, so a demo keeps the language that is on show."""
        if self._unit.app is not None and self._unit.app.panel.screen.id == "first-language":
            with suppress(self._unit.module("banker.store.errors").SaveFailed):
                self._unit.app.panel.settings.set("language", tray.language_of(self._unit))

    def _start_demo(self, game: str) -> None:
        scenes = demo.scenes()
        if game and game not in scenes:
            raise BadAction(f"There is no demo of {game!r}.")
        for card in self._lying:
            self._take_off(card)
        self._agree_to_language()
        scene = scenes.get(game) or next(iter(scenes.values()))
        try:
            demo.start(self._unit, replace(scene, edition=tray.at_home(self._unit, scene.edition)))
        except demo.NoRoom as error:
            raise BadAction(str(error)) from None


def _card_part(board: Board, card: tray.Card) -> dict[str, Any]:
    if card.kind == "deed":
        name, short = printed.place(board, card.name), printed.place(board, card.short)
    else:
        name = short = say("card|Blank") if card is tray.BLANK else printed.token(card.name)
    return {"uid": card.uid.hex(), **asdict(card), "name": name, "short": short}


def _doing_sums(app: Any) -> list[int]:
    if not {"do-sum", "sum-done"} & set(app.panel.open_ids):
        return []
    return [seat for seat in app.session.state.players() if app.session.sums.level(seat)]
