"""The prompts that only the classic game has."""

from banker.games.classic.rules import cards, jail, moves
from banker.games.classic.rules.commands import ChooseTax, ReadCard, Roll, UseJailCard
from banker.games.classic.rules.state import classic
from banker.games.classic.rules.tasks import (
    CardShown,
    Draw,
    FineOrCard,
    InJail,
    KeepOrLift,
    Shortage,
    Tax,
    ThrowForRent,
    ToPick,
)
from banker.games.classic.screens import borrowing, entrances
from banker.rules.answers import find_answer
from banker.rules.commands import PayFine
from banker.rules.notes import POT
from banker.rules.tasks import Shortfall, ToRoll
from banker.ui.screens.dialogs import banner
from banker.ui.screens.play.asking import answer, ask, roll_choice
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import STRIP, Big, Row, small, two_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from banker.panel import Panel
    from banker.rules.notes import Task
    from banker.rules.state import State
    from banker.ui.widgets.screen import Choice, Screen


def _rolling(panel: "Panel") -> "Choice":
    state = classic(panel.state)
    label = say("Roll 3 dice") if state.throws_three(state.tasks[-1]) else say("Roll")
    return roll_choice(panel, label, Roll(), entrances.enter_dice)


def _roll(panel: "Panel", task: ToRoll) -> "Screen":
    state = classic(panel.state)
    # Translators: Beside the name of whoever is to roll, or to roll again. 13 letters.
    doing = say("again") if state.doubles else say("to roll")
    return _ask_to_roll(panel, task, doing, [])


def _ask_to_roll(panel: "Panel", task: "Task", doing: str, others: "list[Choice]") -> "Screen":
    core = banner(panel.state, task.player, doing)
    screen = ask(panel, task, [core], [_rolling(panel)] + others)
    screen.brief = Row(core.text, f"{core.above} {core.below}", STRIP)
    return screen


def _throw(panel: "Panel", task: ThrowForRent) -> "Screen":
    core = [Row(say("Rent is {times} x the dice", times=task.times)), banner(panel.state, task.player, say("to roll"))]
    return ask(panel, task, core, [_rolling(panel)])


def _jail(panel: "Panel", task: InJail) -> "Screen":
    state = panel.state
    doing = say("Jail {attempt}/{tries}", attempt=state.jailed[task.player] + 1, tries=jail.TRIES)
    return _ask_to_roll(panel, task, doing, _ways_out(state))


def _fine(panel: "Panel", task: FineOrCard) -> "Screen":
    # Translators: Beside the name of a player who must now leave Jail.
    return ask(panel, task, [banner(panel.state, task.player, say("leaves"))], _ways_out(panel.state))


def _ways_out(state: "State") -> "list[Choice]":
    """The fine is on show even to a player who lacks it, since the refusal says how much more they need."""
    fine = answer(say("Pay {sum}", sum=words.money(state, state.board.fine)), PayFine())
    return [answer(say("Use card"), UseJailCard()), fine] if find_answer(state, UseJailCard) else [fine]


def _card(panel: "Panel", task: CardShown) -> "Screen":
    from banker.games.classic.screens.stories import story

    state = classic(panel.state)
    effect, numbers = cards.parse(task.card)
    end = cards.destination(state, task.player, task.card)
    told, holds = story(state, task.space, task.card), phrase("you have {cash}")
    if state.level_of(task.player):  # A story speaks to "you", and a child would take that for themselves.
        # Translators: Where it ends in "to", the place stands below it.
        plain = phrase("A card for {name}") if end is None else phrase("A card sends {name} to")
        told, holds = say(plain, name=words.party(state, task.player)), phrase("I have {cash}")
    label, has = say("Pay"), say(holds, cash=words.cash(state, task.player))
    if end is not None:
        label, big = say("move a token|Go back") if effect == "back" else say("Go"), Big(words.place(state, end))
    elif effect == "repairs":
        house, hotel = words.money(state, numbers[0]), words.money(state, numbers[1])
        big = Big(words.money(state, task.bill), say("{sum} a house", sum=house), say("{sum} a hotel", sum=hotel))
    elif effect in ("get", "get-each"):
        whence = say("from the bank") if effect == "get" else say("from each one")
        label, big = say("Take"), Big("+" + words.money(state, numbers[0]), whence, has)
    elif numbers:
        whither = say("to the pot") if state.game.payee(state, "card") == POT else say("to the bank")
        big = Big(words.money(state, numbers[0]), whither if effect == "pay" else say("to each player"), has)
    elif effect == "go-to-jail":
        label, big = say("Go"), Big(say("Go to Jail"))
    else:
        # Translators: Two lines of 13 letters beside "Jail card".
        label, big = say("Take"), Big(say("Jail card"), *two_notes(say("gets\nyou out")))
    if big.below == has:
        big.purse = task.player
    if effect in ("go-to-jail", "jail-free"):
        big.picture = "jail"
    else:
        big.picture = "money" if end is None else panel.prompts.picture(state, end)
    screen = ask(panel, task, [small(told), big], [answer(label, ReadCard())])
    if big.purse < 0:
        brief = phrase("Repairs: {effect}") if effect == "repairs" else phrase("Card: {effect}")
        if end is not None:
            brief = phrase("Card: go to {effect}")
        screen.brief = Row(say(brief, effect=big.text), style=STRIP)
    return screen


def _tax(panel: "Panel", task: Tax) -> "Screen":
    state = classic(panel.state)
    percent = moves.percent_tax(state, task.player)
    choices = [
        answer(say("Pay {sum}", sum=words.money(state, task.amount)), ChooseTax("flat"), id="flat"),
        answer(say("10% {sum}", sum=words.money(state, percent)), ChooseTax("percent"), id="percent"),
    ]
    core = [Row(say("This, or 10% of all?")), banner(state, task.player, say("pays tax"), True)]
    return ask(panel, task, core, choices[::-1] if percent < task.amount else choices)


SCREENS: "Mapping[type[Task], Callable[[Panel, Any], Screen]]" = {
    ToRoll: _roll,
    ThrowForRent: _throw,
    ToPick: entrances.destination,
    InJail: _jail,
    FineOrCard: _fine,
    Draw: entrances.paper_card,
    CardShown: _card,
    Tax: _tax,
    KeepOrLift: borrowing.keep_or_lift,
    Shortage: entrances.auction_of_buildings,
    Shortfall: borrowing.short,
}
