"""The store on the simulated flash: the power cut at each write, writes that fail, and no room left."""

import copy
from binascii import crc32

import pytest

from host_sim.flash import BLOCK_BYTES, EIO, MemoryFlash, PowerCut
from host_sim.tests.store import store_game
from host_sim.unit import Unit

STATES = store_game.states(500)


class Store:
    """The store's modules on one flash. They keep nothing in RAM, so opening a game again is as good as a restart."""

    def __init__(self, flash):
        self.flash = flash
        unit = Unit(flash)
        self.module = unit.module
        self.shelf = unit.module("banker.store.shelf")
        self.cards = unit.module("banker.store.cards").Cards
        self.settings = unit.module("banker.store.settings").Settings
        self.SaveFailed = unit.module("banker.store.errors").SaveFailed

    def game(self, commands=0):
        journal = self.shelf.create(store_game.HEADER, STATES[0], store_game.START)
        store_game.advance(journal, commands)
        return journal

    def seen(self):
        games = [self.shelf.open_game(slot) for slot in self.shelf.slots()]
        places = [(game.state, game.played, game.standing.number, bool(game.redoable())) for game in games]
        return places, self.cards("us").learnt(), [self.settings().get(key) for key in ("mute", "calm")]

    def fill(self, but=0):
        self.flash.write("photos", bytes((self.flash.free_blocks - but) * BLOCK_BYTES))

    def flip(self, path, offset=30):
        content = bytearray(self.flash.read(path))
        content[offset] ^= 1
        self.flash.write(path, bytes(content))
        return bytes(content)

    def cut_at_each_write(self, action):
        """Yields after each cut, with the power back. At the end the action has been done in full."""
        before = self.seen()
        start = copy.deepcopy(vars(self.flash))
        action()
        after, end = self.seen(), copy.deepcopy(vars(self.flash))
        assert end["writes"] > start["writes"]
        for write in range(1, end["writes"] - start["writes"] + 1):
            vars(self.flash).update(copy.deepcopy(start))
            self.flash.cut_power_at(write)
            with pytest.raises(PowerCut):
                action()
            self.flash.mount()
            assert self.seen() in (before, after)
            yield
        vars(self.flash).update(end)


class FailingFlash(MemoryFlash):
    """Reports an error for the next few writes of a file, having stored none, some or all of each."""

    failures = 0
    lose_bytes = 0

    def write(self, path, content):
        if self.failures and content and not (self.is_file(path) and content == self.read(path)):
            self.failures -= 1
            super().write(path, content[: len(content) - self.lose_bytes])
            raise OSError(EIO)
        super().write(path, content)


@pytest.fixture
def store():
    return Store(FailingFlash())


def assert_play_goes_on(store, commands=1):
    journal = store.shelf.open_game(1)
    at = STATES.index(journal.state)
    store_game.advance(journal, commands)
    journal = store.shelf.open_game(1)
    assert (journal.state, journal.trouble) == (STATES[at + commands], None)
    assert [step.number for step in journal.log(40)] == list(range(at + commands, -1, -1))[:40]


@pytest.mark.parametrize("tidy", [True, False])
def test_a_cut_at_any_write_of_a_command_loses_nothing(store, tidy):
    store.game(35)
    for _ in range(70):
        for _ in store.cut_at_each_write(lambda: store_game.advance(store.shelf.open_game(1), 1, tidy)):
            assert store.shelf.open_game(1).trouble is None
            assert_play_goes_on(store)
    assert len(store.flash.names("game-1/history")) > 1


@pytest.mark.parametrize(
    "action",
    [
        lambda store: store.shelf.open_game(1).undo(77),
        lambda store: store.shelf.open_game(1).redo(77),
        lambda store: store.game(),
        lambda store: store.shelf.delete(1),
        lambda store: store.cards("us").learn("04bb", "deed:3"),
        lambda store: store.settings().set("mute", True),
        lambda store: store.settings().update({"mute": True, "calm": True}),
    ],
    ids=["undo", "redo", "create", "delete", "learn", "setting", "two settings"],
)
def test_a_cut_leaves_just_before_or_just_after(store, action):
    store.game(5).undo(50)
    store.cards("us").learn("04aa", "deed:1")
    for _ in store.cut_at_each_write(lambda: action(store)):
        assert store.game(1).state == STATES[1]
        assert not [name for name in store.flash.names("") if "unfinished" in name]


@pytest.mark.parametrize("names", [["header", "checkpoint"], ["tail1"], ["checkpoint", "history/0"]])
def test_a_cut_during_a_repair_loses_nothing_more(store, names):
    store.game(40)
    damaged = [store.flip("game-1/" + name, -30) for name in names]
    assert store.shelf.open_game(1).trouble
    for _ in store.cut_at_each_write(lambda: store.shelf.open_game(1).tidy()):
        assert_play_goes_on(store, 20)
        assert all(content in store.flash.files().values() for content in damaged)


@pytest.mark.parametrize("commands", [0, 1])
@pytest.mark.parametrize("lose_bytes", [0, 1, 40])
def test_a_save_that_fails_has_not_happened(store, commands, lose_bytes):
    journal = store.game(commands)
    store.flash.failures, store.flash.lose_bytes = 1, lose_bytes
    with pytest.raises(store.SaveFailed, match="flash"):
        journal.commit(journal.state | {"turn": 7}, [["never"]], 99)
    reopened = store.shelf.open_game(1)
    assert journal.state == reopened.state == STATES[commands]
    assert reopened.trouble is None
    store_game.advance(journal, 1)
    assert_play_goes_on(store)


