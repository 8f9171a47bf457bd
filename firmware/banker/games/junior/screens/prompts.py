"""Junior's questions. Each shows in pictures what OK would do, above the band that says whose go it is."""

from banker.games.junior.rules import advice, cards, moves
from banker.games.junior.rules.commands import Choose, Roll, UseJailCard
from banker.games.junior.rules.state import as_junior
from banker.games.junior.rules.tasks import CardShown
from banker.rules.answers import find_answer
from banker.rules.commands import PayFine
from banker.rules.notes import BANK, NOWHERE
from banker.rules.tasks import Debt
from banker.ui.cards import of_deed, of_player
from banker.ui.pictures import of_party, of_space
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer, ask, roll_choice, waive_choices
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.rows import Big, Comic, Detail, Scene
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.junior.rules.state import JuniorState
    from banker.panel import Panel
    from banker.rules.notes import Task
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.rows import Row
    from banker.ui.widgets.screen import Choice, Screen

# By what sends a token on: its picture, and its words.
_WAYS = {
    # Translators: {what} is a short sentence, such as "Buy for 2", that is kept on one line.
    "to": ("arrow", phrase("Go there. {what}")),
    "ahead": ("", phrase("Hop {steps}. {what}")),
    "gift": ("gift", phrase("Go there. {what}")),
    "ride": ("rocket", phrase("Fly there. {what}")),
}


def purse(state: "State", player: int, *held: str, banner: bool = False) -> Comic:
    cash = state.cash[player]
    row = Comic((of_party(state, player),) + held + (cash,), words.party(state, player), str(cash), banner)
    row.purse = player
    return row


def _ask(panel: "Panel", task: "Task", core: "list[Row]", choices: "list[Choice]") -> "Screen":
    """`core` stands above the answers' details. With nothing to choose, a player's own card answers for them."""
    state, first, card = panel.state, choices[0], ""
    if len(choices) == 1 or state.level_of(task.player):
        core += first.detail
        first.card = card = of_player(state, task.player)
    else:
        core.append(Detail(2))
    return ask(panel, task, core + [purse(state, task.player, banner=True)], choices, card)


def roll(panel: "Panel", task: "Task") -> "Screen":
    return _ask(panel, task, [], [roll_choice(panel, say("Roll"), Roll(), _enter_die)])


def _enter_die(panel: "Panel") -> "Screen":
    """A child matches the spots, and sees where they lead."""
    state = panel.state
    player = state.who_is_asked()

    def rows(number: int) -> "list[Row]":
        space = (state.at[player] + number) % len(state.board.spaces)
        scene = Scene((of_party(state, player), of_space(state, space)), f"die-{number}")
        return [scene, Big(str(number), words.party(state, player), say("rolled"))]

    screen = Amount(rows, 3, 1, 6, Safe("go", say("confirm|Go"), _entered))
    screen.id = "enter-die"
    screen.why_low = screen.why_high = say("A die shows 1 to 6.")
    return screen


def _entered(panel: "Panel", number: int) -> "Go":
    return dialogs.play(panel, Roll(number))


def _bank_or_sad(state: "State", task: "Task", fee: int) -> str:
    return "bank" if fee <= state.cash[task.player] else "sad"


