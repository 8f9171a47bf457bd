"""Finds the screens that an open game leads to, by trying every choice on a copy of the unit. It knows no menu."""

from collections import deque
from collections.abc import Container, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from host_sim import tray
from host_sim.flash import MemoryFlash
from host_sim.unit import Unit

_LONGEST_ROUTE = 25


class Step(NamedTuple):
    """`raise` takes an amount one step up before confirming it."""

    how: Literal["menu", "back", "tap", "choose", "confirm", "raise"]
    what: str = ""  # a choice's id, or a card's name


Route = tuple[Step, ...]  # from the prompt


class Sight(NamedTuple):
    """What tells screens apart: two pages that differ only in whom or which deed they are about are one sight."""

    game: str
    kind: str
    id: str
    actions: frozenset[str]


class Stop(NamedTuple):
    route: Route
    sight: Sight
    effect: Literal["none", "command", "other"]  # on the flash. A command can be undone.
    at_prompt: bool


def sight_of(panel: Any) -> Sight:
    screen, board = panel.screen, panel.board
    name = screen.id if screen.id.startswith("prompt:") else _family(screen.id)
    return Sight(board.game if board else "", screen.kind, name, frozenset(map(_work_of, screen.choices)))


def _family(id: str) -> str:
    return id.partition(":")[0]


def _work_of(choice: Any) -> str:
    """An action may be handed the one that does the work."""
    actions = (each for each in (choice.action, *choice.args) if callable(each))
    return " ".join(f"{action.__module__}.{action.__qualname__}" for action in actions)


class Scout:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._start()

    def explore(self, from_menu: bool = True, shunned: Container[str] = ()) -> Iterator[Stop]:
        """Where each choice leads, nearest first. Without `from_menu`, only the prompt's own choices are followed.

        Choices whose ids are `shunned` are not taken. Until the next stop, `unit` stays at this one.
        """
        self._follow(())
        seen = {sight_of(self._panel)}
        waiting = deque[tuple[Route, str]](((step,), work) for step, work in self._onward(every=True))
        if from_menu:
            cards = {card.kind: card.name for card in tray.cards_for(self._panel.board)}
            doors = [Step("menu"), Step("back"), *(Step("tap", name) for name in cards.values())]
            waiting.extendleft(((door,), "") for door in reversed(doors))
        written: set[tuple[Route, str]] = set()  # One such choice of a list stands for the others, which are slow.
        while waiting:
            route, work = waiting.popleft()
            if (route[:-1], work) in written or route[-1].what in shunned:
                continue
            stop, is_repeat = self._follow(route)
            if stop.effect != "none":
                written.add((route[:-1], work))
            elif len(route) < _LONGEST_ROUTE and not self._panel.at_prompt:
                # A question may come again for each player, with something new after the last.
                is_new = stop.sight not in seen
                seen.add(stop.sight)
                if is_new or is_repeat:
                    waiting.extend(((*route, step), work) for step, work in self._onward(every=is_new))
            if not self._panel.at_prompt or stop.effect != "none":
                yield stop

    def _start(self) -> None:
        self.unit = Unit(MemoryFlash(self._files), seed=1)
        self.unit.power_on()
        self._panel = self.unit.app.panel
        self._writes = self.unit.flash.writes

    def _onward(self, every: bool) -> list[tuple[Step, str]]:
        screen = self._panel.screen
        if screen.kind in ("keyboard", "secret") or not screen.choices:
            return []
        if screen.kind in ("menu", "dialog", "agreement"):
            choices = screen.choices if every else [screen.chosen()]
            return [(Step("choose", choice.id), _work_of(choice)) for choice in choices]
        work = _work_of(screen.choices[0])
        return [(Step("confirm"), work)] + [(Step("raise"), work)] * (screen.kind == "amount")

    def _follow(self, route: Route) -> tuple[Stop, bool]:
        """Also whether the last step opened the same question again, on top."""
        if self.unit.flash.writes != self._writes:
            self._start()
        panel = self._panel
        while not panel.at_prompt:
            panel.step_back()
        panel.refresh()
        game, depth, before = panel.game, 1, None
        number = game.journal.newest.number
        for step in route:
            depth, before = len(panel.open_ids), sight_of(panel)
            self._take(step)
        effect: Literal["none", "command", "other"] = "none"
        if self.unit.flash.writes != self._writes:
            newest = game.journal.newest
            is_command = panel.session is game and (newest.number, newest.action) == (number + 1, "do")
            effect = "command" if is_command else "other"
        sight = sight_of(panel)
        return Stop(route, sight, effect, panel.at_prompt), sight == before and len(panel.open_ids) > depth

    def _take(self, step: Step) -> None:
        panel, screen = self._panel, self._panel.screen
        if step.how == "menu":
            panel.open_menu()
        elif step.how == "back":
            panel.step_back()
        elif step.how == "tap":
            card = tray.card_named(panel.board, step.what)
            assert card
            panel.tap(card.uid.hex())
        elif step.how == "choose":
            panel.choose(screen.choice(step.what))
        else:
            if step.how == "raise":
                screen.move(1)
            panel.choose(screen.chosen())
