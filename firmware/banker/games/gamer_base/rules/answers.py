"""What the prompts that the Gamer boxes share allow."""

from banker.games.gamer_base.rules import picks, turn
from banker.games.gamer_base.rules.commands import (
    ChooseOrder,
    GoOn,
    RollBoth,
    RollDie,
    SellDeed,
    Swap,
    UseToken,
)
from banker.games.gamer_base.rules.tasks import (
    ExtraDie,
    Pause,
    Picking,
    Prisoner,
    WhichOrder,
    WhichToken,
)
from banker.rules import dice
from banker.rules.answers import Answer
from banker.rules.commands import PayFine
from banker.rules.notes import Command, Task
from banker.rules.tasks import Shortfall, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from banker.games.gamer_base.rules.state import GamerState


def to_prompt(state: "GamerState", prompt: Task) -> "Iterator[Answer]":
    player = prompt.player
    if isinstance(prompt, ToRoll):
        yield _roll_both(state, player)
    elif isinstance(prompt, (ExtraDie, Prisoner)):
        yield roll_one(state, RollDie)
        if isinstance(prompt, Prisoner) and state.cash[player] >= state.board.fine:
            yield Answer(PayFine())
    elif isinstance(prompt, WhichToken):
        for token in turn.movable(state):
            yield Answer(UseToken(token))
    elif isinstance(prompt, WhichOrder):
        yield Answer(ChooseOrder("move"))
        yield Answer(ChooseOrder("power"))
    elif isinstance(prompt, Pause):
        yield Answer(GoOn())
    elif isinstance(prompt, Picking):
        yield from picks.answers(state, prompt)
    elif isinstance(prompt, Shortfall):
        for deed in state.deeds(player):
            yield Answer(SellDeed(deed))
    # The rules take a swap at any prompt of the turn, but these two ask about it.
    if isinstance(prompt, (ToRoll, Pause)):
        for character in turn.swaps(state):
            yield Answer(Swap(character))


def roll_one(state: "GamerState", kind: "Callable[..., Command]") -> Answer:
    return Answer(kind(1), number=dice.FACES) if dice.are_real(state) else Answer(kind())


def _roll_both(state: "GamerState", player: int) -> Answer:
    if not dice.are_real(state):
        return Answer(RollBoth())
    if player in state.skips:
        return Answer(RollBoth(1), number=dice.FACES)
    forced = turn.forced_first(state)
    firsts = ("", forced) if forced else ("", "move", "power")
    return Answer(RollBoth(1, state.game.faces[0]), number=dice.FACES, face=state.game.faces, first=firsts)
