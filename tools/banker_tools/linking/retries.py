"""Lets the work that needs much of the heap at once have a second try, with all the room that the pager can give."""

import ast
from collections.abc import Mapping

# By module. Wherever one of these stops, doing it again comes to the same.
_REPEATABLE = {
    "banker.cupboard": ("load",),
    "banker.games.__init__": ("restore",),
    "banker.panel": ("refresh",),
    "banker.rules.engine": ("apply",),
    "banker.session": ("__init__", "_load", "draft"),
    "banker.store.boards": ("read",),
    "banker.store.bookmark": ("__init__",),
    "banker.store.cards": ("_pack", "_without"),
    "banker.store.document": ("_load",),
    "banker.store.files": ("_joined", "read", "read_pieces"),
    "banker.store.history": ("opening_checkpoint", "read"),
    "banker.store.lines": ("decode", "encode", "value"),
    "banker.store.loading": ("sound_headers",),
    "banker.store.log": ("page",),
    "banker.store.lone_lines": ("value",),
    "banker.store.past": ("state_after",),
    "banker.store.room": ("drop_oldest",),
    "banker.store.shelf": ("open_game",),
    "banker.store.sums": ("__init__",),
    "banker.ui.display.views": ("view_of",),
}
_TWO_TRIES = """
for _is_last_try in (False, True):
    try:
        return
    except MemoryError:
        if _is_last_try:
            raise
    _give_all_room()
"""


def with_retries(sources: Mapping[str, str], repeatable: Mapping[str, tuple[str, ...]] = _REPEATABLE) -> dict[str, str]:
    """Raises KeyError for a function that has gone."""
    changed = dict(sources)
    for module, names in repeatable.items():
        tree = ast.parse(sources[module])
        functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        for name in names:
            loop = ast.parse(_TWO_TRIES).body[0]
            attempt = next(node for node in ast.walk(loop) if isinstance(node, ast.Try))
            body = functions[name].body
            attempt.body[:0] = body[1:] if ast.get_docstring(functions[name]) else body
            functions[name].body = [loop]
        changed[module] = ast.unparse(tree)
    return changed
