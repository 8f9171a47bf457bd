"""What a case of Junior may say, and which positions no game of it could reach."""

from collections.abc import Mapping

from banker.games.junior.rules.game import GAME
from banker.games.junior.rules.state import JAIL_CARD, PRICE_LIMITS
from banker.rules.board import Board
from host_sim.cases import grammar, values
from host_sim.cases.case import Case, Move
from host_sim.cases.grammar import Grammar, Phrase, Reader
from host_sim.cases.values import Scene, Unclear


def _scene(board: Board, names: list[str], options: Mapping[str, object]) -> Scene:
    if len(names) > GAME.most_players:
        raise Unclear(f"this game has at most {GAME.most_players} players, not {len(names)}")
    return grammar.named_freely(board, names, options)


def _roll(phrase: Phrase) -> Move:
    # A case may show that two dice are refused. No die shows 0.
    if phrase.forbidden and len(phrase.words) > 1:
        return Move("roll", [0])
    return Move("roll", [phrase.die(phrase.exactly("N")[0])])


def _pick(phrase: Phrase) -> Move:
    return Move("pick", [grammar.amount(phrase.exactly("N")[0])])


def _jail_cards(scene: Scene, value: object) -> dict[str, list[str]]:
    return scene.by_player(
        value, lambda held: values.list_of(held, lambda deck: values.one_of(deck, ["chance"], "deck"))
    )


def _top_cards(scene: Scene, value: object) -> list[str]:
    return values.list_of(value, lambda card: values.one_of(card, scene.board.parts["chance"], "card"))


def _prices(scene: Scene, value: object) -> dict[str, int]:
    return scene.by_space(value, lambda price: values.number(price, *PRICE_LIMITS, "a price"))


def _check_position(scene: Scene, case: Case) -> None:
    given = case.given
    grammar.check_tokens_and_deeds(scene, given)
    for space in given.get("prices", {}):
        if int(space) not in scene.board.deeds:
            raise Unclear(f"space {space} has no price")
    held = [JAIL_CARD for decks in given.get("jail_cards", {}).values() for _ in decks]
    held += ["token-" + values.one_of(name, scene.board.tokens, "token").lower() for name in given.get("rockets", ())]
    values.check_once(held + given.get("chance", []), "card")


_POSITION: dict[str, Reader] = {
    **grammar.POSITION,
    "jailed": grammar.misses(0),
    "jail_cards": _jail_cards,
    "rockets": Scene.names,
}

GRAMMAR = Grammar(
    players=["Car", "Boat"],
    scene=_scene,
    steps={**grammar.STEPS, "roll": _roll, "pick": _pick},
    given={**_POSITION, "chance": _top_cards, "prices": _prices},
    expect={
        **_POSITION,
        **grammar.OUTCOME,
        "asks": grammar.asks("roll", "jail", "pick", "raise"),
        "worth": grammar.amounts,
    },
    by_entry=grammar.BY_ENTRY | {"jail_cards", "worth"},
    check_position=_check_position,
)
