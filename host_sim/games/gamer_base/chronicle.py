"""A Gamer box in the report: the coins on the board, and the Power-up die."""

from collections.abc import Sequence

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
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit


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

    def other_dice(self, unit: Unit, events: Sequence[Event]) -> list[tuple[str, list[str], list[str]]]:
        # Only a unit can import the screens.
        box = next(box for box in unit.module("banker.games").BOXES if box.id == self.box_id)
        terms, faces = unit.module("banker.games.gamer_base.screens.terms"), box.load_rules().faces
        names = {face: terms.cause_in(box.load_prompts(), face) for face in faces}
        seen = [names[face] for face in map(self.face_of, events) if face in names]
        return [("The Power-up die", seen, [names[face] for face in faces])]
