"""Classic Monopoly."""

from banker.games.box import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.computer.player import Player
    from banker.rules.game import Game
    from banker.ui.screens.game_menus import GameMenus
    from banker.ui.screens.game_prompts import GamePrompts


class ClassicBox(Box):
    id = "classic"
    editions = (
        ("classic-us", "Classic US"),
        ("classic-uk", "Classic UK"),
        ("classic-de", "Klassisch DE"),
        ("classic-fr", "Classique FR"),
        ("classic-es", "Clásico ES"),
        ("classic-it", "Classico IT"),
        ("classic-nl", "Klassiek NL"),
        ("classic-pl", "Klasyczna PL"),
    )
    languages = ("en", "en", "de", "fr", "es", "it", "nl", "pl")
    has_player = True

    def build(self, edition: str) -> "dict[str, Any]":
        from banker.games.classic.edition import build

        return build(edition)

    def load_rules(self) -> "Game":
        from banker.games.classic.rules.game import GAME

        return GAME

    def load_prompts(self) -> "GamePrompts":
        from banker.games.classic.screens.game_prompts import PROMPTS

        return PROMPTS

    def load_menus(self) -> "GameMenus":
        from banker.games.classic.screens.game_menus import MENUS

        return MENUS

    def load_player(self) -> "Player":
        from banker.games.classic.computer.player import PLAYER

        return PLAYER
