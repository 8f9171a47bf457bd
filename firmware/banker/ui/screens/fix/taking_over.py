"""Taking over a game begun on paper, one question after another.

Each answer is saved as a fix, and the settings keep the place. The table is telling the unit, so it gets no orders.
"""

from banker.rules.commands import MoveMoney, MoveToken, PutInJail, SetCash, SetOwner, SetTurn
from banker.rules.events import Fixed, Started
from banker.rules.notes import BANK, POT, Refused
from banker.rules.state import FREE
from banker.ui import cards, sounds
from banker.ui.screens import dialogs
from banker.ui.screens.settings import code
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import BACK, HOME, STAY, close, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, joined, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Command
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_PLACE = "paper"  # in the settings: the game's seed, and the number of the step
_CHECK = "paper:check"


def begin(panel: "Panel", restarted: bool) -> "Go":
    """Where it was left, unless the game has been played since."""
    kept, events = panel.settings.get(_PLACE, []), panel.game.events
    is_open = kept[:1] == [panel.state.seed] and events and isinstance(events[0], (Fixed, Started))
    number = kept[-1] if is_open and kept[-1] in range(len(_steps(panel))) and not panel.state.winners else -1
    if not restarted:
        return _go(panel, STAY, max(0, number), 1)
    return show(_offer) if number >= 0 else _end(panel, STAY)


def _offer(panel: "Panel") -> "Screen":
    carry_on = Choice("carry-on", say("Carry on"), lambda panel: HOME.then(code.guarded, begin, False))
    core = [Big(say("Paper game")), Row(say("It is not all copied in yet."))]
    return Dialog(core, [carry_on, Choice("play", say("Just play"), _end, HOME)])


def _end(panel: "Panel", onward: "Go") -> "Go":
    panel.settings.set(_PLACE, [])
    return onward


def _steps(panel: "Panel") -> list[Choice]:
    """The shared ones get the choice that leads onward as their last argument."""
    state, steps = panel.state, []
    for player in state.players():
        name = words.party(state, player)
        steps.append(Choice("cash", say("Cash"), _cash, player, right=name))
        steps.append(Choice("deeds", say("Deeds"), _deeds, player, right=name))
        for token in range(len(state.at)):
            if state.token_owner(token) == player:
                steps.append(Choice("place", say("Place"), _place, token, right=words.token(state, token)))
    if POT in state.game.fixer.purses(state):
        steps.append(Choice("pot", words.party(state, POT), _cash, POT))
    steps += [Choice(own.id, own.label, _own, own) for own in panel.menus.paper_steps()]
    return steps + [Choice("turn", say("Whose turn"), _turn), Choice("check", "", _check)]


def _go(panel: "Panel", leave: "Go", number: int, way: int, once: bool = False) -> "Go":
    """To the nearest step, that way, with something to ask. After one that is asked `once` comes the check."""
    if panel.state.winners:
        return _end(panel, HOME)
    while number >= 0:
        try:
            _step(panel, number, once)
        except Refused:
            if once:
                raise
            number += way
            continue
        panel.settings.set(_PLACE, [panel.state.seed, number])
        return leave.then(_step, number, once)
    return _end(panel, leave)


def _step(panel: "Panel", number: int, once: bool) -> "Screen":
    steps = _steps(panel)
    step, last = steps[number], len(steps) - 1
    onward = Choice("next", say("Next"), _next, last if once else number + 1)
    screen = step.action(panel, *(step.args + (onward,)))
    assert isinstance(screen, (Amount, Dialog, Menu))
    screen.id, screen.board = "paper:" + step.id, panel.game.board  # so that a tag not yet learnt can be
    screen.on_back = Choice("back", "", _go, BACK, last if once else number - 1, -1)
    screen.about = say("Tell me how your table stands. BACK goes to the question before, and we check at the end.")
    return screen


def _next(panel: "Panel", number: int) -> "Go":
    step = _steps(panel)[number]
    # The list of deeds is for a player who has tapped none.
    return _go(panel, BACK, number + bool(step.id == "deeds" and panel.state.deeds(step.args[0])), 1)


def copy_in(panel: "Panel", fix: "Command") -> "Go":
    try:
        panel.play(fix)
    except Refused as refused:
        if refused.reason != "as-it-is":
            raise
    panel.sound(sounds.LEARNT)
    if panel.state.winners:
        return _end(panel, HOME)
    panel.game.backlog.mark_read(True)
    return STAY


def _answer(panel: "Panel", fix: "Command", onward: Choice) -> "Go":
    where = copy_in(panel, fix)
    return where if panel.state.winners else show(onward.action, *onward.args)


def _count(state: "State", player: int) -> str:
    return say_count("{count} deed", "{count} deeds", len(state.deeds(player)))


def _cash(panel: "Panel", party: int, onward: Choice) -> "Screen":
    """A player's deeds are tapped here too."""
    state, newest = panel.state, panel.game.events[:1]
    head: list[Row] = [heading(words.party(state, party))]
    if party != POT:
        hint = say("Tap deeds, then set cash")
        for event in newest:
            if isinstance(event, Fixed) and isinstance(event.fix, SetOwner) and event.fix.owner == party:
                hint = say("Got {deed}", deed=words.place(state, event.fix.deed))
        head = [heading(words.party(state, party), _count(state, party)), small(hint)]
    held = state.pot if party == POT else state.cash[party]
    screen = Amount(
        lambda amount: head + [Big(words.money(state, amount))],
        held,
        0,
        max(held, state.game.fixer.most_money),
        Choice("next", say("Next"), _set_cash, party, onward),
        (max(panel.prompts.money_steps),),
        state.board.sign,
    )
    if party != POT:
        screen.player, screen.on_tap = party, Choice("", "", _tapped, party)
    return screen


