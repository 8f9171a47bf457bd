"""The cardboard on the table, kept by a family that obeys every order on the screen and has nothing else to look at."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from banker.rules.notes import BANK
from banker.rules.state import FREE
from host_sim.games import kit_of

Orders = dict[str, Callable[..., object]]  # by its pattern, what obeys an order, given the pattern's groups


@dataclass
class Pieces:
    """Tokens and holders go by name. Whatever the bank has, or lies as it does at the start, is left out."""

    tokens: dict[str, tuple[int, bool]] = field(default_factory=dict)  # the space, and whether behind bars
    deeds: dict[int, str] = field(default_factory=dict)
    buildings: dict[int, int] = field(default_factory=dict)
    face_down: set[int | str] = field(default_factory=set)  # deeds, and the cards of characters
    cards: dict[str, str] = field(default_factory=dict)  # who holds each of the game's own cards
    marked: set[int] = field(default_factory=set)  # spaces on which one of the game's own markers lies


@dataclass(frozen=True)
class Vocabulary:
    """The box, and patterns for what its orders name."""

    board: Any
    who: str  # a player or a token
    deeds: str  # one, or a list
    place: str


def pieces_of(state: Any) -> Pieces:
    """What ought to be on the table."""
    pieces = Pieces()
    for token, space in enumerate(state.at):
        if state.token_owner(token) not in state.out:
            pieces.tokens[state.token_name(token)] = (space, state.jailed[token] != FREE)
    pieces.deeds = {deed: state.names[owner] for deed, owner in enumerate(state.owner) if owner != BANK}
    kit_of(state.board).load_umpire().add_pieces(pieces, state)
    return pieces


def _either(names: Iterable[str]) -> str:
    return "(?:" + "|".join(re.escape(name) for name in sorted(set(names), key=len, reverse=True)) + r")(?!\w)"


@lru_cache(maxsize=1024)
def _plain_words(pattern: str) -> str:
    """The longest run of letters and spaces that every match must have."""
    outside, groups = re.sub(r"\\.|\[.*?\]", ".", pattern), 1
    while groups:
        outside, groups = re.subn(r"\([^()]*\)", ".", outside)
    return "" if "|" in outside else max(re.findall(r"[A-Za-z ]*(?![?*{])", outside), key=len)


def _spaces_by_name(board: Any) -> dict[str, list[int]]:
    spaces: dict[str, list[int]] = {}
    for space in board.spaces:
        spaces.setdefault(space.short, []).append(space.index)
        plain = space.short.rstrip(" 0123456789") or space.short
        spaces.setdefault(f"{plain} after {board.spaces[space.index - 1].short}", []).append(space.index)
    return spaces


def _jail_names(board: Any) -> list[str]:
    """Whatever is printed on the jail, where a stroke or brackets may part it from Just Visiting."""
    printed = [name for space in board.spaces if space.kind == "jail" for name in (space.name, space.short)]
    parts = [part.strip() for name in printed for part in re.split(r"[/()]| - ", name)]
    return ["Jail", *filter(None, parts)]


class RealBoard:
    """It knows the names that are printed on the box, and never looks at the game once it is laid out."""

    def __init__(self, state: Any, pieces: Pieces | None = None) -> None:
        self.pieces = pieces or pieces_of(state)
        self._board = board = state.board
        self._spaces = _spaces_by_name(board)
        self._umpire = kit_of(board).load_umpire()
        self._names = {*board.tokens, *self.pieces.tokens, *self._umpire.other_names(board)}
        self._mover = ""
        self._last_place = 0  # where a token was last put
        self._orders: list[
            tuple[str, str, Callable[..., object]]
        ] = []  # a word that it must have, its pattern, what obeys it
        self.meet(state.names)

    def read_print(self, board: Any) -> None:
        """A family may correct the order of a Pipe and a Star. No piece moves for that."""
        if board is not self._board and (spaces := _spaces_by_name(board)) != self._spaces:
            self._spaces, self._orders = spaces, []
        self._board = board

    def rename(self, names: dict[str, str]) -> None:
        self.pieces.deeds = {deed: names.get(name, name) for deed, name in self.pieces.deeds.items()}
        self.pieces.cards = {card: names.get(name, name) for card, name in self.pieces.cards.items()}

    def meet(self, players: Iterable[str]) -> None:
        """The family knows who sits at the table."""
        if self._orders and self._names.issuperset(players):
            return
        self._names.update(players)
        who, place = _either(self._names), _either(self._spaces)
        party = _either(self._names | {"Bank"})
        deed = _either(self._board.spaces[deed].short for deed in self._board.deeds)
        deeds = f"{deed}(?:(?:, | and ){deed})*"
        self._deed = re.compile(deed)
        orders: Orders = {
            f"Move to ({place})": self.move_roller,
            f"(?:Move|Put) ({who}) (?:to|on) ({place})": self._put,
            f"Put all tokens on ({place})": self._put_all,
            f"Put ({who}) in {_either(_jail_names(self._board))}": self._imprison,
            f"Take ({who}) off": lambda token: self.pieces.tokens.pop(token, None),
            f"Swap ({who}) for ({who})": self._swap,
            f"({who}) is free": self._release,
            f"({party}) gets all ({who})'s deeds": self._give_all,
            f"({party}) gets ({deeds})": self._give,
            f"Turn ({deeds}|{who}) face (up|down)": self._turn_over,
            **self._umpire.orders(self, Vocabulary(self._board, who, deeds, place)),
        }
        self._orders = [(_plain_words(pattern), r"(?<!\w)" + pattern, obey) for pattern, obey in orders.items()]

    def obey(self, page: str, mover: str = "") -> None:
        """`mover` is the token of whoever has just rolled. An order counts only if it is whole on the page."""
        self._mover = mover
        # The patterns are long and slow to compile, and few pages could hold any one of them.
        likely = [(pattern, obey) for words, pattern, obey in self._orders if words in page]
        found = [(match, obey) for pattern, obey in likely for match in re.finditer(pattern, page)]
        for match, obey in sorted(found, key=lambda pair: pair[0].start()):
            obey(*match.groups())

    def hand_over(self, deed: str, receiver: str) -> None:
        self._give(receiver, deed)

    def move_roller(self, where: str) -> None:
        self._put(self._mover, where)

    def mark_last_place(self, receiver: str) -> None:
        self._give_deed(receiver, self._last_place)

    def mark(self, where: str, is_marked: bool) -> None:
        (self.pieces.marked.add if is_marked else self.pieces.marked.discard)(self._space(where))

    def unmark_last_place(self) -> None:
        self.pieces.marked.discard(self._last_place)

    def deeds_named(self, text: str) -> list[int]:
        return [self._space(name) for name in self._deed.findall(text)]

    def card_orders(self, words: Vocabulary, cards: Mapping[str, str]) -> Orders:
        """For cards that change hands, each with its id by the name that an order gives it."""
        card = "|".join(map(re.escape, cards))
        return {
            f"({words.who}) gets the ({card}) card": lambda who, name: self.pieces.cards.update({cards[name]: who}),
            f"Put the ({card}) card (?:back|away)": lambda name: self.pieces.cards.pop(cards[name], None),
        }

    def _space(self, name: str) -> int:
        spaces = self._spaces[name]
        assert len(spaces) == 1, f"an order names {name!r}, and the board has {len(spaces)} of those"
        return spaces[0]

    def _put(self, token: str, where: str) -> None:
        assert token, f"nobody knows which token is to move to {where}"
        self._last_place = self._space(where)
        self.pieces.tokens[token] = (self._last_place, False)

    def _put_all(self, where: str) -> None:
        for token in self.pieces.tokens:
            self._put(token, where)

    def _imprison(self, token: str) -> None:
        self.pieces.tokens[token] = (self._board.jail, True)

    def _release(self, token: str) -> None:
        if self.pieces.tokens.get(token) == (self._board.jail, True):
            self.pieces.tokens[token] = (self._board.jail, False)

    def _swap(self, old: str, new: str) -> None:
        if old in self.pieces.tokens:
            self.pieces.tokens[new] = self.pieces.tokens.pop(old)

    def _give(self, receiver: str, deeds: str) -> None:
        for deed in self.deeds_named(deeds):
            self._give_deed(receiver, deed)

    def _give_all(self, receiver: str, giver: str) -> None:
        for deed in [deed for deed, owner in self.pieces.deeds.items() if owner == giver]:
            self._give_deed(receiver, deed)

    def _give_deed(self, receiver: str, deed: int) -> None:
        self.pieces.deeds[deed] = receiver
        if receiver == "Bank":  # whose pile has no way up
            del self.pieces.deeds[deed]
            self.pieces.face_down.discard(deed)

    def _turn_over(self, names: str, way: str) -> None:
        things: list[int | str] = [*self.deeds_named(names)]
        for thing in things or [names]:
            (self.pieces.face_down.add if way == "down" else self.pieces.face_down.discard)(thing)
