"""Where to go by the bus or after three alike, with what each space would cost or offer."""

from banker.games.classic.rules import rents, speed_die
from banker.games.classic.rules.commands import PickSpace
from banker.games.classic.rules.state import classic
from banker.rules.notes import BANK
from banker.ui import cards
from banker.ui.screens import dialogs, entrances
from banker.ui.screens.play.asking import ask
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.going import show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Row, heading, small
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.games.classic.rules.tasks import ToPick
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def prompt(panel: "Panel", task: "ToPick") -> "Screen":
    state, player = classic(panel.state), task.player
    if state.has_three_alike():
        core = [
            Row(say("Three alike!")),
            small(say("Tap a deed, or pick")),
            dialogs.banner(state, player, say("picks")),
        ]
        screen = ask(panel, task, core, [Safe("anywhere", say("Go anywhere"), _anywhere, player)])
        screen.on_tap = Choice("", "", _tapped, player)
        return screen
    choices, best = _choices(state, player)
    choices.insert(0, choices.pop(best))
    rows = []
    for choice in choices:
        steps = state.board.steps(state.at[player], choice.args[0])
        rows.append(small(_beside(f"{steps} {words.place(state, choice.args[0])}", choice.right), choice.right))
        choice.label, choice.right, choice.note = say("Go {steps}", steps=steps), "", ""
    return ask(panel, task, rows + [dialogs.banner(state, player, say("by bus"))], choices)


def _anywhere(panel: "Panel", player: int) -> "Screen":
    return Menu([heading(say("Go to"), say("or tap it"))], *_choices(classic(panel.state), player))


def _choices(state: "ClassicState", player: int) -> tuple[list[Choice], int]:
    """Also the place of the best-looking one, for OK alone to take."""
    choices: list[Choice] = []
    merits = []
    for space in speed_die.destinations(state, player):
        outlook, merit = _outlook(state, player, space)
        note = words.after(state, space) if words.has_twin(state, space) else ""
        if state.at[player] + state.steps_to(player, space) > len(state.board.spaces):
            merit += state.board.salary
            note = note or say("GO +{sum}", sum=words.figure(state, state.board.salary))
        choices.append(dialogs.safe(dialogs.deed_choice(state, space, _go, right=outlook, note=note)))
        choices[-1].label = _beside(choices[-1].label, outlook)
        merits.append(merit)
    return choices, merits.index(max(merits))


def _beside(name: str, outlook: str) -> str:
    return words.cut(name, words.LETTERS - 1 - len(outlook))


def _outlook(state: "ClassicState", player: int, index: int) -> tuple[str, int]:
    """What landing there would bring, in a word or two, and roughly what that is worth."""
    space, owner, options = state.board.spaces[index], state.owner[index], state.options
    gain = 0
    if space.group and owner == BANK:
        held = [state.owner[deed] for deed in state.board.set_of(index)].count(player)
        merit = space.price * (1 + held) if state.cash[player] > space.price else 0
        price = words.figure(state, space.price)
        return _in_room(state, index, say("buy {sum}", sum=price), price), merit
    if owner == player:
        return say("yours"), 0
    if space.group:
        if rents.why_free(state, index):
            return say("no rent"), 0
        gain = -rents.rent(state, index)[0] * (sum(state.dice) if space.kind == "utility" else 1)
        if options["rent"] == "claim":  # It is for the owner to notice.
            return "", gain
    elif space.kind == "tax":
        gain = -space.price
        if options["income_tax"] == "choice" and index == state.board.parts["income_tax"]:
            return say("tax"), gain
    elif space.kind in ("chance", "chest"):
        return say("a card"), 0
    elif space.kind == "go_to_jail":
        return "", -state.board.fine
    elif space.kind == "parking":
        gain = state.pot
    elif not index:
        gain = state.board.salary * (2 if options["go_landing"] == "double" else 1)
    amount = words.figure(state, abs(gain))
    if gain < 0:
        return _in_room(state, index, say("pay {sum}", sum=amount), "-" + amount), gain
    return "+" + amount if gain else "", gain


def _in_room(state: "ClassicState", index: int, outlook: str, shorter: str) -> str:
    """Beside the count of steps and the whole of the name."""
    return outlook if len("12 " + words.place(state, index) + outlook) < words.LETTERS else shorter


def _tapped(panel: "Panel", player: int, card: str) -> "Go":
    """Any other card opens its page, as at every prompt."""
    deed = cards.deed_on(card)
    return show(entrances.page_of_card, card) if deed is None or deed == panel.state.at[player] else _go(panel, deed)


def _go(panel: "Panel", space: int) -> "Go":
    return dialogs.play(panel, PickSpace(space))
