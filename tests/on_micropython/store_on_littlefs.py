"""Runs the store on MicroPython's own littlefs, set up as on the Pico, and prints what it finds as JSON.

MICROPYPATH=firmware:host_sim/tests micropython -X heapsize=64M store_on_littlefs.py wear|cuts COMMANDS BLOCKS [tidy]
"""

import json
import os
import sys

import store_game

# All that the store imports late: the working directory is about to move.
from banker.store import evidence, folders, repair, room, shelf  # noqa: F401
from banker.store.cards import Cards

BLOCK = 4096


class Chip:
    def __init__(self, data):
        self.data = data
        self.erases = 0
        self.bytes_read = 0
        self.writes = None

    def readblocks(self, block, into, offset=0):
        start = block * BLOCK + offset
        into[:] = memoryview(self.data)[start : start + len(into)]
        self.bytes_read += len(into)

    def writeblocks(self, block, data, offset=0):
        start = block * BLOCK + offset
        self.data[start : start + len(data)] = data
        if self.writes is not None:
            self.writes.append((start, bytes(data)))

    def ioctl(self, operation, block):
        if operation == 6:
            self.erases += 1
            self.writeblocks(block, b"\xff" * BLOCK)
        return {4: len(self.data) // BLOCK, 5: BLOCK}.get(operation, 0)


def mount(chip):
    os.chdir("/")
    if "flash" in os.listdir("/"):
        os.umount("/flash")
    os.mount(os.VfsLfs2(chip, progsize=256), "/flash")
    os.chdir("/flash")


def blank_chip(blocks):
    chip = Chip(bytearray(b"\xff" * BLOCK * blocks))
    os.VfsLfs2.mkfs(chip, progsize=256)
    mount(chip)
    return chip


def wear(commands, blocks, tidy):
    chip = blank_chip(blocks)
    journal = shelf.create(store_game.HEADER, store_game.first_state(), store_game.START)
    chip.erases = clean = most_read = 0
    for command in range(commands):
        before = chip.erases
        store_game.advance(journal, 1, False)
        clean += chip.erases == before
        while tidy and journal.tidy():
            pass
        if command >= commands - 100:
            chip.bytes_read = 0
            reopened = shelf.open_game(journal.slot)
            assert (reopened.state, reopened.trouble) == (journal.state, None)
            assert reopened.standing.events == journal.standing.events
            most_read = max(most_read, chip.bytes_read)
    oldest = min(int(name) for name in os.listdir("game-1/history"))
    return {
        "erases_per_command": chip.erases / commands,
        "saves_without_erase": clean / commands,
        "most_bytes_read_to_open": most_read,
        "steps_kept": commands - oldest,
    }


def seen():
    games = [shelf.open_game(slot) for slot in shelf.slots()]
    cards = Cards("test")
    assert not cards.trouble
    return [(game.state, game.played) for game in games], cards.learnt(), [game.trouble for game in games]


def cuts(commands, blocks, tidy):
    """Notes every write and erase of an evening, then boots from the flash as it was halfway through and after each."""
    chip = blank_chip(blocks)
    image = bytearray(chip.data)
    moments = []
    games = []

    def do(action):
        before, chip.writes = seen(), []
        result = action()
        moments.append((before, seen(), chip.writes))
        return result

    do(lambda: games.append(shelf.create(store_game.HEADER, store_game.first_state(), store_game.START)))
    for command in range(commands):
        do(lambda: store_game.advance(games[0], 1, False))
        if command % 10 == 9:
            do(lambda: games[0].undo(1))
            do(lambda: games[0].redo(2))
            do(lambda name=str(command): Cards("test").learn(name, "deed:" + name))
        while tidy and do(games[0].tidy):
            pass
    do(lambda: shelf.delete(1))

    count, chip.writes = 0, None
    for before, after, writes in moments:
        for start, data in writes:
            for length in (len(data) // 2 - 20, len(data)):
                image[start : start + length] = data[:length]
                chip.data[:] = image
                mount(chip)
                assert seen() in (before, after)
                for slot in shelf.slots():
                    journal = shelf.open_game(slot)
                    store_game.advance(journal, 1)
                    assert shelf.open_game(slot).state == journal.state
                count += 1
    return {"cuts": count}


print(json.dumps({"wear": wear, "cuts": cuts}[sys.argv[1]](int(sys.argv[2]), int(sys.argv[3]), "tidy" in sys.argv)))
