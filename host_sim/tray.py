"""The cards that come with the simulated unit: a tag for each deed and token, already learnt, and one blank."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Literal

from banker import games
from banker.cupboard import is_built_in
from banker.rules.board import Board
from banker.rules.state import State
from host_sim.games import kit_of
from host_sim.unit import Unit


@dataclass(frozen=True)
class Card:
    id: str  # as the firmware knows it, such as "deed:3"
    kind: Literal["deed", "player", "blank"]
    name: str
    short: str
    space: int | None = None

    @property
    def uid(self) -> bytes:
        """Seven bytes, like an NTAG sticker's. Saved folders know their cards by this, so it must never change."""
        return b"\x04" + hashlib.sha256(self.id.encode()).digest()[:6]


BLANK = Card("blank", "blank", "Blank", "Blank")


def board_in_play(unit: Unit) -> Board:
    """The board being set up, or the open game's with its corrections, or between games the first on offer."""
    if state := state_in_play(unit):
        return state.board
    first_edition, _ = games.TITLES[0]
    return (unit.app and unit.app.board) or _boxed_board(at_home(unit, first_edition))


def language_of(unit: Unit) -> str:
    """Empty while it is off."""
    return unit.module("banker.ui.text.language").spoken() if unit.app is not None else ""


def at_home(unit: Unit, edition: str) -> str:
    """The same game's board from the country of the unit's language, if there is one."""
    box = next(box for box in games.BOXES if edition in dict(box.editions))
    language = language_of(unit)[:2]
    return next((own for own, _ in box.editions if language and games.language_of(own) == language), edition)


def state_in_play(unit: Unit) -> State | None:
    """The open game's, unless another is being set up."""
    app = unit.app
    return app.session.state if app and app.session and app.board is app.session.board else None


def cards_for(board: Board) -> list[Card]:
    deeds = [board.spaces[deed] for deed in board.deeds]
    return [
        *(Card(f"deed:{deed.index}", "deed", deed.name, deed.short, deed.index) for deed in deeds),
        *(Card(f"player:{token}", "player", token, token) for token in board.tokens),
        BLANK,
    ]


def card_named(board: Board, name: str) -> Card | None:
    """By its full or short name, whatever the case, spacing and punctuation. "Token Hat" is never a deed."""
    cards = cards_for(board)
    if exact := [card for card in cards if name in (card.name, card.short)]:
        return exact[0]
    wanted = _letters(name)
    shortened = {_letters(printed): _letters(short) for printed, short in kit_of(board).printed_names.items()}
    wanted = shortened.get(wanted, wanted)
    named = (card for card in cards if wanted and wanted in (_letters(card.name), _letters(card.short)))
    tokens = (card for card in cards if card.kind == "player" and wanted == "token" + _letters(card.name))
    return next(named, None) or next(tokens, None)


def card_known_as(unit: Unit, board: Board, card_id: str) -> Card | None:
    """The card to tap for `card_id`: the one that the user has taught the unit, or else the one so printed."""
    known = unit.module("banker.store.cards").Cards(board.id)
    cards = cards_for(board)
    taught = (card for card in cards if known.card(card.uid.hex()) == card_id)
    printed = (card for card in cards if card.id == card_id)
    return next(taught, None) or next(printed, None)


def boards_on(unit: Unit) -> list[Board]:
    """The built-in editions, then the family's own boards that can be read."""
    own = unit.module("banker.store.boards").names()
    boards = [_boxed_board(edition) for edition, _ in games.TITLES if is_built_in(edition, own)]
    for name in own:
        if not is_built_in(name, own):
            with suppress(unit.module("banker.store.errors").Unreadable):
                boards.append(unit.module("banker.cupboard").load(name))
    return boards


def learn_cards(unit: Unit) -> list[str]:
    """Teach a unit that is off the cards that it lacks, in every edition. Returns what went wrong, for the user."""
    save_failed = unit.module("banker.store.errors").SaveFailed
    troubles = []
    for board in boards_on(unit):
        title = board.title
        known = unit.module("banker.store.cards").Cards(board.id)
        if known.trouble == "damaged":
            troubles.append(f"The list of {title} cards was damaged. It is kept, and the tray is learnt afresh.")
        try:
            for card in cards_for(board):
                # Either of these means that the user has made their own choice, or that the work is done.
                if card is not BLANK and card.id not in known.learnt() and not known.card(card.uid.hex()):
                    known.learn(card.uid.hex(), card.id)
        except save_failed:
            troubles.append(f"The {title} cards could not be saved as learnt: the flash is full or cannot be written.")
    return troubles


@cache
def _boxed_board(edition: str) -> Board:
    return Board(games.edition(edition))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
