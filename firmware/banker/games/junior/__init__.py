"""Monopoly Junior, the box of 2013 and later."""

from banker.games.box import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.computer.player import Player
    from banker.rules.game import Game
    from banker.ui.screens.game_menus import GameMenus
    from banker.ui.screens.game_prompts import GamePrompts


class JuniorBox(Box):
    id = "junior"
    editions = (("junior", "Junior"),)
    has_player = True

    def build(self, edition: str) -> "dict[str, Any]":
        from banker.games.junior.edition import build

        return build()

    def load_rules(self) -> "Game":
        from banker.games.junior.rules.game import GAME

        return GAME

    def load_prompts(self) -> "GamePrompts":
        from banker.games.junior.screens.game_prompts import PROMPTS

        return PROMPTS

    def load_menus(self) -> "GameMenus":
        from banker.games.junior.screens.game_menus import MENUS

        return MENUS

    def load_player(self) -> "Player":
        from banker.games.junior.computer.player import PLAYER

        return PLAYER
