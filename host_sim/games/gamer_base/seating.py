"""Sits players down at a Gamer box, for tests and benchmarks."""

from collections.abc import Sequence
from random import Random
from typing import Any

from banker import games
from banker.rules.board import Board
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.unit import Unit


def random_table(
    edition: str,
    seed: int,
    players: int,
    options: dict[str, Any] | None = None,
    unit: Unit | None = None,
    levels: Sequence[int] = (),
) -> Table:
    """With characters drawn at random from the named ones, in pairs or teams where the rules want."""
    random = Random(seed)
    board = Board(games.edition(edition))
    names = dict(zip(board.parts["characters"], board.tokens, strict=True))
    cast = [character for character in names if not character.startswith("guest")]
    random.shuffle(cast)
    teams = [[character] for character in cast[:players]]
    for seat, team in enumerate(teams):
        if (options or {}).get("party") == "yes":
            team += random.sample([other for other in cast if other != team[0]], random.choice([1, 2]))
        elif players == 2:
            team.append(cast[players + seat])
    choices: dict[str, Any] = {"teams": teams, **({"computer": levels} if levels else {})}
    unknown = [character for character in cast if character not in board.parts["boosts"]]
    choices["boosts"] = {character: random.choice(["coins", "blooper", "pow"]) for character in unknown}
    leaders = [names[team[0]] for team in teams]
    return sit_down(edition, leaders, options, seed, first=None, choices=choices, unit=unit)
