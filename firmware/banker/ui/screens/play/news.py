"""Turns a step's events into sentences."""

from banker.rules import dice
from banker.rules.events import (
    BidMade,
    Claimed,
    Declined,
    DeedMoved,
    Fixed,
    Freed,
    GameEnded,
    Jailed,
    Moved,
    NoRent,
    OptionSet,
    Paid,
    Passed,
    Rolled,
    Started,
    TimeShort,
    TimeUp,
    Traded,
    Unsold,
    Waived,
)
from banker.rules.notes import BANK, POT
from banker.ui import pictures
from banker.ui.screens.play import fix_news
from banker.ui.text import option_words, words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import DETAIL, MINOR, MUST, SMALL, Dice, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.screens.game_prompts import GamePrompts


class News:
    def __init__(self, state: "State", events: "Sequence[Event]", prompts: "GamePrompts") -> None:
        self.state = state
        self.events = events
        self.prompts = prompts
        self.rows: list[Row] = []
        self.dice: Dice | None = None
        self.roller = BANK  # the token that "Move to" speaks of
        self.paid: list[int] = []  # the players, and the pot, whose cash changed
        self.place = 0  # of the event being told
        self._summed_up = 0  # Events before this place are covered by a summary.
        while self.place < len(events):
            event = events[self.place]
            note = event.fix if isinstance(event, Fixed) else event
            kind = type(note)
            teller = prompts.tellers.get(kind) or _TELLERS.get(kind) or fix_news.TELLERS.get(kind)
            if teller:
                teller(self, note)
            self.place += 1

    def add(self, text: str, rank: int = MUST, joined: bool = False) -> None:
        if text:
            self.rows.append(Row(text, rank=DETAIL if self.place < self._summed_up else rank))
            self.rows[-1].joined = joined

    def sum_up(self, text: str, events: int) -> None:
        """The next so many events, this one first, are then only details."""
        self.add(text)
        self._summed_up = self.place + events

    def payments(self, why: str) -> list[Paid]:
        return [event for event in self.events if isinstance(event, Paid) and event.why == why]

    def payments_like(self, paid: Paid) -> list[Paid]:
        """All of the step's with the same cause and parties."""
        return [other for other in self.payments(paid.why) if other.payer == paid.payer and other.payee == paid.payee]

    def run_of_payments(self, why: str) -> list[Paid]:
        """Those of one cause that follow each other from here on, unless a summary has covered them."""
        run: list[Paid] = []
        for event in self.events[self.place :] if self.place >= self._summed_up else ():
            if not isinstance(event, Paid) or event.why != why:
                break
            run.append(event)
        return run

    def note_cash(self, paid: Paid) -> None:
        for party in (paid.payer, paid.payee):
            if (party >= 0 or party == POT) and party not in self.paid:
                self.paid.append(party)

    def with_balances(self, shown: int) -> list[Row]:
        """`shown` is a player whose cash is on the screen already."""
        state = self.state
        paid = [party for party in self.paid if party != shown and party not in state.out]
        held = [(words.party(state, party), state.pot if party == POT else state.cash[party]) for party in paid]
        if len(held) == 1:
            return self.rows + [Row(say("{name} has {sum}", name=held[0][0], sum=words.money(state, held[0][1])))]
        sums = [f"{name} {words.figure(state, amount)}" for name, amount in held]
        if self.prompts.has_long_news and len(sums) > 2:
            return self.rows + [Row(line, style=SMALL) for line in words.packed(sums)]
        sums.append("")
        return self.rows + [Row(sums[at], sums[at + 1]) for at in range(0, len(held), 2)]


def purpose(state: "State", prompts: "GamePrompts", why: str, space: int) -> str:
    """What a debt or a payment is for."""
    sentence = prompts.purposes.get(why) or _PURPOSES.get(why, "")
    return say(sentence, place=words.place(state, space) if space >= 0 else "")


def tell_start(news: News, event: Started) -> None:
    state = news.state
    if event.rolls:
        news.rows.append(Dice((event.rolls[event.first],), say("{name} starts", name=words.party(state, event.first))))
        for name, roll in zip(words.names(state), event.rolls):
            rolled = (
                say("{name} rolled {number}", name=name, number=roll) if roll else say("{name} rolled lower", name=name)
            )
            news.add(rolled, DETAIL)
    news.add(say("Put all tokens on {place}", place=words.place(state, 0)))
    for paid in news.payments("start")[:1]:
        news.add(say("Each gets {sum}", sum=words.money(state, paid.amount)))


