"""House rules: the list of options and the values of each, at set-up and during a game."""

from banker.rules.commands import SetOption
from banker.rules.notes import Refused
from banker.rules.options import is_unchanged
from banker.ui.screens import dialogs
from banker.ui.screens.setup import presets
from banker.ui.text import option_words, words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import BACK
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.options import Option
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen


_MENU = "house-rules"


def at_setup(panel: "Panel", setup: "Setup") -> "Screen":
    def change(panel: "Panel", name: str, value: object) -> "Go":
        setup.options[name] = value
        return BACK

    apart = setup.menus.asked_apart
    options = [option for option in setup.game.options if option.name == "dice" or option.name not in apart]
    choices = setup.menus.setup_choices(setup) + _choices(
        panel, setup.board, options, setup.options, change, setup.shown_names()
    )
    if options:
        choices.insert(0, Choice("preset", say("Preset"), presets.menu, setup, note=presets.name_of(panel, setup)))
        choices.append(presets.save_choice(setup.board, setup.options))
    return _menu(choices)


def in_game(panel: "Panel") -> "Screen":
    state = panel.state
    if state.winners:
        raise Refused("over")
    options = [option for option in state.game.options if not option.at_start]
    choices = _choices(
        panel,
        state.board,
        options,
        state.options,
        _change,
        ["" if seat in state.out else name for seat, name in enumerate(words.names(state))],
    )
    screen = _menu(choices + [presets.save_choice(state.board, state.options)])
    screen.about = say("A star marks a rule that is not the usual one. A change counts at once, and can be undone.")
    return screen


def _menu(choices: list[Choice]) -> Menu:
    screen = Menu([heading(say("House rules"))], choices, verb=say("Change"))
    screen.id = _MENU
    return screen


def _change(panel: "Panel", name: str, value: object) -> "Go":
    return BACK if is_unchanged(panel.state, name, value) else dialogs.play(panel, SetOption(name, value))


def _choices(
    panel: "Panel",
    board: "Board",
    options: "Sequence[Option]",
    values: "dict[str, Any]",
    change: "Action",
    names: list[str],
) -> list[Choice]:
    own = panel.box_of(board).load_prompts().option_words
    choices = []
    for option in options:
        option = option.on(board)
        if option.name == "minutes" and values.get("ending") != "timer":
            continue
        value = values.get(option.name, option.default)
        title, note = option_words.title(own, option), option_words.label(own, board, option, value)
        star = "" if value == option.default else "*"
        ask = (
            (_seats, board, option, values, change, names)
            if type(value) is list
            else (_values, board, option, value, change)
        )
        choices.append(Choice("option:" + option.name, title, *ask, right=star, note=note))
    return choices


def _seats(
    panel: "Panel", board: "Board", option: "Option", values: "dict[str, Any]", change: "Action", names: list[str]
) -> "Screen":
    """For an option with a sum for each seat. A player who is out has no name."""
    sums = (values.get(option.name, []) + [0] * len(names))[: len(names)]

    def change_one(seat: int) -> "Action":
        def set_sum(panel: "Panel", name: str, amount: int) -> "Go | Screen":
            changed = sums[:seat] + [amount] + sums[seat + 1 :]
            while changed and not changed[-1]:
                changed.pop()
            return change(panel, name, changed)

        return set_sum

    choices = [
        Choice(
            dialogs.party_id(seat),
            name,
            _values,
            board,
            option,
            sums[seat],
            change_one(seat),
            name,
            right="+" + board.figure(sums[seat]) if sums[seat] else "",
        )
        for seat, name in enumerate(names)
        if name
    ]
    return Menu([heading(option_words.title({}, option))], choices)


def _values(
    panel: "Panel", board: "Board", option: "Option", value: "Any", change: "Action", whose: str = ""
) -> "Screen":
    own, values = panel.box_of(board).load_prompts().option_words, option.values
    title = heading(option_words.title(own, option))

    def label(value: object) -> str:
        return option_words.label(own, board, option, value)

    if isinstance(values, range):
        steps = (100, 1000) if len(values) > 1000 else (10, 50) if len(values) > 100 else (1,)
        done = Choice("set", say("Set"), change, option.name)
        since = [small(say("from now"))] if option.name == "minutes" and panel.session else []
        since += [small(say("extra for {name}", name=whose))] if whose else []
        unit = label("").strip()  # The label with no number in its blank.
        return Amount(lambda shown: [title, Big(label(shown))] + since, value, values[0], values[-1], done, steps, unit)
    choices = [Choice(f"value:{each}", label(each), change, option.name, each) for each in values]
    return Menu([title], choices, values.index(value))
