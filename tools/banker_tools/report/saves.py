"""Opens a saved game with the firmware's own store, on a copy of the flash, so that the folder cannot change."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from banker_family import contents
from banker_tools import carrying
from banker_tools.errors import CannotRun
from host_sim import languages
from host_sim.device.game_folder import FLASH
from host_sim.flash import FolderFlash, MemoryFlash
from host_sim.games import kit_of
from host_sim.games.parts import Chronicle
from host_sim.unit import Unit

_MOST_READINGS = 100
_CAUSES = {"newer": "was saved by a newer Pico Banker: update this one", "damaged": "is too damaged to open"}


@dataclass(frozen=True)
class SavedGame:
    unit: Unit
    session: Any

    @property
    def number(self) -> int:
        return int(self.session.journal.slot)

    @property
    def state(self) -> Any:
        return self.session.state

    @property
    def has_turns(self) -> bool:
        return kit_of(self.session.board).has_turns

    @property
    def chronicle(self) -> Chronicle:
        return kit_of(self.session.board).load_chronicle()

    @property
    def prompts(self) -> Any:
        """The game's `GamePrompts`, which has its words."""
        return self.firmware("games").box_of(self.session.board).load_prompts()

    def speaking(self, code: str | None) -> AbstractContextManager[None]:
        """Both the unit and the host, by default in the language that the unit was left in."""
        language = self.firmware("ui.text.language")
        language.speak(code or str(self.firmware("store.settings").Settings().get("language", "")))
        return languages.speaking(language.spoken())

    def firmware(self, module: str) -> Any:
        return self.unit.module("banker." + module)


def open_game(folder: Path, number: int | None) -> SavedGame:
    unit = Unit(copy_of_flash(folder))
    shelf = unit.module("banker.store.shelf")
    slots = shelf.slots()
    if not slots:
        raise CannotRun(f"there is no saved game in {folder}. Play one with `banker play`, or name a --folder")
    if number is None:
        last = unit.module("banker.store.settings").Settings().get("game", 0)
        number = last if last in slots else slots[-1]
    if number not in slots:
        listing = "".join(f"\n  {slot}: {_summary(unit, slot)}" for slot in slots)
        raise CannotRun(f"there is no game {number} in {folder}. It has:{listing}")
    return _open(unit, number)


def open_from_file(path: Path, number: int | None) -> SavedGame:
    """A file may hold more than a flash does, so only the one game is taken out."""
    carried = carrying.read(path)
    if not carried.games:
        raise CannotRun(f"there is no saved game in {path}")
    number = carried.last if number is None else number
    if number not in carried.games:
        listing = "".join(f"\n  {slot}: {game.title}; {game.players}" for slot, game in sorted(carried.games.items()))
        raise CannotRun(f"there is no game {number} in {path}. It has:{listing}")
    try:
        flash = MemoryFlash({name: part for name, part in carried.files.items() if contents.slot_of(name) == number})
    except OSError:
        raise CannotRun(f"game {number} is over {carrying.FLASH_LIMIT}") from None
    return _open(Unit(flash), number)


def unreadable(number: int, reason: str) -> CannotRun:
    return CannotRun(f"game {number} {_CAUSES[reason]}")


def _open(unit: Unit, slot: int) -> SavedGame:
    try:
        return SavedGame(unit, unit.module("banker.session").Session(unit.module("banker.store.shelf").open_game(slot)))
    except unit.module("banker.store.errors").Unreadable as error:
        raise unreadable(slot, error.reason) from None


def _summary(unit: Unit, slot: int) -> str:
    try:
        state = _open(unit, slot).state
    except CannotRun as error:
        return str(error)
    progress = "over" if state.winners else f"round {state.round_number()}"
    return f"{state.board.title}; {', '.join(state.names)}; {progress}"


def copy_of_flash(folder: Path) -> MemoryFlash:
    """Without the lock: `banker play` replaces each file whole, so two equal readings are of one moment."""
    try:
        if not folder.is_dir():
            raise CannotRun(f"there is no saved game: {folder} is not a folder. Play one, or name a --folder")
        if not (folder / FLASH).is_dir():
            return MemoryFlash()
        earlier = None
        for _ in range(_MOST_READINGS):
            try:
                files = FolderFlash(folder / FLASH).files()
            except FileNotFoundError:  # It was renamed between the listing and the reading.
                continue
            if files == earlier:
                return MemoryFlash(files)
            earlier = files
    except OSError as error:
        raise CannotRun(f"cannot read {error.filename or folder}: {error.strerror}") from None
    raise CannotRun(f"the games in {folder} keep changing: pause play for a moment, and try again")
