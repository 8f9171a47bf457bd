"""The prompts of a race, and the family's own Power-up die when it is rolled alone."""

from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.commands import RollDie
from banker.games.gamer_base.screens import prompts
from banker.games.kart.rules import races
from banker.games.kart.rules.notes import Enter, Entering, PowerDie, Racing, RollPower
from banker.games.kart.rules.powers import FACES
from banker.rules.answers import find_answer
from banker.rules.commands import Pass
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer, ask, roll_choice
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import Row, heading, small
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_PRIZES = {
    "race-1": (phrase("1st: cheapest free deed"), phrase("2nd: 3 coins"), phrase("3rd: a Green Shell")),
    "race-2": (phrase("1st: 2 from each player"), phrase("2nd: a roll of coins"), phrase("3rd: 3 coins")),
    "race-3": (phrase("1st: buy anyone's deed"), phrase("2nd: 4 coins"), phrase("3rd: a Spiny Shell")),
    "race-4": (phrase("1st: send to Free Parking"), phrase("2nd: a Power-up roll")),
    "race-5": (phrase("1st: swap two deeds"), phrase("2nd: banana on your deed")),
    "race-6": (phrase("1st: auction any deed"), phrase("2nd: a roll of coins")),
    "race-7": (phrase("1st: send one to Jail"), phrase("2nd: a Power-up roll")),
    "race-8": (phrase("1st: run any race again"),),
}
_TIES = (phrase("Tie: roll again for 1st"), phrase("Tie: roll again for 2nd"), phrase("Tie: roll again for 3rd"))


def prizes(race: str) -> list[Row]:
    return [small(say(prize)) for prize in _PRIZES[race]]


def _entry(panel: "Panel", task: Entering) -> "Screen":
    """All the prizes are shown until somebody has entered. Then their room goes to the news."""
    state = panel.state
    race = bosses.named(state.board, task.boss)
    core = [heading(printed.title(race.name), say("{points} pts", points=race.points))] + prizes(race.id)[
        : 1 if task.entrants else 3
    ]
    core.append(dialogs.banner(state, task.player, say("race?")))
    choices = [answer(say("Pass"), Pass())]
    if find_answer(state, Enter):
        # OK alone never spends a player's last coin.
        choices.insert(int(state.cash[task.player] == race.cost), answer(say("Race for {fee}", fee=race.cost), Enter()))
    return ask(panel, task, core, choices)


def _roll(panel: "Panel", task: Racing) -> "Screen":
    state, place = panel.state, races.place_at_stake(task)
    if task.rolls:
        best = max(task.rolls)
        standing = small(
            say("{name} leads", name=words.party(state, task.field[place][task.rolls.index(best)])), str(best)
        )
    else:
        standing = small(say(_TIES[place]) if task.is_tie else say("The highest roll wins"))
    core = [
        heading(printed.title(bosses.named(state.board, task.boss).name)),
        standing,
        dialogs.banner(state, task.player, say("to roll")),
    ]
    return ask(panel, task, core, [roll_choice(panel, say("Roll"), RollDie(), prompts.enter_die)])


def _power_die(panel: "Panel", task: PowerDie) -> "Screen":
    core = [small(say("The Power-up die alone")), dialogs.banner(panel.state, task.player, say("to roll"))]
    return ask(panel, task, core, [Safe("roll", say("Roll"), _enter_face, task.player)])


def _enter_face(panel: "Panel", player: int) -> "Screen":
    from banker.games.gamer_base.screens import real_dice

    head = Row(say("{name} rolled", name=words.party(panel.state, player)))
    return real_dice.enter_side(panel, head, FACES[1:], Safe("go", say("confirm|Go"), _face_entered))


def _face_entered(panel: "Panel", place: int) -> "Go":
    return dialogs.play(panel, RollPower(FACES[1:][place]))


SCREENS: "Mapping[type, Callable[[Panel, Any], Screen]]" = {Entering: _entry, Racing: _roll, PowerDie: _power_die}
