"""What must always hold of a game of Junior, and its owners' markers on the real board."""

from banker.games.junior.rules.state import JAIL_CARD, JuniorState
from host_sim.driver.real_board import Orders, RealBoard, Vocabulary
from host_sim.games.parts import Umpire


class JuniorUmpire(Umpire):
    def check_position(self, state: JuniorState) -> None:
        assert sorted(state.chance) == list(range(len(state.board.parts["chance"]))), "the deck is not whole"
        assert len(state.names) <= state.game.most_players and not state.out, "the seats do not add up"
        for card, holder in state.kept.items():
            assert card in (JAIL_CARD, state.token_card(holder)), "somebody holds another token's card"

    def orders(self, real: RealBoard, words: Vocabulary) -> Orders:
        return {
            f"({words.who}) marks ({words.deeds})": lambda who, deeds: real.hand_over(deeds, who),
            rf"GO \+\d+, on to (GO|(?:Chance after )?{words.deeds})": real.move_roller,
            f"No marker on ({words.deeds})": lambda deeds: real.hand_over(deeds, "Bank"),
            rf"({words.who}) pays (?:{words.who} )?\d+, marks it": real.mark_last_place,
        }
