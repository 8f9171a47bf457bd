"""What the family has answered so far, in setting up a game."""

from banker.ui.text import printed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.box import Box
    from banker.rules.board import Board


class Setup:
    """It starts from the answers of last time. `choices` holds whatever else this game's set-up asks."""

    def __init__(self, box: "Box", board: "Board", last: "dict[str, Any]") -> None:
        self.board = board
        self.game = box.load_rules()
        self.menus = box.load_menus()
        self.names: list[str] = last.get("names", [])
        self.options: dict[str, Any] = dict(last.get("options", {}))
        self.choices: dict[str, Any] = dict(last.get("choices", {}))
        for option in self.game.options:
            if option.name in self.options and not option.on(board).allows(self.options[option.name]):
                del self.options[option.name]  # The board has been changed since.

    def own_names(self) -> list[str]:
        called = self.choices.get("called", {})
        return [called.get(token, token) for token in self.names]

    def shown_names(self) -> list[str]:
        return [printed.player(self.board.tokens, name) for name in self.own_names()]

    def levels(self) -> list[int]:
        """The computer's in each seat, or 0 for a person."""
        seats = self.choices.get("seats", {})
        return [seats.get(token, 0) for token in self.names]

    def drop_rule_choices(self) -> None:
        for name in self.menus.rule_choices:
            self.choices.pop(name, None)

    def data(self) -> "dict[str, Any]":
        return {"names": self.names, "options": self.options, "choices": self.choices}
