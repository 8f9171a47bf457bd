"""The firmware does the same once it has been linked and shrunk for a stock MicroPython."""

import ast
import re
from functools import cache

import pytest

from banker_tools.bench.tour import itinerary
from banker_tools.compiling import _LEFT_OUT, firmware_sources, link, port_source
from banker_tools.shrinking import restore_names
from host_sim.device.firmware_files import main_file
from host_sim.driver.recording import SETTLE_SECONDS, RecordingUnit
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered
from host_sim.flash import MemoryFlash
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table
from host_sim.games.gamer_base.seating import random_table
from host_sim.games.kart.bot import KartBot
from host_sim.unit import Unit

# The stack holds 52 calls. The rest are for loading a page, for calls that need no page, and for an interrupt.
MOST_CALLS = 40

# The simulator has no compiled code, so there the pager reads source. It drops all pages at every seventh load.
ON_THE_HOST = """
import builtins, gc, sys
_SLOT_BITS, _page_count, _loads, _calls = 4, {pages}, 0, 0
_GLANCE_EVERY, deepest = 1 << 60, []
_pages, _used_at, _modules, _values, _handles = {{}}, {{}}, [None] * {modules}, {{}}, {{}}
_first_item = lambda module: {first_pages}[module] << _SLOT_BITS
def _noting_depth(function):
    def noted(number):
        global deepest
        try:
            raise ValueError
        except ValueError as error:
            frame, calls = error.__traceback__.tb_frame, []
        while frame := frame.f_back:
            if frame.f_builtins is vars_of_builtins and frame.f_code.co_name != "noted":
                calls.append((frame.f_code.co_filename, frame.f_code.co_name))
        deepest = max(deepest, calls, key=len)
        return function(number)
    return noted
vars_of_builtins, code, kept = builtins.__dict__, _noting_depth(code), _noting_depth(kept)
builtins._c, builtins._v, builtins._h, builtins._k, builtins._forget = code, value, handle, kept, forget
builtins._pager_rests = lambda: None
def _load(number):
    global _loads
    _loads += 1
    if not _loads % 7:
        drop_pages()
    __import__(f"piece{{number}}")
    return sys.modules.pop(f"piece{{number}}")
"""


def twin_sources(linked):
    wanted = ("code", "value", "handle", "kept", "forget", "drop_pages")
    pager = [ast.unparse(node) for node in ast.parse(port_source("pager")).body if getattr(node, "name", "") in wanted]
    pager.append(ON_THE_HOST.format(pages=len(linked.pages), modules=len(linked.kept), first_pages=linked.first_pages))
    pieces = {f"piece{number}": source for number, (_, source) in enumerate(linked.pages + linked.kept)}
    return {"banker": "from banker.pager import code", "banker.pager": "\n".join(pager), **pieces}


@cache
def linked_firmware():
    return link(firmware_sources(), {"main.py": main_file().read_text()})


def play_linked(recording):
    """Each picture must be the same, and no path too deep for a stock MicroPython's stack."""
    linked = linked_firmware()
    shown = {f"piece{number}": name for number, (name, _) in enumerate(linked.pages + linked.kept)}
    twin = Unit(MemoryFlash(recording.saved), main=linked.scripts["main.py"], sources=twin_sources(linked))
    for step in recording.inputs:
        if step.kind == "power":
            twin.power_off()
            twin.power_on()
        elif step.kind == "press":
            twin.press(step.button)
        else:
            twin.tap(step.uid)
        twin.wait(SETTLE_SECONDS)
        assert not twin.crashes and step.matches(twin.pixels()), step.lines
        calls = [f'File "{shown.get(file, file)}", in {name}' for file, name in twin.module("banker.pager").deepest]
        assert 0 < len(calls) <= MOST_CALLS, restore_names("\n".join(reversed(calls)), linked.names)


def test_the_linked_firmware_takes_the_tour_within_the_stack():
    play_linked(itinerary.record("four-games", itinerary.SHORT))


def test_the_linked_firmware_shows_the_same_pixels():
    classic = sit_down("classic-pl", ["Hat", "Zoë", "Dog"], {"start_cash": 600}, unit=RecordingUnit(seed=1))
    for table, bot in ((classic, ClassicBot), (gamer_table(1, 4, unit=RecordingUnit(seed=1)), GamerBot)):
        bot(table, 1, restless=0.2).play(most_rolls=30)
        play_linked(table.unit)


def test_the_linked_firmware_plays_kart_against_the_computer():
    table = random_table("gamer-kart", 1, 3, unit=RecordingUnit(seed=1), levels=(0, 3, 1))
    KartBot(table, 1, restless=0.1).play(most_rolls=60)
    play_linked(table.unit)


def test_shrinking_keeps_names_that_are_also_text_and_a_traceback_gets_the_others_back():
    source = """
LIMIT = 7
class Purse:
    def __init__(self, opening_sum: int) -> None:
        self.saved_field, self.passing_field = opening_sum, LIMIT
def spend_it():
    return getattr(Purse(1), "saved_field") / 0
"""
    linked = link({"banker.purse": source}, {})
    (shown, page), (_, purse) = linked.pages
    assert "saved_field" in purse and not re.search("passing_field|opening_sum|spend_it|LIMIT|int|= \\(", page + purse)
    frame = f'  File "{shown}", line 1, in {ast.parse(page).body[0].name}'
    assert restore_names(frame, linked.names) == '  File "banker.purse", line 1, in spend_it'


def test_an_rp2040s_files_leave_the_computer_player_out_and_say_so():
    source = {module: firmware_sources(_LEFT_OUT)[module] for module in _LEFT_OUT}
    table = sit_down("classic-us", ["Hat", "Dog"], unit=Unit(sources=source))
    with pytest.raises(NotOffered, match="Install the image"):
        table.menu("computer", "party:1", "level:3")
    assert not table.unit.app.session.state.level_of(1)
