"""The rule behind each of Kart's screens."""

from banker.games.gamer_base.screens.explanations import SENTENCES
from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State

_OWN = {
    "prompt:race": phrase(
        "Pay to enter, or pass. The highest roll wins the card, and the places win prizes. A lone racer just wins."
    ),
    "prompt:die": phrase("Roll one die. In a race the highest wins, and those who tie roll again."),
    "scores": phrase("Deeds and races score their points, and every five coins score ten."),
    "bosses": phrase("A race starts whenever someone passes GO. The game ends with the last one."),
    "fix-bananas": phrase("Whoever reaches a banana stops there, and it goes. The board holds four."),
}


def of_screen(state: "State | None", screen_id: str) -> str:
    if screen_id == "bosses" and state and state.options["ending"] == "timer":
        return say("A race starts whenever someone passes GO. The game ends with the last one, or when time is up.")
    return say(_OWN.get(screen_id) or SENTENCES.get(screen_id, ""))
