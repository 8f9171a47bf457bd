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
from banker.ui.text.language import phrase, say
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit

_CAUSES = {
    "build": phrase("cause|build"),
    "mortgage": phrase("cause|mortgage"),
    "unmortgage": phrase("cause|unmortgage"),  # Translators: paying a mortgage off
    "interest": phrase("cause|interest"),
    "tax": phrase("cause|tax"),
    "parking": phrase("cause|parking"),
    "refill": phrase("cause|refill"),  # Translators: the Bank fills the pot of Free Parking again
    "double-ones": phrase("cause|double ones"),
    "estate": phrase("cause|estate"),  # Translators: what is left by a player who is out
}


class ClassicChronicle(Chronicle):
    small_talk = (FineChosen, JailCardUsed, Drew, CardRead, TaxChosen, ThrewSpeedDie, BankerLed)
    investments = ("build",)

    def story(self, unit: Unit, state: Any, event: Event) -> str:
        if not isinstance(event, Drew) or state.options["cards"] == "paper":
            return ""
        told: str = unit.module("banker.games.classic.screens.stories").story(state, event.space, event.card)
        if (end := cards.destination(state, event.player, event.card)) is not None:
            place = state.board.spaces[end].name
            if event.card == "nearest-station":
                return say("{title}: {value}", title=told, value=place)
            return f"{told} {place}"  # The others lead up to the place, which the unit sets on the next line.
        return told

    def cause(self, unit: Unit, why: str) -> str:
        return say(_CAUSES.get(why, ""))

    def other_dice(self, unit: Unit, events: Sequence[Event]) -> list[tuple[str, list[str], list[str]]]:
        name_of = unit.module("banker.games.classic.screens.speed_die").name_of  # Only a unit can import the screens.
        seen = [name_of(event.face) for event in events if isinstance(event, ThrewSpeedDie)]
        return [(say("The Speed Die"), seen, [name_of(face) for face in speed_die.FACES])]
