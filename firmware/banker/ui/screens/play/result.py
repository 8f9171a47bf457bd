"""Who is ahead, and who has won."""

from banker.ui import pictures
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import ask
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.rows import Big, Row, Scene, heading, joined, small
from banker.ui.widgets.screen import Choice
from banker.ui.widgets.shows import Chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Task
    from banker.rules.state import State
    from banker.ui.widgets.screen import Screen


def _ranked(state: "State") -> list[int]:
    return sorted(state.players(), key=lambda player: (state.game.rank(state, player), -player), reverse=True)


def _standings(panel: "Panel") -> list[Row]:
    state, prompts = panel.state, panel.prompts
    rows = [Row(words.party(state, player), prompts.worth(state, player)) for player in _ranked(state)]
    return (
        [heading(say(prompts.worth_name))]
        + rows
        + [Row(words.party(state, player), say("of the game|out")) for player in state.out[::-1]]
    )


def _level(state: "State") -> list[int]:
    """Those who share the top score, the best placed first."""
    order = _ranked(state)
    return [player for player in order if state.game.worth(state, player) == state.game.worth(state, order[0])]


def over(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    names = [words.party(state, player) for player in state.winners]
    score = panel.prompts.worth(state, state.winners[0])
    tokens = [pictures.of_party(state, player) for player in state.winners]
    if len(names) == 1:
        core: list[Row] = [Scene(("cup", "cup"), tokens[0]), Big(names[0], say("wins!"), score, True)]
        level = [state.game.tie_break(state, player) for player in _level(state)]
        if len(level) > 1:
            core.append(small(say(panel.menus.tie_broken, first=level[0], second=level[1])))
    else:
        core = [Scene(tokens, "cup" if len(tokens) < 7 else ""), Big(say("A tie"), "", score, True)]
        sharing = words.listed(names)
        core.append(small(sharing if len(sharing) <= words.LETTERS else say("They share the win")))
    choices = [
        Choice("scores", say("Scores"), scores),
        Choice("chart", say("Chart"), _chart),
        Choice("new-game", say("New game"), _new_game),
    ]
    if sums := _sums(panel):
        choices.insert(1, Choice("sums", say("Sums"), dialogs.reading, sums))
    return ask(panel, task, core, choices)


def _sums(panel: "Panel") -> list[Row]:
    if not panel.game.sums:
        return []
    from banker.ui.screens.sums import choosing

    return choosing.results(panel)


def _chart(panel: "Panel") -> "Screen":
    state = panel.state
    players = range(len(state.names))
    last = [state.round_number()] + [state.game.worth(state, player) for player in players]
    points = sorted(row for row in state.history if row[0] < last[0]) + [last]
    titles = [Row(words.party(state, player), panel.prompts.worth(state, player)) for player in players]
    return Chart(titles, points, state.winners[0], dialogs.done())


def score_card(panel: "Panel", player: int) -> list[Row]:
    """A score and what it is made of, on one page."""
    state = panel.state
    parts = [joined(part) for part in panel.menus.score_parts(state, player)]
    return [heading(words.party(state, player), panel.prompts.worth(state, player))] + parts


def _tie(panel: "Panel") -> list[Row]:
    state, rule = panel.state, say(panel.menus.tie_rule)
    level = _level(state)
    if not state.winners or len(level) == 1:
        return []
    if not rule:
        return [Row(say("Equal scores share the win."))]
    rows = [joined(Row(words.party(state, player), str(state.game.tie_break(state, player)))) for player in level]
    return [Row(rule)] + rows


def scores(panel: "Panel") -> "Screen":
    state, scoring = panel.state, say(panel.menus.scoring)
    rows = _standings(panel)
    if state.winners and len(state.players()) == 1:
        rows.append(Row(say("The last one left wins.")))
    rows += _tie(panel)
    if scoring:
        panel.progress(say("Adding up"))
        rows.append(Row(scoring))
        for player in _ranked(state):
            rows += score_card(panel, player)
    return dialogs.reading(panel, rows)


def _new_game(panel: "Panel") -> "Screen":
    from banker.ui.screens.setup import new_game

    return new_game.choose_edition(panel)
