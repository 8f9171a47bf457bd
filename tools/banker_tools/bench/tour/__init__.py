"""The tour: every screen, every game and the heaviest work, on both builds with less heap than they really have."""

from concurrent.futures import ProcessPoolExecutor

from banker.ui.text.language import ENGLISH
from banker_tools import builds
from banker_tools.bench.figures import Figure
from banker_tools.bench.tour import itinerary
from banker_tools.bench.tour.itinerary import FOLDERS, TURNS_BACK, Recording
from banker_tools.bench.tour.timing import HELD_BACK_KB, Moment, Outcome, replay

_LISTED = 5


def measure(quick: bool, language: str = ENGLISH) -> list[Figure]:
    made = {"image": builds.image(), "files": builds.files()}
    plan = itinerary.SHORT if quick else itinerary.WHOLE
    plans = {("image", folder): plan for folder in FOLDERS}
    plans |= {("files", folder): itinerary.for_files_build(plan, folder) for folder in FOLDERS}
    with ProcessPoolExecutor() as pool:
        tours = {key: pool.submit(itinerary.record, key[1], plans[key], language) for key in plans}
        runs = {key: pool.submit(replay, tour.result(), made[key[0]]) for key, tour in tours.items()}
        recordings = {folder: tours["image", folder].result() for folder in FOLDERS}
        return figures(recordings, {key: run.result() for key, run in runs.items()})


def figures(recordings: dict[str, Recording], outcomes: dict[tuple[str, str], Outcome]) -> list[Figure]:
    """`outcomes` go by build and folder."""
    moments: dict[str, list[Moment]] = {"image": [], "files": []}
    for (build, folder), outcome in outcomes.items():
        moments[build] += [moment._replace(place=f"{folder}, {moment.place}") for moment in outcome.moments]
    restarts = [
        f" RESTARTED on the {key[0]}, {key[1]}, {each.restart}" for key, each in outcomes.items() if each.restart
    ]
    tours = recordings.values()
    method = (
        f"On the emulated Pico with {HELD_BACK_KB} KB held back, from {' and '.join(recordings)}:"
        f" {' and '.join(f'{len(tour.inputs):,}' for tour in tours)} inputs open"
        f" {len(frozenset().union(*(tour.sights for tour in tours)))} different screens, switch between all the games,"
        f" trade up to {max(tour.most_traded for tour in tours)} deeds at once, go back {TURNS_BACK} turns"
        f" ({max(tour.most_steps_back for tour in tours)} steps at most) and finish a game. Each picture and the saved"
        " games at the end are the simulator's. Arrows come 0.1 s after the last answer, and other inputs 1.5 s."
        " Restarts are of both builds, and the first ends its run. The wait and the heap are the image's: from a"
        " press or a read tag to the end of the first frame, and what a collection leaves after each answer and each"
        f" long pause. Longest waits, in ms: {_most(moments['image'], 'wait_ms')}. Longest work, behind a progress"
        f" screen or not: {_most(moments['image'], 'work_ms')}. Most heap, in KB:"
        f" {_most(moments['image'], 'heap_kb', 1)}; on the files build, {_most(moments['files'], 'heap_kb', 1)}."
    ) + "".join(restarts)
    image = moments["image"]
    return [
        Figure("tour_restarts", len(restarts), method, most=0),
        Figure("tour_longest_wait_ms", round(max((each.wait_ms for each in image), default=0)), method, most=250),
        Figure("heap_kb", round(max((each.heap_kb for each in image), default=0), 1), method, "tour", most=120),
    ]


def _most(moments: list[Moment], measure: str, count: int = _LISTED) -> str:
    worst = sorted(moments, key=lambda moment: -getattr(moment, measure))[:count]
    return "; ".join(f"{getattr(moment, measure):.0f} ({moment.place})" for moment in worst)
