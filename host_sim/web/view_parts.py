"""The shapes in which the page is given a game to draw. Whatever takes a rule to work out is already worked out."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class TokenView:
    name: str
    initials: str
    seat: int
    jailed: bool
    face_down: bool = False


@dataclass
class SpaceView:
    short: str
    colour: str  # a deed's group
    note: str  # its price, or else its owner
    facts: list[str]  # all of it in words, for the tooltip and for screen readers
    icon: str = ""  # one of the board's `icons`
    owner: int | None = None
    mortgaged: bool = False
    buildings: list[str] = field(default_factory=list)
    coins: int = 0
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
    tokens: list[TokenView] = field(default_factory=list)
    cash_icon: str = ""
    points: int | None = None
    trophies: list[str] = field(default_factory=list)


@dataclass
class BoardView:
    game: str  # for the style sheets
    title: str
    spaces: list[SpaceView]
    players: list[PlayerView] = field(default_factory=list)
    card_seats: dict[str, int] = field(default_factory=dict)  # by the name on a player card, who plays it
    icons: str = ""  # the address of the game's own symbols
    extras: dict[str, Any] = field(default_factory=dict)  # for the game's own scripts to draw
    note: str = ""

    def add_note(self, note: str) -> None:
        self.note += " · " + note
