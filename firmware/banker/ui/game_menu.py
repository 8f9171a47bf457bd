"""What MENU opens, and the first screen when there is no game. Screens that are seldom used load when asked for."""

from banker.rules.notes import Command, Refused
from banker.store import shelf
from banker.ui import dialogs, pages, prompts, undoing
from banker.ui.rows import Big, Row, heading, small
from banker.ui.widgets import Choice, Dialog, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen


def home(panel: "Panel") -> "Screen":
    choices = [Choice("New game", new_game)]
    if shelf.slots():
        choices.append(Choice("Saved games", _saved_games))
    return Dialog([Big("Pico Banker"), Row("Your board and tokens"), Row("My money and dice")], choices)


def main(panel: "Panel") -> "Screen":
    choices: list[Choice] = []
    title = heading("Menu")
    if panel.session:
        state = panel.state
        title = heading("Menu", f"{panel.game.played // 60} min")
        if not state.winners:
            if state.options["rent"] == "claim" or state.claims:
                choices.append(Choice("Claim rent", pages.claims))
            choices += panel.skin.menu_choices(panel)
            choices += [
                Choice("Trade", _trade),
                Choice("Stop for tonight", _stop),
                Choice("Finish and score", _finish),
            ]
        choices += [
            Choice("Players", pages.players),
            Choice("Deeds", pages.deeds, None),
            Choice("Undo", undoing.offer),
            Choice("Redo", undoing.redo),
            Choice("Log", undoing.log, None),
            Choice("Set up the board", undoing.board_list),
            Choice("House rules", _house_rules),
            Choice("Cards", _cards),
        ]
        choices += panel.skin.later_choices(panel)
    choices += [
        Choice("Sound", _toggle_sound, right="off" if panel.settings.get("mute") else "on"),
        Choice("Saved games", _saved_games),
        Choice("New game", new_game),
    ]
    return Menu([title], choices, browsing=True)


def new_game(panel: "Panel") -> "Screen":
    from banker.ui import setup

    return setup.choose_edition(panel)


def _trade(panel: "Panel") -> "Screen":
    return dialogs.player_menu(panel, "Who trades?", panel.state.players(panel.state.turn), prompts.start_trade)


def _stop(panel: "Panel") -> None:
    panel.settings.set("stopped", True)
    panel.open(_good_night)


def _good_night(panel: "Panel") -> "Screen":
    core = [Big("Saved"), Row("Switch off now."), small("Next time I will list"), small("where everything goes.")]
    return Dialog(core, [Choice("Play on", undoing.play_on)])


def _finish(panel: "Panel") -> "Screen":
    question = Row(f"End the game now? The most {panel.skin.worth_name.lower()} wins.")
    return dialogs.confirm([Big("Finish?"), question], Choice("Yes", dialogs.play, Command("finish")))


def _house_rules(panel: "Panel") -> "Screen":
    from banker.ui import option_menu

    if panel.state.winners:
        raise Refused("over")
    return option_menu.in_game(panel)


def _cards(panel: "Panel") -> "Screen":
    from banker.ui import learning

    return learning.menu(panel)


def _saved_games(panel: "Panel") -> "Screen":
    from banker.ui import saved_games

    return saved_games.menu(panel)


def _toggle_sound(panel: "Panel") -> None:
    panel.settings.set("mute", not panel.settings.get("mute"))
    panel.refresh()
