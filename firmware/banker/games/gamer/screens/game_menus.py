"""The 2017 box in set-up and the menus: its bosses, and the boost of a character who follows a printed card."""

from banker.games.gamer.rules.powers import FACES
from banker.games.gamer.screens.game_prompts import PROMPTS
from banker.games.gamer_base.screens import terms
from banker.games.gamer_base.screens.game_menus import GamerMenus
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Row
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.state import State
    from banker.ui.widgets.screen import Screen


class MarioMenus(GamerMenus):
    scoring = phrase("Deeds and bosses score their points. Each full 5 coins score 10.")
    deck = phrase("Bosses")
    deck_cards = phrase("Boss cards")
    own_reasons = {
        "last-boss": (phrase("Keep one"), phrase("A game needs at least one boss.")),
        "one-boss": (phrase("Keep one"), phrase("The last boss has to be fought.")),
    }

    def so_many(self, count: int) -> str:
        return say_count("{count} boss", "{count} bosses", count)

    def ask_boost(self, panel: "Panel", board: "Board", character: str, last: str, then: Choice) -> "Screen":
        faces = FACES[1:]
        choices = [
            Choice("face:" + face, terms.cause_in(PROMPTS, face), then.action, *(then.args + (face,))) for face in faces
        ]
        question = say("{name}'s card boosts", name=terms.character(board, character))
        screen = Menu([Row(question)], choices, faces.index(last or faces[0]))
        screen.id = "boost"
        screen.about = say(
            "Each character's card changes one face of the Power-up die. Look at the card, and tell me which."
        )
        return screen

    def help(self, state: "State | None", screen_id: str) -> str:
        from banker.games.gamer.screens import explanations

        return explanations.of_screen(state, screen_id)


MENUS = MarioMenus()
