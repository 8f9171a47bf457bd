"""What the tour does, recorded on the simulator. It names a few choices by id, and has the scout find them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from banker.ui.text.language import ENGLISH
from banker_tools.bench.tour.scout import Sight, Step, Stop, sight_of
from banker_tools.bench.tour.walker import Lost, Walker
from banker_tools.checkout import checkout_root
from host_sim import tray
from host_sim.driver.recording import Input, RecordingUnit
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered
from host_sim.flash import MemoryFlash
from host_sim.games import KITS, kit_of
from host_sim.unit import Unit

FOLDERS = ("two-games", "four-games")
_CROWDED = "four-games"  # Beside the files build, it leaves 14 blocks of the flash free.
TURNS_BACK = 100
_CODE = ("left", "right", "left", "right")
_SHARP = 3
_COMPUTER_STEPS = 8
_FEW_SEATS = 2
_MOST_TRIES = 40  # steps of play, until a game allows a trade


@dataclass(frozen=True)
class Plan:
    steps: int  # that a bot plays in each game
    depth: int  # of the longest route that is taken to a screen
    is_whole: bool  # If not, only the game that the folder opens with has the long scenes.
    has_side_trips: bool = True  # each game's own
    has_computer: bool = True  # The files build leaves it out.
    is_crowded: bool = False  # The unit drops old steps that the simulator keeps, so it goes back in one game only.


WHOLE = Plan(steps=12, depth=99, is_whole=True)
SHORT = Plan(steps=1, depth=2, is_whole=False)
SHORTEST = Plan(steps=1, depth=2, is_whole=False, has_side_trips=False, has_computer=False)


@dataclass(frozen=True)
class Recording:
    saved: dict[str, bytes]  # before the first input
    inputs: list[Input]
    places: list[str]  # for each input, the scene and the screen that it led to
    sights: frozenset[Sight]
    games: dict[int, Any]  # as they ended
    most_traded: int  # deeds
    most_steps_back: int


def for_files_build(plan: Plan, folder: str) -> Plan:
    return replace(plan, has_computer=False, is_crowded=folder == _CROWDED)


def saves(folder: str) -> dict[str, bytes]:
    root = checkout_root() / "tests/samples/tour" / folder
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def games_on(files: Mapping[str, bytes]) -> dict[int, Any]:
    """By slot, the number of each game's last step and its state."""
    shelf = Unit(MemoryFlash(files)).module("banker.store.shelf")
    journals = {slot: shelf.open_game(slot) for slot in shelf.slots()}
    return {slot: (journal.newest.number, journal.state) for slot, journal in journals.items()}


def record(folder: str, plan: Plan, language: str = ENGLISH) -> Recording:
    return _Tourist(_with_every_game(saves(folder), language), plan).tour()


def _with_every_game(files: Mapping[str, bytes], language: str) -> dict[str, bytes]:
    """The tray's cards are learnt, and each game that the folder lacks is begun. It opens where it did."""
    unit = Unit(MemoryFlash(files))
    tray.learn_cards(unit)
    shelf, settings = unit.module("banker.store.shelf"), unit.module("banker.store.settings")
    sessions = [unit.module("banker.session").Session(shelf.open_game(slot)) for slot in shelf.slots()]
    first = settings.Settings().get("game")
    for kit in KITS:
        if all(session.board.game != kit.box.id for session in sessions):
            sit_down(kit.edition, kit.players, unit=unit)
            unit.power_off()
    unit.module("banker.store.settings").Settings().set("game", first)
    unit.module("banker.store.settings").Settings().set("language", language)
    return unit.flash.files()


def _ends_with(id: str, kind: str = "") -> Callable[[Stop], bool]:
    return lambda stop: stop.route[-1] == Step("choose", id) and kind in ("", stop.sight.kind)


