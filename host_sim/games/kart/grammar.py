"""What a case of Kart may say."""

import re

from banker.games.gamer_base.rules import bosses
from banker.games.kart.rules.state import MOST_BANANAS
from host_sim.cases import grammar, values
from host_sim.cases.case import Move
from host_sim.cases.grammar import Phrase
from host_sim.cases.values import Scene, Unclear
from host_sim.games.gamer_base import grammar as base


def _roll(phrase: Phrase) -> Move:
    """A face with no number is a roll of the Power-up die alone."""
    if len(phrase.words) == 1 and not isinstance(values.spelt(phrase.words[0]), int):
        return Move("power", [base.face_of(phrase, phrase.words[0])])
    return base.roll(phrase) if phrase.verb == "roll" else base.with_die(phrase)


def _pick(phrase: Phrase) -> Move:
    return base.pick(phrase, [race.id for race in bosses.every(phrase.scene.board)])


def _bananas(scene: Scene, value: object) -> list[int]:
    spaces = scene.spaces(value)
    if len(spaces) > MOST_BANANAS:
        raise Unclear(f"the board holds {MOST_BANANAS} bananas, not {len(spaces)}")
    return spaces


def _asks(scene: Scene, value: object) -> object:
    """The question whether to enter may also go by its step, or by the 2017 box's word."""
    return grammar.asks(*base.PROMPTS, "race")(scene, re.sub(r"^(enter|fight)\b", "race", values.text(value)))


GRAMMAR = base.grammar_of("races", "race", {"roll": _roll, "die": _roll, "pick": _pick}, {"bananas": _bananas}, _asks)
