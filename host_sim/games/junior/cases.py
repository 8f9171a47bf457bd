"""What Junior adds to a position, and how a case's steps answer its prompts. Runs on MicroPython too."""

from banker.games.junior.rules import cards
from banker.games.junior.rules.commands import Choose, Roll, UseJailCard
from banker.games.junior.rules.state import JAIL_CARD
from banker.games.junior.rules.tasks import Picking
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.notes import Command
from banker.rules.tasks import Shortfall, ToRoll
from host_sim.cases import verbs
from host_sim.cases.positions import by_player
from host_sim.cases.venue import NotAllowed
from host_sim.games.parts import CasePlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.junior.rules.state import JuniorState
    from host_sim.cases.case import Move
    from host_sim.cases.positions import Finders

_VERBS: "verbs.Verbs" = {"roll": Roll, "use-card": UseJailCard, "skip": Choose}
_FINDERS: "Finders" = {
    "jail_cards": lambda state: by_player(state, lambda player: ["chance"] * (state.kept.get(JAIL_CARD) == player)),
    "rockets": lambda state: sorted(state.names[state.kept[card]] for card in state.kept if card != JAIL_CARD),
    "worth": lambda state: by_player(state, lambda player: state.game.worth(state, player)),
}


class JuniorCasePlay(CasePlay):
    finders = _FINDERS

    def arrange(self, state: "JuniorState", given: "dict[str, Any]") -> None:
        state.correct({"price:" + deed: price for deed, price in given.get("prices", {}).items()})
        for name, decks in given.get("jail_cards", {}).items():
            if decks:
                state.hand_card(JAIL_CARD, state.names.index(name))
        for name in given.get("rockets", ()):
            player = state.names.index(name)
            state.hand_card(state.token_card(player), player)
        top = [state.board.parts["chance"].index(card) for card in given.get("chance", ())]
        state.chance = top + [card for card in state.chance if card not in top]

    def forced(self, state: "JuniorState", made: "list[Move]") -> Command | None:
        prompt, allowed = engine.prompt(state), answers(state)
        waits = type(prompt) in (ToRoll, Shortfall) or len(allowed) != 1
        return None if waits else allowed[0].command

    def interpret(self, state: "JuniorState", move: "Move") -> Command:
        """`pick` counts steps for a card that goes ahead, and otherwise names a space."""
        prompt = engine.prompt(state)
        if move.verb not in ("pick", "sell"):
            return verbs.command_of(move, _VERBS)
        number = move.values[0]
        if isinstance(prompt, Picking) and cards.effect_of(prompt) == "ahead":
            number = (prompt.space + number) % len(state.board.spaces) if 1 <= number <= 5 else -1
        if number < 0 or (move.verb == "sell" and not isinstance(prompt, Shortfall)):
            raise NotAllowed("refused: not-now")
        return Choose(number)
