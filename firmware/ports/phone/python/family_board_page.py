"""Lists, checks, saves and removes the family's boards for the page. Each function takes and gives JSON."""

import json
import os

from family_alphabet import PhoneAlphabet
from touch import open_panel

from banker.store import boards, files
from banker.store.errors import Unreadable
from banker.ui.text import printed
from banker.ui.text.language import say
from banker_family import board_form, contents
from banker_family.contents import MOST_BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_alphabet = PhoneAlphabet()


def listing(request: str) -> str:
    """A board that cannot be read has no title."""
    held = [{"id": name, "title": board["title"] if board else ""} for name, board in _held().items()]
    full = say("There are {count} boards already, the limit. Remove one to make another.", count=MOST_BOARDS)
    return json.dumps(
        {
            "boards": sorted(held, key=lambda board: board["id"]),
            "starts": [{"id": board.id, "title": printed.title(board.title)} for board in board_form.starts()],
            "full": full if len(held) >= MOST_BOARDS else "",
        }
    )


def begin(request: str) -> str:
    """Takes the id of a board to edit, or of an edition to start from."""
    asked = json.loads(request)
    _learn(asked)
    return _answer(board_form.begin(_alphabet, asked["id"], _held()))


def check(request: str) -> str:
    """Takes a `form`. With `save`, it is stored if it has no problem."""
    asked = json.loads(request)
    _learn(asked)
    checked = board_form.Checked(_alphabet, asked["form"], _held())
    is_saved = bool(asked.get("save")) and not checked.problems and not _alphabet.unspelt
    if is_saved:
        boards.write(checked.id, checked.board)
        open_panel().refresh()
    return _answer(
        {
            "title": checked.board["title"],
            "shorts": [space[1] for space in checked.board["spaces"]],
            "hint": checked.hint,
            "problems": checked.problems,
            "warnings": checked.warnings,
            "saved": is_saved,
        }
    )


def remove(request: str) -> str:
    """Takes an id. The board's learnt cards stay, since a saved game may need them."""
    name = json.loads(request)
    if name in boards.names():
        os.remove(boards.PREFIX + name)
        open_panel().refresh()
    return "null"


def _learn(asked: "dict[str, Any]") -> None:
    _alphabet.spellings.update(asked.get("spellings", {}))
    _alphabet.unspelt.clear()


def _answer(result: object) -> str:
    """The page is to ask again, with `spellings` for any letters that are `unspelt`."""
    return json.dumps({"unspelt": list(_alphabet.unspelt)} if _alphabet.unspelt else result)


def _held() -> "dict[str, dict[str, Any] | None]":
    found: dict[str, dict[str, Any] | None] = {}
    for name in boards.names():
        try:
            found[name] = contents.board(files.read(boards.PREFIX + name))
        except Unreadable:
            found[name] = None
    return found
