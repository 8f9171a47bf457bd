"""Kart in the report: the Power-up die is also rolled alone."""

from banker.games.kart.rules.notes import PowerRolled
from banker.rules.notes import Event
from host_sim.games.gamer_base.chronicle import BaseChronicle


class KartChronicle(BaseChronicle):
    box_id = "kart"
    small_talk = (*BaseChronicle.small_talk, PowerRolled)

    def face_of(self, event: Event) -> str:
        return event.face if isinstance(event, PowerRolled) else super().face_of(event)
