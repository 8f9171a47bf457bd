"""The screens that are opened outside a plain turn. Each is imported when first wanted, for a quick start."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.rules.notes import Refused
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen


def help(panel: "Panel") -> "Screen":
    from banker.ui.screens import help

    return help.explain(panel)


def refusal(panel: "Panel", refused: "Refused") -> "Screen":
    from banker.ui.screens import refusals

    return refusals.refusal(panel, refused)


def trouble(panel: "Panel", reason: str) -> "Screen":
    from banker.ui.screens import refusals

    return refusals.trouble(panel, reason)


def undo_offer(panel: "Panel") -> "Screen":
    from banker.ui.screens.history import undoing

    return undoing.offer(panel)


def welcome_back(panel: "Panel") -> "Screen":
    from banker.ui.screens.history import returning

    return returning.welcome_back(panel)


def take_over(panel: "Panel", restarted: bool = False) -> "Go":
    from banker.ui.screens.fix import taking_over

    return taking_over.begin(panel, restarted)


def first_language(panel: "Panel") -> "Screen":
    from banker.ui.screens.settings import language_choice

    return language_choice.first(panel)


def suggest_language(panel: "Panel", tags: "Sequence[str]") -> "Go":
    from banker.ui.screens.settings import language_choice

    return language_choice.suggest(panel, tags)


def new_card(panel: "Panel", uid: str, wanted: str) -> "Screen":
    from banker.ui.screens.settings import learning

    return learning.offer(panel, uid, wanted)


def page_of_card(panel: "Panel", card: str) -> "Go":
    from banker.ui.screens.play import pages

    return pages.of_card(panel, card)


def next_sum(panel: "Panel") -> None:
    from banker.ui.screens.sums import quizzing

    quizzing.ask_next(panel)


def who_does_sums(panel: "Panel") -> "Screen":
    from banker.ui.screens.sums import choosing

    return choosing.players(panel)


def guarded(panel: "Panel", action: "Action", *args: "Any") -> "Go":
    from banker.ui.screens.settings import code

    return code.guarded(panel, action, *args)
