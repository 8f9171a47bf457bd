"""The classic game in the report."""

from collections.abc import Sequence
from typing import Any

from banker.games.classic.rules import cards, speed_die
from banker.games.classic.rules.events import (
    BankerLed,
    CardRead,
    Drew,
    FineChosen,
    JailCardUsed,
    TaxChosen,
    ThrewSpeedDie,
)
from banker.rules.notes import Event
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit


class ClassicChronicle(Chronicle):
    small_talk = (FineChosen, JailCardUsed, Drew, CardRead, TaxChosen, ThrewSpeedDie, BankerLed)
    investments = ("build",)

    def story(self, unit: Unit, state: Any, event: Event) -> str:
        if not isinstance(event, Drew) or state.options["cards"] == "paper":
            return ""
        told: str = unit.module("banker.games.classic.screens.stories").story(state, event.space, event.card)
        if (end := cards.destination(state, event.player, event.card)) is not None:
            told += (": " if event.card == "nearest-station" else " ") + state.board.spaces[end].name
        return told

    def other_dice(self, unit: Unit, events: Sequence[Event]) -> list[tuple[str, list[str], list[str]]]:
        name_of = unit.module("banker.games.classic.screens.speed_die").name_of  # Only a unit can import the screens.
        seen = [name_of(event.face) for event in events if isinstance(event, ThrewSpeedDie)]
        return [("The Speed Die", seen, [name_of(face) for face in speed_die.FACES])]