class _Tourist:
    def __init__(self, files: Mapping[str, bytes], plan: Plan) -> None:
        self._plan = plan
        self._unit = RecordingUnit(MemoryFlash(files), seed=1)
        self._walker = Walker(self._unit)
        self._table = self._walker.table
        self._scenes: list[str] = []  # for each input
        self._crawled: set[str] = set()  # games
        self._side_trips: set[str] = set()  # games
        self._most_traded = self._most_steps_back = 0

    @property
    def _session(self) -> Any:
        return self._unit.app.session

    def tour(self) -> Recording:
        unit, plan = self._unit, self._plan
        unit.power_on()
        self._table.go_home()
        first = self._session.journal.slot
        others = [slot for slot in unit.module("banker.store.shelf").slots() if slot != first]
        for slot in (first, *others):
            self._play_scene(self._switch, slot)
            self._see_game(plan.is_whole or slot == first)
        if not self._most_steps_back:
            raise Lost(f"no game goes back {TURNS_BACK} turns")
        self._play_scene(self._switch, first)
        for scene in (self._stop_for_tonight, self._set_a_code, self._self_test) if plan.is_whole else ():
            self._play_scene(scene)
        self._play_scene(self._finish)
        games = games_on(unit.flash.files())
        if plan.is_whole:
            self._play_scene(self._start_a_game)
        if unit.crashes:
            raise Lost(f"the simulated unit crashed: {unit.crashes[0]!r}") from unit.crashes[0]
        ids = self._walker.screen_ids
        places = [f"{scene}, at {ids.get(number, 'power on')}" for number, scene in enumerate(self._scenes)]
        sights = frozenset(self._walker.seen)
        return Recording(unit.saved, unit.inputs, places, sights, games, self._most_traded, self._most_steps_back)

    def _see_game(self, at_length: bool) -> None:
        state = self._session.state
        if at_length:
            self._play_scene(self._crawl)
        if at_length and state.game.can_trade:
            self._play_scene(self._trade)
        self._play_scene(self._play)
        goes_back_again = at_length and not self._plan.is_crowded
        if (goes_back_again or not self._most_steps_back) and kit_of(state.board).has_turns:
            self._play_scene(self._go_back)
        if self._plan.has_side_trips and state.board.game not in self._side_trips:
            self._side_trips.add(state.board.game)
            self._play_scene(self._side_trip)
            if self._plan.has_computer and kit_of(state.board).box.has_player:
                self._play_scene(self._computer)
        if self._plan.is_whole and state.board.game not in self._crawled:
            self._crawled.add(state.board.game)
            self._play_scene(self._finish)
            self._play_scene(self._walker.undo)

    def _play_scene(self, scene: Callable[..., None], *args: object) -> None:
        name = f"game {self._session.journal.slot}: {scene.__name__.strip('_').replace('_', ' ')}"
        scene(*args)
        self._scenes += [name] * (len(self._unit.inputs) - len(self._scenes))

    def _switch(self, slot: int) -> None:
        if slot != self._session.journal.slot:
            self._walker.go(self._walker.find("the saved games", _ends_with("saved-games")))
            self._table.choose(f"game:{slot}", "play", "play-on")

    def _crawl(self, from_menu: bool = True) -> None:
        stops: dict[Sight, Stop] = {}
        for stop in self._walker.scout().explore(from_menu):
            if len(stop.route) > self._plan.depth:
                break
            if not self._plan.has_computer and any(step.what.startswith("level:") for step in stop.route):
                continue
            if stop.effect != "other" and not stop.at_prompt and not self._was_set_up(stop):
                stops.setdefault(stop.sight, stop)
        self._walker.visit(stops.values())

    def _was_set_up(self, stop: Stop) -> bool:
        """Setting up is the same whichever game is open, so it is toured from the first alone."""
        return bool(self._crawled) and Step("choose", "new-game") in stop.route

    def _play(self) -> None:
        """Each new kind of prompt is looked at from all sides."""
        bot = kit_of(self._session.board).bot(self._table, 1)
        prompts: set[Sight] = set()
        for _ in range(self._plan.steps):
            if self._session.state.winners:
                return
            if self._plan.is_whole and (prompt := sight_of(self._unit.app.panel)) not in prompts:
                prompts.add(prompt)
                self._walker.read_all()
                self._crawl(from_menu=False)
                self._table.read_on()
                if self._table.widget.kind == "dialog":
                    self._table.select(self._table.ids[0])
            bot.step()
            self._table.go_home()

    def _side_trip(self) -> None:
        kit_of(self._session.board).take_side_trip(self._table)

    def _computer(self) -> None:
        """It takes seats, plays a while, is offered a trade, has its moves undone, and hands back."""
        table, state = self._table, self._session.state
        seats = state.players(state.turn)[:-1][: None if self._plan.is_whole else _FEW_SEATS]
        for level in (_SHARP, 0):
            for seat in seats:
                if not self._session.state.winners and seat not in self._session.state.out:
                    table.go_home()
                    table.menu("computer", f"party:{seat}", f"level:{level}")
                    table.read_on()
            if level:
                self._play_against_it()

    def _play_against_it(self) -> None:
        table = self._table
        bot = kit_of(self._session.board).bot(table, 4)
        for _ in range(max(_COMPUTER_STEPS, 2 * self._plan.steps)):
            if self._session.state.winners:
                return
            if getattr(self._session.events[-1], "why", ""):
                self._walker.read_all()  # Why? is among its pages.
                table.select(table.ids[0])
            bot.step()
            table.go_home()
        state = self._session.state
        people = [player for player in state.players() if not state.level_of(player)]
        if state.game.can_trade and people and not state.winners:
            partner = max(state.others(people[0]), key=lambda player: len(state.deeds(player)))
            asked = [f"deed:{deed}" for deed in state.deeds(partner) if self._is_tradable(deed)]
            with suppress(NotOffered):  # Nobody may trade at some prompts.
                table.menu("trade", f"party:{people[0]}")
                table.choose(*[f"party:{partner}"] * (table.screen_id != "trade"), "next", *asked, "next")
        self._walker.undo()

    def _trade(self) -> None:
        """The two who can trade most deeds swap them all, and some cash."""
        table, state = self._table, self._session.state
        free = {player: [deed for deed in state.deeds(player) if self._is_tradable(deed)] for player in state.players()}
        first, second = sorted(free, key=lambda player: -len(free[player]))[:2]
        if not free[first]:
            return
        bot = kit_of(state.board).bot(table, 2)
        for _ in range(_MOST_TRIES):
            with suppress(NotOffered):
                self._walker.go(self._walker.find("a trade", _ends_with("trade")))
                table.choose(f"party:{first}")
                if table.screen_id != "trade":
                    table.choose(f"party:{second}")
                break
            table.go_home()
            bot.step()
        else:
            raise Lost(f"no trade is allowed:\n{table.screen}")
        for player in (first, second):
            table.choose(*(f"deed:{deed}" for deed in free[player]))
            if player == first:
                table.choose("cash")
                table.press("right")
                table.confirm()
            table.choose("next")
        table.choose("yes", "yes")
        table.read_on()
        traded = sum(old != new for old, new in zip(state.owner, self._session.state.owner, strict=True))
        self._most_traded = max(self._most_traded, traded)

    def _is_tradable(self, deed: int) -> bool:
        try:
            self._session.state.game.check_tradable(self._session.state, deed)
        except self._unit.module("banker.rules.notes").Refused:
            return False
        return True

    def _go_back(self) -> None:
        """As far as the game goes, if that is less. It is then undone."""
        table, standing = self._table, self._session.journal.standing.number
        self._walker.go(self._walker.find("going back", _ends_with("go-back", "amount")))
        try:
            table.enter(TURNS_BACK)
        except NotOffered:  # Those steps were dropped to make room.
            table.go_home()
            return
        table.choose("yes")
        self._most_steps_back = max(self._most_steps_back, standing - self._session.events[0].standing)
        table.read_on()
        self._walker.undo()

    def _finish(self) -> None:
        if not self._session.state.winners:
            self._walker.go(self._walker.find("the finish", _ends_with("finish")))
            self._table.choose("yes")
        self._table.read_on()
        self._crawl(from_menu=False)

    def _stop_for_tonight(self) -> None:
        self._walker.go(self._walker.find("stopping", _ends_with("stop")))
        self._table.restart()
        self._table.choose("play-on")

    def _set_a_code(self) -> None:
        table, walker = self._table, self._walker
        route = walker.find("the grown-up code", _ends_with("code"))
        walker.go(route)
        table.choose("change")
        self._enter_code()
        self._enter_code()
        walker.go(route)
        table.choose("forgot")
        table.press("back")
        self._enter_code()
        table.choose("remove")
        table.go_home()

    def _enter_code(self) -> None:
        for button in _CODE:
            self._table.press(button)
        self._table.confirm()

    def _self_test(self) -> None:
        self._walker.go(self._walker.find("the self-test", _ends_with("self-test")))
        self._unit.allow_any_picture()  # It counts seconds.
        self._table.press("back")
        self._table.go_home()

    def _start_a_game(self) -> None:
        """Last, since each unit draws its own seed."""
        table, before = self._table, self._session
        table.choose("new-game")
        edition = f"edition:{kit_of(before.board).edition}"
        table.choose(*["countries"] * (edition not in table.ids), edition)
        for _ in range(_MOST_TRIES):
            table.press("ok")
            if self._session not in (None, before):
                self._unit.allow_any_picture()
                return
        raise Lost(f"OK does not start a game:\n{table.screen}")
