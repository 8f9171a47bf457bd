"""A character whose abilities are not built in follows their printed card."""

from banker.games.gamer.rules.notes import MOST_BY_CARD, CoinsByCard, FinishCard, MoveByCard, UsePlainPower
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import terms
from banker.games.gamer_base.screens.explained import detailed, explained
from banker.rules.answers import each_answer, find_answer
from banker.rules.notes import BANK
from banker.ui import cards
from banker.ui.screens.dialogs import banner, play
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import BACK
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading, one_line
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer.rules.notes import Following
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_ASKED = {
    "collect": phrase("Coins to collect"),
    "steal": phrase("Coins to steal"),
    "drop": phrase("Coins to drop"),
    "move": phrase("Spaces (minus is back)"),
}


def follow(panel: "Panel", task: "Following") -> "Screen":
    choices = [
        Choice("collect", say("Collect"), _how_many, "collect", BANK),
        Choice("steal", say("Steal"), _whom, "steal"),
        Choice("drop", say("Drop"), _whom, "drop"),
        Choice("move", say("Move"), _how_many, "move", BANK),
    ]
    if find_answer(panel.state, UsePlainPower):
        choices.append(answer(say("No boost"), UsePlainPower(), id="plain"))
    choices.insert(0 if task.begun else len(choices), answer(say("Done"), FinishCard(), id="done"))
    name = terms.character(panel.state.board, task.character)
    order = say("{cause}: follow\n{name}'s card", cause=terms.cause(panel, task.trigger), name=name)
    return explained(panel, task, say("reads"), [detailed(choice, order) for choice in choices])


def _whom(panel: "Panel", effect: str) -> "Screen":
    state = as_gamer(panel.state)
    allowed = [
        token
        for each in each_answer(state)
        if isinstance(each.command, CoinsByCard) and each.command.effect == effect
        for token in each.blanks["token"]
    ]
    tokens = [token for token in state.rivals(state.turn) + [state.mover] if token in allowed]
    if len(tokens) == 1:
        return _how_many(panel, effect, tokens[0])
    choices = []
    for token in tokens:
        card = cards.of_token(state.token_name(token))
        choices.append(Choice(card, words.token(state, token), _how_many, effect, token, card=card))
    return Menu([heading(say("Steal from") if effect == "steal" else say("Who drops?"))], choices)


def _how_many(panel: "Panel", effect: str, token: int) -> "Screen":
    head = [banner(panel.state, panel.state.turn, say("reads")), one_line(say(_ASKED[effect]))]
    low = -MOST_BY_CARD if effect == "move" else 1
    done = Choice("go", say("confirm|Go"), _followed, effect, token)
    return Amount(lambda number: head + [Big(str(number))], 3, low, MOST_BY_CARD, done)


def _followed(panel: "Panel", effect: str, token: int, number: int) -> "Go":
    if not number:
        return BACK
    return play(panel, MoveByCard(number) if effect == "move" else CoinsByCard(effect, number, token))