def _set_cash(panel: "Panel", party: int, onward: Choice, amount: int) -> "Go":
    if party != POT:
        return _answer(panel, SetCash(party, amount), onward)
    more = amount - panel.state.pot
    return _answer(panel, MoveMoney(BANK, POT, more) if more > 0 else MoveMoney(POT, BANK, -more), onward)


def deed_on(card: str) -> int:
    deed = cards.deed_on(card)
    if deed is None:
        raise Refused("not-deed")
    return deed


def _tapped(panel: "Panel", player: int, card: str) -> "Go":
    """A tap only ever adds, so one that is read twice does no harm."""
    return copy_in(panel, SetOwner(deed_on(card), player))


def _tick(panel: "Panel", player: int, deed: int) -> "Go":
    return copy_in(panel, SetOwner(deed, BANK if panel.state.owner[deed] == player else player))


def _deeds(panel: "Panel", player: int, onward: Choice) -> "Screen":
    state, choices = panel.state, []
    for deed in state.board.deeds:
        owner = state.owner[deed]
        right = say("yes") if owner == player else "" if owner == BANK else say("taken")
        choices.append(Choice(cards.of_deed(deed), words.place(state, deed), _tick, player, deed, right=right))
    head = [heading(words.party(state, player), _count(state, player)), small(say("Pick or tap your deeds"))]
    screen = Menu(head, [onward] + choices)
    screen.player, screen.on_tap = player, Choice("", "", _tapped, player)
    return screen


def _place(panel: "Panel", token: int, onward: Choice) -> "Screen":
    """The spaces with no deed to tap come first."""
    state = panel.state
    deeds, spaces = state.board.deeds, state.board.spaces
    choices = [Choice("jail", say("In Jail"), _answer, PutInJail(token), onward)]
    for space in [space for space in range(len(spaces)) if space not in deeds] + list(deeds):
        if spaces[space].kind != "go_to_jail":
            note = words.after(state, space) if words.has_twin(state, space) else ""
            choices.append(dialogs.deed_choice(state, space, _put, token, onward, note=note))
    now = cards.of_deed(state.at[token]) if state.jailed[token] == FREE else "jail"
    head = [heading(say("Where is {token}?", token=words.token(state, token)))]
    return Menu(head, choices, [choice.id for choice in choices].index(now), say("or tap"))


def _put(panel: "Panel", token: int, onward: Choice, space: int) -> "Go":
    state = panel.state
    if state.at[token] == space and state.jailed[token] == FREE:  # Moving it would call off a rent that is owed there.
        return show(onward.action, *onward.args)
    return _answer(panel, MoveToken(token, space), onward)


def _own(panel: "Panel", step: Choice, onward: Choice) -> "Screen":
    """A game's own list. If it takes taps itself, they leave the selection on Next."""
    screen = step.action(panel, *step.args)
    assert isinstance(screen, Menu)
    if screen.on_tap:
        for choice in screen.choices:
            choice.card = ""
    screen.choices = [onward] + list(screen.choices)
    return screen


def _turn(panel: "Panel", onward: Choice) -> "Screen":
    state = panel.state
    players = state.players()
    choices = [dialogs.player_choice(state, player, _set_turn, onward) for player in players]
    return Menu([heading(say("Who plays now?"))], choices, players.index(state.turn) if state.turn in players else 0)


def _set_turn(panel: "Panel", onward: Choice, player: int) -> "Go":
    if player == panel.state.turn:  # Their turn in hand, with any rent that it owes, goes on.
        return show(onward.action, *onward.args)
    return _answer(panel, SetTurn(player), onward)


def _check(panel: "Panel", onward: Choice) -> "Screen":
    state, rows = panel.state, [heading(say("Check your table"))]
    for player in state.players():
        rows.append(small(say("{name}, {deeds}", name=words.party(state, player), deeds=_count(state, player))))
        rows[-1].right = words.cash(state, player)
        for token, space in enumerate(state.at):
            if state.token_owner(token) == player:
                where = say("on {place}", place=words.spot(state, space))
                piece = words.token(state, token)
                piece = "" if piece == words.party(state, player) else piece
                rows.append(joined(small(piece, where if state.jailed[token] == FREE else say("In Jail"))))
    rows.append(small(say("For sale"), _count(state, BANK)))
    if state.pot:
        rows.append(small(words.party(state, POT), words.figure(state, state.pot)))
    core = [Big(say("All right?"), words.party(state, state.turn), say("plays now"))]
    choices = [Choice("play", say("Yes, play"), _end, HOME), Choice("change", say("Change"), _changes)]
    return Dialog(core, choices, rows + panel.menus.paper_facts(state))


def _changes(panel: "Panel") -> "Screen":
    choices = [
        Choice(f"step:{number}", step.label, _go, close(_CHECK), number, 1, True, right=step.right)
        for number, step in enumerate(_steps(panel)[:-1])
    ]
    own = [step.id for step in panel.menus.paper_steps()]
    more = [fix for fix in panel.menus.fix_choices() if fix.id not in own]
    return Menu([heading(say("Change what?"))], choices + more)
