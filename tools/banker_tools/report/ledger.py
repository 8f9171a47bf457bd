"""Every payment and change of fortune, with running balances that are checked against the saved states."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from banker.rules.events import (
    BidMade,
    Claimed,
    Declined,
    Freed,
    GameEnded,
    Jailed,
    Missed,
    Moved,
    NoRent,
    Paid,
    Passed,
    Rolled,
    Started,
    TimeShort,
    TimeUp,
    TooEarlyToBuy,
    TurnBegan,
)
from banker.rules.notes import BANK, FLOOR, POT, Event
from banker.ui.text.language import phrase, say
from banker_tools.report.saves import SavedGame
from banker_tools.report.timeline import Moment, Story
from banker_tools.report.wording import SavedRow, Wording
from host_sim.games.parts import Chronicle

# The to and fro of a turn. All else is entered, so that an event added later cannot go missing.
_SMALL_TALK = (
    Started,
    TurnBegan,
    GameEnded,
    Rolled,
    Moved,
    Jailed,
    Freed,
    Missed,
    NoRent,
    TooEarlyToBuy,
    Declined,
    BidMade,
    Passed,
    Claimed,
    TimeShort,
    TimeUp,
)


@dataclass(frozen=True)
class Entry:
    moment: Moment
    text: str
    cause: str
    space: str
    balances: dict[int, int]  # by party, afterwards; empty where damage hides them
    payer: int = BANK
    payee: int = BANK
    amount: int | None = None  # None unless money moved


@dataclass(frozen=True)
class Ledger:
    accounts: dict[int, str]  # each party that has a balance
    entries: list[Entry]
    wording: Wording


def draw_up(game: SavedGame, story: Story) -> Ledger:
    keeper = _Keeper(Wording(game), game.chronicle)
    for moment in story.moments:
        keeper.enter(moment, "opening" if story.start_dropped and not keeper.has_opened else "lost")
    used = {party for entry in keeper.entries for party in (entry.payer, entry.payee)}
    parties = [*range(len(game.state.names)), *(party for party in (POT, FLOOR) if party in used)]
    return Ledger({party: keeper.wording.party(party) for party in parties}, keeper.entries, keeper.wording)


class _Keeper:
    def __init__(self, wording: Wording, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        self._small_talk = _SMALL_TALK + chronicle.small_talk
        self.wording = wording
        self.entries: list[Entry] = []
        self.has_opened = False
        self._balances: Counter[int] = Counter()
        self._adrift = False  # Steps are missing, and no saved state has been met since.

    def enter(self, moment: Moment, gap_cause: str) -> None:
        self._adrift |= moment.follows_gap
        if self._adrift and moment.exact:
            before = self._balances_of(moment.state)
            for event in moment.events:
                if isinstance(event, Paid):
                    before[event.payer] += event.amount
                    before[event.payee] -= event.amount
            self._adrift = False
            self._reconcile(moment, before, gap_cause)
        for event in moment.events:
            is_of_a_fix = isinstance(event, Moved | Jailed | Freed) and event.why == "fix"
            if story := self.wording.story(moment, event):
                space = self.wording.space(SavedRow(*event.data()).space)
                self.entries.append(Entry(moment, story, event.saved_kind(), space, self._shown()))
            elif is_of_a_fix or not isinstance(event, self._small_talk):
                self._enter_event(moment, event)
        if moment.exact:
            self._reconcile(moment, self._balances_of(moment.state), "adjustment")
            self.has_opened = True

    def _enter_event(self, moment: Moment, event: Event) -> None:
        text, space = self.wording.sentence(moment, event), self.wording.space(SavedRow(*event.data()).space)
        if isinstance(event, Paid):
            self._pay(moment, text, event.why, space, event.payer, event.payee, event.amount)
        else:
            self.entries.append(Entry(moment, text, event.saved_kind(), space, self._shown()))

    def _reconcile(self, moment: Moment, true: Counter[int], cause: str) -> None:
        for party in sorted(true.keys() - {BANK}, key=lambda party: (party < 0, abs(party))):
            if difference := true[party] - self._balances[party]:
                payer, payee = (BANK, party) if difference > 0 else (party, BANK)
                text = say(_RECONCILED[cause], name=self.wording.party(party))
                self._pay(moment, text, cause, "", payer, payee, abs(difference))

    def _pay(self, moment: Moment, text: str, cause: str, space: str, payer: int, payee: int, amount: int) -> None:
        self._balances[payer] -= amount
        self._balances[payee] += amount
        self.entries.append(Entry(moment, text, cause, space, self._shown(), payer, payee, amount))

    def _balances_of(self, state: Any) -> Counter[int]:
        on_the_board = self._chronicle.money_on_the_board(state)
        return Counter({**dict(enumerate(state.cash)), POT: state.pot, FLOOR: on_the_board})

    def _shown(self) -> dict[int, int]:
        return {} if self._adrift else self._balances.copy()


_RECONCILED = {
    "opening": phrase("Opening balance: {name}"),
    "lost": phrase("Net of steps that cannot be read: {name}"),
    "adjustment": phrase("Changed without a payment: {name}"),
}