def test_a_failed_tidy_rests_and_play_goes_on(store):
    journal = store.game()
    store_game.advance(journal, 20, tidy=False)
    store.flash.failures, store.flash.lose_bytes = 1, 40
    assert not journal.tidy()
    assert store.flash.failures == 0
    writes = store.flash.writes
    assert not journal.tidy()
    assert store.flash.writes == writes
    store_game.advance(journal, 30)
    assert_play_goes_on(store)


def test_settings_are_saved_if_any_of_them_differs(store):
    settings = store.settings()
    settings.set("mute", True)
    writes = store.flash.writes
    settings.update({"mute": True})
    assert store.flash.writes == writes
    settings.update({"mute": True, "calm": True})
    assert [store.settings().get(key) for key in ("mute", "calm")] == [True, True]


def test_a_setting_that_cannot_be_saved_keeps_its_value(store):
    settings = store.settings()
    settings.set("mute", False)
    store.flash.failures = 1
    with pytest.raises(store.SaveFailed, match="flash"):
        settings.set("mute", True)
    assert settings.get("mute", None) is store.settings().get("mute", None) is False


@pytest.mark.parametrize("tidy", [True, False])
def test_a_full_flash_drops_the_oldest_history_and_never_a_game(store, tidy):
    store.game(200)
    journal = store.game()
    store.fill(but=4)
    store_game.advance(journal, 500, tidy)
    assert [store.shelf.open_game(slot).state for slot in (1, 2)] == [STATES[200], STATES[500]]
    assert len(store.flash.names("game-1/history")) == 1
    journal = store.shelf.open_game(2)
    assert 30 < len(journal.log(1000)) < 500
    at = 500
    while journal.undoable():
        journal.undo(1)
        at -= 1
        assert journal.state == STATES[at]
    assert 0 < at < 480
    assert journal.trouble is None


def no_memory(*args):
    raise MemoryError


def test_history_is_dropped_when_the_heap_has_no_gap_for_a_checkpoint(store):
    store.game(400)
    before = len(store.flash.names("game-1/history"))
    store.module("banker.store.files")._joined = no_memory
    assert store.module("banker.store.room").drop_oldest("game-1", False)
    assert len(store.flash.names("game-1/history")) == before - 1


def test_dropping_history_early_waits_when_the_heap_is_full(store):
    store.game(400)
    journal = store.game()
    store.fill(but=14)
    room, before = store.module("banker.store.room"), store.flash.names("game-1/history")
    load, room.load = room.load, no_memory
    store_game.advance(journal, 150, True)
    assert store.flash.names("game-1/history") == before
    room.load = load
    store_game.advance(journal, 150, True)
    assert len(store.flash.names("game-1/history")) < len(before)
    assert store.shelf.open_game(2).state == STATES[300]


@pytest.mark.parametrize("newest_opening_damaged", [False, True])
def test_a_full_flash_makes_room_to_repair_a_checkpoint(store, newest_opening_damaged):
    store.game(400)
    store.flip("game-1/checkpoint")
    if newest_opening_damaged:
        store.flip("game-1/history/" + max(store.flash.names("game-1/history"), key=int))
    store.fill()
    for _ in store.cut_at_each_write(lambda: store_game.advance(store.shelf.open_game(1), 1)):
        pass
    journal = store.shelf.open_game(1)
    assert (journal.state, journal.trouble) == (STATES[401], None)


def test_a_cut_while_history_is_dropped_loses_no_game(store):
    store.game(150)
    store.fill()
    for _ in store.cut_at_each_write(store.game):
        assert store.shelf.open_game(1).state == STATES[150]


def test_with_no_history_left_to_drop_the_save_fails_and_nothing_changes(store):
    journal = store.game()
    store.flash.remove("game-1/history/0")
    store.fill()
    with pytest.raises(store.SaveFailed, match="full"):
        store_game.advance(journal, 50)
    with pytest.raises(store.SaveFailed, match="full"):
        store.game()
    assert store.shelf.slots() == [1]
    assert store.shelf.open_game(1).state == journal.state
    store.flash.remove("photos")
    assert_play_goes_on(store, 50)


def test_a_newer_game_keeps_its_history_on_a_full_flash(store):
    store.game(150)
    store.flash.write("game-1/tail11", b"\n%08x 2 0\n" % crc32(b"2 0"))
    kept = store.flash.files()
    journal = store.game()
    store.fill(but=8)
    store_game.advance(journal, 200)
    assert kept.items() <= store.flash.files().items()


def test_a_damaged_game_keeps_what_rebuilds_it_on_a_full_flash(store):
    store.game(150)
    store.flip("game-1/checkpoint")
    journal = store.game()
    store.fill()
    with pytest.raises(store.SaveFailed, match="full"):
        for _ in range(20):
            store.game()
    assert len(store.flash.names("game-1/history")) == 1
    assert [store.shelf.open_game(slot).state for slot in (1, 2)] == [STATES[150], journal.state]
