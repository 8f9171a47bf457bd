"""What a case of the classic game may say, and which positions no classic game could reach."""

from typing import Any, cast

from banker.games.classic.rules import buildings, jail
from banker.games.classic.rules.state import HOTEL, ClassicState
from banker.rules.notes import BANK
from host_sim.cases import grammar, positions, values
from host_sim.cases.case import Case, Move
from host_sim.cases.grammar import Grammar, Phrase, Reader
from host_sim.cases.values import Scene, Unclear
from host_sim.games.classic.cases import DECKS

_SPEED_DIE = {"1": "1", "2": "2", "3": "3", "bus": "bus", "mr": "banker"}  # by what a case calls each face


def _roll(phrase: Phrase) -> Move:
    if len(phrase.words) != 3:
        return Move("roll", [phrase.die(word) for word in phrase.exactly("A", "B")])
    face = phrase.words[2]
    # A case may show that a number which the Speed Die lacks is refused.
    if not (phrase.forbidden and face.isdigit()):
        face = _SPEED_DIE[values.one_of(face, _SPEED_DIE, "face")]
    return Move("roll", [*map(phrase.die, phrase.words[:2]), face])


def _pick(phrase: Phrase) -> Move:
    return Move("pick", [grammar.amount(phrase.exactly("N")[0])])


def _build_to(phrase: Phrase) -> Move:
    if len(phrase.words) < 2:
        raise phrase.misworded("SPACE", "LEVEL...")
    street = phrase.scene.space(values.spelt(phrase.words[0]))
    levels = [values.number(values.spelt(word), 0, HOTEL, "a level") for word in phrase.words[1:]]
    board = phrase.scene.board
    streets = len(board.set_of(street)) if street in board.deeds else 1
    if len(levels) not in (1, streets):
        raise Unclear(f"it should give one level, or one for each of the set's {streets} deeds")
    return Move("build-to", [street, levels * (streets // len(levels))])


def _turn_over(phrase: Phrase) -> Move:
    if not phrase.words:
        raise phrase.misworded("SPACE...")
    deeds = [phrase.scene.space(values.spelt(word)) for word in phrase.words]
    if len(set(deeds)) < len(deeds):
        raise Unclear("it names a space twice")
    return Move("turn-over", [deeds])


def _auction(phrase: Phrase) -> Move:
    kind = values.one_of(phrase.exactly("houses|hotels")[0], ("houses", "hotels"), "building")
    return Move("auction", [kind == "hotels"])


def _won(phrase: Phrase) -> Move:
    space, price = phrase.exactly("SPACE", "N")
    return Move("won", [phrase.scene.space(values.spelt(space)), grammar.amount(price)])


def _houses(scene: Scene, value: object) -> dict[str, int]:
    return scene.by_space(value, lambda level: values.number(level, 0, HOTEL, "a level"))


def _decks(value: object) -> list[str]:
    return values.list_of(value, lambda deck: values.one_of(deck, DECKS, "deck"))


def _top_of(deck: str) -> Reader:
    def read(scene: Scene, value: object) -> list[str]:
        cards = dict.fromkeys(scene.board.parts[deck])
        return values.list_of(value, lambda card: values.one_of(card, cards, "card"))

    return read


def _stock(scene: Scene, value: object) -> int:
    """Below zero when unlimited building has gone past the box's stock."""
    return values.number(value, -values.MAX_NUMBER)


def _check_position(scene: Scene, case: Case) -> None:
    grammar.check_tokens_and_deeds(scene, case.given)
    _check_cards(scene, case.given)
    state = cast(ClassicState, positions.opening(case))
    for deed in state.mortgaged:
        if state.owner[deed] == BANK:
            raise Unclear(f"space {deed} is mortgaged, but nobody owns it")
    for space, level in enumerate(state.houses):
        if level:
            _check_buildings(state, space)
    if state.options["buildings"] == "limited":
        for kind, left in (("houses", buildings.houses_left(state)), ("hotels", buildings.hotels_left(state))):
            if left < 0:
                raise Unclear(f"{scene.board.parts[kind] - left} {kind} are up, of {scene.board.parts[kind]}")


def _check_cards(scene: Scene, given: dict[str, Any]) -> None:
    held = [deck for decks in given.get("jail_cards", {}).values() for deck in decks]
    for deck in DECKS:
        placed = given.get(deck, []) + ["jail-free"] * held.count(deck)
        for card in dict.fromkeys(placed):
            copies = scene.board.parts[deck].count(card)
            if placed.count(card) > copies:
                raise Unclear(f"{placed.count(card)} of the {deck} card {card} are held or on top, of {copies}")


def _check_buildings(state: ClassicState, space: int) -> None:
    if state.board.spaces[space].kind != "street":
        raise Unclear(f"space {space} has buildings, but is not a street")
    if state.owner[space] == BANK or not state.owns_set(space):
        raise Unclear(f"space {space} has buildings, but no player owns its whole set")
    if state.set_has_mortgage(space):
        raise Unclear(f"space {space} has buildings, but its set has a mortgage")
    if buildings.is_even(state) and state.houses[space] > min(state.levels(space)) + 1:
        raise Unclear(f"spaces {state.board.set_of(space)} are built unevenly: {state.levels(space)}")


_POSITION: dict[str, Reader] = {**grammar.POSITION, "houses": _houses, "mortgaged": Scene.spaces, "lapped": Scene.names}

GRAMMAR = Grammar(
    players=["Hat", "Car"],
    scene=grammar.named_freely,
    steps={
        "roll": _roll,
        "pick": _pick,
        "build-to": _build_to,
        "turn-over": _turn_over,
        "auction": _auction,
        "won": _won,
        **grammar.STEPS,
    },
    given={
        **_POSITION,
        "jailed": grammar.misses(jail.TRIES - 1),
        "jail_cards": lambda scene, value: scene.by_player(value, _decks),
        **{deck: _top_of(deck) for deck in DECKS},
    },
    expect={
        **_POSITION,
        **grammar.OUTCOME,
        "jailed": grammar.misses(jail.TRIES),
        "jail_cards": lambda scene, value: scene.by_player(value, lambda decks: sorted(_decks(decks))),
        "asks": grammar.asks("roll", "jail", "fine", "buy", "bid", "raise", "mortgaged", "tax", "throw", "pick"),
        "houses_left": _stock,
        "hotels_left": _stock,
        "worth": grammar.amounts,
    },
    by_entry=grammar.BY_ENTRY | {"houses", "jail_cards", "worth"},
    check_position=_check_position,
    constant_options={"cards": "unit"},  # no step enters a paper card, so `given` stacks the same decks
)
