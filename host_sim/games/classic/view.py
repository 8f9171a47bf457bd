"""What the classic game adds to the page's board: the pot, buildings, mortgages and the Speed Die."""

from banker.games.classic.rules import speed_die
from banker.games.classic.rules.state import HOTEL, ClassicState
from banker.games.classic.rules.tasks import ToPick
from host_sim.games.parts import View
from host_sim.web.view_parts import BoardView, TokenView, counted


class ClassicView(View):
    def add_play(self, view: BoardView, state: ClassicState, tokens: list[TokenView]) -> None:
        for space, level in zip(view.spaces, state.houses, strict=True):
            if level:
                space.buildings = ["hotel"] if level == HOTEL else ["house"] * level
                space.facts.append(counted(len(space.buildings), space.buildings[0]))
        if state.pot:
            view.note += f" · {state.board.currency}{state.pot} in the pot"
        if state.mortgaged:
            view.note += " · Striped deeds are mortgaged"
        for deed in state.mortgaged:
            view.spaces[deed].mortgaged = True
            view.spaces[deed].facts.append("mortgaged")
        if state.options["speed_die"] == "on":
            throwers = [state.names[player] for player in state.players() if player in state.lapped]
            view.note += f" · Speed Die: {', '.join(throwers) or 'after passing GO'}"
        if isinstance(prompt := state.tasks[-1], ToPick) and not state.has_three_alike():
            for stop in speed_die.destinations(state, prompt.player):
                view.spaces[stop].note = f"Bus: {state.board.steps(state.at[prompt.player], stop)}"
                view.spaces[stop].facts.append("the bus can stop here")
