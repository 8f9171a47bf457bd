"""What the unit would say of an event, on one line. An event that it has no words for is spelled out."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from banker.rules.events import Paid
from banker.rules.notes import BANK, FLOOR, NOWHERE, POT, Event
from banker.ui.text import printed
from banker.ui.text.language import phrase, say
from banker_tools.report.saves import SavedGame
from banker_tools.report.timeline import Moment

_ACCOUNTS = {BANK: "Bank", POT: "Pot", FLOOR: "On the board"}
_CAUSES = {
    "start": phrase("cause|start"),  # Translators: each "cause" is a small label on a payment in the report
    "salary": phrase("cause|salary"),
    "rent": phrase("cause|rent"),
    "buy": phrase("cause|buy"),
    "sell": phrase("cause|sell"),
    "auction": phrase("cause|auction"),
    "trade": phrase("cause|trade"),
    "card": phrase("cause|card"),
    "gift": phrase("cause|gift"),
    "fine": phrase("cause|fine"),  # Translators: paid to leave Jail
    "fix": phrase("cause|fix"),  # Translators: a correction
    "transfer": phrase("cause|transfer"),
    "head-start": phrase("cause|head start"),
    # The ledger's own words say it all.
    "opening": "",
    "lost": "",
    "adjustment": "",
}


class SavedRow(NamedTuple):
    """An event's slots on flash, which can be read even if its kind is unknown."""

    kind: str
    party: int = BANK
    space: int = NOWHERE
    amount: int = 0
    second_party: int = BANK
    word: str = ""
    details: Sequence[object] = ()


class Wording:
    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._news = game.firmware("ui.screens.play.news").News
        self._words = game.firmware("ui.text.words")
        self._words.widen()
        self._detail = game.firmware("ui.widgets.rows").DETAIL
        self._shape_errors = game.firmware("store.steps").SHAPE_ERRORS

    def figure(self, amount: int) -> str:
        return ("\N{MINUS SIGN}" if amount < 0 else "") + str(self._words.figure(self._game.state, abs(amount)))

    def party(self, who: int) -> str:
        try:
            return say("On the board") if who == FLOOR else str(self._words.party(self._game.state, who))
        except LookupError:
            return say("Player {number}", number=who + 1)

    def account(self, who: int) -> str:
        """As the CSV names it, which is the same in every language."""
        return {**dict(enumerate(self._game.state.names)), **_ACCOUNTS}.get(who) or f"Party {who}"

    def place(self, name: str) -> str:
        return name and printed.place(self._game.state.board, name)

    def cause(self, why: str) -> str:
        """One that a later version added is spelled out."""
        if why in _CAUSES:
            return say(_CAUSES[why])
        return self._game.chronicle.cause(self._game.unit, why) or why.replace("-", " ")

    def space(self, index: int) -> str:
        spaces = self._game.state.board.spaces
        return str(spaces[index].name) if 0 <= index < len(spaces) else ""

    def story(self, moment: Moment, event: Event) -> str:
        """Of a card, with who drew it."""
        with suppress(*self._shape_errors):
            if told := self._game.chronicle.story(self._game.unit, moment.state, event):
                return say("{name} drew a card: “{story}”", name=self.party(SavedRow(*event.data()).party), story=told)
        return ""

    def sentence(self, moment: Moment, event: Event) -> str:
        rows = []
        place = moment.events.index(event)
        # In Party Mode a player's name follows their character. The report keeps to the last, as its columns do.
        state, names = moment.state.copy(), self._game.state.names
        state.names[: len(names)] = names[: len(state.names)]
        for count in (1, 2):  # A few, such as a player joining, are told from the event that follows.
            with suppress(*self._shape_errors):
                rows = self._news(state, moment.events[place : place + count], self._game.prompts).rows
                break
        text = ""
        for row in [row for row in rows if row.rank < self._detail] or rows:
            joint = " " if row.text[:1].islower() else ". "
            text += (joint if text else "") + f"{row.text} {row.right}".strip()
        return text.replace("\t", " ") or self._spelled_out(event)

    def _spelled_out(self, event: Event) -> str:
        if isinstance(event, Paid):
            payer, payee = self.party(event.payer), self.party(event.payee)
            return say("{sum} from {payer} to {payee}", sum=self.figure(event.amount), payer=payer, payee=payee)
        row = SavedRow(*event.data())
        parties = [self.party(party) for party in (row.party, row.second_party) if party != BANK]
        facts = [row.word, *parties, self.place(self.space(row.space)), row.amount, *row.details]
        return ": ".join(filter(None, [row.kind.capitalize(), ", ".join(str(fact) for fact in facts if fact)]))
