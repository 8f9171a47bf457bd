"""What the unit needs from a game. Each game's `__init__.py` fills this in, and imports a part only when asked."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.computer.player import Player
    from banker.rules.game import Game
    from banker.ui.screens.game_menus import GameMenus
    from banker.ui.screens.game_prompts import GamePrompts


class Box:
    id = ""  # which a saved game names
    editions: tuple[tuple[str, str], ...] = ()  # id and title
    languages: tuple[str, ...] = ()  # of each edition, if they are different countries' boards
    has_player = False  # a computer player

    def build(self, edition: str) -> "dict[str, Any]":
        """The data that `rules.board.Board` reads, less its id and title."""
        raise NotImplementedError

    def load_rules(self) -> "Game":
        raise NotImplementedError

    def load_prompts(self) -> "GamePrompts":
        raise NotImplementedError

    def load_menus(self) -> "GameMenus":
        raise NotImplementedError

    def load_player(self) -> "Player":
        raise NotImplementedError
