"""A Gamer box in the report: the coins on the board, and the Power-up die."""

from collections.abc import Sequence
from typing import Any

from banker.games.gamer_base.rules.events import (
    BossAppeared,
    CannotFight,
    DieRolled,
    FirstUse,
    OrderChosen,
    Picked,
    PowerUsed,
    RolledBoth,
    Skipped,
    SkipsGiven,
    StarUsed,
    TokenUsed,
    WentOn,
)
from banker.games.gamer_base.rules.state import GamerState
from banker.rules.notes import Event
from banker.ui.text.language import phrase, say
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit

_CAUSES = {"pick-up": phrase("cause|pick up"), "fight": phrase("cause|fight"), "race": phrase("cause|race")}


class BaseChronicle(Chronicle):
    box_id = ""
    small_talk: tuple[type[Event], ...] = (
        DieRolled,
        TokenUsed,
        OrderChosen,
        WentOn,
        PowerUsed,
        StarUsed,
        Picked,
        Skipped,
        SkipsGiven,
        FirstUse,
        BossAppeared,
        CannotFight,
    )

    def own_throw(self, event: Event) -> tuple[int, Sequence[int]] | None:
        return (event.player, [event.number]) if isinstance(event, DieRolled) else None

    def money_on_the_board(self, state: GamerState) -> int:
        return sum(state.dropped)

    def face_of(self, event: Event) -> str:
        """What the Power-up die showed, if this event is a roll of it."""
        return event.power if isinstance(event, RolledBoth) else ""

    def cause(self, unit: Unit, why: str) -> str:
        if why in _CAUSES:
            return say(_CAUSES[why])
        # Only a unit can import the screens.
        terms = unit.module("banker.games.gamer_base.screens.terms")
        return str(terms.cause_in(self._box(unit).load_prompts(), why))

    def _box(self, unit: Unit) -> Any:
        return next(box for box in unit.module("banker.games").BOXES if box.id == self.box_id)

    def other_dice(self, unit: Unit, events: Sequence[Event]) -> list[tuple[str, list[str], list[str]]]:
        faces = self._box(unit).load_rules().faces
        names = {face: self.cause(unit, face) for face in faces}
        seen = [names[face] for face in map(self.face_of, events) if face in names]
        return [(say("The Power-up die"), seen, [names[face] for face in faces])]
