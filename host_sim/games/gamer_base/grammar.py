"""What a case of a Gamer box may say, and which positions no game of it could reach."""

from collections.abc import Callable, Mapping, Sequence

from banker import games
from banker.games.gamer_base.rules import bosses, numbers
from banker.games.gamer_base.rules.game import GamerGame
from banker.rules.board import Board
from host_sim.cases import grammar, values
from host_sim.cases.case import Case, Move
from host_sim.cases.grammar import Grammar, Phrase, Reader
from host_sim.cases.values import Scene, Unclear, shown
from host_sim.games.gamer_base.cases import YES, teams_of

PROMPTS = ("roll", "jail", "buy", "bid", "raise", "die", "pick", "use")
_TRIES = numbers.JAIL_DEFAULTS["jail-tries"]
_ROLLS = '"roll N FACE", "roll FACE N", "roll N", "roll N CHARACTER FACE" or "roll FACE CHARACTER N"'


def _character(board: Board, word: object) -> str:
    known: list[str] = board.parts["characters"]
    return values.one_of(word, known, "character")


def _scene(board: Board, players: list[str], options: Mapping[str, object]) -> Scene:
    party = options.get("party") == "yes"
    teams = teams_of(players)
    for written, team in zip(players, teams, strict=True):
        values.check_once([_character(board, member) for member in team], "character")
        if party and not 2 <= len(team) <= 3:
            raise Unclear(f'in Party Mode {shown(written)} should be a team of two or three, such as "mario+yoshi"')
        if not party and len(team) > (2 if len(teams) == 2 else 1):
            raise Unclear(f"{shown(written)} is too many characters: outside Party Mode only two players have a pair")
    names = [team[0] for team in teams]
    tokens = names if party else [member for team in teams for member in team]
    values.check_once(tokens, "character")
    return Scene(board, names, tokens)


def face_of(phrase: Phrase, word: str) -> str:
    """A case may show that another box's face is refused."""
    boxes = [box.load_rules() for box in games.BOXES] if phrase.forbidden else [games.game_of(phrase.scene.board)]
    faces = [face for game in boxes if isinstance(game, GamerGame) for face in game.faces]
    return values.one_of(word, dict.fromkeys(faces), "face")


def roll(phrase: Phrase) -> Move:
    words = phrase.words
    if not 1 <= len(words) <= 3:
        raise Unclear("it should read " + _ROLLS)
    if len(words) == 1:
        return Move("roll", [phrase.die(words[0]), None, "move"])
    move_first = isinstance(values.spelt(words[0]), int)
    number, face = (words[0], words[-1]) if move_first else (words[-1], words[0])
    # A case may show that the classic game's two dice are refused.
    if not (phrase.forbidden and isinstance(values.spelt(face), int)):
        face_of(phrase, face)
    swap = _character(phrase.scene.board, words[1]) if len(words) == 3 else ""
    return Move("roll", [phrase.die(number), face, "move" if move_first else "power"], later=swap)


def with_die(phrase: Phrase) -> Move:
    return Move(phrase.verb, [phrase.die(phrase.exactly("N")[0])])


def _with_character(phrase: Phrase) -> Move:
    return Move(phrase.verb, [_character(phrase.scene.board, phrase.exactly("CHARACTER")[0])])


def pick(phrase: Phrase, cards: Sequence[str] = ()) -> Move:
    """Whether a number is a space, and whether these are on offer, shows only when the step is played."""
    if not phrase.words:
        raise phrase.misworded("X")
    known = [*phrase.scene.board.parts["characters"], *cards, YES]
    items = [
        grammar.amount(word) if isinstance(values.spelt(word), int) else values.one_of(word, known, "pick")
        for word in phrase.words
    ]
    return Move("pick", items)


def _bosses(scene: Scene, value: object, card: str) -> list[str]:
    known = [boss.id for boss in bosses.every(scene.board)]
    named = values.list_of(value, lambda boss: values.one_of(boss, known, card))
    values.check_once(named, card)
    return named


def _dropped(scene: Scene, value: object) -> dict[str, int]:
    return {space: coins for space, coins in scene.by_space(value, values.number).items() if coins}


def grammar_of(
    deck: str, card: str, steps: Mapping[str, Callable[[Phrase], Move]], position: Mapping[str, Reader], asks: Reader
) -> Grammar:
    """`deck` is the key for the boss cards to come, and `card` what one is called. The rest are the box's own."""
    position = {
        **grammar.POSITION,
        "dropped": _dropped,
        deck: lambda scene, value: _bosses(scene, value, card),
        "won": lambda scene, value: scene.by_player(value, lambda beaten: sorted(_bosses(scene, beaten, card))),
        "skips": Scene.names,
        **position,
    }

    def check_position(scene: Scene, case: Case) -> None:
        given = case.given
        grammar.check_tokens_and_deeds(scene, given)
        if given.get(deck) == []:
            raise Unclear(f"a game that is not over has at least one {card} to come")
        won = [boss for beaten in given.get("won", {}).values() for boss in beaten]
        values.check_once(won + given.get(deck, []), card)

    return Grammar(
        players=["mario", "peach", "yoshi", "donkey-kong"],
        scene=_scene,
        steps={
            **grammar.STEPS,
            "roll": roll,
            "die": with_die,
            **dict.fromkeys(("use", "swap"), _with_character),
            "pick": pick,
            "skip": grammar.bare,
            # Each box has one of these, and refuses the other.
            "fight": with_die,
            "enter": grammar.bare,
            **steps,
        },
        given={**position, "jailed": grammar.misses(_TRIES - 1)},
        expect={
            **position,
            **grammar.OUTCOME,
            "jailed": grammar.misses(_TRIES),
            "asks": asks,
            "points": grammar.amounts,
        },
        by_entry=grammar.BY_ENTRY | {"won", "points"},
        check_position=check_position,
    )
