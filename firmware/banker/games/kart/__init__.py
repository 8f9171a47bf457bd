"""Monopoly Gamer: Mario Kart, the 2018 box."""

from banker.games.box import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.computer.player import Player
    from banker.rules.game import Game
    from banker.ui.screens.game_menus import GameMenus
    from banker.ui.screens.game_prompts import GamePrompts


class KartBox(Box):
    id = "kart"
    editions = (("gamer-kart", "Mario Kart"),)
    has_player = True

    def build(self, edition: str) -> "dict[str, Any]":
        from banker.games.kart.edition import build

        return build(edition)

    def load_rules(self) -> "Game":
        from banker.games.kart.rules.game import GAME

        return GAME

    def load_prompts(self) -> "GamePrompts":
        from banker.games.kart.screens.game_prompts import PROMPTS

        return PROMPTS

    def load_menus(self) -> "GameMenus":
        from banker.games.kart.screens.game_menus import MENUS

        return MENUS

    def load_player(self) -> "Player":
        from banker.games.kart.computer import PLAYER

        return PLAYER
