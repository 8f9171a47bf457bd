"""What the classic game adds to a position: buildings, mortgages, laps and the two decks."""

from banker.games.classic.rules import buildings
from banker.games.classic.rules.commands import (
    AuctionBuildings,
    AwardBuilding,
    Build,
    BuildTo,
    ChooseTax,
    EndShortage,
    GoBankrupt,
    KeepMortgage,
    LiftMortgage,
    Mortgage,
    PickSpace,
    ReadCard,
    Retire,
    Roll,
    SellBuilding,
    TurnOver,
    Unmortgage,
    UseJailCard,
)
from banker.games.classic.rules.tasks import CardShown, Shortage, ToPick
from banker.rules import engine
from banker.rules.commands import Pay
from banker.rules.notes import Command
from banker.rules.tasks import Bill
from host_sim.cases import verbs
from host_sim.cases.case import Move
from host_sim.cases.positions import by_player
from host_sim.cases.venue import NotAllowed
from host_sim.games.parts import CasePlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.classic.rules.state import ClassicState
    from host_sim.cases.positions import Finders

DECKS = ("chance", "chest")
_VERBS: "verbs.Verbs" = {
    "roll": lambda first, second, third="": Roll((first, second), third),
    "pick": PickSpace,
    "use-card": UseJailCard,
    "tax": ChooseTax,
    "build": Build,
    "build-to": BuildTo,
    "auction": AuctionBuildings,
    "won": AwardBuilding,
    "turn-over": TurnOver,
    "sell": SellBuilding,
    "mortgage": Mortgage,
    "unmortgage": Unmortgage,
    "keep": KeepMortgage,
    "lift": LiftMortgage,
    "bankrupt": GoBankrupt,
    "retire": Retire,
}


def _take(state: "ClassicState", deck: str, card: str) -> int:
    cards = state.deck(deck)
    return cards.pop([state.board.parts[deck][place] for place in cards].index(card))


_FINDERS: "Finders" = {
    "hotels_left": buildings.hotels_left,
    "houses": lambda state: {str(space): level for space, level in enumerate(state.houses)},
    "houses_left": buildings.houses_left,
    "jail_cards": lambda state: by_player(state, lambda player: sorted(state.jail_cards[player])),
    "lapped": lambda state: sorted(state.names[player] for player in state.lapped),
    "mortgaged": lambda state: sorted(state.mortgaged),
    "worth": lambda state: by_player(state, lambda player: state.game.worth(state, player)),
}


class ClassicCasePlay(CasePlay):
    finders = _FINDERS

    def forced(self, state: "ClassicState", made: list[Move]) -> Command | None:
        prompt = engine.prompt(state)
        return Pay() if isinstance(prompt, Bill) else ReadCard() if isinstance(prompt, CardShown) else None

    def interpret(self, state: "ClassicState", move: Move) -> Command:
        if move.verb == "unsold" and isinstance(engine.prompt(state), Shortage):
            return EndShortage()
        if move.verb == "pick" and isinstance(engine.prompt(state), ToPick) and not state.has_three_alike():
            steps, spaces = move.values[0], len(state.board.spaces)
            if not 0 < steps < spaces:
                raise NotAllowed("refused: not-now")
            return PickSpace((state.at[state.turn] + steps) % spaces)
        return verbs.command_of(move, _VERBS)

    def arrange(self, state: "ClassicState", given: "dict[str, Any]") -> None:
        state.lapped = [state.names.index(name) for name in given.get("lapped", ())]
        state.mortgaged = list(given.get("mortgaged", ()))
        for space, level in given.get("houses", {}).items():
            state.houses[int(space)] = level
        for name, decks in given.get("jail_cards", {}).items():
            state.jail_cards[state.names.index(name)] = list(decks)
            for deck in decks:
                _take(state, deck, "jail-free")
        for deck in DECKS:
            top = [_take(state, deck, card) for card in given.get(deck, ())]
            for card in reversed(top):
                state.deck(deck).insert(0, card)
