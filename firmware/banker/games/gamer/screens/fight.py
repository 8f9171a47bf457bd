"""A boss fight: the challenge, the tumbling die and the verdict."""

from banker.games.gamer.rules.notes import KEEPS_STAKES, Fight
from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import real_dice
from banker.games.gamer_base.screens.terms import boss_name
from banker.rules import dice
from banker.rules.answers import find_answer
from banker.rules.commands import Pass
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer, ask
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import Big, Row, small
from banker.ui.widgets.screen import Safe
from banker.ui.widgets.shows import Throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer.rules.notes import BossFight, Fought
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_HIT = ((784, 80), (1047, 80), (1319, 80), (0, 40), (1175, 80), (1568, 320))
_MISS = ((415, 160), (392, 160), (311, 300))
_PRIZES = {
    "larry": phrase("Win: cheapest free deed"),
    "morton": phrase("Win: 2 from each player"),
    "wendy": phrase("Win: buy anyone's deed"),
    "iggy": phrase("Win: swap two deeds"),
    "roy": phrase("Win: send to Free Parking"),
    "lemmy": phrase("Win: auction any deed"),
    "ludwig": phrase("Win: send two to Jail"),
}


def prompt(panel: "Panel", task: "BossFight") -> "Screen":
    state = as_gamer(panel.state)
    boss = bosses.named(state.board, task.boss)
    if boss.id == KEEPS_STAKES:
        prize = say_count("Win: {count} coin paid in", "Win: {count} coins paid in", state.pot + boss.cost)
    else:
        prize = say(_PRIZES[boss.id])
    mark = say("Roll {mark} or more", mark=boss.mark) if boss.mark < 6 else say("Roll {mark}", mark=boss.mark)
    core = [
        Big(boss_name(state, boss.id), str(boss.points), say("points"), picture="boss"),
        Row(say("Pay {coins}", coins=boss.cost), mark),
        small(prize),
        dialogs.banner(state, task.player, say("computer") if state.level_of(task.player) else say("your go")),
    ]
    choices = [answer(say("Pass"), Pass())]
    if find_answer(state, Fight):
        fight = Safe("fight", say("Fight"), _enter if dice.are_real(state) else _fight)
        # OK alone never spends a player's last coin.
        choices.insert(1 if state.cash[task.player] == boss.cost else 0, fight)
    return ask(panel, task, core, choices)


def _enter(panel: "Panel") -> "Screen":
    return real_dice.enter_die(panel, _fight)


def _fight(panel: "Panel", number: int | None = None) -> "Go":
    return dialogs.play(panel, Fight(number)).then(_verdict, panel.game.events[0])


def _verdict(panel: "Panel", fought: "Fought") -> "Screen":
    state = as_gamer(panel.state)
    boss, name = bosses.named(state.board, fought.boss), words.party(state, fought.player)
    # A plain miss is told in full here, so the next fighter's prompt does not repeat it.
    is_all = not fought.won and len(panel.game.events) == 2 and not panel.game.backlog.earlier
    if fought.won:
        outcome = say("{boss} is beaten", boss=boss_name(state, boss.id))
    else:
        outcome = say("{name} has {sum}", name=name, sum=state.cash[fought.player]) if is_all else ""
    pot = say("Pot {sum}", sum=state.pot) if state.pot else ""
    screen = Throw(
        name,
        say("needs {mark}+", mark=boss.mark) if boss.mark < 6 else say("needs {mark}", mark=boss.mark),
        fought.number,
        # Translators: 12 letters each. With 4 or fewer they are large.
        say("Hit!") if fought.won else say("Miss"),
        [small(say("Paid {coins} to fight", coins=boss.cost), pot), Row(outcome)],
        _HIT if fought.won else _MISS,
        Safe("done", say("Go on"), dialogs.back),
    )
    screen.id, screen.has_news, screen.tumbles = "verdict", is_all, not dice.are_real(state)
    return screen