def tell_roll(news: News, event: Rolled) -> None:
    # The faces of real dice are not known, only their total and whether they matched.
    faces = () if dice.are_real(news.state) else event.faces
    name = words.party(news.state, event.player)
    news.dice = Dice(faces, say("{name}: {number}", name=name, number=sum(event.faces)))
    news.roller = event.player
    news.rows.append(news.dice)
    count_out(news, news.dice, event)


def count_out(news: News, row: Dice, roll: Rolled) -> None:
    """If the roll moves a token, its row says which, how far and where to."""
    state = news.state
    for move in news.events[news.place :]:
        if isinstance(move, Moved) and state.token_owner(move.token) == roll.player:
            row.count, row.name = sum(roll.faces), words.party(state, roll.player)
            row.picture = pictures.of_token(state.board.tokens, state.token_name(move.token))
            row.goal = news.prompts.picture(state, move.space)
            return


def tell_move(news: News, event: Moved) -> None:
    state = news.state
    if state.board.spaces[event.space].kind == "go_to_jail":
        news.add(say("Landed on {place}", place=words.place(state, event.space)))
    elif event.token == news.roller:
        news.add(say("Move to {place}", place=words.spot(state, event.space)))
    else:
        news.add(
            say("Move {token} to {place}", token=words.token(state, event.token), place=words.spot(state, event.space))
        )


def tell_payment(news: News, paid: Paid) -> None:
    state = news.state
    payer, payee, amount = (
        words.party(state, paid.payer),
        words.party(state, paid.payee),
        words.money(state, paid.amount),
    )
    if paid.why == "start":
        news.add(say("{name} starts with {sum}", name=payee, sum=amount), DETAIL)
        return
    news.note_cash(paid)
    why = purpose(state, news.prompts, paid.why, paid.space)
    rank, alike = MUST, news.payments_like(paid)
    total = sum(other.amount for other in alike)
    if paid.why == "salary" and news.dice and not news.dice.right:
        news.dice.right = say("GO +{sum}", sum=words.figure(state, total))
        rank = DETAIL
    run = news.run_of_payments(paid.why)
    if len(run) > 1 and all(other.amount == paid.amount for other in run):
        payers, payees = {other.payer for other in run}, {other.payee for other in run}
        if paid.payer >= 0 and len(payers) == 1 and len(payees) == len(run):
            # Translators: {reason} is whole, with its preposition, such as "for a card".
            news.sum_up(say("{payer} paid each player {sum} {reason}", payer=payer, sum=amount, reason=why), len(run))
        elif len(payees) == 1 and len(payers) == len(run):
            each = say_count(
                "{count} player paid {payee} {sum} {reason}",
                "{count} players paid {payee} {sum} each {reason}",
                len(run),
                payee=payee,
                sum=amount,
                reason=why,
            )
            news.sum_up(each, len(run))
    if paid is alike[0]:
        news.add(say("{payer} paid {payee} {sum}", payer=payer, payee=payee, sum=words.money(state, total)), rank)
        news.add(why, rank, True)
    if paid.basis:
        news.add(say("Paid for {basis}", basis=news.prompts.rent_basis(state, paid.basis)), DETAIL)


def tell_jailing(news: News, event: Jailed) -> None:
    news.add(words.put_in_jail(news.state, event.token))


def tell_release(news: News, event: Freed) -> None:
    state = news.state
    token = words.token(state, event.token)
    news.add(say("Doubles: out of Jail") if event.why == "doubles" else say("{token} is free", token=token), MINOR)
    if not any(isinstance(other, Moved) and other.token == event.token for other in news.events):
        news.add(say("Put {token} on {place}", token=token, place=words.place(state, state.board.jail)))


