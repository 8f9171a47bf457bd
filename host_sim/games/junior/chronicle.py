"""Junior in the report."""

from typing import Any

from banker.games.junior.rules.events import Chose, Drew
from banker.rules.notes import Event
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit

_CARDS = {
    "ahead-5": phrase("Hop 1 to 5 spaces"),
    "ahead-or-draw": phrase("Hop 1, or take another card"),
    "pay-2": phrase("Pay 2"),
    "get-2": phrase("Take 2"),
    "get-each-1": phrase("Take 1 from each player"),
    "jail-free": phrase("A key to the Jail"),
}


class JuniorChronicle(Chronicle):
    small_talk = (Chose, Drew)

    def story(self, unit: Unit, state: Any, event: Event) -> str:
        if not isinstance(event, Drew):
            return ""
        effect, *ids = event.card.split("-")
        if effect == "token":
            return say("A Rocket for {name}", name=printed.token(ids[0].title()))
        if effect not in ("to", "gift"):
            return say(_CARDS[event.card])
        names = [_named(state, each) for each in ids]
        if effect == "to":
            return say("Go to {place}", place=names[0])
        if len(names) == 1:
            return say("A gift: {place}", place=names[0])  # Translators: a space or a colour, which is got for free
        return say("A gift: {first} or {second}", first=names[0], second=names[1])  # Translators: two colours


def _named(state: Any, id: str) -> str:
    """A space by its number, or a colour."""
    if id.isdigit():
        return printed.place(state.board, state.board.spaces[int(id)].name)
    return words.colour(state, next(space.index for space in state.board.spaces if space.group == id))
