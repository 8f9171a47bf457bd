"""What the shared screens need from a game. Each game's folder has a `skin.py` whose `SKIN` fills this in."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from banker.rules.board import Board
    from banker.rules.notes import Event, Task
    from banker.ui.news import News
    from banker.ui.panel import Panel
    from banker.ui.rows import Row
    from banker.ui.setup import Setup
    from banker.ui.sounds import Tune
    from banker.ui.widgets import Choice, Pages, Screen

    # By an event's "kind:why" or its kind: a sentence with its rank, or a function that tells it.
    Tellers = dict[str, tuple[int, str] | Callable[[News, Event], None]]

_skins: "dict[str, Skin]" = {}


class Skin:
    prompts: "Mapping[str, Callable[[Panel, Task], Screen]]" = {}
    tellers: "Tellers" = {}
    titles: dict[str, str] = {}  # of a step, by its first event
    purposes: dict[str, str] = {}  # of a payment, by its `why`
    reasons: dict[str, str] = {}  # of a refusal
    tunes: "dict[str, Tune]" = {}
    money_steps: "Sequence[int]" = (1,)
    cash_name = "Cash"
    worth_name = ""
    asked_apart: tuple[str, ...] = ("dice",)  # options that set-up has its own question for
    in_the_box = ""  # what the unit replaces, dice aside

    def option_words(self) -> "dict[str, tuple[str, ...]]":
        """By option: its title, then a label for each of its values."""
        raise NotImplementedError

    def choose_players(self, panel: "Panel", setup: "Setup") -> "Screen":
        raise NotImplementedError

    def setup_choices(self, setup: "Setup") -> "list[Choice]":
        """What set-up's house rules offer besides the options."""
        return []

    def rent_basis(self, state: "Any", basis: "Sequence[Any]") -> str:
        raise NotImplementedError

    def worth(self, state: "Any", player: int) -> str:
        raise NotImplementedError

    def left_pages(self, panel: "Panel") -> "Pages | None":
        """What is one press of LEFT from a prompt, ahead of the balances."""
        return None

    def menu_choices(self, panel: "Panel") -> "list[Choice]":
        return []

    def later_choices(self, panel: "Panel") -> "list[Choice]":
        """For further down the menu."""
        return []

    def player_choices(self, panel: "Panel", player: int) -> "list[Choice]":
        return []

    def deed_status(self, state: "Any", deed: int) -> str:
        """A few letters to stand beside a deed in a list."""
        return ""

    def deed_rent(self, state: "Any", deed: int) -> str:
        raise NotImplementedError

    def deed_choices(self, panel: "Panel", deed: int) -> "list[Choice]":
        return []

    def deed_facts(self, state: "Any", deed: int) -> "list[Row]":
        raise NotImplementedError

    def add_answers(self, panel: "Panel", task: "Task", choices: "list[Choice]") -> None:
        """A game may offer more at any prompt, the shared ones too."""

    def board_changes(self, before: "Any", after: "Any") -> "list[Row]":
        """What to do to the real board to get from one state to the other, tokens and deeds aside."""
        return []


def skin_of(board: "Board") -> Skin:
    if board.game not in _skins:
        _skins[board.game] = __import__("banker.ui." + board.game + ".skin", None, None, ("SKIN",)).SKIN
    return _skins[board.game]


def keep_only(board: "Board") -> None:
    """Code fills the heap, so set-up and every other game leave it once a game is open."""
    packages = ["banker.editions", "banker.ui.setup", f"banker.ui.{board.game}.setup"]
    for game in list(_skins):
        if game != board.game:
            del _skins[game]
            packages += ["banker.ui." + game, "banker.rules." + game]
    for name in sorted(sys.modules, reverse=True):
        if any((name + ".").startswith(package + ".") for package in packages):
            parent, child = name.rsplit(".", 1)
            del sys.modules[name]
            delattr(sys.modules[parent], child)
