"""The Fix menu. Each game adds its own fixes, and seats a late player in its own way."""

from banker.rules import engine, fixes
from banker.rules.commands import LetOutOfJail, MoveMoney, MoveToken, PutInJail, SetCash, SetOwner, SetTurn
from banker.rules.events import Fixed
from banker.rules.notes import BANK, FLOOR, NOWHERE
from banker.rules.state import FREE
from banker.ui import cards
from banker.ui.screens import dialogs, entrances
from banker.ui.screens.fix import going_back
from banker.ui.screens.play import telling
from banker.ui.text import printed, words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import BACK, HOME, STAY, back_to, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.rules.commands import Join
    from banker.rules.notes import Command
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen


_MENU = "fix"
_LETTERS = 21  # across a row


def menu(panel: "Panel") -> "Screen":
    owners = (say("Give deeds to"), [BANK], _deeds)
    choices = [
        Choice("fix-token", say("Move a token"), _tokens, note=say("To where it really is")),
        Choice("fix-money", say("Move money"), _payers, note=say("From anyone to anyone")),
        Choice("fix-cash", say("Set cash"), parties, say("Whose cash?"), [], _cash, note=say("To what each one holds")),
        Choice("fix-owners", say("Deed owners"), parties, *owners, note=say("Tap deeds to hand out")),
    ]
    own = panel.menus.fix_choices()
    if panel.state.game.has_board:
        choices += own + [
            Choice("fix-jail", say("In or out of Jail"), _prisoners, note=say("With no fine")),
            Choice(
                "fix-turn", say("Whose turn"), parties, say("Who plays now?"), [], _turn, note=say("Starts their turn")
            ),
            Choice("join", say("Add a player"), _newcomers, note=say("They start on GO")),
        ]
        when = say("To an earlier turn")
    else:
        choices = [choice for choice in choices if choice.id in ("fix-money", "fix-cash")] + own
        when = say("To an earlier payment")
    choices.append(Choice("go-back", say("Go back"), going_back.ask_turns, note=when))
    if panel.state.game.has_board:
        choices.append(Choice("take-over", say("Paper game"), entrances.take_over, note=say("Copy it all in")))
    screen = Menu([heading(say("Fix"))], choices)
    screen.id = _MENU
    screen.about = say("A fix makes the game match your table, and costs nothing. Each is logged and can be undone.")
    return screen


def make(panel: "Panel", fix: "Command", onward: "Go" = STAY) -> "Go":
    """Say what to do on the board. `onward` is usually a list, since fixes seldom come alone."""
    panel.play(fix)
    return _announce(panel, onward)


def _announce(panel: "Panel", onward: "Go") -> "Go":
    return (HOME if panel.state.winners else onward).then(telling.receipt, [heading(say("Fixed"))])


def parties(panel: "Panel", title: str, others: "Sequence[int]", action: "Action", *args: "Any") -> Menu:
    """The players, then `others`. The action gets the party as its last argument."""
    state = panel.state
    choices = [dialogs.player_choice(state, player, action, *args) for player in state.players()]
    choices += [Choice(dialogs.party_id(party), _name(state, party), action, *(args + (party,))) for party in others]
    return Menu([heading(title)], choices)


def _name(state: "State", party: int) -> str:
    return say("The board") if party == FLOOR else words.party(state, party)


def _spaces(panel: "Panel", title: str, start: int, action: "Action", *args: "Any") -> Menu:
    state = panel.state
    spaces = range(len(state.board.spaces))
    choices = [dialogs.deed_choice(state, space, action, *args, note=words.after(state, space)) for space in spaces]
    return Menu([heading(title)], choices, start)


def _payers(panel: "Panel") -> "Screen":
    return parties(panel, say("Who pays?"), panel.state.game.fixer.purses(panel.state), _payees)


def _payees(panel: "Panel", payer: int) -> "Screen":
    screen = parties(panel, say("Who gets it?"), panel.state.game.fixer.purses(panel.state), _between, payer)
    screen.choices = [choice for choice in screen.choices if choice.id != dialogs.party_id(payer)]
    return screen


def _between(panel: "Panel", payer: int, payee: int) -> "Screen":
    if FLOOR in (payer, payee):
        return _spaces(panel, say("On which space?"), 0, _how_much, payer, payee)
    return _how_much(panel, payer, payee, NOWHERE)


def _how_much(panel: "Panel", payer: int, payee: int, space: int) -> "Screen":
    state, steps = panel.state, panel.prompts.money_steps
    fixer = state.game.fixer
    most = fixer.most_money if payer == BANK else fixer.held(state, payer, space)
    giver, taker = [words.place(state, space) if who == FLOOR else _name(state, who) for who in (payer, payee)]
    head = [Row(say("From {name}", name=giver)), Row(say("To {name}", name=taker))]
    done = Choice("move", say("Move it"), _move_money, payer, payee, space)
    screen = Amount(lambda amount: head + [Big(words.money(state, amount))], steps[0], 1, max(1, most), done, steps)
    screen.unit = words.unit(state)
    screen.why_high = say("No fix goes higher.") if payer == BANK else say("{name} has no more.", name=giver)
    return screen


def _move_money(panel: "Panel", payer: int, payee: int, space: int, amount: int) -> "Go":
    return make(panel, MoveMoney(payer, payee, amount, space), back_to(_MENU))


