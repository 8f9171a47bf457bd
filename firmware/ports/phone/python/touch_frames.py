"""What a frame holds: the top screen, and the table around it. `site/ui/frames.js` has the same shapes."""

import json

from banker.rules.notes import BANK
from banker.rules.state import FREE
from banker.ui import cards, pictures
from banker.ui.text import printed, words
from banker.ui.text.language import spoken
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.entries import Secret
from banker.ui.widgets.shows import Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.panel import Panel
    from banker.rules.state import State
    from banker.session import Session

NOT_ON_A_PHONE = ("self-test", "battery")
_FEW = 12  # An amount with no more values than this has a button for each.
_TICKS = {"[x]\t": True, "[\t]\t": False}

_written: "tuple[object, str, dict[int, tuple[int, str, str]]]" = (None, "", {})


def game_on_show(panel: "Panel") -> "Session | None":
    """None while another game is being set up."""
    game = panel.session
    return game if game and panel.board is game.board else None


def sight_of(panel: "Panel") -> str:
    """The screen and the table, as JSON."""
    table = _table_of(panel)
    told = joined(table, '{"deeds":' + _deeds_of(panel) + "}") if table else "null"
    return joined({"screen": _screen_of(panel)}, '{"table":' + told + "}")


def joined(data: "dict[str, Any]", more: str) -> str:
    """As JSON, with the keys of an object that is JSON already."""
    return "".join((json.dumps(data)[:-1], ",", more[1:]))


def _screen_of(panel: "Panel") -> "dict[str, Any]":
    screen = panel.screen
    told: dict[str, Any] = screen.describe()
    told["choices"] = [choice for choice in told["choices"] if choice["id"] not in NOT_ON_A_PHONE]
    for choice in told["choices"]:
        if choice["label"][:4] in _TICKS:
            choice["ticked"], choice["label"] = _TICKS[choice["label"][:4]], choice["label"][4:]
        if panel.board and not choice["picture"] and (token := cards.token_on(choice["id"])):
            choice["picture"] = pictures.of_token(panel.board.tokens, token)
    if screen.id == "deed":
        told["deed"] = cards.of_deed(panel.opener.args[-1])
    # Everyone's cash is in view already.
    told["asides"] = [aside for aside in told.get("asides", ()) if aside["id"] != "cash"]
    if screen.was_shown:
        told["moment"] = ""
    if isinstance(screen, Amount):
        told["options"] = _options(screen, "sides" in told)
    elif isinstance(screen, Throw):
        told["tune"] = () if panel.settings.get("mute") else screen.tune
    elif isinstance(screen, Secret):
        told["selected"] = int(bool(screen.presses))
    return told


def _options(screen: Amount, are_named: bool) -> "list[tuple[int, str]]":
    values = range(screen.low, screen.high + 1)
    if are_named:
        return [(value, screen.rows(value)[-1].text) for value in values]
    return [(value, str(value)) for value in values] if screen.high - screen.low < _FEW else []


def _table_of(panel: "Panel") -> "dict[str, Any] | None":
    """All but its deeds."""
    game = game_on_show(panel)
    if not game:
        return None
    state, hidden = game.state, _doing_sums(game)
    has_board = state.game.has_board
    players = [
        {
            "name": name,
            "cash": state.board.figure("?") if seat in hidden else words.cash(state, seat),
            "card": cards.of_player(state, seat),
            "picture": pictures.of_party(state, seat),
            "out": seat in state.out,
            "jailed": any(held != FREE and state.token_owner(at) == seat for at, held in enumerate(state.jailed)),
            "computer": state.level_of(seat) > 0,
            "won": seat in state.winners,
        }
        for seat, name in enumerate(words.names(state))
    ]
    return {
        "title": printed.title(state.board.title),
        "round": state.round_number() if has_board else 0,
        "turn": state.turn if has_board and not state.winners else -1,
        "pot": words.figure(state, state.pot) if state.pot else "",
        "over": bool(state.winners),
        "players": players,
    }


def _deeds_of(panel: "Panel") -> str:
    """The table's deeds as JSON. It is most of a frame and seldom changes, so each deed's text is kept."""
    global _written
    game = game_on_show(panel)
    assert game
    state = game.state
    if _written[0] is not state.board or _written[1] != spoken():
        _written = (state.board, spoken(), {})
    menus = panel.menus if state.game.has_board else None
    known, texts = _written[2], []
    for deed in state.board.deeds:
        owner = state.owner[deed]
        status = menus.deed_status(state, deed) if menus and owner != BANK else ""
        had = known.get(deed)
        if not had or had[0] != owner or had[1] != status:
            told = dict(_printed_deed(state, deed), owner=owner, status=status)
            had = known[deed] = (owner, status, json.dumps(told))
        texts.append(had[2])
    return "[" + ",".join(texts) + "]"


def _printed_deed(state: "State", deed: int) -> "dict[str, Any]":
    space = state.board.spaces[deed]
    return {
        "card": cards.of_deed(deed),
        "name": printed.place(state.board, space.name),
        "group": space.group,
        "picture": pictures.of_space(state, deed),
        "price": words.money(state, space.price),
    }


def _doing_sums(game: "Session") -> list[int]:
    """Their cash would give the answer away."""
    if not game.sums:
        return []
    from banker.ui.screens.sums import questions

    return [waiting[0] for waiting in questions.waiting(game)]
