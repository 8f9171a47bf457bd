"""The shelf of saved games: going back to one, or deleting it."""

from banker import session
from banker.rules.game import MAX_NAME
from banker.store import shelf
from banker.store.errors import Unreadable
from banker.store.steps import MISFIT
from banker.ui import dialogs, undoing, words
from banker.ui.menu import Menu
from banker.ui.rows import Big, Row, heading
from banker.ui.widgets import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True

_LETTERS = 25  # of small print, across the screen


def menu(panel: "Panel") -> "Screen":
    choices = []
    for slot in shelf.slots()[::-1]:
        progress, players = _summary(slot)
        choices.append(Choice(f"Game {slot}", _game, slot, progress, players, right=progress, note=players))
    return Menu([heading("Saved games")], choices or [Choice("None yet", dialogs.back)])


def _summary(slot: int) -> tuple[str, str]:
    """From the saved data alone, so that listing a game loads none of its rules."""
    try:
        saved = shelf.open_game(slot).state
        names = [name[:MAX_NAME] for name in saved["names"]]
        # A game with no tokens to move counts its payments as rounds.
        progress = f"round {saved['round'] + 1}" if saved["at"] else words.count(saved["round"], "payment")
        if saved["winners"]:
            progress = "over"
    except Unreadable as error:
        return "unread", "Needs newer firmware" if error.reason == "newer" else "Damaged"
    except MISFIT:
        return "unread", "Damaged"
    shown = len(names)
    while True:
        players = ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
        if len(players) <= _LETTERS:
            return progress, players
        shown -= 1


def _game(panel: "Panel", slot: int, progress: str, players: str) -> "Screen":
    choices = [Choice("Play", _open, slot), Choice("Delete", _confirm_delete, slot, players)]
    return Dialog([Big(f"Game {slot}", "", progress), Row(players)], choices)


def _open(panel: "Panel", slot: int) -> None:
    panel.put_away()
    game = session.Session(shelf.open_game(slot))
    panel.settings.set("game", slot)
    panel.use(game)
    panel.open(undoing.welcome_back)


def _confirm_delete(panel: "Panel", slot: int, players: str) -> "Screen":
    return dialogs.confirm([Big("Delete?"), Row(players), Row("No undo for this.")], Choice("Delete", _delete, slot))


def _delete(panel: "Panel", slot: int) -> None:
    shelf.delete(slot)
    if panel.session and panel.session.journal.slot == slot:
        panel.use(None)
    else:
        panel.back(2)
