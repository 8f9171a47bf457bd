"""Power cuts and wear, with real games on MicroPython's own littlefs."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from banker_tools.bench import littlefs
from banker_tools.bench.figures import Figure
from banker_tools.bench.portable.chip import PICO_BLOCKS
from banker_tools.bench.portable.endless import EDITIONS

_SMALL_BLOCKS = 44  # full after a few hundred commands
_FLASH = "MicroPython's unix port, its littlefs on a block device set up as on the Pico, an eight-player game"


def measure(quick: bool) -> list[Figure]:
    with ThreadPoolExecutor() as pool:
        cuts = [pool.submit(_cuts, game, quick) for game in EDITIONS]
        wear = [pool.submit(_wear, game, quick) for game in EDITIONS]
        growth = [pool.submit(_growth, game, quick) for game in EDITIONS]
        return [figure for part in cuts + wear + growth for figure in part.result()]


def _cuts(game: str, quick: bool) -> list[Figure]:
    plans = [(PICO_BLOCKS, 0, 2)] if quick else [(PICO_BLOCKS, 0, 250), (_SMALL_BLOCKS, 600, 250)]
    evenings = [littlefs.evaluate(f"cuts.evening{(game, seed, *plan)}") for seed, plan in enumerate(plans)]
    cuts = sum((Counter(evening["cuts"]) for evening in evenings), Counter[str]())
    losses = [loss for evening in evenings for loss in evening["losses"]]
    method = (
        f"{_FLASH}. Every write and erase is cut at a random byte, with random bits done, and at its end, over"
        f" {sum(plan[2] for plan in plans)} commands, {sum(plan[2] for plan in plans[1:])} of them on a"
        " small flash that dropped"
        f" {sum(evening['steps_dropped'] for evening in evenings)} steps of history meanwhile."
        f" Cuts by what was going on: {', '.join(f'{during} {count:,}' for during, count in cuts.most_common())}."
        " A game is lost unless the unit boots just before or just after (only after, once the save has returned),"
        " finds no new damage, plays a command, boots again and undoes it."
    ) + "".join(f" LOST in {loss}." for loss in losses)
    return [
        Figure("power_cuts", cuts.total(), method, game, least=10_000),
        Figure("games_lost", sum(evening["lost"] for evening in evenings), method, game, most=0),
    ]


def _wear(game: str, quick: bool) -> list[Figure]:
    commands = 100 if quick else 10_000
    found = littlefs.evaluate(f"wear.play{(game, PICO_BLOCKS, 0, commands)}")
    method = (
        f"{_FLASH} of {commands:,} commands, idle tidying included; the last {found['steps_kept']:,} could still be"
        " undone. The baseline rewrites the state as one JSON file at each command, and keeps no history."
    )
    return [
        Figure("erases_per_command", round(found["erases"], 3), method, game, most=0.5),
        Figure("erases_baseline", round(found["baseline_erases"], 3), method, game),
        Figure("erases_over_baseline", round(found["erases"] / found["baseline_erases"], 2), method, game),
        Figure("saves_with_erase", round(1 - found["saves_without_erase"], 3), method, game),
    ]


def _growth(game: str, quick: bool) -> list[Figure]:
    short = 100 if quick else 1000
    early, late = (
        littlefs.evaluate(f"wear.play{(game, PICO_BLOCKS, commands - short // 2, short // 2)}")
        for commands in (short, short * 10)
    )
    growth = max(late[name] / early[name] for name in ("read_to_open", "read_to_save", "read_to_save_p99"))
    method = (
        f"Bytes that littlefs reads in the {short // 2} commands up to {short * 10:,}, over those up to {short:,}: the"
        " worst of mounting and opening the game, the median save and the 99th percentile save."
    )
    return [Figure("flash_read_growth", round(growth, 2), method, game, most=1.2)]
