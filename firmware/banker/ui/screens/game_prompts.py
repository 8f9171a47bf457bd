"""What a plain turn needs from a game. Its own `game_prompts.py` has `PROMPTS`, which fills this in."""

from banker.ui import pictures
from banker.ui.text import words
from banker.ui.text.language import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.rules.notes import Event, Task
    from banker.rules.state import State
    from banker.ui.moments import Told
    from banker.ui.screens.play.news import News
    from banker.ui.sounds import Tune
    from banker.ui.widgets.dialog import Aside
    from banker.ui.widgets.screen import Action, Choice, Screen

    # By the class of an event, or of the fix that a Fixed event holds.
    Tellers = Mapping[type, Callable[[News, Any], None]]


class GamePrompts:
    """Its tables and attributes hold phrases, and its methods return words that are ready to show."""

    screens: "Mapping[type[Task], Callable[[Panel, Any], Screen]]" = {}
    tellers: "Tellers" = {}
    purposes: "Mapping[str, str]" = {}  # of a payment, by its `why`; {place} is its space
    option_words: "Mapping[str, tuple[str, ...]]" = {}  # by option: its title, then a label for each of its values
    tunes: "Mapping[type[Event], Tune]" = {}
    lucky_events: "tuple[type[Event], ...]" = ()  # that show what dice or a card brought
    guarded_events: "tuple[type[Event], ...]" = ()  # that took the grown-up code
    # The answers that stay on offer at a prompt of the computer's, by their ids up to any colon.
    table_answers: tuple[str, ...] = ("waive", "correct")
    money_steps: "Sequence[int]" = (1,)  # the usual note, and the largest
    has_long_news = False  # If so, news of more than a page is all in small letters.
    cash_name = phrase("Cash")
    worth_name = phrase("Cash")

    def rent_basis(self, state: "State", basis: "Sequence[Any]") -> str:
        raise NotImplementedError

    def worth(self, state: "State", player: int) -> str:
        return words.money(state, state.game.worth(state, player))

    def picture(self, state: "State", space: int) -> str:
        return pictures.of_space(state, space)

    def moment(self, state: "State", event: "Event") -> "Told | None":
        """The moment and pictures of one of its own events."""
        return None

    def step_title(self, state: "State", events: "Sequence[Event]") -> str:
        """A step's name in one line, or nothing if the shared names will do."""
        return ""

    def left_aside(self, panel: "Panel") -> "Aside | None":
        """What is one press of LEFT from a prompt, ahead of the balances."""
        return None

    def ways_to_raise(self) -> "Action | None":
        """What makes the screen on which a player, its argument, raises cash at will."""
        return None

    def add_answers(self, panel: "Panel", task: "Task", choices: "list[Choice]") -> None:
        """A game may offer more at any prompt, the shared ones too."""
