"""The rule behind each of the 2017 box's screens."""

from banker.games.gamer_base.screens.explanations import SENTENCES
from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State

_OWN = {
    "prompt:fight": phrase(
        "Pay and roll. Reach the mark to win the card and its prize. If you pass, you are out of this fight."
    ),
    "prompt:follow": phrase("I do not know this character. Read their card, and tell me what it does."),
    "scores": phrase("Deeds and bosses score their points, and every five coins score ten."),
    "bosses": phrase("A boss comes whenever someone passes GO. The game ends with the last one."),
}


def of_screen(state: "State | None", screen_id: str) -> str:
    if screen_id == "bosses" and state and state.options["ending"] == "timer":
        return say("A boss comes whenever someone passes GO. The game ends with the last one, or when time is up.")
    return say(_OWN.get(screen_id) or SENTENCES.get(screen_id, ""))
