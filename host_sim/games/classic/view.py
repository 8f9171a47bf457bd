"""What the classic game adds to the page's board: the pot, buildings, mortgages and the Speed Die."""

from banker.games.classic.rules import speed_die
from banker.games.classic.rules.state import HOTEL, ClassicState
from banker.games.classic.rules.tasks import ToPick
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from host_sim.games.parts import View
from host_sim.web.view_parts import BoardView, TokenView


class ClassicView(View):
    def add_play(self, view: BoardView, state: ClassicState, tokens: list[TokenView]) -> None:
        for space, level in zip(view.spaces, state.houses, strict=True):
            if level:
                space.buildings = ["hotel"] if level == HOTEL else ["house"] * level
                houses = say_count("{count} house", "{count} houses", level)
                space.facts.append(say("a hotel") if level == HOTEL else houses)
        if state.pot:
            view.add_note(say("{sum} in the pot", sum=words.figure(state, state.pot)))
        if state.mortgaged:
            view.add_note(say("Striped deeds are mortgaged"))
        for deed in state.mortgaged:
            view.spaces[deed].mortgaged = True
            view.spaces[deed].facts.append(say("mortgaged"))
        if state.options["speed_die"] == "on":
            throwers = [words.party(state, player) for player in state.players() if player in state.lapped]
            names = ", ".join(throwers)
            view.add_note(say("Speed Die: {names}", names=names) if names else say("Speed Die: after passing GO"))
        if isinstance(prompt := state.tasks[-1], ToPick) and not state.has_three_alike():
            for stop in speed_die.destinations(state, prompt.player):
                view.spaces[stop].note = say("Bus: {steps}", steps=state.board.steps(state.at[prompt.player], stop))
                view.spaces[stop].facts.append(say("the bus can stop here"))
