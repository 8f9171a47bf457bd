"""What a Gamer box adds to the page's board: icons, dropped coins, face-down characters, points and bosses."""

from dataclasses import dataclass, field

from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.bosses import Boss
from banker.games.gamer_base.rules.game import points
from banker.games.gamer_base.rules.state import GamerState, character_name
from banker.games.gamer_base.screens.terms import boss_name
from banker.rules.board import Board
from banker.ui.text.language import say, say_count
from host_sim.games.parts import View
from host_sim.web.view_parts import BoardView, TokenView


@dataclass
class BossView:
    name: str
    points: int
    terms: str
    fighting: bool
    call: str  # while it is being fought for
    icon: str
    stakes: int = 0
    title: str = field(init=False)

    def __post_init__(self) -> None:
        self.title = f"{self.name}, {_points(self.points)}. {self.terms}"


class BaseView(View):
    deck = ""  # what the cards to come are called

    def card(self, state: GamerState, boss: Boss, fighting: bool) -> BossView:
        raise NotImplementedError

    def add_print(self, view: BoardView, board: Board) -> None:
        view.icons = "games/gamer_base/icons.svg"
        for shown, space in zip(view.spaces, board.spaces, strict=True):
            if space.group:
                shown.note = say_count("{count} coin", "{count} coins", space.price)
                shown.facts = [shown.facts[0], shown.note, _points(board.parts["points"][space.group])]
            else:
                shown.icon = space.kind

    def add_play(self, view: BoardView, state: GamerState, tokens: list[TokenView]) -> None:
        for space, coins in zip(view.spaces, state.dropped, strict=True):
            space.coins = coins
            if coins:
                space.facts.append(say_count("{count} dropped coin", "{count} dropped coins", coins))
        if any(state.dropped):
            view.add_note(say_count("{count} coin on the board", "{count} coins on the board", sum(state.dropped)))
        if state.face_down:
            view.add_note(say("Hollow tokens are face down"))
        for token in state.face_down:
            tokens[token].face_down = True
        for player in view.players:
            player.cash_icon = "coin"
            player.points = sum(points(state, player.seat))
            player.trophies = [boss_name(state, boss) for boss in state.won[player.seat]]
            # In Party Mode teams may share a character: its card goes to whoever has it on the board, else the first.
            for character in state.teams[player.seat]:
                view.card_seats.setdefault(character_name(state.board, character), player.seat)
        fought = {getattr(task, "boss", "") for task in state.tasks}
        # Those still to come, top first. One that is contested again is back on the table.
        cards = [boss for boss in bosses.every(state.board) if boss.id in fought - set(state.bosses)]
        cards += [bosses.named(state.board, boss) for boss in state.bosses]
        view.extras["bosses"] = [self.card(state, boss, boss.id in fought) for boss in cards]
        view.extras["deck"] = say(self.deck)


def _points(count: int) -> str:
    return say_count("{count} point", "{count} points", count)
