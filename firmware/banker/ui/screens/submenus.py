"""What the main menu's submenus hold. What lies behind a choice is imported when chosen."""

from banker.rules.commands import Finish
from banker.ui.screens import dialogs, entrances
from banker.ui.text.language import phrase, say
from banker.ui.widgets.going import STAY
from banker.ui.widgets.rows import Big, Row
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


# Translators: Of the battery.
_BATTERY = {"good": phrase("good"), "low": phrase("low"), "USB": phrase("USB")}


def choices(panel: "Panel", submenu: str) -> list[Choice]:
    if submenu == "menu:settings":
        return _settings(panel)
    if submenu == "menu:games":
        own = [Choice("stop", say("Stop for tonight"), _stop), Choice("finish", say("Finish and score"), _finish)]
        if panel.box_of(panel.game.board).has_player:
            own.append(Choice("computer", say("Computer player"), entrances.guarded, _computer))
        return own
    own = panel.menus.later_choices(panel, submenu)
    return _look_up(panel, own) if submenu == "menu:look" else _put_right(panel) + own


def _look_up(panel: "Panel", own: list[Choice]) -> list[Choice]:
    choices = own + [Choice("log", say("Log"), _log)]
    if panel.state.game.has_board:
        pages: list[Choice] = [Safe("players", say("Players"), _players), Safe("deeds", say("Deeds"), _deeds)]
        choices = pages + choices + [Safe("board-list", say("Set up the board"), _board_list)]
    return choices + [Choice("help", say("Explain"), entrances.help)]


def _put_right(panel: "Panel") -> list[Choice]:
    state = panel.state
    choices = [Choice("undo", say("Undo"), entrances.undo_offer), Choice("redo", say("Redo"), _redo)]
    if not state.winners:
        # Translators: A verb: put the game right.
        choices.insert(0, Choice("fix", say("Fix"), entrances.guarded, _fix))
    return choices


def _settings(panel: "Panel") -> list[Choice]:
    choices = [
        Choice("sound", say("Sound"), _toggle_sound, right=say("off") if panel.settings.get("mute") else say("on")),
        # Translators: A setting: no animations or fanfares.
        Choice("calm", say("Calm"), _toggle_calm, right=say("on") if panel.settings.get("calm") else say("off")),
        Choice("language", say("Language"), _language, right=dialogs.language_sign()),
    ]
    if panel.session:
        choices.append(Choice("sums", say("Do the sum"), entrances.who_does_sums))
        if panel.state.options:
            choices.append(Choice("house-rules", say("House rules"), entrances.guarded, _house_rules))
        # Translators: The cards with stickers, which are tapped on the unit.
        choices.append(Choice("cards", say("Cards"), _cards))
    choices += [
        Choice("code", say("Grown-up code"), entrances.guarded, _code),
        Choice("self-test", say("Self-test"), _ask_for_self_test),
    ]
    if panel.battery:
        choices.append(Choice("battery", say("Battery"), dialogs.back, right=say(_BATTERY[panel.battery])))
    return choices


def _finish(panel: "Panel") -> "Screen":
    core = [Big(say("Finish?")), Row(say(panel.menus.finish_question))]
    return dialogs.confirm(core, Safe("yes", say("Yes"), dialogs.play, Finish()))


def _ask_for_self_test(panel: "Panel") -> "Go":
    panel.wants_self_test = True
    return STAY


def _toggle_calm(panel: "Panel") -> "Go":
    panel.settings.set("calm", not panel.settings.get("calm"))
    return STAY


def _toggle_sound(panel: "Panel") -> "Go":
    panel.settings.set("mute", not panel.settings.get("mute"))
    return STAY


def _players(panel: "Panel") -> "Screen":
    from banker.ui.screens.play import pages

    return pages.players(panel)


def _deeds(panel: "Panel") -> "Screen":
    from banker.ui.screens.play import pages

    return pages.deeds(panel)


def _stop(panel: "Panel") -> "Go":
    from banker.ui.screens.history import returning

    return returning.stop(panel)


def _computer(panel: "Panel") -> "Screen":
    from banker.ui.screens.computer import seats

    return seats.players(panel, None)


def _board_list(panel: "Panel") -> "Screen":
    from banker.ui.screens.history import returning

    return returning.board_list(panel)


def _redo(panel: "Panel") -> "Go":
    from banker.ui.screens.history import undoing

    return undoing.redo(panel)


def _fix(panel: "Panel") -> "Screen":
    from banker.ui.screens.fix import fixing

    return fixing.menu(panel)


def _code(panel: "Panel") -> "Screen":
    from banker.ui.screens.settings import code

    return code.menu(panel)


def _language(panel: "Panel") -> "Screen":
    from banker.ui.screens.settings import language_choice

    return language_choice.menu(panel)


def _cards(panel: "Panel") -> "Screen":
    from banker.ui.screens.settings import learning

    return learning.menu(panel)


def _house_rules(panel: "Panel") -> "Screen":
    from banker.ui.screens.setup import house_rules

    return house_rules.in_game(panel)


def _log(panel: "Panel") -> "Screen":
    from banker.ui.screens.history import log

    return log.log(panel)
