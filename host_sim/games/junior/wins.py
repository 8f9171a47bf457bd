"""How often the sharp computer player wins Junior, which is mostly luck."""

from banker import games
from banker.computer.decisions import EASY, FAIR, SHARP
from banker.games.junior.computer.player import PLAYER
from banker.games.junior.rules.state import as_junior
from banker.rules import engine
from banker.rules.board import Board
from banker.rules.commands import Finish
from host_sim.figure import Figure

_LAST_ROUND = 200
_FIRST_SEED = 10_000


def measure(quick: bool) -> list[Figure]:
    seeds = range(_FIRST_SEED, _FIRST_SEED + (12 if quick else 2000))
    method = (
        f"The sharp player's share of {len(seeds):,} seeded games for two, with seats rotated, finished on coins at"
        f" round {_LAST_ROUND}."
    )
    return [
        Figure(name, round(sum(share(level, seed) for seed in seeds) / len(seeds), 3), method, "junior")
        for name, level in (("junior_wins_vs_easy", EASY), ("junior_wins_vs_fair", FAIR))
    ]


def share(level: int, seed: int) -> float:
    """Of one game's win. A tie is shared."""
    seat = seed % 2
    state = as_junior(games.new_game(Board(games.edition("junior")), ["Car", "Boat"], {}, seed, 0)[0])
    state.computer = [level, SHARP] if seat else [SHARP, level]
    while not state.winners:
        decision = PLAYER.decide(state)
        engine.perform(state, decision if decision and state.round < _LAST_ROUND else Finish())
    return (seat in state.winners) / len(state.winners)
