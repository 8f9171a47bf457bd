"""The names of the classic game's steps, for Undo, Redo and the log."""

from banker.games.classic.rules.commands import SetBuildings, SetJailCard, SetLapped, SetMortgage
from banker.games.classic.rules.events import (
    BuildingAuction,
    Built,
    CardRead,
    Drew,
    FineChosen,
    JailCardUsed,
    MortgageKept,
    SetBrokenUp,
    TaxChosen,
    ThrewSpeedDie,
    WentOut,
)
from banker.games.classic.rules.state import HOTEL
from banker.rules.events import Fixed, Moved, Paid
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.rules.notes import Event
    from banker.rules.state import State

# By a step's first event. Each of these has a `player`.
_OF_A_PLAYER: dict[type, str] = {
    Drew: phrase("{name} drew a card"),
    CardRead: phrase("{name} read a card"),
    JailCardUsed: phrase("{name} used a card"),
    FineChosen: phrase("{name} chose the fine"),
    TaxChosen: phrase("{name} chose a tax"),
    MortgageKept: phrase("{name} kept a loan"),
    WentOut: phrase("{name} went out"),
}
_FIXES: dict[type, str] = {
    SetBuildings: phrase("Fix: buildings"),
    SetMortgage: phrase("Fix: a mortgage"),
    SetJailCard: phrase("Fix: a jail card"),
    SetLapped: phrase("Fix: passed GO"),
}


def title(state: "State", events: "Sequence[Event]") -> str:
    """Empty for a step that the shared names describe."""
    first: Any = events[0]
    if type(first) in _OF_A_PLAYER:
        return say(_OF_A_PLAYER[type(first)], name=words.party(state, first.player))
    if len(events) > 1 and isinstance(third := events[1], ThrewSpeedDie):
        from banker.games.classic.screens import speed_die

        name, face = words.party(state, first.player), speed_die.name_of(third.face)
        return say("{name}: {number} + {face}", name=name, number=sum(first.faces), face=face)
    if isinstance(first, Moved):
        return say("{name} picked a space", name=words.party(state, first.token))
    if isinstance(first, BuildingAuction):
        return say("Building auction") if first.opened else say("Nobody bid")
    if isinstance(first, Fixed):
        return say(_FIXES.get(type(first.fix), ""))
    if isinstance(first, (Built, SetBrokenUp)) or (isinstance(first, Paid) and first.why == "mortgage"):
        payments = [event for event in events if isinstance(event, Paid)]
        raised = [paid for paid in payments if paid.why in ("sell", "mortgage")]
        # Only a plan both raises money and pays a debt with it.
        if raised and any(
            paid.payer == raised[0].payee and paid.why not in ("build", "unmortgage") for paid in payments
        ):
            return say("{name}'s way to pay", name=words.party(state, raised[0].payee))
        if isinstance(first, Built):
            return _of_building(state, first, events)
    turned = [event for event in events if isinstance(event, Paid) and event.why in ("mortgage", "unmortgage")]
    if len(turned) > 1:
        return say_count("Turned {count} deed over", "Turned {count} deeds over", len(turned))
    return _of_payment(state, first) if isinstance(first, Paid) else ""


def _of_payment(state: "State", paid: Paid) -> str:
    if paid.why == "mortgage":
        return say("Mortgaged {deed}", deed=words.place(state, paid.space))
    if paid.why == "unmortgage":
        return say("Paid off {deed}", deed=words.place(state, paid.space))
    return say("{name} left Jail", name=words.party(state, paid.payer)) if paid.why == "fine" else ""


def _of_building(state: "State", first: Built, events: "Sequence[Event]") -> str:
    sold = any(isinstance(event, Paid) and event.why == "sell" for event in events)
    if any(isinstance(event, Built) and event.street != first.street for event in events):
        colour = words.colour(state, first.street)
        return say("Sold from {colour} set", colour=colour) if sold else say("Built on {colour} set", colour=colour)
    street = words.place(state, first.street)
    if not sold:
        return say("Built on {street}", street=street)
    return say(phrase("Hotel sold: {street}") if first.was == HOTEL else phrase("House sold: {street}"), street=street)
