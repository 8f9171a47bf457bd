"""Turns a step's events into sentences."""

from banker.overlays import on_demand
from banker.rules.notes import BANK
from banker.ui import words
from banker.ui.rows import DETAIL, MINOR, MUST, Dice, Row
from banker.ui.skin import skin_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from banker.rules.notes import Event, Note
    from banker.rules.state import State
    from banker.ui.skin import Tellers


class News:
    def __init__(self, state: "State", events: "Sequence[Event]") -> None:
        self.state: Any = state
        self.skin = skin_of(state.board)
        self.events = events
        self.rows: list[Row] = []
        self.dice: Dice | None = None
        self.roller = BANK  # the token that "Move to" speaks of
        self.paid: list[int] = []  # players whose cash changed
        self.place = 0  # of the event being told
        self.summed_up = 0  # events before this place are covered by a summary
        while self.place < len(events):
            event = events[self.place]
            teller = look_up(event, self.skin.tellers) or look_up(event, _TELLERS)
            if type(teller) is tuple:
                self.say(fill(state, teller[1], event), teller[0])
            elif teller:
                teller(self, event)
            self.place += 1

    def say(self, text: str, rank: int = MUST) -> None:
        if text:
            self.rows.append(Row(text, rank=DETAIL if self.place < self.summed_up else rank))

    def run(self) -> "Sequence[Event]":
        """The events from this one on that are of its kind and cause, unless a summary has covered them."""
        end = self.place
        first = self.events[end]
        if end < self.summed_up:
            return ()
        while end < len(self.events) and self.events[end].kind == first.kind and self.events[end].why == first.why:
            end += 1
        return self.events[self.place : end]

    def sum_up(self, text: str, run: "Sequence[Event]") -> None:
        self.say(text)
        self.summed_up = self.place + len(run)

    def note_cash(self, payment: "Event") -> None:
        for party in (payment.who, payment.other):
            if party >= 0 and party not in self.paid:
                self.paid.append(party)

    def with_balances(self, shown: int) -> list[Row]:
        """`shown` is a player whose cash is on the screen already."""
        state = self.state
        paid = [player for player in self.paid if player not in state.out]
        if paid == [shown]:
            return self.rows
        sums = [f"{state.names[player]} {words.cash(state, player)}" for player in paid]
        if len(paid) == 1:
            return self.rows + [
                Row(f"{state.names[paid[0]]} has {words.money(state, state.cash[paid[0]])}", rank=MINOR)
            ]
        sums.append("")
        return self.rows + [Row(sums[at], sums[at + 1], rank=DETAIL if at else MINOR) for at in range(0, len(paid), 2)]


def fill(state: "State", template: str, note: "Note") -> str:
    """Only the fields that the template names are worked out."""
    parts = template.split("{")
    text = parts[0]
    for part in parts[1:]:
        field, rest = part.split("}")
        if field == "space":
            text += words.place(state, note.space)
        elif field == "amount":
            text += words.money(state, note.amount)
        elif field == "number":
            text += str(note.amount)
        elif field == "token":
            text += state.token_name(note.who)
        else:
            text += words.party(state, getattr(note, field))
        text += rest
    return text


def purpose(state: "State", note: "Note") -> str:
    """What a debt or a payment is for."""
    return fill(state, skin_of(state.board).purposes.get(note.why) or _PURPOSES.get(note.why, ""), note)


def look_up(event: "Event", table: "Mapping[str, Any]") -> "Any":
    return table.get(event.kind + ":" + event.why) or table.get(event.kind)


def _start(news: News, event: "Event") -> None:
    state = news.state
    if event.items:
        news.rows.append(Dice((event.items[event.who],), state.names[event.who] + " starts"))
        for name, roll in zip(state.names, event.items):
            news.say(f"{name} rolled {roll}" if roll else name + " rolled lower", DETAIL)
    news.say("Put all tokens on " + words.place(state, 0))


def tell_roll(news: News, event: "Event") -> None:
    # The faces of real dice are not known, only their total and whether they matched.
    faces = event.items if news.state.options["dice"] == "unit" else ()
    news.dice = Dice(faces, f"{news.state.names[event.who]}: {sum(event.items)}")
    news.roller = event.who
    news.rows.append(news.dice)


def tell_move(news: News, event: "Event") -> None:
    if news.state.board.spaces[event.space].kind == "go_to_jail":
        text = "Landed on {space}"
    else:
        text = "Move to {space}" if event.who == news.roller else "Move {token} to {space}"
    news.say(fill(news.state, text, event))


def tell_payment(news: News, event: "Event") -> None:
    state = news.state
    news.note_cash(event)
    if event.why == "salary" and news.dice and not news.dice.right:
        news.dice.right = "GO +" + words.figure(state, event.amount)
        news.say(fill(state, "{who} paid {other} {amount} for passing GO", event), DETAIL)
        return
    run = news.run()
    if len(run) > 1 and all(other.amount == event.amount for other in run):
        if all(other.who == event.who for other in run):
            news.sum_up(fill(state, "{who} paid {amount} each", event), run)
        elif all(other.other == event.other for other in run):
            news.sum_up(f"{len(run)} players " + fill(state, "paid {other} {amount} each", event), run)
    news.say(fill(state, "{who} paid {other} {amount}", event))
    news.say(purpose(state, event), MINOR)
    if event.items:
        news.say("Paid for " + news.skin.rent_basis(state, event.items), DETAIL)


def _deed(news: News, event: "Event") -> None:
    run = news.run()
    if len(run) > 2 and all(other.who == event.who for other in run):
        news.sum_up(f"{words.party(news.state, event.who)} gets {len(run)} deeds", run)
    news.say(fill(news.state, "{who} gets {space}", event))


def _option(news: News, event: "Event") -> None:
    from banker.ui.option_menu import describe

    news.say("New rule. " + describe(news.state.board, event.why, event.items[0]))


_TELLERS: "Tellers" = {
    "start": _start,
    "roll": tell_roll,
    "move": tell_move,
    "pay": tell_payment,
    "pay:start": (DETAIL, "{other} starts with {amount}"),
    "deed": _deed,
    "option": _option,
    "fix": on_demand("ui.fix_telling", "tell"),
    "time": (MUST, "{number} min left: the last round is near"),
    "time:up": (MUST, "Time is up: last round"),
    "over:timer": (MINOR, "Time is up"),
    "jail": (MUST, "Put {token} in Jail"),
    "free": (MINOR, "{token} is free"),
    "decline": (MINOR, "{who} did not buy"),
    "unsold": (MUST, "Bank keeps {space}"),
    "bid": (DETAIL, "{who} bid {amount}"),
    "pass": (MINOR, "{who} passed"),
    "claim": (DETAIL, "{who} asked for the rent"),
    "waive": (MUST, "{who} let {other} off {amount} rent"),
    "no-rent": (MINOR, "Own deed: no rent"),
    "trade": (DETAIL, "{who} and {other} traded"),
}
_PURPOSES = {"rent": "for {space}", "salary": "for passing GO", "trade": "in a trade", "fine": "to leave Jail"}
