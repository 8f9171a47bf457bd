"""How often the sharp computer player wins a Gamer box, on the rules alone."""

from random import Random
from typing import Any

from banker import games
from banker.computer.decisions import EASY, FAIR, SHARP
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.board import Board
from banker.rules.notes import Command
from host_sim.figure import Figure
from host_sim.games.kit import Kit

RANDOM = 0  # in place of a level: a player who picks any legal answer
_FIRST_SEED = 10_000


def measure(kit: Kit, quick: bool) -> list[Figure]:
    seeds = range(_FIRST_SEED, _FIRST_SEED + (6 if quick else 400))
    method = (
        f"The sharp player's share of {len(seeds):,} seeded games for two, with seats rotated, characters drawn at"
        " random and auctions held in turn."
    )
    return [
        Figure(f"{kit.box.id}_wins_vs_{name}", round(share_of(kit, [level], seeds), 3), method, kit.box.id)
        for name, level in (("random", RANDOM), ("easy", EASY), ("fair", FAIR))
    ]


def share_of(kit: Kit, rivals: list[int], seeds: range) -> float:
    """Each deal of characters and dice is played from every seat. A tie is shared."""
    total = 0.0
    for seed in seeds:
        deal, seat = divmod(seed, len(rivals) + 1)
        winners = play(kit, [*rivals[:seat], SHARP, *rivals[seat:]], deal).winners
        total += (seat in winners) / len(winners)
    return total / len(seeds)


def play(kit: Kit, levels: list[int], seed: int) -> Any:
    """The last state. A random player turns down every trade."""
    random, board, player = Random(seed), Board(games.edition(kit.edition)), kit.box.load_player()
    size = 2 if len(levels) == 2 else 1
    cast = random.sample(sorted(board.parts["boosts"]), size * len(levels))
    teams = [cast[seat * size : (seat + 1) * size] for seat in range(len(levels))]
    names = [team[0][:12] for team in teams]
    state, _ = games.new_game(board, names, {"auctions": "in-turn"}, seed, 0, {"teams": teams})
    state.computer = levels
    while not state.winners:
        command: Command = player.decide(state) or random.choice(answers(state)).filled(random.choice)
        engine.perform(state, command)
        state.events = []
    return state
