"""How often the sharp computer player wins."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from banker.computer.decisions import EASY, SHARP
from host_sim.figure import Figure
from host_sim.games.classic import matches

# The other seats, the opponent in those of level 0, and the target.
_MATCHES = {
    "wins_vs_random": ((0,), matches.Opponent, 0.97),
    "wins_vs_fixed": ((0, 0, 0), matches.Fixed, 0.70),
    "wins_vs_easy": ((EASY,), matches.Opponent, 0.80),
}


def measure(quick: bool) -> list[Figure]:
    seeds = range(12 if quick else 1000)
    method = (
        f"The sharp player's share of {len(seeds):,} seeded games each, by the official rules with auctions held in"
        f" turn, seats rotated, ended on worth at round {matches.LAST_ROUND}. Random is one player who picks any legal"
        " answer, bids included, and takes half of the trades offered. Fixed is three who buy, bid up to the printed"
        " price, pay off loans, leave jail and build while they keep $350, and take any trade that gains them printed"
        " value or a set. Neither offers a trade. The computer offers no more often than it does to people."
    )
    with ProcessPoolExecutor() as pool:
        wins = {name: sum(pool.map(partial(share, name), seeds, chunksize=20)) for name in _MATCHES}
    return [
        Figure(name, round(wins[name] / len(seeds), 3), method, "classic", least=_MATCHES[name][2]) for name in wins
    ]


def share(name: str, seed: int) -> float:
    """Of one game's win. A tie is shared."""
    others, opponent, _ = _MATCHES[name]
    seat = seed % (len(others) + 1)
    winners = matches.play([*others[:seat], SHARP, *others[seat:]], opponent, seed).winners
    return (seat in winners) / len(winners)
