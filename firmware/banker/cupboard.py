"""Every board that can be played: the built-in editions, then the family's own on the flash."""

from banker import games
from banker.rules.board import Board
from banker.store import boards
from banker.store.errors import Unreadable
from banker.ui.text.language import ENGLISH, spoken


def titles() -> list[tuple[str, str, bool]]:
    """Id, title, and whether it is another country's. One that cannot be read goes by its name."""
    own = boards.names()
    home = spoken()[:2]
    if not any(home in box.languages for box in games.BOXES):
        home = ENGLISH
    found = [
        (edition, title, games.language_of(edition) not in ("", home))
        for edition, title in games.TITLES
        if is_built_in(edition, own)
    ]
    for name in own:
        if not is_built_in(name, own):
            try:
                found.append((name, load(name).title, False))
            except Unreadable:
                found.append((name, name[:19] + " (!)", False))
    return found


def is_built_in(edition: str, own: list[str]) -> bool:
    """A family may have typed in its country's board, and named it so, before that was built in. Theirs stands."""
    return edition in dict(games.TITLES) and (edition not in own or games.language_of(edition) in ("", ENGLISH))


def load(edition: str) -> Board:
    """Raises Unreadable."""
    if is_built_in(edition, boards.names()):
        return Board(games.edition(edition))
    try:
        return Board(games.own_edition(edition, boards.read(edition)))
    except ValueError:
        raise Unreadable("damaged")
