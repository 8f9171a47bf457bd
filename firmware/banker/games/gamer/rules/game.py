"""The 2017 box's part in the base's rules. Stars and fights are imported only when they come up."""

from banker.games.gamer.rules import notes, powers
from banker.games.gamer_base.rules import answers, moves, numbers, order
from banker.games.gamer_base.rules.game import GamerGame
from banker.games.gamer_base.rules.tasks import Power, Star
from banker.rules import auctions
from banker.rules.commands import Pass
from banker.rules.notes import BANK
from banker.rules.tasks import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from banker.games.gamer_base.rules.game import Hit
    from banker.games.gamer_base.rules.picks import PickRule
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.answers import Answer
    from banker.rules.fixer import Fixer
    from banker.rules.game import Game
    from banker.rules.notes import Note, Task


class Mario(GamerGame):
    own_notes = notes
    faces = powers.FACES
    blast = "pow"
    still_stars = {"mario": 0, "peach": 0, "yoshi": 0, "donkey-kong": 3, "fire-mario": 4, "luigi": 0}
    left_out = {2: ("iggy", "ludwig"), 3: ("larry", "morton")}
    turn_tasks = (notes.Following,)

    def load_fixer(self) -> "Fixer[GamerState]":
        from banker.games.gamer.rules.fixes import FIXER

        return FIXER

    def path(self, state: "GamerState", start: int, steps: int) -> list[int]:
        """A move that ends on a Pipe rides on to the next."""
        board, spaces = state.board, moves.path(state, start, steps)
        end = spaces[-1]
        if board.spaces[end].kind == "pipe":
            spaces += moves.path(state, end, board.steps(end, board.next_of("pipe", end)))
        return spaces

    def hits(self, state: "GamerState", character: str, face: str, start: int) -> "list[Hit]":
        return powers.hits(state, character, face, start)

    def could_matter(self, state: "GamerState", character: str, way: list[int], face: str) -> bool:
        if state.boosted_face(character) == face:
            if character in ("toad", "boo") or character not in state.board.parts["boosts"]:
                return True
            if character == "rosalina" and way[-1] in state.deeds(BANK):
                return True
        return order.could_matter(state, character, way, face)

    def pick_rule(self, state: "GamerState", pick: str) -> "PickRule":
        if pick in self.faces or pick in powers.PICKS:
            return powers.PICKS.get(pick, powers.HIT)
        from banker.games.gamer.rules import stars

        if pick in stars.PICKS:
            return stars.PICKS[pick]
        from banker.games.gamer.rules import fights

        return fights.PICKS[pick]

    def challenge(self, state: "GamerState", boss: str) -> None:
        state.then(notes.BossFight(state.turn, boss, state.players(state.turn)))

    def own_answers(self, state: "GamerState", prompt: "Task") -> "Iterator[Answer]":
        if isinstance(prompt, notes.BossFight):
            from banker.games.gamer.rules import fights

            return fights.answers(state, prompt)
        if isinstance(prompt, notes.Following):
            from banker.games.gamer.rules import stars

            return stars.answers(state, prompt)
        return answers.to_prompt(state, prompt)


def _move(state: "GamerState", task: Move) -> None:
    way = moves.walk(state, task)
    for space in (way[abs(task.steps) - 1], way[-1]):
        if state.board.spaces[space].kind in ("pipe", "star"):
            numbers.note_use(state, f"side:{space // numbers.SIDE}")
    moves.land(state, state.mover, task.player, way[-1])


def _of_a_star(state: "GamerState", note: "Note") -> "Any":
    from banker.games.gamer.rules import stars

    return stars.RULES[type(note)](state, note)


def _of_a_fight(state: "GamerState", note: "Note") -> "Any":
    if isinstance(note, Pass) and not isinstance(state.tasks[-1], notes.BossFight):
        return auctions.pass_bid(state, note)
    from banker.games.gamer.rules import fights

    return fights.RULES[type(note)](state, note)


def _add_rules(game: "Game[GamerState]") -> None:
    game.on_task(Move, _move)
    game.on_task(Power, powers.use)
    game.on_task(Star, _of_a_star)
    for kind in (notes.FinishCard, notes.UsePlainPower, notes.MoveByCard, notes.CoinsByCard):
        game.on_command(kind, _of_a_star)
    game.on_task(notes.BossFight, _of_a_fight)
    game.on_command(notes.Fight, _of_a_fight)
    game.on_command(Pass, _of_a_fight)


GAME = Mario(_add_rules)
