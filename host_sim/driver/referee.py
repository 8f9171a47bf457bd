"""Watches a unit after every input, and checks what must always hold of its screen and its game."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from banker.rules.events import GameEnded, Paid
from banker.rules.game import MAX_PLAYERS
from banker.rules.notes import FLOOR, POT, Event
from banker.rules.tasks import Auction, Bidding, EndTurn, Offer
from banker.store import changes
from host_sim.device.chips.ssd1306 import HEIGHT, WIDTH
from host_sim.driver.onlooker import Onlooker
from host_sim.games import kit_of
from host_sim.unit import Unit, Word


class Referee:
    """`states` gains the saved state after each command.

    `seen` counts the events by class. It also counts payments and endings by their cause, such as "rent".
    """

    def __init__(self, unit: Unit, checks_layout: bool = True) -> None:
        self._unit = unit
        self._checks_layout = checks_layout
        self.onlooker = Onlooker(unit)
        self.states: list[dict[str, Any]] = []
        self.seen: Counter[type[Event] | str] = Counter()
        self._numbers: list[int] = []  # of the command that led to each of `states`
        self._undone: list[tuple[int, dict[str, Any]]] = []
        self._game: tuple[int, int] | None = None
        self._standing = 0
        self._newest = 0

    def __call__(self) -> None:
        unit = self._unit
        if unit.crashes:
            raise AssertionError("the firmware crashed") from unit.crashes[0]
        if self._checks_layout:
            # A die is among the words too, by its number.
            check_layout(unit.words() + [cell for cell in unit.pictures() if not cell.text.startswith("die-")])
        session = unit.app and unit.app.session
        if not session:
            return
        journal = session.journal
        standing = journal.standing.number
        game = (journal.slot, session.state.seed)  # A new game may take a deleted one's slot.
        if game != self._game:
            self._game, self._newest, self.states = game, standing, [journal.state]
            self._numbers, self._undone = [standing], []
        elif standing > self._newest:
            if journal.standing.standing_before != self._standing:
                # One press took several steps, so the state before the last comes from the journal.
                self.states = [changes.apply(journal.state, journal.standing.changes, True)]
                self._numbers = [journal.standing.standing_before]
            self._newest, self._undone = standing, []
            self._check_command(session.state, session.state.game.read_events(journal.standing.events))
            self._add(standing, journal.state)
        elif standing != self._standing:
            # One undo or redo takes several steps, if the computer made some of them.
            while self._numbers and self._numbers[-1] > standing:
                self._undone.append((self._numbers.pop(), self.states.pop()))
            while self._undone and self._undone[-1][0] <= standing:
                self._add(*self._undone.pop())
            if self._numbers[-1:] == [standing]:
                assert _is_restored(session, self.states[-1]), "undo or redo did not restore the state"
            else:
                self._add(standing, journal.state)  # It has gone past the states that were seen.
        else:
            assert journal.state == self.states[-1], "the state changed without a command"
        self._standing = standing
        self.onlooker()

    def _add(self, number: int, state: dict[str, Any]) -> None:
        self._numbers.append(number)
        self.states.append(state)

    def _check_command(self, state: Any, events: Sequence[Event]) -> None:
        before = self.states[-1]
        moved: Counter[tuple[int, int]] = Counter()
        for event in events:
            self.seen[type(event)] += 1
            if isinstance(event, Paid | GameEnded):
                self.seen[event.why] += 1
            if isinstance(event, Paid):
                assert event.amount > 0
                moved[event.payer, event.space if event.payer == FLOOR else 0] -= event.amount
                moved[event.payee, event.space if event.payee == FLOOR else 0] += event.amount
        for player, (cash, had) in enumerate(itertools.zip_longest(state.cash, before["cash"], fillvalue=0)):
            assert cash == had + moved[player, 0] >= 0, f"the ledger does not explain {state.names[player]}'s cash"
        assert state.pot == before["pot"] + moved[POT, 0] >= 0, "the ledger does not explain the pot"
        gained = {space: amount for (party, space), amount in moved.items() if party == FLOOR}
        kit_of(state.board).load_umpire().check_floor(state, before, gained)
        check_position(state)


def _is_restored(session: Any, saved: dict[str, Any]) -> bool:
    """An old save lacks the fields and options added since, which the state in play has."""
    playing = session.state.data()
    playing["options"] = {name: playing["options"][name] for name in saved["options"]}
    return bool(session.journal.state == saved == {field: playing[field] for field in saved})


def check_position(state: Any) -> None:
    for player in state.out:
        assert not state.cash[player] and player not in state.owner, "someone who is out still has something"
    assert min(*state.cash, state.pot) >= 0, "someone holds less than nothing"
    assert len(set(state.names)) == len(state.names) == len(state.cash) <= MAX_PLAYERS, "the seats do not add up"
    for space, misses in zip(state.at, state.jailed, strict=True):
        assert misses < 0 or space == state.board.jail, "a prisoner is not in jail"
        assert state.board.spaces[space].kind != "go_to_jail", "a token rests on Go To Jail"
    asked = state.tasks[-1]
    assert asked.player not in state.out or isinstance(asked, Auction)
    if isinstance(asked, Offer):
        assert state.owner[asked.space] < 0, "a deed that is owned is on offer"
    if isinstance(asked, Bidding):
        assert (type(state.tasks[-2]), state.tasks[-2].space) == (Auction, asked.space), "a bid has no auction"
    if kit_of(state.board).has_turns and not state.winners:
        assert [type(task) for task in state.tasks].count(EndTurn) == 1, "the turn would not end once"
    kit_of(state.board).load_umpire().check_position(state)


def check_layout(words: Sequence[Word]) -> None:
    for fault, _ in layout_faults(words):
        raise AssertionError(f"{fault}, among {[word.text for word in words]}")


def layout_faults(words: Sequence[Word]) -> Iterator[tuple[str, list[str]]]:
    """Each with the texts that it is about."""
    for word in words:
        if not (0 <= word.x <= WIDTH - word.width and 0 <= word.y <= HEIGHT - word.height):
            yield f"clipped: {word.text!r}", [word.text]
    for one, other in itertools.combinations(words, 2):
        if (
            one.y < other.y + other.height
            and other.y < one.y + one.height
            and one.x < other.x + other.width
            and other.x < one.x + one.width
        ):
            yield f"{one.text!r} overlaps {other.text!r}", [one.text, other.text]
