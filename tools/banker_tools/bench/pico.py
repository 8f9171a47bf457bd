"""Speed, heap and battery life on the emulated Pico, with eight players late in a game."""

import math
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from banker.ui.text.language import ENGLISH
from banker_tools import builds, programs
from banker_tools.bench import battery, littlefs
from banker_tools.bench.figures import Figure
from host_sim import languages, tray
from host_sim.driver.recording import RecordingUnit
from host_sim.driver.table import Table
from host_sim.emulated import flash_image
from host_sim.emulated.replay import Duty, Replay
from host_sim.flash import MemoryFlash
from host_sim.games import KITS
from host_sim.unit import Unit

_BOTS = {kit.box.id: kit.bot for kit in KITS if kit.has_turns}
_FRAME_MS = 24
_FRAME_AND_ERASE_MS = 69
_INPUTS = 260  # at each age, so that a game has over 500 that change the picture
_YOUNG, _OLD = 1_000, 10_000
# Added to the end of these modules, it makes the obvious firmware.
_BASELINE = {
    "banker.store.journal": """
def _rewrite(journal, state, events, played, difference):
    import json
    with open("game.json", "w") as file:
        file.write(json.dumps(state))
Journal.commit = _rewrite
""",
    "banker.drivers.oled": """
def _send_all(display, frame):
    display._shown[:] = frame
    for start in range(0, 1024, 128):
        display._send_span(start, start + 128)
Oled.show = _send_all
""",
    "banker.panel": "\nPanel.rehearse = lambda panel, choice: None\n",
}


@dataclass(frozen=True)
class _Run:
    resume_s: float
    latency_ms: list[float]
    heap_kb: float
    lit: Duty
    dim: Duty
    input_ms: float  # of work, rehearsing and tidying included


def measure(quick: bool, language: str = ENGLISH) -> list[Figure]:
    programs.need("micropython")
    inputs, sample = (8, 4) if quick else (_INPUTS, 20)
    image, baseline = builds.image(), builds.image(_BASELINE)
    with ProcessPoolExecutor() as pool:
        runs = {
            (game, age): pool.submit(_run, game, age, inputs, image, language)
            for game in _BOTS
            for age in (_YOUNG, _OLD)
        }
        plain = {game: pool.submit(_run, game, _YOUNG, sample, baseline, language) for game in _BOTS}
        return [
            figure
            for game in _BOTS
            for figure in _figures(
                game, runs[game, _YOUNG].result(), runs[game, _OLD].result(), plain[game].result(), language
            )
        ]


def _figures(game: str, young: _Run, old: _Run, plain: _Run, language: str) -> list[Figure]:
    latencies = sorted(young.latency_ms + old.latency_ms)
    p99 = latencies[math.ceil(0.99 * len(latencies)) - 1]
    growth = max(
        old.resume_s / young.resume_s, median(old.latency_ms) / median(young.latency_ms), old.heap_kb / young.heap_kb
    )
    same_inputs = median(young.latency_ms[: len(plain.latency_ms)])
    method = (
        f"The image on an emulated RP2040 at 125 MHz, with bus and flash times added and no flash cache"
        f" misses. A bot's inputs, building and trading included, carry on eight-player games of {_YOUNG:,} and"
        f" {_OLD:,} commands; arrows come 0.4 s after the last answer, and other inputs 1.5 s. Latency is of the"
        f" {len(latencies)} inputs that changed the picture: median {median(latencies):.0f} ms, 99th percentile"
        f" {p99:.0f} ms, most {latencies[-1]:.0f} ms. Heap is read after a collection, as each frame is finished and"
        f" as each input comes. Growth is the worst of resume ({young.resume_s:.2f} to {old.resume_s:.2f} s), median"
        f" latency ({median(young.latency_ms):.0f} to {median(old.latency_ms):.0f} ms) and heap ({young.heap_kb:.0f}"
        f" to {old.heap_kb:.0f} KB). The baseline rewrites one JSON file, sends whole frames and rehearses nothing;"
        f" it is compared on the first {len(plain.latency_ms)} inputs. The unit speaks {languages.name_of(language)}."
    )
    return [
        Figure("latency_inputs", len(latencies), method, game, least=500),
        Figure("latency_median", round(median(latencies) / _FRAME_MS, 2), method, game, most=1.5),
        Figure("latency_p99", round(p99 / _FRAME_AND_ERASE_MS, 2), method, game, most=1.5),
        Figure("resume_s", round(max(young.resume_s, old.resume_s), 2), method, game, most=0.7),
        Figure("growth_10x", round(growth, 2), method, game, most=1.2),
        Figure("heap_kb", round(max(young.heap_kb, old.heap_kb), 1), method, game, most=120),
        Figure("latency_baseline", round(median(plain.latency_ms) / _FRAME_MS, 2), method, game),
        Figure("latency_over_baseline", round(same_inputs / median(plain.latency_ms), 2), method, game),
        *battery.figures(game, young.lit, young.dim, young.input_ms),
    ]


def _run(game: str, commands: int, inputs: int, build: builds.Build, language: str) -> _Run:
    image = _aged(game, commands, build.files, language)
    saved = {path: content for path, content in flash_image.unpack(image).items() if path not in build.files}
    unit = RecordingUnit(MemoryFlash(saved))
    unit.power_on()
    bot = _BOTS[game](Table(unit), seed=1)
    while len(unit.inputs) <= inputs and not bot.is_over:
        bot.step()
    replay = Replay(build.emulator, image)
    for step in unit.inputs[: inputs + 1]:
        replay.play(step)
    input_ms = replay.work_us / 1000 / len(replay.latency_us)
    latency_ms = [us / 1000 for us in replay.latency_us]
    lit, dim = replay.duty(after_s=2), replay.duty(after_s=95)
    return _Run(replay.resume_us[0] / 1e6, latency_ms, replay.most_heap / 1024, lit, dim, input_ms)


def _aged(game: str, commands: int, firmware: dict[str, bytes], language: str) -> bytes:
    unit = Unit()
    tray.learn_cards(unit)
    unit.module("banker.store.settings").Settings().set("language", language)
    with TemporaryDirectory() as folder:
        path = Path(folder, "flash")
        path.write_bytes(flash_image.pack(firmware | unit.flash.files()))
        littlefs.evaluate(f"ageing.play{(str(path), game, commands)}")
        return path.read_bytes()
