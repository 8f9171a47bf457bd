"""Reads each screen as the family does, and objects if the real board or a purse has been left behind."""

import re
from collections.abc import Sequence
from typing import Any

from banker.rules.events import Paid, Rolled
from host_sim.driver.reading import Reader
from host_sim.driver.real_board import Pieces, RealBoard, pieces_of
from host_sim.games import kit_of
from host_sim.unit import Unit

_FOOTER_Y = 54
_NUMBER = re.compile(r"\d+")
_NAMELESS_PURSE = re.compile(r"[Yy]ou have|I have")  # The computer speaks of its own cash.
_HISTORY = ("log", "log-entry", "undo")  # These screens quote old orders.


class Onlooker:
    """`checks` counts the times that the board was compared."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._reader = Reader(unit)
        self.board: RealBoard | None = None
        self.checks = 0
        self._step = ((0, 0), 0)  # the game, and its newest step
        self._first_seen = self._step
        self._believed: dict[str, int] = {}  # each purse, as it was last shown
        self._payments: Sequence[Paid] = ()  # of the newest step
        self._names: list[str] = []
        self._read = ""  # since that step
        self._read_out: Any = None  # a backlog that was read to its end: nobody clears the board for it twice
        self._set_up: RealBoard | None = None  # a second box, laid out from Set up the board

    def __call__(self) -> None:
        session, panel = self._unit.app.session, self._unit.app.panel
        page = self._page()
        if panel.screen.id.startswith("paper:"):
            self.board = None  # The table is telling the unit how the board stands.
        board = self._follow(session)
        state = session.state
        board.read_print(state.board)
        board.meet(state.names)
        self._follow_names(board, state.names)
        if self._follow_set_up(panel, page, state) or panel.screen.id in _HISTORY:
            return
        if self._step != self._first_seen:  # whose news may be of a game that a test has rearranged
            board.obey(page, _mover(session))
        if handed := re.match(r"To (.+?) .*Hand over (.+)$", page):
            board.hand_over(
                handed[2], session.state.names[session.events[0].fix.owner] if handed[1] != "Bank" else "Bank"
            )
        self._read += " " + page
        for name, amount in _purses(state).items():
            if _has_number(page, amount) and (name in page or _NAMELESS_PURSE.search(page)):
                self._believed[name] = amount
        if page and panel.at_prompt and self._is_on_answer():
            self._compare(board, state)

    def _follow_names(self, board: RealBoard, names: Sequence[str]) -> None:
        """In Party Mode a player is called after their new character, and keeps their cards and purse."""
        renamed = {old: new for old, new in zip(self._names, names, strict=False) if old != new}
        self._names = list(names)
        board.rename(renamed)
        self._believed = {renamed.get(name, name): amount for name, amount in self._believed.items()}

    def _is_on_answer(self) -> bool:
        return self._unit.app.keypad.view.chosen() is not None

    def _page(self) -> str:
        """Rows are drawn from the top, each from the left, so this is the order of reading."""
        return self._reader.page([word.text for word in self._unit.words() if word.y < _FOOTER_Y and word.text])

    def _follow(self, session: Any) -> RealBoard:
        game = (session.journal.slot, session.state.seed)  # A new game may take a deleted one's slot.
        step = (game, session.journal.newest.number)
        is_rewind = session.backlog.action in ("undo", "redo") and bool(session.backlog.earlier)
        is_next = 0 <= step[1] - self._step[1] <= 1 or (is_rewind and bool(session.state.computer))
        if not self.board or step[0] != self._step[0] or not is_next:
            # Another game, or steps that were taken while nobody looked.
            self.board, self._first_seen = RealBoard(session.state), step
            self._believed, self._payments = _purses(session.state), ()
            self._names, self._read, self._set_up = [], "", None
        elif step != self._step:
            is_plain = session.backlog.action == "do"
            self._payments = [event for event in session.events if isinstance(event, Paid) and is_plain]
            self._read = ""
        self._step = step
        return self.board

    def _follow_set_up(self, panel: Any, page: str, state: Any) -> bool:
        """True on a page of Set up the board."""
        backlog = panel.game.backlog
        is_again, self._read_out = backlog is self._read_out, backlog if backlog.is_read else None
        if "check the whole board:" in page and self.board and self._step != self._first_seen and not is_again:
            self.board.pieces = Pieces()
        if panel.screen.id != "board-list":
            self._set_up = None
            return False
        if page.startswith("Set up the board"):
            self._set_up = RealBoard(state, Pieces())
        if self._set_up:
            self._set_up.obey(page)
            if self._is_on_answer():
                _assert_same(self._set_up.pieces, state, "Set up the board")
        return True

    def _compare(self, board: RealBoard, state: Any) -> None:
        self.checks += 1
        kit = kit_of(state.board)
        reasons = kit.load_umpire().reasons
        if kit.has_turns:  # Without a board, the prompt itself is the list of purses.
            _assert_same(board.pieces, state, f"Reading {self._read!r}")
            for name, amount in _purses(state).items():
                assert self._believed.get(name, 0) == amount, f"{name}'s new balance is not in {self._read!r}"
        for payment in self._payments:
            sums = _ways_to_total(payment, self._payments)
            told = f"a payment of {payment.amount} for {payment.why}"
            assert any(_has_number(self._read, amount) for amount in sums), f"{told} is not in {self._read!r}"
            if reasons and payment.why != "start":
                assert re.search(reasons[payment.why], self._read), f"{told} has no reason in {self._read!r}"
        self._payments = ()


def _assert_same(pieces: Pieces, state: Any, how: str) -> None:
    real, wanted = vars(pieces), vars(pieces_of(state))
    for kind in real:
        assert real[kind] == wanted[kind], f"{how} leaves {kind} as {real[kind]}, not {wanted[kind]}"


def _mover(session: Any) -> str:
    state = session.state
    for event in session.events:
        if isinstance(event, Rolled):
            own = [token for token in range(len(state.at)) if state.token_owner(token) == event.player]
            return str(state.token_name(own[0])) if len(own) == 1 else ""
    return ""


def _purses(state: Any) -> dict[str, int]:
    return {**{state.names[player]: state.cash[player] for player in state.players()}, "Pot": state.pot}


def _has_number(text: str, number: int) -> bool:
    return str(number) in _NUMBER.findall(text)


def _ways_to_total(payment: Paid, payments: Sequence[Paid]) -> set[int]:
    """Alone, or with the others of its cause: all, from the same payer, to the same payee, or both."""
    kin = [other for other in payments if other.why == payment.why]
    return {payment.amount} | {
        sum(other.amount for other in kin if all(getattr(other, side) == getattr(payment, side) for side in sides))
        for sides in ((), ("payer",), ("payee",), ("payer", "payee"))
    }
