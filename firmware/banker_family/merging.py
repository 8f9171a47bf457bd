"""Adds a family file to a flash, and replaces nothing that is there."""

from banker import games
from banker.games.classic.own_board import LONGEST_TITLE
from banker.store import lines
from banker.store.errors import Unreadable
from banker.store.names import PREFIX, SEGMENTS, UNFINISHED
from banker.ui.text import printed
from banker.ui.text.language import phrase, say, say_count
from banker_family import contents
from banker_family.contents import BOARD, CARDS, LONGEST_ID, MOST_BOARDS
from banker_family.family_file import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from banker_family.contents import Files
    from banker_family.family_file import FamilyFile


class Merge:
    """Works out what to write, and writes nothing until `carry_out`. Raises Refusal."""

    def __init__(self, here: "Files", incoming: "FamilyFile") -> None:
        self.files: Files = {}  # to write; a folder's path ends with a slash
        self.told: list[str] = []
        self.slots: dict[int, int] = {}  # where each of the file's games is to be found afterwards
        self._here = here
        self._markers: list[str] = []
        self._titles = {edition: printed.title(title) for edition, title in games.TITLES}
        self._add_games(incoming)
        homes = {name: self._add_board(name, incoming) for name in contents.ids(incoming.files, BOARD)}
        boards = len(contents.ids(here, BOARD)) + len(contents.ids(self.files, BOARD))
        if boards > MOST_BOARDS and contents.ids(self.files, BOARD):
            text = phrase("That would make {count} boards, and the limit is {limit}. Remove some, and try again.")
            raise Refusal(say(text, count=boards, limit=MOST_BOARDS))
        for name in contents.ids(incoming.files, CARDS):
            tags, home = contents.cards(incoming.files[CARDS + name]), homes.get(name, name)
            self._add_cards(home, tags)
            # A game finds its cards by the name that its board had when it began.
            if home != name and any(game.header["id"] == name for game in incoming.games.values()):
                self._add_cards(name, tags)

    def carry_out(self, write: "Callable[[str, bytes], object]", remove: "Callable[[str], object]") -> None:
        """If a write fails, all is taken back. If the power goes, a marker hides each game that is not whole."""
        done = []
        # Lists of cards that grow go last, since putting one back takes a write.
        order = self._markers + [path for _, path in sorted([(path in self._here, path) for path in self.files])]
        try:
            for path in order:
                write(path, self.files.get(path, b""))
                done.append(path)
        except Exception:
            for path in reversed(done):
                if path in self._here:
                    write(path, self._here[path])
                else:
                    remove(path)
            raise
        for marker in self._markers:
            remove(marker)

    def _add_games(self, incoming: "FamilyFile") -> None:
        held: dict[int, contents.SavedGame] = {}
        for slot, parts in contents.game_files(self._here).items():
            try:
                held[slot] = contents.SavedGame(parts)
            except Unreadable:
                pass
        tops = [path.split("/")[0].rpartition("-") for path in self._here]
        free = 1 + max([int(end) for top, _, end in tops if top + "-" in (PREFIX, UNFINISHED) and end.isdigit()] + [0])
        for theirs in sorted(incoming.games):
            game = incoming.games[theirs]
            same = [(held[slot].head.number, slot) for slot in held if held[slot].includes(game)]
            earlier = [slot for slot in held if game.includes(held[slot])]
            if same:
                steps, slot = max(same)
                text = phrase("{game} is here already, as game {number}.")
                if steps > game.head.number:
                    text = phrase("{game} is here already, as game {number}, and has been played further.")
            else:
                slot, free = free, free + 1
                text = phrase("{game} is now game {number}.")
                if earlier:
                    text = phrase(
                        "{game} is now game {number}. It goes on from game {earlier}, which is kept as it was."
                    )
                folder = PREFIX + str(slot)
                self._markers.append(UNFINISHED + str(slot))
                self.files[folder + "/"] = self.files[folder + SEGMENTS] = b""
                self.files.update({folder + path: content for path, content in incoming.game_files[theirs].items()})
                held[slot] = game
            self.slots[theirs] = slot
            about = f"{printed.title(game.title)} ({game.players})"
            self.told.append(say(text, game=about, number=slot, earlier=max(earlier + [0])))

    def _add_board(self, name: str, incoming: "FamilyFile") -> str:
        """Returns the name that it has here."""
        content = incoming.files[BOARD + name]
        board = contents.board(content)
        title, home, number = board["title"], name, 1
        while True:
            held = self.files.get(BOARD + home, self._here.get(BOARD + home))
            if held is not None and _board_or_none(held) == board:
                self.told.append(say("The board {title} is here already.", title=board["title"]))
                break
            reserved = home in dict(games.TITLES) or (number > 1 and BOARD + home in incoming.files)
            if held is None and not reserved:
                self.files[BOARD + home] = content if number == 1 else lines.encode(0, board)
                text = phrase("The board {title} is added.")
                if number > 1:
                    text = phrase("The board {title} differs from the one here, which is kept. It is added as {other}.")
                self.told.append(say(text, title=title, other=board["title"]))
                break
            number += 1
            ending = " " + str(number)
            home = name[: LONGEST_ID - len(ending)] + "-" + str(number)
            board["title"] = title[: LONGEST_TITLE - len(ending)].rstrip() + ending
        self._titles[home] = board["title"]
        return home

    def _add_cards(self, name: str, theirs: dict[str, str]) -> None:
        path, title = CARDS + name, self._titles.get(name, name)
        held = self.files.get(path, self._here.get(path))
        try:
            own = contents.cards(held) if held else {}
        except Unreadable:
            text = phrase(
                "The list of {title} cards here cannot be read. It is left alone, and the file keeps its own."
            )
            self.told.append(say(text, title=title))
            return
        learnt = set(own.values())
        new = {uid: card for uid, card in theirs.items() if uid not in own and card not in learnt}
        clashes = len([uid for uid in theirs if uid not in new and own.get(uid) != theirs[uid]])
        if new:
            own.update(new)
            try:
                self.files[path] = lines.encode(0, own) * 2
            except ValueError:
                raise Refusal(say("The list of {title} cards would be over 16 KB, the limit.", title=title))
            self.told.append(
                say_count(
                    "{count} card is learnt for {title}.",
                    "{count} cards are learnt for {title}.",
                    len(new),
                    title=title,
                )
            )
        if clashes:
            text = say_count(
                "{count} card for {title} is learnt differently here, and stays so. The file keeps its own.",
                "{count} cards for {title} are learnt differently here, and stay so. The file keeps its own.",
                clashes,
                title=title,
            )
            self.told.append(text)
        if not new and not clashes:
            self.told.append(say("The cards for {title} are here already.", title=title))


def _board_or_none(content: bytes) -> "dict[str, Any] | None":
    try:
        return contents.board(content)
    except Unreadable:
        return None
