"""Gamer as the shared screens see it."""

from banker.rules import engine
from banker.rules.gamer import game, numbers
from banker.rules.gamer.state import character_name
from banker.rules.notes import Command
from banker.ui import dialogs, words
from banker.ui.gamer import fight, picking, prompts, telling
from banker.ui.rows import Row, heading
from banker.ui.skin import Skin
from banker.ui.widgets import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.rules.gamer.state import GamerState
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.setup import Setup
    from banker.ui.widgets import Pages, Screen

_FIXES = {"price": "Fix price", "rent": "Fix rent", "side": "Fix board", "fine": "Fix Jail"}


class GamerSkin(Skin):
    prompts = dict(prompts.PROMPTS, fight=fight.prompt, **picking.PROMPTS)
    tellers = telling.TELLERS
    titles = telling.TITLES
    purposes = telling.PURPOSES
    reasons = telling.REASONS
    tunes = {"boss": fight.APPEARS, "escaped": fight.ESCAPES}
    money_steps = (1, 10)
    cash_name = "Purses"
    worth_name = "Points"
    in_the_box = "coins"
    asked_apart = ("dice", "party")

    def option_words(self) -> "dict[str, tuple[str, ...]]":
        return {
            "order": ("Move or Power-up", "Ask when it matters", "Always move first", "Power-up first"),
            "short": ("Too few coins", "Sell a property", "Let them off"),
        }

    def choose_players(self, panel: "Panel", setup: "Setup") -> "Screen":
        from banker.ui.gamer.setup import choose_box

        return choose_box(panel, setup)

    def setup_choices(self, setup: "Setup") -> list[Choice]:
        from banker.ui.gamer.setup import choose_bosses, ticked_bosses

        return [Choice("Bosses", choose_bosses, setup, note=f"{len(ticked_bosses(setup))} to fight")]

    def rent_basis(self, state: "GamerState", basis: "Sequence[Any]") -> str:
        return "full set" if basis[0] == "set" else "rent"

    def worth(self, state: "GamerState", player: int) -> str:
        return str(state.game.worth(state, player))

    def left_pages(self, panel: "Panel") -> "Pages | None":
        return "Coins", lambda: _coins_on_the_board(panel.state)

    def later_choices(self, panel: "Panel") -> list[Choice]:
        return [Choice("Bosses", _bosses), Choice("Board numbers", _correct, "")]

    def player_choices(self, panel: "Panel", player: int) -> list[Choice]:
        return [Choice("Score card", _score_card, player)]

    def add_answers(self, panel: "Panel", task: "Task", choices: list[Choice]) -> None:
        """A number that has just come up for the first time is offered for checking, where the hint shows it."""
        for event in reversed(panel.game.events):
            if event.kind == "first-use" and event.why not in panel.settings.get("numbers-" + panel.state.board.id, {}):
                label = _FIXES[event.why.split(":")[0]]
                place = 1 if task.kind in ("roll", "buy", "pay", "jail") else len(choices)
                choices.insert(place, Choice(label, _correct, event.why, note="Does your board differ?"))

    def deed_rent(self, state: "GamerState", deed: int) -> str:
        return f"Rent {state.rent(deed)}" + (": full set" if state.owns_set(deed) else "")

    def deed_choices(self, panel: "Panel", deed: int) -> list[Choice]:
        sell = Command("sell", space=deed)
        price = panel.state.board.spaces[deed].price
        return [] if engine.refusal(panel.state, sell) else [Choice(f"Sell {price}", dialogs.play, sell)]

    def deed_facts(self, state: "GamerState", deed: int) -> list[Row]:
        space = state.board.spaces[deed]
        points = state.board.parts["points"][space.group]
        facts = (("Price", space.price), ("Rent", space.rents[0]), ("Points", points))
        return [heading(space.short)] + [Row(fact, str(number)) for fact, number in facts]

    def board_changes(self, before: "GamerState", after: "GamerState") -> list[Row]:
        lines = []
        for space, coins in enumerate(after.dropped):
            if coins != before.dropped[space]:
                lines.append(
                    Row(f"{words.count(coins, 'coin') if coins else 'No coins'} on {words.place(after, space)}")
                )
        for player, won in enumerate(after.won):
            had = before.won[player]
            lines += [
                Row(f"{after.names[player]} gets the {telling.boss_name(after, boss)} card")
                for boss in won
                if boss not in had
            ]
            lines += [Row(f"Put the {telling.boss_name(after, boss)} card back") for boss in had if boss not in won]
        for token in range(len(after.seats)):
            if (token in after.face_down) != (token in before.face_down):
                lines.append(Row(f"{after.token_name(token)} face {'down' if token in after.face_down else 'up'}"))
        return lines


def _coins_on_the_board(state: "GamerState") -> list[Row]:
    lines = [Row(words.place(state, space), str(coins)) for space, coins in enumerate(state.dropped) if coins]
    return [heading("On the board", str(sum(state.dropped)))] + (lines or [Row("No coins lie there")])


def _bosses(panel: "Panel") -> "Screen":
    state = panel.state
    lines = [Row(telling.boss_name(state, boss), "to come") for boss in state.bosses]
    for name, won in zip(state.names, state.won):
        lines += [Row(telling.boss_name(state, boss), name) for boss in won]
    return dialogs.reading(panel, [heading("Bosses")] + lines)


def _score_card(panel: "Panel", player: int) -> "Screen":
    state = panel.state
    lines: list[Row] = [heading(state.names[player], panel.skin.worth(state, player))]
    lines += [
        Row(part, str(points)) for part, points in zip(("Properties", "Bosses", "Coins"), game.points(state, player))
    ]
    if len(state.teams[player]) > 1:
        lines.append(Row("Team: " + words.listed([character_name(state.board, one) for one in state.teams[player]])))
    return dialogs.reading(panel, lines)


def _correct(panel: "Panel", name: str) -> "Screen":
    from banker.ui.gamer import corrections

    if name in ("", "fine"):
        return corrections.menu(panel, numbers.JAIL if name else ())
    return corrections.ask(panel, name, True)


SKIN = GamerSkin()
