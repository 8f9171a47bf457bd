"""The questions that abilities and bonuses ask."""

from banker.games.gamer_base.rules import picks
from banker.games.gamer_base.rules.bosses import every, holder
from banker.games.gamer_base.rules.commands import Choose, Skip
from banker.games.gamer_base.rules.preview import of_second
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import terms
from banker.games.gamer_base.screens.explained import ability, best_first, detailed, explained
from banker.rules.answers import each_answer
from banker.rules.state import FREE
from banker.ui import cards
from banker.ui.screens.dialogs import play
from banker.ui.screens.play.asking import answer
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.going import show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.games.gamer_base.rules.tasks import Picking
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

# By a pick's effect: what an option would do, and what declining would. Each box has more.
_EFFECTS = {
    "hit": (phrase("{cause}: drops {coins}\n{where}, has {has}"), ""),
    "take": (phrase("{cause}: steal {coins}\nThey have {has}"), ""),
    "dash": (phrase("Star: drop {number} and go\nto {landing}"), phrase("Stay on the Star")),
    "hop": (phrase("Star: hop\nto {landing}"), phrase("Stay on the Star")),
    "buy-out": (phrase("Buy it for {price}\nfrom {owner}"), phrase("Buy nothing")),
    "swap": (phrase("Swap this one\nof {owner}'s"), phrase("Swap nothing")),
    "auction": (phrase("Auction this one\nOwner: {owner}"), phrase("Auction nothing")),
    "park": (phrase("Send to Free Parking\nfrom {where}"), ""),
    "jail": (phrase("Send to Jail\nfrom {where}"), phrase("Send nobody")),
}
_OF_A_SECOND = {"swap": phrase("of {owner}'s"), "jail": phrase("from {where}"), "hit": phrase("{where}, has {has}")}


def pick(panel: "Panel", task: "Picking") -> "Screen":
    """The best-looking answer comes first."""
    state = as_gamer(panel.state)
    rule = picks.rule_of(state, task)
    sentence, declining, *label = _EFFECTS.get(rule.effect) or terms.of_box(panel).effects[rule.effect]
    if rule.effect == "hit" and not state.hits(task.pick)[0][1]:
        sentence = _EFFECTS["take"][0]
    choices, merits = [], []
    for each in each_answer(state):
        if isinstance(each.command, Choose):
            first = each.command.first
            choice = _option(state, rule.of, first, _after_first, task, first, each.blanks.get("second", (None,)))
            choices.append(detailed(choice, say(sentence, **_facts(panel, task, rule.of, first))))
            merits.append(rule.merit(state, task, first))
    choices = best_first(choices, merits)
    if rule.optional:
        facts = _facts(panel, task, rule.of, 0) if label else {}
        decline = detailed(answer(say(label[0]) if label else say("No thanks"), Skip()), say(declining, **facts))
        choices.insert(len(choices) if max(merits) > 0 else 0, decline)
    return explained(panel, task, say("picks"), choices)


def _option(state: "GamerState", of: str, option: int, action: "Action", *args: "Any") -> Choice:
    card = ""
    if of == picks.NUMBER:
        id = f"steps:{option}"
        label = say("Ahead {steps}", steps=option) if option > 0 else say("Back {steps}", steps=-option)
    elif of == picks.CARD:
        boss = every(state.board)[option]
        id, label = "boss:" + boss.id, printed.title(boss.name)
    elif of == picks.SPACE:
        id, label = cards.of_deed(option), words.place(state, option)
        card = id if option in state.board.deeds else ""
    else:
        label = words.token(state, option)
        id = card = cards.of_token(state.token_name(option))
    return Safe(id, label, action, *args, card=card)


def _facts(panel: "Panel", task: "Picking", of: str, option: int) -> dict[str, object]:
    """What may fill the blanks of an option's sentence."""
    state = as_gamer(panel.state)
    if of == picks.NUMBER:
        # A pick that lengthens a move has that move's steps so far.
        return {"number": option, "landing": words.place(state, state.way(sum(task.so_far) + option)[-1])}
    if of == picks.CARD:
        boss = every(state.board)[option]
        return {"owner": words.party(state, holder(state, boss.id)), "points": boss.points, "price": boss.cost}
    if of == picks.SPACE:
        space, owner = state.board.spaces[option], words.party(state, state.owner[option])
        rent = state.rent(option) if space.group else 0
        return {"owner": owner, "price": space.price, "rent": rent, "where": words.spot(state, option)}
    player, hits = state.seats[option], state.hits(task.pick) if task.pick in state.game.faces else []
    return {
        "cause": terms.cause(panel, task.pick),
        "coins": sum(dropped or taken for token, dropped, taken in hits if token == option),
        "where": words.place(state, state.at[option]) if state.jailed[option] == FREE else say("Jail"),
        "has": state.cash[player],
        "ability": ability(panel, state.characters[option]),
        "cheapest": "" if hits else words.place(state, state.cheapest(player) or 0),
    }


def _after_first(panel: "Panel", task: "Picking", first: int, seconds: "list[int | None]") -> "Go":
    return play(panel, Choose(first, seconds[0])) if len(seconds) == 1 else show(_second, task, first, seconds)


def _second(panel: "Panel", task: "Picking", first: int, seconds: "list[int | None]") -> "Screen":
    state = as_gamer(panel.state)
    rule, options = picks.rule_of(state, task), [second for second in seconds if second is not None]
    choices = []
    for option in options:
        choices.append(_option(state, rule.of, option, play, Choose(first, option)))
        choices[-1].note = say(_OF_A_SECOND[rule.effect], **_facts(panel, task, rule.of, option))
    choices = best_first(choices, [of_second(state, task, first, option) for option in options])
    if None in seconds:
        choices.append(answer(say("Nobody else"), Choose(first), id="no-second"))
    screen = Menu([heading(say("{first} and", first=_option(state, rule.of, first, play).label))], choices)
    screen.id = "second-pick"
    return screen
