"""What the unit would say of an event, on one line. An event that it has no words for is spelled out."""

from typing import Any

from banker.rules.notes import BANK, FLOOR
from banker_tools.report.saves import SavedGame


class Wording:
    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._news = game.firmware("ui.news").News
        self._words = game.firmware("ui.words")
        self._detail = game.firmware("ui.rows").DETAIL
        self._misfit = game.firmware("store.steps").MISFIT

    def figure(self, amount: int) -> str:
        return ("\N{MINUS SIGN}" if amount < 0 else "") + str(self._words.figure(self._game.state, abs(amount)))

    def party(self, who: int) -> str:
        try:
            return "On the board" if who == FLOOR else str(self._words.party(self._game.state, who))
        except LookupError:
            return f"Party {who}"

    def space(self, index: int) -> str:
        spaces = self._game.state.board.spaces
        return str(spaces[index].name) if 0 <= index < len(spaces) else ""

    def sentence(self, state: Any, event: Any) -> str:
        try:
            rows = self._news(state, [event]).rows
        except self._misfit:
            rows = []
        text = ""
        for row in [row for row in rows if row.rank < self._detail] or rows:
            joint = " " if row.text[:1].islower() else ". "
            text += (joint if text else "") + f"{row.text} {row.right}".strip()
        return text.replace("\t", " ") or self._spelled_out(event)

    def _spelled_out(self, event: Any) -> str:
        parties = [self.party(who) for who in (event.who, event.other) if who != BANK]
        facts = [event.why, *parties, self.space(event.space), event.amount, *event.items]
        return ": ".join(filter(None, [event.kind.capitalize(), ", ".join(str(fact) for fact in facts if fact)]))
