"""What a game's cases may say, and the steps and keys that all games share."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from banker.rules.board import Board
from banker.rules.game import MAX_NAME
from host_sim.cases import values
from host_sim.cases.case import Case, Move
from host_sim.cases.positions import NAMELESS_PROMPTS
from host_sim.cases.values import Scene, Unclear

Reader = Callable[[Scene, Any], Any]


@dataclass(frozen=True)
class Phrase:
    """A step, split into words."""

    scene: Scene
    verb: str
    words: list[str]  # after the verb
    forbidden: bool

    def exactly(self, *parts: str) -> list[str]:
        if len(self.words) != len(parts):
            raise self.misworded(*parts)
        return self.words

    def misworded(self, *parts: str) -> Unclear:
        return Unclear(f'it should read "{" ".join([self.verb, *parts])}"')

    def die(self, word: str) -> int:
        # A case may show that a face which no die has is refused.
        return amount(word) if self.forbidden else values.number(values.spelt(word), 1, 6, "a die's face")


@dataclass(frozen=True)
class Grammar:
    players: list[str]  # of a case that names none
    scene: Callable[[Board, list[str], Mapping[str, object]], Scene]  # from the players as written, and the options
    steps: Mapping[str, Callable[[Phrase], Move]]
    given: Mapping[str, Reader]
    expect: Mapping[str, Reader]
    by_entry: frozenset[str]  # the tables of `expect` that are compared only on the names that they give
    check_position: Callable[[Scene, Case], None]  # raises Unclear if no game could reach it
    constant_options: Mapping[str, object] = field(default_factory=dict)  # as played, whatever a case chooses


def named_freely(board: Board, names: list[str], options: Mapping[str, object]) -> Scene:
    """For a game whose players each have one token, and may be called anything."""
    for name in names:
        if not name.strip() or len(name) > MAX_NAME or any(unicodedata.category(letter) == "Cc" for letter in name):
            raise Unclear(f"{values.shown(name)} should be a name of 1 to {MAX_NAME} printable characters")
    values.check_once([" ".join(name.split()) for name in names], "player")
    return Scene(board, names, names)


def amount(word: str) -> int:
    """Zero and less are well formed: refusing them is up to the rules."""
    return values.number(values.spelt(word), -values.MAX_NUMBER)


def bare(phrase: Phrase) -> Move:
    phrase.exactly()
    return Move(phrase.verb)


def on_space(phrase: Phrase) -> Move:
    return Move(phrase.verb, [phrase.scene.space(values.spelt(phrase.exactly("SPACE")[0]))])


def asks(*prompts: str) -> Reader:
    """Reads `asks` for a game in which these prompts name a player."""

    def read(scene: Scene, value: object) -> str:
        kind, *words = values.text(value).split() or [""]
        values.one_of(kind, prompts + NAMELESS_PROMPTS, "prompt")
        if kind in NAMELESS_PROMPTS:
            if words:
                raise Unclear(f'"{kind}" names nobody')
            return kind
        if not words:
            raise Unclear(f'it should read "{kind} PLAYER"')
        return f"{kind} {scene.players[scene.seat(words)]}"

    return read


def amounts(scene: Scene, value: object) -> dict[str, int]:
    return scene.by_player(value, values.number)


def misses(most: int) -> Reader:
    return lambda scene, value: scene.by_token(value, lambda count: values.number(count, 0, most, "a count of misses"))


def check_tokens_and_deeds(scene: Scene, given: Mapping[str, Any]) -> None:
    for name in given.get("jailed", {}):
        if given.get("at", {}).get(name, scene.board.jail) != scene.board.jail:
            raise Unclear(f"{name} is in jail, and so cannot be at {given['at'][name]}")
    held = [deed for deeds in given.get("deeds", {}).values() for deed in deeds]
    for deed in held:
        if deed not in scene.board.deeds:
            raise Unclear(f"space {deed} has no deed")
        if held.count(deed) > 1:
            raise Unclear(f"space {deed} has two owners")


def _bid(phrase: Phrase) -> Move:
    return Move("bid", [amount(phrase.exactly("N")[0])])


def _tax(phrase: Phrase) -> Move:
    return Move("tax", [values.one_of(phrase.exactly("flat|percent")[0], ("flat", "percent"), "tax")])


def _sold(phrase: Phrase) -> Move:
    if len(phrase.words) < 2:
        raise phrase.misworded("PLAYER", "N")
    return Move("sold", [phrase.scene.seat(phrase.words[:-1]), amount(phrase.words[-1])])


def _retire(phrase: Phrase) -> Move:
    if not phrase.words:
        raise phrase.misworded("PLAYER")
    return Move("retire", [phrase.scene.seat(phrase.words)])


def _trade(phrase: Phrase) -> Move:
    """Names may hold spaces or look like items, so try each way of cutting the words into two sides."""
    words = phrase.words
    if not 4 <= len(words) <= 2 * len(phrase.scene.board.spaces):
        raise phrase.misworded("P1", "ITEMS", "P2", "ITEMS")
    readings, faults = [], []
    for cut in range(2, len(words) - 1):
        for first in _cuts(phrase.scene, words[:cut]):
            for second in _cuts(phrase.scene, words[cut:]):
                try:
                    readings.append([_side(phrase.scene, *first), _side(phrase.scene, *second)])
                except Unclear as fault:
                    faults.append(fault)
    if len(readings) > 1:
        raise Unclear("with these names it can be read in two ways: rename a player")
    if readings:
        return Move("trade", readings[0])
    if faults:
        raise faults[0]
    if len(words) == 4:
        phrase.scene.seat(words[:1])
        phrase.scene.seat(words[2:3])
    raise Unclear(f"{phrase.misworded('P1', 'ITEMS', 'P2', 'ITEMS')} (players: {', '.join(phrase.scene.players)})")


def _cuts(scene: Scene, words: list[str]) -> list[tuple[int, str]]:
    """Each player whose name opens these words, with the items that would follow it."""
    names = [name.split() for name in scene.players]
    return [
        (seat, " ".join(words[len(name) :]))
        for seat, name in enumerate(names)
        if words[: len(name)] == name and len(words) > len(name)
    ]


def _side(scene: Scene, player: int, written: str) -> dict[str, Any]:
    items = [] if written == "-" else [item.strip() for item in written.split(",")]
    sign = scene.board.currency or "$"
    cash = [item for item in items if item.startswith(("$", sign)) or item.endswith(sign)]
    sums = [amount(item.removeprefix("$").removeprefix(sign).removesuffix(sign).strip()) for item in cash]
    if len(sums) > 1 or items.count("rent") > 1:
        raise Unclear(f"{values.shown(written)} gives {'cash' if len(sums) > 1 else 'the rent'} twice")
    deeds = [values.spelt(item) for item in items if item not in (*cash, "card", "rent")]
    for deed in deeds:
        if isinstance(deed, str):
            raise Unclear(f"unknown item {values.shown(deed)} (known: a space, $N, card, rent, or - for nothing)")
    return {
        "who": player,
        "cash": sum(sums),
        "deeds": [scene.space(deed) for deed in deeds],
        "cards": items.count("card"),
        "rent": "rent" in items,
    }


_BARE = ("buy", "decline", "unsold", "pass", "waive", "claim", "pay-fine", "bankrupt", "finish", "undo", "reboot")
STEPS: dict[str, Callable[[Phrase], Move]] = {
    **dict.fromkeys(_BARE, bare),
    "bid": _bid,
    "sold": _sold,
    "sell": on_space,
    "trade": _trade,
    "retire": _retire,
    # Any case may write these, if only to show that its game refuses them.
    **dict.fromkeys(("build", "mortgage", "unmortgage"), on_space),
    **dict.fromkeys(("use-card", "keep", "lift", "skip"), bare),
    "tax": _tax,
}
POSITION: dict[str, Reader] = {
    "cash": amounts,
    "at": lambda scene, value: scene.by_token(value, scene.space),
    "deeds": lambda scene, value: scene.by_player(value, scene.spaces),
    "pot": lambda scene, value: values.number(value),
}
OUTCOME: dict[str, Reader] = {"out": Scene.names, "winner": Scene.names}
BY_ENTRY = frozenset({"cash", "at", "deeds"})
