"""The Speed Die in a plain turn: entering the family's own, and telling what it did."""

from banker.games.classic.rules.commands import Roll
from banker.games.classic.rules.events import BankerLed, ThrewSpeedDie
from banker.games.classic.rules.speed_die import pips
from banker.rules.events import Rolled
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.going import show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import DETAIL, heading
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.screens.play.news import News
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def name_of(face: str) -> str:
    return say("Bus") if face == "bus" else say("Banker") if face == "banker" else face


def enter(panel: "Panel", white: tuple[int, int]) -> "Screen":
    """The likeliest face comes first, and the list goes round, so none is more than two presses away."""
    choices = []
    for face in ("banker", "bus", "1", "2", "3"):
        choices.append(Safe("face:" + face, name_of(face), _entered, white, face))
        choices[-1].picture = "die-" + face if pips(face) else face
    screen = Menu([heading(say("Speed Die"))], choices)
    screen.id = "speed-die"
    return screen


def _entered(panel: "Panel", white: tuple[int, int], face: str) -> "Go":
    """Only the bus needs each white die, and only a total from 5 to 9 leaves them in doubt."""
    if face == "bus" and white[0] != white[1] and 5 <= sum(white) <= 9:
        return show(_which_dice, sum(white))
    return dialogs.play(panel, Roll(white, face))


def _which_dice(panel: "Panel", total: int) -> "Screen":
    choices = [
        answer(
            say("{others} and {last}", others=low, last=total - low), Roll((low, total - low), "bus"), id=f"low:{low}"
        )
        for low in range(max(1, total - 6), (total + 1) // 2)
    ]
    screen = Menu([heading(say("The white dice"))], choices)
    screen.id = "white-dice"
    return screen


def tell(news: "News", event: "ThrewSpeedDie | BankerLed") -> None:
    if isinstance(event, BankerLed):
        news.add(say("Follow the banker!") if event.space >= 0 else say("The banker stays here"))
        return
    row, roll, number = news.dice, news.events[news.place - 1], pips(event.face)
    assert row and isinstance(roll, Rolled)
    # Of the family's own dice only a picture is shown, since one number alone would pass for the whole roll.
    if row.faces or not number:
        row.faces = list(row.faces) + [number or event.face]
    row.text = say("{name}: {number}", name=words.party(news.state, event.player), number=sum(roll.faces) + number)
    row.count += number if row.count else 0
    news.add(say("Speed Die: {face}", face=name_of(event.face)), DETAIL)
