"""Junior in the report."""

from typing import Any

from banker.games.junior.rules.events import Chose, Drew
from banker.rules.notes import Event
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit

_CARDS = {
    "ahead-5": "Hop 1 to 5 spaces",
    "ahead-or-draw": "Hop 1, or take another card",
    "pay-2": "Pay 2",
    "get-2": "Take 2",
    "get-each-1": "Take 1 from each player",
    "jail-free": "A key to the Jail",
}


class JuniorChronicle(Chronicle):
    small_talk = (Chose, Drew)

    def story(self, unit: Unit, state: Any, event: Event) -> str:
        if not isinstance(event, Drew):
            return ""
        effect, *words = event.card.split("-")
        named = " or ".join(state.board.spaces[int(word)].name if word.isdigit() else word for word in words)
        told = {"to": f"Go to {named}", "gift": f"A gift: {named}", "token": f"A Rocket for {named.title()}"}
        return _CARDS.get(event.card) or told.get(effect, event.card).replace("_", " ")
