"""The computer's slowest decision. Its heaviest positions are found here, and timed on the emulated Pico."""

import json
import sys
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from banker import games
from banker.computer.decisions import SHARP, ByHand, Proposal
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.board import Board
from banker_tools import builds
from banker_tools.bench.figures import Figure
from banker_tools.bench.tour.timing import HELD_BACK_KB
from host_sim.emulated import flash_image
from host_sim.emulated.pico import Pico
from host_sim.games import KITS
from host_sim.games.kit import Kit

_MOST_COMMANDS = 1200  # of a game
_TIMED = 3  # of each kind of decision
_PATIENCE_US = 30_000_000
_DONE_REGISTER = 0xD0000080  # an interpolator's, which MicroPython leaves alone

# One decision, on both Pythons. "trade" weighs the largest that the table could make up.
# The command is played too, since the rules may do some of the thinking, such as a plan for a debt.
_THINK = """
from banker.computer import deals
from banker.computer.decisions import ByHand
from banker.rules import engine
from banker.rules.trades import Side

def think(computer, state, kind):
    if kind == "trade":
        held = sorted([(-len(state.deeds(seat)), seat) for seat in state.players()])
        own, other = [Side(seat, 0, state.deeds(seat)) for _, seat in held[:2]]
        return deals.lacking(computer, state, own, other)
    decision = computer.decide(state) or (kind == "aloud" and computer.outbid(state, 0))
    return decision and not isinstance(decision.command, ByHand) and engine.apply(state, decision)
"""
# The boot.py. With the app and the game's screens loaded, the heap is about as full as in play.
_BOOT = f"""
import gc, json, machine, time
held_back = bytearray({HELD_BACK_KB * 1024})
import banker.app
from banker import games
from banker.rules.board import Board
{_THINK}
board = Board(games.edition(open("edition").read()))
box = games.box_of(board)
prompts, computer, times = box.load_prompts(), box.load_player(), []
for line in open("positions"):
    kind, data = json.loads(line)
    state = games.restore(board, data)
    gc.collect()
    began = time.ticks_us()
    think(computer, state, kind)
    times.append(time.ticks_diff(time.ticks_us(), began))
with open("times", "w") as file:
    json.dump(times, file)
machine.mem32[{_DONE_REGISTER}] = 1
"""


class Position(NamedTuple):
    lines: int  # of Python that the decision runs
    kind: str
    state: str  # as JSON


def measure(quick: bool) -> list[Figure]:
    image = builds.image()
    return [_figure(kit, 2 if quick else 24, image) for kit in KITS if kit.box.has_player]


def _figure(kit: Kit, count: int, image: builds.Build) -> Figure:
    heaviest, seen = heaviest_positions(kit, count)
    times = sorted(zip(_times_us(kit, heaviest, image), heaviest, strict=True), reverse=True)
    slowest: dict[str, int] = {}
    for us, position in times:
        slowest.setdefault(position.kind, us)
    method = (
        f"Of {seen:,} decisions of sharp players in {count} games with mixed house rules and numbers of players, the"
        f" {_TIMED} of each kind that run the most lines of Python are timed on the image, on an emulated RP2040 with"
        " no flash cache misses. Playing the command on the rules is counted, and saving and drawing are not. The"
        " slowest of each kind, in ms: " + ", ".join(f"{kind} {us / 1000:.0f}" for kind, us in slowest.items()) + "."
    )
    return Figure("think_ms", round(times[0][0] / 1000), method, kit.box.id, most=250)


def heaviest_positions(kit: Kit, count: int) -> tuple[list[Position], int]:
    """Those of each kind of decision in so many games, and how many decisions there were."""
    scope: dict[str, Any] = {}
    exec(_THINK, scope)
    computer, kept, seen = kit.box.load_player(), dict[str, list[Position]](), 0
    for seed in range(count):
        for state, kind in _decisions(kit, seed):
            lines, best = _lines_run(scope["think"], computer, state, kind), kept.setdefault(kind, [])
            if len(best) < _TIMED or lines > best[-1].lines:
                best[:] = sorted([*best, Position(lines, kind, json.dumps(state.data()))], reverse=True)[:_TIMED]
            seen += 1
    return [position for best in kept.values() for position in best], seen


def _decisions(kit: Kit, seed: int) -> Iterator[tuple[Any, str]]:
    """The first seat is a person's, who answers at random and refuses every offer."""
    random, board = Random(seed), Board(games.edition(kit.edition))
    game, computer = kit.box.load_rules(), kit.box.load_player()
    names = kit.load_long_game().seats(board)[: game.most_players if seed % 2 else random.randint(3, 4)]
    options = {
        option.name: random.choice(option.values)
        for option in game.options
        if isinstance(option.default, str) and not option.at_start and option.name != "ending" and random.random() < 0.3
    }
    state, _ = games.new_game(board, names, options, seed, choices={"computer": [0] + [SHARP] * (len(names) - 1)})
    for _ in range(_MOST_COMMANDS):
        if state.winners:
            return
        task, decision = engine.prompt(state), computer.decide(state)
        if isinstance(task, computer.aloud):
            yield state, "aloud"
            decision = decision or computer.outbid(state, 0)
        elif decision:
            yield state, task.ROW[0].split("/")[0]
            if game.can_trade and isinstance(decision.command, Proposal):
                yield state, "trade"
        if not decision or isinstance(decision.command, ByHand):
            state = engine.apply(state, random.choice(answers(state)).filled(_modestly(random)))[0]
        else:
            state = engine.apply(state, decision)[0]
    if game.can_trade and not state.winners:
        yield state, "trade"


def _modestly(random: Random) -> Any:
    """A sum is a small one, or a paper card would end the game."""
    return lambda values: random.choice(values[:40])


def _lines_run(work: Any, *args: object) -> int:
    lines = 0

    def count(*event: Any) -> Any:
        nonlocal lines
        lines += 1
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        work(*args)
    finally:
        sys.settrace(before)
    return lines


def _times_us(kit: Kit, positions: list[Position], image: builds.Build) -> list[int]:
    rows = "".join(f'["{position.kind}", {position.state}]\n' for position in positions)
    files = {"boot.py": _BOOT, "edition": kit.edition, "positions": rows}
    pico = Pico(image.emulator, image.file_system({name: text.encode() for name, text in files.items()}))
    try:
        while not pico.peek(_DONE_REGISTER):
            if pico.now_us > _PATIENCE_US:
                raise RuntimeError("the emulated Pico did not finish thinking")
            pico.run(200_000)
        return list(json.loads(flash_image.unpack(pico.file_system())["times"]))
    finally:
        pico.power_off()
