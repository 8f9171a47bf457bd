"""What set-up, the menus and the pages need from a game. Its own `game_menus.py` has `MENUS`, which fills this in."""

from banker.ui.text import words
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.rows import Row
    from banker.ui.widgets.screen import Choice, Screen


class GameMenus:
    """Its tables and attributes hold phrases, and its methods return words that are ready to show."""

    presets: "Mapping[str, tuple[str, str]]" = {}  # by the rules' name for it: its label and a note
    asked_apart: tuple[str, ...] = ("dice",)  # options that set-up has its own question for
    rule_choices: tuple[str, ...] = ()  # those of set-up's choices that are house rules
    scoring = ""  # how a score is made up
    tie_rule = ""  # what is counted when scores are level
    tie_broken = ""  # how that came out, with the blanks {first} and {second}
    finish_question = ""
    starter = ""  # who goes first, if no die decides it

    def reasons(self) -> "Mapping[str, tuple[str, str]]":
        """For each of the game's own refusals, a heading and a sentence, as phrases."""
        return {}

    # Set-up.

    def choose_players(self, panel: "Panel", setup: "Setup") -> "Screen":
        raise NotImplementedError

    def in_the_box(self, setup: "Setup") -> list[str]:
        """What the unit replaces, dice aside."""
        return []

    def setup_choices(self, setup: "Setup") -> "list[Choice]":
        """What set-up's house rules offer besides the options."""
        return []

    def departs_from_the_rules(self, setup: "Setup") -> bool:
        """By one of the `rule_choices`."""
        return False

    def ready_note(self, setup: "Setup") -> str:
        """What the name of the rules does not say about the game to come."""
        return ""

    # The menus.

    def help(self, state: "State | None", screen_id: str) -> str:
        """`state` is None at set-up. A prompt's id is "prompt:" and its kind."""
        return ""

    def menu_choices(self, panel: "Panel") -> "list[Choice]":
        return []

    def later_choices(self, panel: "Panel", submenu: str) -> "list[Choice]":
        """For "menu:look" or "menu:mend"."""
        return []

    def fix_choices(self) -> "list[Choice]":
        return []

    def paper_steps(self) -> "list[Choice]":
        """What else a paper game has. Each opens a list, or raises Refused if there is nothing to ask."""
        return self.fix_choices()

    def paper_facts(self, state: "State") -> "list[Row]":
        """What those steps entered, for the check."""
        return []

    def join(self, panel: "Panel", token: str) -> "Screen | Go":
        """Seat a late player."""
        raise NotImplementedError

    def after_rewind(self, panel: "Panel", before: "State") -> None:
        """An undo, a redo or going back has just been saved."""

    # The pages.

    def score_parts(self, state: "State", player: int) -> "list[Row]":
        """What adds up to a player's score, unless that is their cash alone."""
        return []

    def team_of(self, state: "State", player: int) -> list[str]:
        """The tokens whose cards stand for a player, on the board or not."""
        return [state.piece(player)]

    def player_choices(self, panel: "Panel", player: int) -> "list[Choice]":
        return []

    def deed_rent(self, state: "State", deed: int) -> str:
        raise NotImplementedError

    def deed_choices(self, panel: "Panel", deed: int) -> "list[Choice]":
        return []

    def deed_status(self, state: "State", deed: int) -> str:
        """A few letters to stand beside a deed in a list."""
        return ""

    def deed_facts(self, state: "State", deed: int) -> "list[Row]":
        raise NotImplementedError

    def deed_order(self, state: "State", owner: int, deeds: str) -> str:
        """What shows on the table who has these deeds."""
        return say("{name} gets {deeds}", name=words.party(state, owner), deeds=deeds)

    def board_changes(self, before: "State", after: "State") -> "list[Row]":
        """What to do to the real board to get from one state to the other, tokens and deeds aside."""
        return []
