"""The 2017 box's own key and step in a case. Runs on MicroPython too."""

from banker.games.gamer.rules.notes import Fight
from host_sim.games.gamer_base.cases import FINDERS, VERBS, BaseCasePlay


class GamerCasePlay(BaseCasePlay):
    deck = "bosses"
    finders = dict(FINDERS, bosses=lambda state: state.bosses)
    own_verbs = dict(VERBS, fight=Fight)
    yes_or_no = ("sneak",)