def tell_deeds(news: News, event: DeedMoved) -> None:
    state = news.state
    alike = [
        other
        for other in news.events
        if isinstance(other, DeedMoved) and other.owner == event.owner and other.was == event.was
    ]
    if event is not alike[0]:
        return
    receiver = words.party(state, event.owner)
    whole_estate = len(alike) > 2 and event.was in state.out and not news.payments("trade")
    if whole_estate:
        news.add(say("{name} gets all {other}'s deeds", name=receiver, other=words.party(state, event.was)))
    # What a purchase paid for stays on the same page as its price.
    before = news.events[news.place - 1]
    bought = isinstance(before, Paid) and before.why in ("buy", "auction")
    for deeds in words.in_handfuls(state, [other.deed for other in alike]):
        news.add(say("{name} gets {deeds}", name=receiver, deeds=deeds), DETAIL if whole_estate else MUST, bought)


def tell_option(news: News, event: OptionSet) -> None:
    state, own = news.state, news.prompts.option_words
    for option in state.game.options:
        if option.name == event.name:
            rule, value = option_words.title(own, option), option_words.label(own, state.board, option, event.value)
            if event.name == "minutes":
                news.add(say("New rule. {rule}: {value} from now", rule=rule, value=value))
            else:
                news.add(say("New rule. {rule}: {value}", rule=rule, value=value))


def _time_short(news: News, event: TimeShort) -> None:
    news.add(say("{minutes} min left: the last round is near", minutes=event.minutes))


def _time_up(news: News, event: TimeUp) -> None:
    news.add(say("Time is up: last round"))


def _ended(news: News, event: GameEnded) -> None:
    if event.why == "timer":
        news.add(say("Time is up"), MINOR)


def _declined(news: News, event: Declined) -> None:
    news.add(say("{name} did not buy", name=words.party(news.state, event.player)), MINOR)


def _unsold(news: News, event: Unsold) -> None:
    state = news.state
    news.add(say("{name} keeps {deed}", name=words.party(state, event.owner), deed=words.place(state, event.deed)))


def _bid(news: News, event: BidMade) -> None:
    state = news.state
    news.add(
        say("{name} bid {sum}", name=words.party(state, event.player), sum=words.money(state, event.amount)), DETAIL
    )


def _passed(news: News, event: Passed) -> None:
    news.add(say("{name} passed", name=words.party(news.state, event.player)), MINOR)


def _claimed(news: News, event: Claimed) -> None:
    news.add(say("{name} asked for the rent", name=words.party(news.state, event.owner)), DETAIL)


def _waived(news: News, event: Waived) -> None:
    names, rent = words.names(news.state), words.money(news.state, event.amount)
    news.add(say("{owner} let {payer} off {sum} rent", owner=names[event.owner], payer=names[event.payer], sum=rent))


def _no_rent(news: News, event: NoRent) -> None:
    own = phrase("Mine: no rent") if news.state.level_of(event.player) else phrase("Your deed: no rent")
    news.add(say(_NO_RENT.get(event.why, own)), MINOR)


def _traded(news: News, event: Traded) -> None:
    names = words.names(news.state)
    news.add(say("{first} and {second} traded", first=names[event.first], second=names[event.second]), DETAIL)


_TELLERS: "dict[type, Callable[[News, Any], None]]" = {
    Started: tell_start,
    Rolled: tell_roll,
    Moved: tell_move,
    Paid: tell_payment,
    DeedMoved: tell_deeds,
    Jailed: tell_jailing,
    Freed: tell_release,
    OptionSet: tell_option,
    TimeShort: _time_short,
    TimeUp: _time_up,
    GameEnded: _ended,
    Declined: _declined,
    Unsold: _unsold,
    BidMade: _bid,
    Passed: _passed,
    Claimed: _claimed,
    Waived: _waived,
    NoRent: _no_rent,
    Traded: _traded,
}
_NO_RENT = {
    "mortgaged": phrase("Mortgaged: no rent"),
    "jailed": phrase("Owner in Jail: no rent"),
}
_PURPOSES = {
    # Translators: These follow a payment, as in "Hat paid Dog $50" and "Pay Dog".
    "rent": phrase("for {place}"),
    "salary": phrase("for passing GO"),
    "trade": phrase("in a trade"),
    "fine": phrase("to leave Jail"),
    "fix": phrase("as a fix"),
    "head-start": phrase("for the head start"),
}
