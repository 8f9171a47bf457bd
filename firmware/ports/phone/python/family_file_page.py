"""What the page asks in order to save the family file or to bring one in. Each function takes and gives JSON."""

import json
import os

from touch import open_panel

from banker.store import files, shelf
from banker.store.errors import Unreadable
from banker.ui.screens.history import returning
from banker.ui.text import printed
from banker.ui.text.language import say
from banker.ui.widgets.going import show
from banker.ui.widgets.screen import Choice
from banker_family import contents, family_file
from banker_family.family_file import Refusal
from banker_family.merging import Merge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker_family.contents import Files

_IS_FOLDER = 0x4000
_pieces: list[bytes] = []  # of the file that is coming in


def listing(request: str) -> str:
    """The games that can go in a file, newest first, and the most bytes that one may have."""
    found = []
    for slot in shelf.slots()[::-1]:
        try:
            journal = shelf.open_game(slot)
            header = journal.read_header()
            players = ", ".join([printed.player(header["tokens"], name) for name in journal.state["names"]])
            about = say("{board}: {players}", board=printed.title(header["title"]), players=players)
        except (Unreadable, KeyError, TypeError):
            about = say("Damaged")
        found.append({"slot": slot, "about": about})
    return json.dumps({"games": found, "largest": family_file.LARGEST})


def pack(request: str) -> str:
    """Takes the slots of the games to leave out."""
    unwanted = json.loads(request)
    flash = {path: content for path, content in _flash().items() if contents.slot_of(path) not in unwanted}
    session = open_panel().session
    try:
        content, left_out = family_file.write(flash, session.journal.slot if session else 0)
    except Refusal as refusal:
        return _refused(refusal)
    # `json` would take a minute over the largest file, in which only the line ends need escaping.
    return (
        b'{"text":"' + content.replace(b"\n", b"\\n") + b'","told":' + json.dumps(left_out).encode() + b"}"
    ).decode()


def take_piece(request: str) -> str:
    """Takes where a piece starts, a space, and the piece in base 64, and says whether to go on.

    A whole file would not fit, since the heap cannot grow by more than its own size at once.
    """
    start, piece = request.encode().strip(b'"').split(b" ")  # `json` is slow with long text, and this has no escapes.
    if start == b"0":
        _pieces.clear()
    _pieces.append(family_file.base64.a2b_base64(piece))
    return json.dumps(family_file.is_one(_pieces[0]))


def bring_in(request: str) -> str:
    """Takes the file's size. Its pieces have come before, unless it is too large to read."""
    size: int = json.loads(request)
    content = b"".join(_pieces)[:size]
    _pieces.clear()
    try:
        family_file.check_size(size)
        incoming = family_file.read(content)
        merged = Merge(_flash(), incoming)
        merged.carry_out(_write, _remove)
    except Refusal as refusal:
        return _refused(refusal)
    except OSError:
        return _refused(Refusal(say("The phone could not store it. Delete some saved games, and try again.")))
    open_panel()._cards = None  # It would write its old list back when it next learns a card.
    open_panel().refresh()
    return json.dumps({"told": merged.told, "slot": merged.slots.get(incoming.last, 0)})


def play(request: str) -> str:
    """Takes a slot."""
    open_panel().choose(Choice("play", "", _open, json.loads(request)))
    return "null"


def _open(panel: "Panel", slot: int) -> "Go":
    panel.open_game(slot)
    return show(returning.welcome_back)


def _refused(refusal: Refusal) -> str:
    return json.dumps({"refusal": refusal.args[0]})


def _flash(folder: str = "") -> "Files":
    found = {}
    for name in os.listdir(folder or "."):
        path = folder + name
        if os.stat(path)[0] & _IS_FOLDER:
            found[path + "/"] = b""
            found.update(_flash(path + "/"))
        else:
            found[path] = files.read(path)
    return found


def _write(path: str, content: bytes) -> None:
    if path.endswith("/"):
        os.mkdir(path[:-1])
    else:
        files.replace(path, (content,))


def _remove(path: str) -> None:
    if path.endswith("/"):
        os.rmdir(path[:-1])
    else:
        os.remove(path)
