"""The names of steps, for Undo, Redo and the log."""

from banker.rules.commands import Join, LetOutOfJail, MoveMoney, MoveToken, PutInJail, SetCash, SetOwner, SetTurn
from banker.rules.events import (
    BidMade,
    Claimed,
    Declined,
    Fixed,
    GameEnded,
    OptionSet,
    Paid,
    Passed,
    Rolled,
    SeatSet,
    Started,
    Traded,
    Unsold,
    Waived,
    WentBack,
)
from banker.ui.screens.play.news import News
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.notes import Command, Event
    from banker.rules.state import State
    from banker.ui.screens.game_prompts import GamePrompts


_PLAIN: "dict[type, str]" = {
    Started: phrase("The game began"),
    Unsold: phrase("Nobody bid"),
    OptionSet: phrase("A rule changed"),
    SeatSet: phrase("Computer player"),
    GameEnded: phrase("The game ended"),
    WentBack: phrase("Went back"),
    MoveMoney: phrase("Fix: money"),
    PutInJail: phrase("Fix: into Jail"),
    LetOutOfJail: phrase("Fix: out of Jail"),
    SetOwner: phrase("Fix: a deed's owner"),
    SetTurn: phrase("Fix: whose turn"),
}
_PAYMENTS = {"buy": phrase("{name} bought"), "auction": phrase("{name} won a bid"), "rent": phrase("{name} paid rent")}
_PAID = phrase("{name} paid {sum}")


def title(state: "State", events: "Sequence[Event]", prompts: "GamePrompts") -> str:
    if not events:
        return say("Earlier play")
    try:
        return prompts.step_title(state, events) or _by_first_event(state, events[0])
    except IndexError:  # The log keeps the steps of a player whose joining was undone.
        return say("A late player's step")


def _by_first_event(state: "State", event: "Event") -> str:
    if isinstance(event, Fixed):
        return _of_fix(state, event.fix)
    if isinstance(event, Rolled):
        return say("{name} rolled {number}", name=words.party(state, event.player), number=sum(event.faces))
    if isinstance(event, Paid):
        payer, amount = words.party(state, event.payer), words.money(state, event.amount)
        return say(_PAYMENTS.get(event.why, _PAID), name=payer, sum=amount)
    if isinstance(event, Declined):
        return say("{name} did not buy", name=words.party(state, event.player))
    if isinstance(event, BidMade):
        return say("{name} bid {sum}", name=words.party(state, event.player), sum=words.money(state, event.amount))
    if isinstance(event, Passed):
        return say("{name} passed", name=words.party(state, event.player))
    if isinstance(event, Claimed):
        return say("{name} wants rent", name=words.party(state, event.owner))
    if isinstance(event, Waived):
        return say("{name}: no rent", name=words.party(state, event.owner))
    if isinstance(event, Traded):
        return say("{name} traded", name=words.party(state, event.first))
    return say(_PLAIN[type(event)]) if type(event) in _PLAIN else say("A choice")


def _of_fix(state: "State", fix: "Command") -> str:
    if isinstance(fix, SetCash):
        return say("Fix: {name}'s cash", name=words.party(state, fix.player))
    if isinstance(fix, MoveToken):
        return say("Fix: moved {token}", token=words.token(state, fix.token))
    if isinstance(fix, Join):
        return say("A player joined")
    return say(_PLAIN[type(fix)]) if type(fix) in _PLAIN else say("A fix")


def story(state: "State", events: "Sequence[Event]", prompts: "GamePrompts") -> list[Row]:
    """All that a step told, details too."""
    try:
        told = News(state, events, prompts).rows
    except IndexError:
        told = []
    rows = [Row(row.text, row.right) for row in told]
    for row, original in zip(rows, told):
        row.joined = original.joined
    return rows or [Row(title(state, events, prompts))]