def _cash(panel: "Panel", player: int) -> "Screen":
    state = panel.state
    head = [dialogs.banner(state, player, say("has")), Row(say("Should have"))]
    return Amount(
        lambda amount: head + [Big(words.money(state, amount))],
        state.cash[player],
        0,
        max(state.cash[player], state.game.fixer.most_money),
        Choice("set", say("Set"), _set_cash, player),
        panel.prompts.money_steps,
        words.unit(state),
    )


def _set_cash(panel: "Panel", player: int, amount: int) -> "Go":
    return make(panel, SetCash(player, amount), BACK)


def _token_menu(panel: "Panel", title: str, action: "Action") -> Menu:
    state = panel.state
    choices = []
    for token, space in enumerate(state.at):
        if state.token_owner(token) in state.out:
            continue
        if state.jailed[token] != FREE:
            where = say("In Jail")
        elif words.has_twin(state, space):
            where = words.after(state, space)
        else:
            where = say("On {place}", place=words.place(state, space))
        card = cards.of_token(state.token_name(token))
        name, whose = words.token(state, token), words.party(state, state.token_owner(token))
        right = whose if whose != name and len(name + whose) < _LETTERS else ""
        choices.append(Choice(card, name, action, token, card=card, right=right, note=where))
    playing = [state.token_owner(choice.args[0]) == state.turn for choice in choices]
    return Menu([heading(title)], choices, playing.index(True) if True in playing else 0)


def _tokens(panel: "Panel") -> "Screen":
    return _token_menu(panel, say("Which token?"), _destinations)


def _destinations(panel: "Panel", token: int) -> "Screen":
    return _spaces(panel, say("Where is it?"), panel.state.at[token], _arrive, token)


def _arrive(panel: "Panel", token: int, space: int) -> "Go":
    if engine.refusal(panel.state, MoveToken(token, space, land=True)):
        return make(panel, MoveToken(token, space), back_to("fix-token"))
    return show(_land_or_not, token, space)


def _land_or_not(panel: "Panel", token: int, space: int) -> "Screen":
    state = panel.state
    put, land = MoveToken(token, space), MoveToken(token, space, land=True)
    choices = [
        Choice("put", say("Just put it there"), make, put, back_to("fix-token"), note=say("Nothing to pay or buy")),
        Choice("land", say("Land there"), make, land, HOME, note=say("Pay, buy or draw as usual")),
    ]
    asked = engine.prompt(state)
    mistaken = (asked.player, asked.space) == (state.token_owner(token), state.at[token])
    which = [small(words.after(state, space))] if words.has_twin(state, space) else []
    return Menu([heading(words.place(state, space))] + which, choices, int(mistaken))


def _prisoners(panel: "Panel") -> "Screen":
    return _token_menu(panel, say("Jail: in or out"), _jail)


def _jail(panel: "Panel", token: int) -> "Go":
    return make(panel, PutInJail(token) if panel.state.jailed[token] == FREE else LetOutOfJail(token))


def _turn(panel: "Panel", player: int) -> "Go":
    return make(panel, SetTurn(player), HOME)


def _just_given(panel: "Panel", receiver: int) -> int:
    for event in panel.game.events[:1] if panel.game.backlog.action == "do" else ():
        if isinstance(event, Fixed) and isinstance(event.fix, SetOwner) and event.fix.owner == receiver:
            return event.fix.deed
    return NOWHERE


def _deeds(panel: "Panel", receiver: int) -> "Screen":
    state, given = panel.state, _just_given(panel, receiver)
    choices = []
    for deed in state.board.deeds:
        owner = state.owner[deed]
        if deed == given:
            note = say("Hand over {deed}", deed=words.place(state, deed))
        else:
            note = say("Owner: {name}", name=words.party(state, owner))
        right = say("yes") if owner == receiver else ""
        choices.append(dialogs.deed_choice(state, deed, _give, receiver, right=right, note=note))
    screen = Menu([heading(say("To {name}", name=words.party(state, receiver)))], choices, verb=say("or tap"))
    screen.board = panel.game.board  # so that a tag not yet learnt can be
    return screen


def _give(panel: "Panel", receiver: int, deed: int) -> "Go":
    """A pile of deeds takes a tap each: the list itself announces them, unless more came of one."""
    asked, was_read = engine.prompt(panel.state).data(), panel.game.backlog.is_read
    panel.play(SetOwner(deed, receiver))
    if was_read and len(panel.game.events) == 2 and engine.prompt(panel.state).data() == asked:
        panel.game.backlog.mark_read(True)
        return STAY
    return _announce(panel, STAY)


def _newcomers(panel: "Panel") -> "Screen":
    choices = [
        Choice(cards.of_token(token), printed.token(token), panel.menus.join, token, card=cards.of_token(token))
        for token in fixes.free_tokens(panel.state)
    ]
    screen = Menu([heading(say("Who joins?"))], choices)
    screen.about = say("A late player starts on GO with the usual money, and takes the last seat.")
    return screen


def seat(panel: "Panel", token: str, join: "Callable[[str], Join]") -> "Go":
    """`join` makes the fix from the newcomer's name, which is asked for if the others go by their own."""
    state = panel.state
    if state.pieces:
        from banker.ui.screens.setup import naming

        return show(naming.ask, token, state.names + list(state.board.tokens), Choice("", "", _join, join))
    return _join(panel, join, token)


def _join(panel: "Panel", join: "Callable[[str], Join]", name: str) -> "Go":
    return dialogs.play(panel, join(name))
