"""What the page draws of a game, read from the rules' state. A new game adds what lies on its board here."""

from dataclasses import dataclass, field
from typing import cast

from banker.rules.board import Board, Space
from banker.rules.classic.state import HOTEL, ClassicState
from banker.rules.notes import BANK
from banker.rules.state import FREE, State

_MOST_INITIALS = 3


@dataclass
class TokenView:
    name: str
    initials: str
    seat: int
    jailed: bool


@dataclass
class SpaceView:
    short: str
    colour: str  # a deed's group
    note: str  # its price, or else its owner
    facts: list[str]  # all of it in words, for the tooltip and for screen readers
    owner: int | None = None
    mortgaged: bool = False
    buildings: list[str] = field(default_factory=list)
    tokens: list[TokenView] = field(default_factory=list)


@dataclass
class PlayerView:
    name: str
    initials: str
    seat: int
    cash: str
    status: str
    current: bool
    out: bool


@dataclass
class BoardView:
    title: str
    spaces: list[SpaceView]
    players: list[PlayerView] = field(default_factory=list)
    note: str = ""


def empty_board(board: Board) -> BoardView:
    return BoardView(board.title, [_bare_space(board, space) for space in board.spaces])


def board_of(state: State) -> BoardView:
    view = empty_board(state.board)
    view.players = [_player(state, seat) for seat in range(len(state.names))]
    view.note = f"Round {state.round + 1}" + (f" · {_money(state.board, state.pot)} in the pot" if state.pot else "")
    for space, owner in zip(view.spaces, state.owner, strict=True):
        if owner != BANK:
            space.owner, space.note = owner, state.names[owner]
            space.facts.append(f"owned by {state.names[owner]}")
    # By name, since each unit has its own copy of the rules' classes.
    if state.board.game == "classic":
        _add_buildings_and_mortgages(view, cast(ClassicState, state))
    _add_tokens(view, state)
    return view


def _bare_space(board: Board, space: Space) -> SpaceView:
    price = _money(board, space.price) if space.price else ""
    return SpaceView(space.short, space.group, price, [space.name, price] if price else [space.name])


def _player(state: State, seat: int) -> PlayerView:
    name, out = state.names[seat], seat in state.out
    current = seat in state.winners if state.winners else seat == state.turn and not out
    jailed = any(misses != FREE and state.token_owner(token) == seat for token, misses in enumerate(state.jailed))
    statuses = {"winner": seat in state.winners, "out": out, "in jail": jailed, "to play": current}
    status = next((status for status, holds in statuses.items() if holds), "")
    cash = _money(state.board, state.cash[seat])
    return PlayerView(name, _initials(name, state.names), seat, cash, status, current, out)


def _add_buildings_and_mortgages(view: BoardView, state: ClassicState) -> None:
    for space, level in zip(view.spaces, state.houses, strict=True):
        if level:
            space.buildings = ["hotel"] if level == HOTEL else ["house"] * level
            count = len(space.buildings)
            space.facts.append(f"{count} {space.buildings[0]}{'s' if count > 1 else ''}")
    if state.mortgaged:
        view.note += " · Striped deeds are mortgaged"
    for deed in state.mortgaged:
        view.spaces[deed].mortgaged = True
        view.spaces[deed].facts.append("mortgaged")


def _add_tokens(view: BoardView, state: State) -> None:
    names = [state.token_name(token) for token in range(len(state.at))]
    for token, name in enumerate(names):
        seat, jailed = state.token_owner(token), state.jailed[token] != FREE
        if seat not in state.out:
            space = view.spaces[state.at[token]]
            space.tokens.append(TokenView(name, _initials(name, names), seat, jailed))
            space.facts.append(f"{name} is {'in jail' if jailed else 'here'}")


def _initials(name: str, names: list[str]) -> str:
    """The fewest letters that tell this name from the others."""
    for length in range(1, _MOST_INITIALS):
        if [other[:length] for other in names].count(name[:length]) == 1:
            return name[:length]
    return name[:_MOST_INITIALS]


def _money(board: Board, amount: int) -> str:
    return f"{board.currency}{amount}"
