"""A payment's three questions: who pays, who gets it, and how much."""

from banker.games.bank.rules.commands import Transfer
from banker.games.bank.rules.events import Transferred
from banker.games.bank.rules.transfers import MOST, held, largest, likeliest
from banker.games.bank.screens import telling
from banker.rules import engine
from banker.rules.commands import Finish, SetOption
from banker.rules.events import TimeShort
from banker.rules.game import MAX_NAME
from banker.rules.notes import BANK, EACH, POT, Refused
from banker.ui import cards, pictures
from banker.ui.screens import dialogs, entrances
from banker.ui.screens.play.telling import rows_for_prompt, scene
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Purses, Row, heading, one_line, small
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.notes import Task
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen


_MORE_MINUTES = 10
_CARDS = {BANK: cards.of_token("Bank"), POT: cards.of_token("Pot")}


def who_pays(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    parties = state.players() + [EACH] + ([POT] if state.pot else []) + [BANK]
    # OK starts on someone who can spare the amount that will be offered, and so is not asked whether they are sure.
    least = 2 * likeliest(state, BANK)
    first = ([player for player in state.players() if state.cash[player] >= least] + [BANK])[0]
    parties.remove(first)
    parties.insert(0, first)
    pot = say("Pot {sum}", sum=words.figure(state, state.pot)) if state.pot else ""
    purses = [(words.party(state, player), state.cash[player]) for player in state.players()]
    core = [heading(say("Who pays?"), pot), Purses(state.board.sign, purses)]
    screen = Dialog(core, [_party(state, party, _who_gets) for party in parties], _lead(panel, core))
    screen.scene = scene(panel)
    screen.has_news = screen.wraps = True
    screen.taps_wait = False
    screen.on_tap = Choice("tap", "", _stray_card, "empty-pot")
    screen.about = say("Tap the card of whoever pays, or choose with LEFT and RIGHT. The Bank never runs out.")
    return screen


def time_is_up(panel: "Panel", task: "Task") -> "Screen":
    core = [Big(say("Time is up")), Row(say("Finish, or play {minutes} minutes more?", minutes=_MORE_MINUTES))]
    choices = [
        Safe("finish", say("Finish"), dialogs.play, Finish()),
        Choice("more-time", say("Play on"), entrances.guarded, dialogs.play, SetOption("minutes", _MORE_MINUTES)),
    ]
    screen = Dialog(core, choices, _lead(panel, core))
    screen.has_news = True
    screen.about = say(
        "If some have not had their last turn, play on. Then choose MENU, Stop or start, Finish and score."
    )
    return screen


def _lead(panel: "Panel", core: "Sequence[Row]") -> list[Row]:
    events = panel.game.events
    if not (events and isinstance(events[0], Transferred) and panel.game.backlog.action == "do"):
        return rows_for_prompt(panel, core)
    rows, last = telling.receipt(panel.state, events[0]), events[-1]
    return rows + [Row(telling.time_left(last))] if isinstance(last, TimeShort) else rows


def steps_from(amount: int, top: int) -> list[int]:
    """The coarsest power of ten that can make the amount, then the finer ones, then the coarser up to `top`."""
    powers = [10**power for power in range(7) if 10**power <= max(amount, top)]
    return [step for step in reversed(powers) if amount % step == 0] + [step for step in powers if amount % step]


def _party(state: "State", party: int, action: "Action", *args: int) -> Choice:
    card = cards.of_player(state, party) if party >= 0 else _CARDS.get(party, "")
    cash = "" if party in (BANK, EACH) else words.figure(state, held(state, party))
    choice = Choice(
        dialogs.party_id(party), telling.subject(state, party), action, *(args + (party,)), card=card, right=cash
    )
    choice.picture = pictures.of_party(state, party)
    return choice


def _stray_card(panel: "Panel", reason: str, card: str) -> "Go":
    """`reason` is why a card of this game is not on offer."""
    state = panel.state
    in_game = list(_CARDS.values()) + [cards.of_player(state, player) for player in state.players()]
    raise Refused(reason if card in in_game else "not-playing")


def _who_gets(panel: "Panel", payer: int) -> "Screen":
    state = panel.state
    parties = [party for party in [BANK] + state.players() + [EACH, POT] if party != payer]
    head = heading(say("{payer} pays who?", payer=telling.subject(state, payer)))
    screen = Menu([head], [_party(state, party, _how_much, payer) for party in parties], browsing=True)
    screen.id = "payee"
    screen.on_tap = Choice("tap", "", _stray_card, "same-party")
    screen.about = say(
        "Tap the card of whoever gets the money. The Pot keeps money on the table until someone wins it."
    )
    return screen


def _how_much(panel: "Panel", payer: int, payee: int) -> "Screen":
    state = panel.state
    parties = one_line(
        say("{payer} pays {payee}", payer=telling.subject(state, payer), payee=words.party(state, payee))
    )
    has: list[Row] = []
    if payer not in (BANK, EACH):
        name = words.party(state, payer)
        whose = say("{name} has", name=name) if len(name) < MAX_NAME else say("You have")
        has.append(small(whose, words.figure(state, held(state, payer))))
    first, most = likeliest(state, payer), largest(state, payer, payee)
    limit = engine.refusal(state, Transfer(payer, payee, most + 1))
    if limit and not most:
        raise limit
    pay = Safe("pay", say("Pay"), _pay, payer, payee)
    if payer >= 0:
        from banker.ui.screens.business import spending

        pay = spending.with_care(payer, pay, len(state.others(payer)) if payee == EACH else 1)
    screen = Amount(
        lambda amount: [parties, telling.large_sum(state, amount, payer, payee)] + has,
        first,
        1,
        most,
        pay,
        steps_from(min(first, most) or 1, 5 * max(state.cash + [first, 100])),
        words.unit(state),
    )
    screen.id = "sum"
    screen.stopped = int(first > most)
    if limit and limit.reason == "short":
        screen.why_high = say("{name} cannot pay more.", name=words.party(state, limit.who))
    elif limit and limit.reason == "too-rich":
        screen.why_high = say("{name} can hold no more.", name=words.party(state, limit.who))
    screen.about = say("Nobody can pay more than they have, or hold more than {sum}.", sum=words.money(state, MOST))
    return screen


def _pay(panel: "Panel", payer: int, payee: int, amount: int) -> "Go":
    return dialogs.play(panel, Transfer(payer, payee, amount))
