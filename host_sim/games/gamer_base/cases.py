"""What a Gamer box adds to a position, and how a case's steps answer the prompts that only the unit shows."""

from banker.games.gamer_base.rules import bosses, picks, turn
from banker.games.gamer_base.rules.commands import (
    Choose,
    ChooseOrder,
    GoOn,
    RollBoth,
    RollDie,
    SellDeed,
    Skip,
    Swap,
    UseToken,
)
from banker.games.gamer_base.rules.state import character_name
from banker.games.gamer_base.rules.tasks import Pause, Picking, WhichOrder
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

    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.board import Board
    from host_sim.cases.positions import Finders

YES = "yes"
VERBS: "verbs.Verbs" = {"roll": RollBoth, "die": RollDie, "swap": Swap, "skip": Skip, "sell": SellDeed}


def teams_of(players: list[str]) -> list[list[str]]:
    return [[member.strip() for member in player.split("+")] for player in players]


def _leaders(state: "GamerState") -> list[str]:
    return [team[0] for team in state.teams]


def _token_names(state: "GamerState") -> list[str]:
    return _leaders(state) if state.options["party"] == "yes" else state.characters


def _token(names: list[str], word: "str | int") -> int:
    if word not in names:
        raise NotAllowed(f"that {word} is nobody on the board")
    return names.index(str(word))


def _option(state: "GamerState", prompt: Picking, word: "str | int", yes_or_no: tuple[str, ...]) -> int:
    rule, cards = picks.rule_of(state, prompt), [boss.id for boss in bosses.every(state.board)]
    if rule.of == picks.TOKEN:
        return _token(_token_names(state), word)
    if rule.of == picks.CARD:
        if word in cards:
            return cards.index(str(word))
    elif word == YES and rule.effect in yes_or_no:
        return rule.options(state, prompt)[0]
    elif isinstance(word, int) and not (rule.effect in yes_or_no and rule.of == picks.NUMBER):
        return word
    raise NotAllowed(f"that {word} does not answer this pick")


FINDERS: "Finders" = {
    "dropped": lambda state: {str(space): coins for space, coins in enumerate(state.dropped) if coins},
    "points": lambda state: by_player(state, lambda player: state.game.worth(state, player)),
    "skips": lambda state: sorted(_leaders(state)[player] for player in state.skips),
    "won": lambda state: by_player(state, lambda player: sorted(state.won[player])),
}


class BaseCasePlay(CasePlay):
    deck = ""  # the key that lists the boss cards to come
    own_verbs = VERBS
    yes_or_no: tuple[str, ...] = ()  # the effects of the picks that `pick yes` answers

    def seating(self, board: "Board", players: list[str]) -> "tuple[list[str], dict[str, Any]]":
        teams = teams_of(players)
        return [character_name(board, team[0]) for team in teams], {"teams": teams}

    def player_names(self, state: "GamerState") -> list[str]:
        return _leaders(state)

    def token_names(self, state: "GamerState") -> list[str]:
        return _token_names(state)

    def arrange(self, state: "GamerState", given: "dict[str, Any]") -> None:
        names = self.player_names(state)
        for space, coins in given.get("dropped", {}).items():
            state.dropped[int(space)] = coins
        for name, beaten in given.get("won", {}).items():
            state.won[names.index(name)] = list(beaten)
        unbeaten = [boss for boss in state.bosses if not any(boss in beaten for beaten in state.won)]
        state.bosses = list(given.get(self.deck, unbeaten))
        state.skips = [names.index(name) for name in given.get("skips", ())]

    def forced(self, state: "GamerState", made: list[Move]) -> Command | None:
        """The order and the swap are read from the latest roll that stands, so they outlast an undo or a restart."""
        prompt = engine.prompt(state)
        if not isinstance(prompt, (WhichOrder, Pause)):
            return Pay() if isinstance(prompt, Bill) else None
        roll = next(move for move in reversed(made) if move.verb == "roll")
        if isinstance(prompt, WhichOrder):
            return ChooseOrder(RollBoth(*roll.values).first)
        return Swap(roll.later) if roll.later and prompt.before != "star" else GoOn()

    def interpret(self, state: "GamerState", move: Move) -> Command:
        """A step names characters, where the rules count tokens. Raises NotAllowed."""
        if move.later and move.later not in turn.swaps(state):
            raise NotAllowed("refused: no-swap")
        if move.verb == "use":
            return UseToken(_token(state.characters, move.values[0]))
        if move.verb == "pick":
            prompt = engine.prompt(state)
            if not isinstance(prompt, Picking):
                raise NotAllowed("refused: not-now")
            chosen = [_option(state, prompt, word, self.yes_or_no) for word in move.values]
            if len(chosen) > 2:
                raise NotAllowed("refused: no-such-pick")
            return Choose(*chosen)
        return verbs.command_of(move, self.own_verbs)
