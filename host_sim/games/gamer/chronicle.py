"""The 2017 box in the report: a fight is a throw of the die."""

from collections.abc import Sequence

from banker.games.gamer.rules.notes import CardFollowed, Fought
from banker.rules.notes import Event
from host_sim.games.gamer_base.chronicle import BaseChronicle


class GamerChronicle(BaseChronicle):
    box_id = "gamer"
    small_talk = (*BaseChronicle.small_talk, CardFollowed)

    def own_throw(self, event: Event) -> tuple[int, Sequence[int]] | None:
        return (event.player, [event.number]) if isinstance(event, Fought) else super().own_throw(event)
