"""Adds to the app the code that lets go of a game's classes, once it is neither open nor being set up."""

import ast
from collections.abc import Iterable, Mapping
from itertools import groupby

from banker import unloading

_GAMES = "banker.games."
# Between two passes of the loop, only the open game and the screens that set one up hold any game's objects.
_ADDITION = """
from banker.games import box_of as _box_of

_sleep = App.sleep
_in_use = [None, None]

def _forget_other_games(boards):
    needed = [type(_box_of(board)).__module__ for board in boards if board]
    for users, first, last in {table}:
        if not any(user in needed for user in users):
            _forget(first, last)

def _tidy_and_sleep(app):
    shown, played = app.board, app.session and app.session.board
    if _in_use[0] != (shown and shown.game) or _in_use[1] != (played and played.game):
        _in_use[0], _in_use[1] = shown and shown.game, played and played.game
        _forget_other_games((shown, played))
    _pager_rests()
    _sleep(app)

App.sleep = _tidy_and_sleep
"""
# Two games at once would not fit, so one that is put away goes before the next is read. Rare screens go once closed.
_PANEL_ADDITION = """
_unload_games = Panel._unload_games

def _unload_and_forget(panel):
    _unload_games(panel)
    if not panel.session:
        for first, last in {runs}:
            _forget(first, last)

_free_hidden_screens = Panel.free_hidden_screens
_has_left_prompt = [False]

def _free_and_forget(panel):
    _free_hidden_screens(panel)
    if panel.at_prompt and _has_left_prompt[0]:
        for first, last in {passing}:
            _forget(first, last)
    _has_left_prompt[0] = not panel.at_prompt

Panel._unload_games = _unload_and_forget
Panel.free_hidden_screens = _free_and_forget
"""


def forgetting_what_is_put_away(sources: Mapping[str, str]) -> str:
    """For the end of `banker.panel`. It lets go of the very modules that the image unloads there."""
    paths = [key.removesuffix(".__init__").split(".") for key in sorted(sources)]
    of_games = [(path[1:2] == ["games"] and len(path) > 3) or unloading.goes_with_a_game(path) for path in paths]
    return _PANEL_ADDITION.format(runs=_runs(of_games), passing=_runs(map(unloading.is_passing, paths)))


def _runs(chosen: Iterable[bool]) -> tuple[tuple[int, int], ...]:
    """The first and last number of each."""
    runs = [[number for number, _ in run] for is_in, run in groupby(enumerate(chosen), lambda each: each[1]) if is_in]
    return tuple((run[0], run[-1]) for run in runs)


def forgetting_games(sources: Mapping[str, str]) -> str:
    """For the end of `banker.app`. Modules are numbered as the linker does."""
    numbers = {key: number for number, key in enumerate(sorted(sources))}
    folders = sorted({_folder(key) for key in sources if key.count(".") > 2} - {""})
    needs = {folder: {folder} for folder in folders}
    for key, source in sources.items():
        if _folder(key) in needs:
            needs[_folder(key)] |= set(map(_folder, _imported(source))) & needs.keys()
    for middle in folders:  # A game of a family needs its base, and whatever that needs.
        for needed in needs.values():
            needed |= needs[middle] if middle in needed else set()
    # A game's `__init__` comes first. It holds the box, which is always in use.
    boxes = {folder: f"{_GAMES}{folder}.__init__" for folder in folders}
    table = tuple(
        (
            tuple(str(numbers[boxes[user]]) for user in folders if folder in needs[user]),
            numbers[boxes[folder]] + 1,
            max(number for key, number in numbers.items() if _folder(key) == folder),
        )
        for folder in folders
    )
    return _ADDITION.format(table=table)


def _folder(module: str) -> str:
    return module.split(".")[2] if module.startswith(_GAMES) else ""


def _imported(source: str) -> list[str]:
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    return [f"{node.module}.{each.name}" for node in imports for each in node.names]
