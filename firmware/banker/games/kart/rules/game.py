"""Kart's part in the base's rules. Stars, races and the picks of bananas are imported only when they come up."""

from banker.games.gamer_base.rules import answers, moves, numbers, order, turn
from banker.games.gamer_base.rules.commands import RollDie
from banker.games.gamer_base.rules.game import GamerGame
from banker.games.gamer_base.rules.powers import HIT
from banker.games.gamer_base.rules.tasks import BossCheck, ExtraDie, Star
from banker.games.kart.rules import notes, powers
from banker.games.kart.rules.state import KartState
from banker.rules import auctions, dice
from banker.rules.answers import Answer
from banker.rules.commands import Pass
from banker.rules.notes import BANK
from banker.rules.state import FREE
from banker.rules.tasks import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from banker.games.gamer_base.rules.game import Hit
    from banker.games.gamer_base.rules.picks import PickRule
    from banker.rules.board import Board
    from banker.rules.fixer import Fixer
    from banker.rules.game import Game
    from banker.rules.notes import Note, Task


class Kart(GamerGame):
    own_notes = notes
    faces = powers.FACES
    blast = "lightning"
    still_stars = {"peach": 0, "yoshi": 0, "donkey-kong": 0, "metal-mario": 0, "bowser": 4}

    def load_fixer(self) -> "Fixer[KartState]":
        from banker.games.kart.rules.fixes import FIXER

        return FIXER

    def blank(self, board: "Board", names: list[str]) -> KartState:
        return KartState(self, board, names)

    def begin_turn(self, state: "Any") -> None:
        state.trail = []
        turn.begin(state)

    def path(self, state: KartState, start: int, steps: int) -> list[int]:
        """As far as the first banana."""
        spaces = moves.path(state, start, steps)
        for step, space in enumerate(spaces):
            if space in state.bananas:
                return spaces[: step + 1]
        return spaces

    def land(self, state: KartState, token: int, space: int) -> None:
        if state.board.spaces[space].kind == "pad":
            state.then(ExtraDie(state.seats[token], "onward"))
        else:
            moves.land(state, token, state.seats[token], space)

    def hits(self, state: KartState, character: str, face: str, start: int) -> "list[Hit]":
        return powers.hits(state, character, face, start)

    def could_matter(self, state: KartState, character: str, way: list[int], face: str) -> bool:
        end, booster = state.board.spaces[way[-1]], powers.booster_of(state, character, face)
        if end.kind == "pad":
            onward = [self.path(state, end.index, steps) for steps in dice.FACES]
            return bool(turn.swaps(state)) or any(
                self.could_matter(state, character, way + more, face) for more in onward
            )
        # A rent or a Star may change who is the richest, or who can bear two hits.
        pays = end.kind == "star" or state.owner[end.index] not in (BANK, state.turn)
        return (
            booster == "metal-mario"
            or (booster in powers.SHELLS and pays)
            or order.could_matter(state, character, way, face)
        )

    def pick_rule(self, state: KartState, pick: str) -> "PickRule":
        if pick in powers.FACES[:-1]:
            return powers.SHELLS.get(powers.booster_of(state, state.characters[state.mover], pick), HIT)
        if pick == "further":
            return powers.FURTHER
        from banker.games.kart.rules import bananas

        if pick in bananas.PICKS:
            return bananas.PICKS[pick]
        from banker.games.kart.rules import stars

        if pick in stars.PICKS:
            return stars.PICKS[pick]
        from banker.games.kart.rules import races

        return races.PICKS[pick]

    def challenge(self, state: KartState, boss: str) -> None:
        numbers.note_use(state, "points:" + boss)
        state.then(notes.Entering(boss, state.players(state.turn), []))

    def own_answers(self, state: "Any", prompt: "Task") -> "Iterator[Answer]":
        if isinstance(prompt, (notes.Entering, notes.Racing)):
            from banker.games.kart.rules import races

            return races.answers(state, prompt)
        if isinstance(prompt, notes.PowerDie):
            return iter([Answer(notes.RollPower(powers.FACES[0]), face=powers.FACES)])
        return answers.to_prompt(state, prompt)


def _move(state: KartState, task: Move) -> None:
    start, way = state.at[state.mover], moves.walk(state, task)
    state.trail += [space for space in [start] + way if space not in state.trail]
    if way[-1] in state.bananas:
        state.move_banana(task.player, way[-1], "slip")
    state.game.land(state, state.mover, way[-1])


def _end_turn(state: KartState, task: BossCheck) -> None:
    """An extra Power-up comes before the race."""
    if "power" in state.spent and state.jailed[state.mover] == FREE:
        state.spent.remove("power")
        state.then(notes.PowerDie(task.player), task)
    else:
        turn.bring_boss(state, task)


def _star(state: KartState, task: Star) -> None:
    from banker.games.kart.rules import stars

    stars.use(state, task)


def _of_a_race(state: KartState, note: "Note") -> "Any":
    if isinstance(note, Pass) and not isinstance(state.tasks[-1], notes.Entering):
        return auctions.pass_bid(state, note)
    if isinstance(note, RollDie) and not isinstance(state.tasks[-1], notes.Racing):
        return moves.roll_die(state, note)
    from banker.games.kart.rules import races

    return races.RULES[type(note)](state, note)


def _add_rules(game: "Game[KartState]") -> None:
    powers.add_rules(game)
    game.on_task(Move, _move)
    game.on_task(Star, _star)
    game.on_task(BossCheck, _end_turn)
    for task in (notes.Entering, notes.Racing, notes.Prize):
        game.on_task(task, _of_a_race)
    for command in (notes.Enter, Pass, RollDie):
        game.on_command(command, _of_a_race)


GAME = Kart(_add_rules)
