"""What must always hold of a classic game, and its buildings, mortgages and cards on the real board."""

from banker.games.classic.rules import buildings
from banker.games.classic.rules.state import HOTEL, ClassicState
from banker.games.classic.rules.tasks import FollowBanker, Shortage, ToPick
from banker.rules.tasks import Auction
from host_sim.driver.real_board import Orders, Pieces, RealBoard, Vocabulary
from host_sim.games.parts import Umpire

_JAIL_CARDS = {"Chance jail": "chance", "Chest jail": "chest"}
_REASONS = {
    "auction": "gets",
    "build": "building",
    "buy": "gets",
    "card": "card",
    "double-ones": "double ones",
    "estate": "ankrupt|leaves",
    "fine": "Jail",
    "fix": "fix|joins",
    "head-start": "head start",
    "interest": "interest",
    "mortgage": " borrows ",
    "parking": "for parking",
    "refill": "Pot filled",
    "rent": "rent|for ",
    "salary": "GO",
    "sell": r"gets \S+(\s\S+)? back",
    "tax": "tax",
    "trade": "trade",
    "unmortgage": "pay off",
}


class ClassicUmpire(Umpire):
    reasons = _REASONS

    def check_position(self, state: ClassicState) -> None:
        board = state.board
        if state.options["buildings"] == "limited":
            assert sum(level for level in state.houses if level < HOTEL) <= board.parts["houses"], "too many houses"
            assert state.houses.count(HOTEL) <= board.parts["hotels"], "too many hotels"
        for deed in board.deeds:
            if state.houses[deed]:
                whole_set = board.set_of(deed)
                assert 0 < state.houses[deed] <= HOTEL, "no such building"
                if state.options["even_build"] == "yes":
                    assert state.houses[deed] <= min(state.houses[other] for other in whole_set) + 1, "uneven set"
                assert all(state.owner[other] == state.owner[deed] >= 0 for other in whole_set), "built on a split set"
                assert not set(whole_set) & set(state.mortgaged), "built on a mortgaged set"
        assert all(state.owner[deed] >= 0 for deed in state.mortgaged), "the bank holds a mortgaged deed"
        has_pot = state.options["parking"] != "nothing" or state.options["parking_money"]
        assert has_pot or not state.pot, "there is a pot that no rule allows"
        assert len(state.jail_cards) == len(state.names)
        for task in state.tasks:
            assert not isinstance(task, Auction) or state.owner[task.space] < 0, (
                "a deed that is owned is up for auction"
            )
        assert [type(task) for task in state.tasks].count(Shortage) <= 1, "two auctions of buildings are open"
        if isinstance(asked := state.tasks[-1], Shortage):
            left = buildings.hotels_left(state) if asked.hotels else buildings.houses_left(state)
            assert left > 0 and state.options["buildings"] == "limited", "the bank auctions what it is not short of"
        moving = [task.player for task in state.tasks if isinstance(task, ToPick | FollowBanker)]
        assert moving in ([], [state.turn]), "the Speed Die moves somebody twice, or out of turn"
        assert not moving or len(state.dice) == 3, "the Speed Die moves somebody who did not throw it"
        for deck in ("chance", "chest"):
            held = sum(cards.count(deck) for cards in state.jail_cards)
            assert len(state.deck(deck)) + held == len(board.parts[deck]), f"the {deck} deck has lost or gained a card"

    def add_pieces(self, pieces: Pieces, state: ClassicState) -> None:
        pieces.buildings = {deed: level for deed, level in enumerate(state.houses) if level}
        pieces.face_down.update(state.mortgaged)
        if state.options["cards"] == "paper":
            for name, decks in zip(state.names, state.jail_cards, strict=True):
                pieces.cards.update(dict.fromkeys(decks, name))

    def orders(self, real: RealBoard, words: Vocabulary) -> Orders:
        def build(what: str, where: str) -> None:
            level = HOTEL if what == "a hotel" else int(what[0])
            spaces = words.board.spaces
            whole_set = [space.index for space in spaces if where == f"each {space.group} street".replace("_", " ")]
            for street in whole_set or real.deeds_named(where):
                real.pieces.buildings[street] = level
                if not level:
                    del real.pieces.buildings[street]

        streets = rf"each [\w ]+? street|{words.deeds}"
        return {
            **real.card_orders(words, _JAIL_CARDS),
            rf"Make it (a hotel|\d houses?) on ({streets})": build,
            f"Take all buildings off ({streets})": lambda where: build("0", where),
        }
