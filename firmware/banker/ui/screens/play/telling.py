"""The newest step as the table is told it: once, after whatever went unread, and again only after a restart."""

from banker.rules import engine
from banker.rules.notes import BANK
from banker.rules.tasks import Auction, Bidding, Offer
from banker.ui import moments
from banker.ui.screens import dialogs
from banker.ui.screens.play.news import News
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.rows import MINOR, Row, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.ui.widgets.screen import Choice


def news_of(panel: "Panel") -> News:
    return News(panel.state, panel.game.events, panel.prompts)


def reason(panel: "Panel", note: "Any") -> list[Row]:
    """The computer's, if this note is its decision or closes a step of its own."""
    if note.ROW[:1] != ("computer",) or not note.why:
        return []
    state = panel.state
    place = words.place(state, note.space) if note.space >= 0 else ""
    why = say(panel.computer.reason(note.why), place=place, sum=words.money(state, note.amount))
    return [heading(say("Why?")), Row(why)]


def scene(panel: "Panel") -> "Sequence[str]":
    game = panel.game
    return moments.of_step(game.state, game.events, panel.prompts)[1] if game.backlog.action == "do" else ()


def rows_for(panel: "Panel", core: "Sequence[Row]") -> list[Row]:
    """What goes above `core`, which may show a player's cash already."""
    backlog = panel.game.backlog
    told = []
    if backlog.action == "do":
        told = news_of(panel).with_balances(max([BANK] + [row.purse for row in core]))
    if not (backlog.earlier or backlog.lost):
        return told
    from banker.ui.screens.play import catching_up

    return catching_up.around(panel, told)


def rows_for_prompt(panel: "Panel", core: "Sequence[Row]") -> list[Row]:
    if not panel.game.backlog.told_apart:
        return rows_for(panel, core)
    # The question may be about a space that only the news named.
    state, task = panel.state, engine.prompt(panel.state)
    if task.space in state.at and not isinstance(task, (Offer, Auction, Bidding)):
        return [Row(say("On {place}", place=words.spot(state, task.space)), rank=MINOR)]
    return []


def receipt(panel: "Panel", head: "Sequence[Row]", core: "Sequence[Row]" = (), more: "Sequence[Choice]" = ()) -> Dialog:
    """The news on a screen of its own."""
    screen = Dialog(core, [dialogs.done()] + list(more), list(head) + rows_for(panel, core))
    screen.id, screen.scene = "receipt", scene(panel)
    screen.has_news = screen.is_receipt = True
    screen.has_long_lead = panel.prompts.has_long_news
    return screen
