"""What a case of the 2017 box may say."""

from host_sim.cases.grammar import asks
from host_sim.games.gamer_base.grammar import PROMPTS, grammar_of

GRAMMAR = grammar_of("bosses", "boss", {}, {}, asks(*PROMPTS, "fight"))
