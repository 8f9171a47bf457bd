"""Finds rare prompts and news. It plays by the rules alone, which is quick, and shows only the steps that are new."""

from contextlib import suppress
from random import Random

from host_sim.flash import MemoryFlash
from host_sim.games import kit_of
from host_sim.unit import Unit

_DEPTH = 2  # of choices that are followed from a new prompt
_LONGEST_GAME = 400  # steps
_TELLING = ("why", "pick", "card", "boss", "character", "how", "face")


def wander(files, look, seen, seed, steps):
    """From the game that the files open with, again and again. `seen` gains what each step was like."""
    unit = Unit(MemoryFlash(files), seed=seed)
    unit.power_on()
    panel, random, engine = unit.app.panel, Random(seed), unit.module("banker.rules.engine")
    game = panel.session
    panel.session = stand_in = unit.module("banker.rehearsal").Rehearsal(game, None)
    stand_in.journal, stand_in.sums = game.journal, None
    state = start = game.state.copy()
    start.computer = ()
    for step in range(steps):
        if state.winners or not step % _LONGEST_GAME:
            state, began = start.imagined(seed + step), step
        for command in _commands(unit, state, random):
            with suppress(unit.module("banker.rules.notes").Refused):
                state, events = engine.apply(state, command, (step - began) // 3)
                break
        asked = _likeness(state, state.tasks[-1]), bool(state.claims)
        if new := {asked, *(_likeness(state, event) for event in events)} - seen:
            seen |= new
            stand_in.adopt(state, events, command)
            panel.go(unit.module("banker.ui.widgets.going").HOME)
            _follow(unit, look, _DEPTH * (asked in new))
            if state.claims:
                panel.open_menu()
                panel.choose(panel.screen.choice("claims"))
                look(unit)


def _commands(unit, state, random):
    """Now and then some business, and then any answer."""
    kit = kit_of(state.board)
    if kit.has_turns and random.random() < 0.3:
        long_game, deeds = kit.load_long_game(), state.deeds(state.turn)
        if deeds and state.game.can_trade and random.random() < 0.2:
            yield from long_game.ways_to_raise([random.choice(deeds)])
    answers = unit.module("banker.rules.answers").answers(state)
    for answer in (answers[0] if random.random() < 0.4 else random.choice(answers), *answers):
        yield answer.filled(lambda values: random.choice(values[:40]))


def _likeness(state, note):
    return state.board.game, type(note), *(str(getattr(note, field, "")) for field in _TELLING)


def _follow(unit, look, depth):
    look(unit)
    panel, game = unit.app.panel, unit.app.panel.session
    screen, kept = panel.screen, (game.state, game.events, game.backlog, panel._stack[:])
    if not depth or screen.kind in ("amount", "chart") or game.state.winners:
        return
    for choice in screen.choices[:3] + screen.choices[3:][-1:]:
        if not choice.id.startswith("correct:"):
            panel.choose(choice)
            _follow(unit, look, 0 if panel.at_prompt else depth - 1)
            game.state, game.events, game.backlog, panel._stack = *kept[:3], kept[3][:]