def jail(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    fine = state.board.fine
    choices = [answer(say("Pay {coins}", coins=fine), PayFine())]
    parts = ("jail", fine, "arrow", _bank_or_sad(state, task, fine))
    choices[0].detail = [Comic(parts, say("Pay {coins} to leave Jail", coins=fine))]
    if find_answer(state, UseJailCard):
        choices.insert(0, answer(say("Use key"), UseJailCard()))
        whose = phrase("My key opens the Jail") if state.level_of(task.player) else phrase("Your key opens the Jail")
        choices[0].detail = [Comic(("jail", "key"), say(whose))]
    return _ask(panel, task, [], choices)


def choose(panel: "Panel", task: "Task") -> "Screen":
    """A card, a ride, or a place to give up. A place's own card picks it."""
    state = as_junior(panel.state)
    choices = []
    if state.level_of(task.player):  # It shows what it is about to do.
        chosen = panel.computer.choose(state, task.player, task).command
        assert isinstance(chosen, Choose)
        spaces = [chosen.space]
    else:
        spaces = advice.best_first(state, task)
    for space in spaces:
        if isinstance(task, CardShown) and space == NOWHERE:
            label, row = _card(state, task)
            choice = answer(label, Choose(), id="read")
        else:
            card = of_deed(space) if space in state.board.deeds and len(spaces) > 1 else ""
            choice = answer(words.place(state, space), Choose(space), card, of_deed(space))
            row = _giving_up(state, task, space) if isinstance(task, Debt) else _going(state, task, space)
        choice.detail = [row]
        choices.append(choice)
    core: list[Row] = []
    if isinstance(task, Debt):
        # A name may not fit.
        payee = words.token(state, task.creditor) if task.creditor != BANK else words.party(state, BANK)
        owes = say("Owes\t{payee} {coins}", payee=payee, coins=task.amount)
        core.append(Comic(("sad", task.amount, "arrow", of_party(state, task.creditor)), owes))
        for choice in waive_choices(panel, task):
            choice.detail = [Comic((of_party(state, task.creditor), "red"), say("The owner may let it go"))]
            choices.append(choice)
    return _ask(panel, task, core, choices)


def _card(state: "JuniorState", task: CardShown) -> tuple[str, Comic]:
    """What OK does, and the card."""
    effect, _, last = task.card.rpartition("-")
    token, coins = of_party(state, task.player), int(last) if last.isdigit() else 0
    if effect == "pay":
        parts = (token, coins, "arrow", _bank_or_sad(state, task, coins))
        return say("Pay"), Comic(parts, say("A muddy floor! Pay\t{coins}", coins=coins))
    if effect == "get":
        return say("Take"), Comic(("bank", coins, "arrow", token), say("A tidy room! Take\t{coins}", coins=coins))
    if effect == "get-each":
        parts = ("cake", coins * (len(state.names) - 1), "arrow", token)
        return say("Take"), Comic(parts, say("Party! Take {coins} from each", coins=coins))
    if effect == "jail":
        return say("Take"), Comic(("key", "arrow", token), say("A key to get you out of Jail"))
    if effect == "token":
        holder = cards.holder_for(state, task.card)
        text = say("A Rocket for {name}", name=words.party(state, holder))
        return say("Next card"), Comic(("rocket", "arrow", of_party(state, holder)), text)
    return say("Next card"), Comic(("chance", "chance"), say("Stay, and take another card"))


def _going(state: "JuniorState", task: "Task", space: int) -> Comic:
    """How the token gets there, the place, and what it costs or brings."""
    player, effect = task.player, cards.effect_of(task)
    steps, (way, sentence) = cards.steps_to(state, player, space), _WAYS[effect]
    parts: list[int | str] = [way or f"die-{steps}", of_space(state, space)]
    debt = moves.cost(state, player, space, effect) if space in state.board.deeds else None
    if way == "gift" and not (debt and debt.why == "buy"):
        parts[0] = "arrow"  # It is no present.
    if space == 0:
        what = phrase("Take {salary}")
        parts.append(state.board.salary)
    elif parts[1] == "jail":
        what = phrase("To Jail!")
        parts.append("sad")
    elif not debt:
        what = phrase("No rent")
    elif advice.is_too_dear(state, debt):
        what = phrase("Needs {coins}!")
        parts += [debt.amount, "sad"]
    elif debt.why == "rent":
        what = phrase("Pay {coins} rent")
        parts += [debt.amount, of_party(state, debt.creditor)]
    else:
        free = phrase("Mine, free!") if state.level_of(player) else phrase("Yours, free!")
        what = phrase("Buy for {coins}") if debt.amount else free
        parts += [debt.amount, "flag" if debt.creditor == BANK else of_party(state, debt.creditor)]
    outcome = say(what, coins=debt.amount if debt else 0, salary=state.board.salary).replace(" ", "\t")
    return Comic(parts, say(sentence, steps=steps, what=outcome))


def _giving_up(state: "JuniorState", debt: Debt, deed: int) -> Comic:
    price = state.board.spaces[deed].price
    parts = (of_space(state, deed), "arrow", of_party(state, debt.creditor))
    return Comic(parts, say("Give it up. It counts as {coins}", coins=price))
