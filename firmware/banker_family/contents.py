"""The games, cards and boards among a flash's files, read from their bytes."""

from banker import games
from banker.store import lines
from banker.store.errors import Unreadable
from banker.store.names import HEADERS, PREFIX, UNFINISHED
from banker.store.steps import SHAPE_ERRORS, Checkpoint, Step, parse
from banker.ui.text import printed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Files = dict[str, bytes]

BOARD = "board-"
CARDS = "cards-"
MOST_BOARDS = 8
LONGEST_ID = 80
_GAME_FILES = ["header", "header-copy", "checkpoint", "bookmark", "sums"] + [f"tail{index}" for index in range(12)]


def is_id(name: str) -> bool:
    """Of a board or an edition. These are safe on every file system, even one that ignores case."""
    return 0 < len(name) <= LONGEST_ID and not name.strip("abcdefghijklmnopqrstuvwxyz0123456789-")


def is_number(text: str) -> bool:
    return 0 < len(text) < 9 and not text.strip("0123456789") and str(int(text)) == text


def slot_of(path: str) -> int:
    """The game that a file is a working part of, or 0."""
    folder, _, name = path.partition("/")
    known = name in _GAME_FILES or (name.startswith("history/") and is_number(name[8:]))
    return int(folder[len(PREFIX) :]) if known and folder.startswith(PREFIX) and is_number(folder[len(PREFIX) :]) else 0


def ids(files: "Files", prefix: str) -> list[str]:
    return sorted([path[len(prefix) :] for path in files if path.startswith(prefix) and "/" not in path])


def game_files(files: "Files") -> "dict[int, Files]":
    """By slot, and then by path from the game's folder, such as "/header"."""
    found: dict[int, Files] = {}
    for path, content in files.items():
        slot = slot_of(path)
        if slot and UNFINISHED + str(slot) not in files:
            found.setdefault(slot, {})[path[path.find("/") :]] = content
    return found


def document(content: bytes) -> "dict[str, Any]":
    """The object in the first sound line. Raises Unreadable."""
    for line in content.split(b"\n"):
        value = lines.value(lines.decode(line)[1]) if 0 < len(line) <= lines.LONGEST + 9 else None
        if type(value) is dict:
            return value
    raise Unreadable("damaged")


def board(content: bytes) -> "dict[str, Any]":
    """As it is stored. Raises Unreadable."""
    saved = document(content)
    try:
        games.own_edition("", saved)
    except ValueError:
        raise Unreadable("damaged")
    if len(content) > lines.LONGEST:
        raise Unreadable("damaged")
    return saved


def cards(content: bytes) -> dict[str, str]:
    """Tag to card. Raises Unreadable."""
    tags = document(content)
    for uid, card in tags.items():
        if type(card) is not str or not uid or not card or min(uid + card) < " ":
            raise Unreadable("damaged")
        if card.startswith("deed:") and not is_number(card[5:]):
            raise Unreadable("damaged")
    return tags


class SavedGame:
    """Where a game stands, however its steps are spread over its files. Raises Unreadable."""

    def __init__(self, files: "Files") -> None:
        self.header = document(b"\n".join([files.get(name, b"") for name in HEADERS]))
        self._steps: dict[int, bytes] = {}
        self._checkpoints: dict[int, bytes] = {}
        for path, content in files.items():
            if path.startswith("/tail") or path.startswith("/history/") or path == "/checkpoint":  # noqa: PIE810
                for line in content.split(b"\n"):
                    number, text = lines.decode(line) if 0 < len(line) <= lines.LONGEST + 9 else (-1, b"")
                    if number >= 0:
                        (self._checkpoints if text[:1] == b"{" else self._steps)[number] = line
        try:
            self.head = self._replay()
            self.title: str = self.header["title"] + ""
            tokens = self.header.get("tokens", ())
            self.players = ", ".join([printed.player(tokens, name) for name in self.head.state["names"]])
            edition = self.header["id"] + ""
            is_known = self.header["game"] in [box.id for box in games.BOXES]
            # The id goes into the name of the file of cards.
            if min(edition) < " " or min(self.title + self.players) < " " or set(edition) & set("/\\:"):
                raise ValueError
        except SHAPE_ERRORS:
            raise Unreadable("damaged")
        if not is_known:
            raise Unreadable("newer")

    def _replay(self) -> Checkpoint:
        head = parse(self._checkpoints[max(self._checkpoints)])
        if not isinstance(head, Checkpoint):
            raise ValueError
        while isinstance(step := parse(self._steps.get(head.number + 1, b"")), Step):
            head = head.after(step)
        return head

    def includes(self, other: "SavedGame") -> bool:
        """Whether this is that very game, as it stands or played on from there."""
        mine, theirs = self.head, other.head
        if self.header != other.header or mine.state.get("seed") != theirs.state.get("seed"):
            return False
        if 0 in self._checkpoints and other._checkpoints.get(0, self._checkpoints[0]) != self._checkpoints[0]:
            return False
        if any(self._steps.get(number, line) != line for number, line in other._steps.items()):
            return False
        if mine.number == theirs.number:
            return mine.state == theirs.state
        return mine.number > theirs.number and theirs.number in self._steps
