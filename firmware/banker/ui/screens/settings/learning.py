"""Teaching the unit which tag is which card."""

from banker.ui import cards, sounds
from banker.ui.screens import dialogs
from banker.ui.text import printed, words
from banker.ui.text.language import say
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import close, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

_OFFER = "new-card"
_WAITING = "awaiting-card"


def offer(panel: "Panel", uid: str, wanted: str) -> "Screen":
    """An unknown tag was tapped, perhaps while the screen asked for a card."""
    lost = panel.cards.trouble not in (None, "repaired")
    if wanted:
        core = [Row(say("New card. Is it this?")), Big(_name(panel, wanted))]
        if wanted in panel.cards.learnt():
            core.append(small(say("It replaces the old one.")))
        elif lost:
            core.append(small(say("My card list was damaged")))
        choices = [
            Choice("no", say("No"), dialogs.back),
            Choice("yes", say("Yes"), _learn_offered, uid, wanted),
            Choice("other", say("Other card"), _which, uid),
        ]
    else:
        why = say("My list of cards was damaged, or too new.") if lost else say("I do not know this one yet.")
        core = [Big(say("New card")), Row(why)]
        choices = [Choice("no", say("Not now"), dialogs.back), Choice("other", say("Learn it"), _which, uid)]
    screen = Dialog(core, choices)
    screen.id = _OFFER
    return screen


def menu(panel: "Panel") -> "Screen":
    every, learnt = _all(panel), panel.cards.learnt()
    known = len([card for card in every if card in learnt])
    choices = [
        Choice("learn-all", say("Learn them all"), _wait_for, every[0], True, note=say("One after another")),
        Choice("learn-one", say("Learn one"), _each, note=say("Or replace a lost card")),
    ]
    return Menu([heading(say("Cards"), say("{number} of {total}", number=known, total=len(every)))], choices)


def _all(panel: "Panel") -> list[str]:
    """The deeds, then those who are playing, then the other tokens."""
    board = panel.board
    assert board
    seated = panel.state.names if panel.session and panel.session.board is board else ()
    playing = [panel.state.piece(player) for player in range(len(seated))]
    names = playing + [name for name in board.tokens if name not in playing]
    return [cards.of_deed(deed) for deed in board.deeds] + [cards.of_token(name) for name in names]


def _name(panel: "Panel", card: str) -> str:
    deed, board = cards.deed_on(card), panel.board
    assert board
    if deed is None:
        return printed.player(board.tokens, cards.token_on(card))
    return printed.place(board, words.name_of(board.spaces[deed]))


def _list(panel: "Panel", title: str, action: "Action", *args: "Any") -> "Screen":
    """The action gets the card as its first argument."""
    learnt = panel.cards.learnt()
    choices = [
        Choice(card, _name(panel, card), action, card, *args, right=say("known") if card in learnt else "")
        for card in _all(panel)
    ]
    return Menu([heading(title)], choices)


def _which(panel: "Panel", uid: str) -> "Screen":
    return _list(panel, say("Which card is it?"), _sure, uid)


def _sure(panel: "Panel", card: str, uid: str) -> "Screen":
    core = [Row(say("Learn it as this card?")), Big(_name(panel, card))]
    return dialogs.confirm(core, Choice("yes", say("Yes"), _learn_offered, uid, card))


def _each(panel: "Panel") -> "Screen":
    return _list(panel, say("Learn one"), _wait_for, False)


def _wait_for(panel: "Panel", card: str, in_a_run: bool) -> "Screen":
    every = _all(panel)
    status = say("Known already") if card in panel.cards.learnt() else ""
    progress = say("{number} of {total}", number=every.index(card) + 1, total=len(every)) if in_a_run else ""
    core = [Row(say("Tap this card:")), Big(_name(panel, card)), small(status, progress)]
    screen = Dialog(
        core, [Choice("skip", say("Skip"), _move_on, card, in_a_run), Choice("stop", say("Stop"), dialogs.back)]
    )
    screen.id, screen.wanted = _WAITING, card
    screen.on_tag = Choice("tag", "", _tapped, card, in_a_run)
    return screen


def _tapped(panel: "Panel", card: str, in_a_run: bool, uid: str) -> "Go":
    known = panel.cards.card(uid)
    if known and known != card:
        return show(_confirm_change, known, card, in_a_run, uid)
    return _learn_awaited(panel, card, in_a_run, uid)


def _confirm_change(panel: "Panel", known: str, card: str, in_a_run: bool, uid: str) -> "Screen":
    core = [Row(say("That card is:")), Big(_name(panel, known)), small(say("Make it {card}?", card=_name(panel, card)))]
    return dialogs.confirm(core, Choice("yes", say("Yes"), _learn_awaited, card, in_a_run, uid))


def _learn(panel: "Panel", uid: str, card: str) -> None:
    panel.cards.learn(uid, card)
    panel.sound(sounds.LEARNT)


def _learn_offered(panel: "Panel", uid: str, card: str) -> "Go":
    _learn(panel, uid, card)
    return close(_OFFER)


def _learn_awaited(panel: "Panel", card: str, in_a_run: bool, uid: str) -> "Go":
    _learn(panel, uid, card)
    return _move_on(panel, card, in_a_run)


def _move_on(panel: "Panel", card: str, in_a_run: bool) -> "Go":
    every = _all(panel)
    if in_a_run and card != every[-1]:
        return close(_WAITING).then(_wait_for, every[every.index(card) + 1], True)
    return close(_WAITING)
