"""The shelf of saved games: going back to one, or deleting it."""

from banker.rules.game import MAX_NAME
from banker.store import shelf
from banker.store.errors import Unreadable
from banker.store.steps import SHAPE_ERRORS
from banker.ui.screens import dialogs
from banker.ui.screens.history import returning
from banker.ui.text import printed, words
from banker.ui.text.language import say, say_count
from banker.ui.text.words import LETTERS, cut
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import HOME, back_to, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, one_line, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_LIST = "saved-games"


class _Summary:
    """From the saved data alone, so that listing a game loads none of its rules."""

    def __init__(self, slot: int) -> None:
        self.slot = slot
        self.name = say("Game {number}", number=slot)
        # Translators: Of a saved game that cannot be read.
        self.progress = say("unread")
        self.board = say("Damaged")
        self.players: list[str] = []
        try:
            self._read()
        except Unreadable as error:
            if error.reason == "newer":
                self.board = say("Needs an update")
        except SHAPE_ERRORS:
            pass

    def _read(self) -> None:
        journal = shelf.open_game(self.slot)
        saved, header = journal.state, journal.read_header()
        players = [printed.player(header["tokens"], str(name)[:MAX_NAME]) for name in saved["names"]]
        if saved["winners"]:
            # Translators: Of a saved game that has ended.
            progress = say("over")
        elif saved["at"]:
            progress = say("round {number}", number=saved["round"] + 1)
        else:  # A game with no tokens to move counts its payments as rounds.
            progress = say_count("{count} payment", "{count} payments", int(saved["round"]))
        self.board = cut(printed.title(str(header["title"])))
        self.players, self.progress = players, progress

    def named(self, letters: int) -> str:
        """As many of the players as fit."""
        names = self.players
        for shown in range(len(names), 0, -1):
            text = ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
            if len(text) <= letters:
                return text
        return words.players(len(names)) if names else ""

    def choice(self) -> Choice:
        right, note = self.progress, self.board
        if self.players:
            right = cut(self.board, LETTERS - 1 - len(self.name))
            room = LETTERS - len(say("{title}: {value}", title=self.progress, value=""))
            note = cut(say("{title}: {value}", title=self.progress, value=self.named(room)))
        return Choice(f"game:{self.slot}", self.name, _game, self, right=right, note=note)

    def rows(self) -> list[Row]:
        return [one_line(self.board), one_line(self.named(LETTERS))]


def menu(panel: "Panel") -> "Go":
    """The games are read once, and not each time that the list comes back into view."""
    slots = shelf.slots()[::-1]
    games: list[_Summary] = []
    for slot in slots:
        panel.progress(say("Reading the games"), len(games), len(slots))
        games.append(_Summary(slot))
    return show(_list, games)


def _list(panel: "Panel", games: list[_Summary]) -> "Screen":
    slots = shelf.slots()
    choices = [game.choice() for game in games if game.slot in slots]
    screen = Menu([heading(say("Saved games"))], choices or [Choice("none", say("None yet"), dialogs.back)])
    screen.id = _LIST
    return screen


def _game(panel: "Panel", game: _Summary) -> "Screen":
    choices = [Choice("play", say("Play"), _open, game.slot), Choice("delete", say("Delete"), _confirm_delete, game)]
    return Dialog([Big(game.name, "", game.progress)] + game.rows(), choices)


def _open(panel: "Panel", slot: int) -> "Go":
    panel.open_game(slot)
    return show(returning.welcome_back)


def _confirm_delete(panel: "Panel", game: _Summary) -> "Screen":
    core = [Big(say("Delete?"), game.name, game.progress)] + game.rows() + [small(say("No undo for this."))]
    return dialogs.confirm(core, Choice("delete", say("Delete"), _delete, game.slot))


def _delete(panel: "Panel", slot: int) -> "Go":
    panel.progress(say("Deleting the game"))
    shelf.delete(slot)
    if panel.session and panel.session.journal.slot == slot:
        panel.forget_game()
        return HOME
    return back_to(_LIST)
