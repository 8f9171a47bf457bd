"""The firmware's words as a phone says them: with room for whole names, and no word of buttons that it lacks."""

from banker.ui.text import language, words
from banker.ui.text.language import phrase

FOR_TOUCH = {
    "OK skips": phrase("Check skips"),
    "Work out what you have now, and enter it. To skip, press OK on what you had.": phrase(
        "Work out what you have now, and enter it. To skip, touch Check on what you had."
    ),
    "Work out what you have now. RIGHT picks an answer. Your money is right whatever you say.": phrase(
        "Work out what you have now, and touch the answer. Your money is right whatever you say."
    ),
    "Whoever lands here pays the owner rent. A full set earns more. LEFT shows the rents.": phrase(
        "Whoever lands here pays the owner rent. A full set earns more."
    ),
    "LEFT and RIGHT choose, OK does it, and BACK goes back.": phrase(
        "Touch an answer. Touching a player or a deed is the same as tapping its card."
    ),
    "The game has ended. BACK can still undo the last step.": phrase(
        "The game has ended. Undo takes back the last step."
    ),
    "The last steps were lost. MENU, Look up lists the board.": phrase(
        "The last steps were lost. Menu, Look up lists the board."
    ),
    "BACK can undo the ending.": phrase("Undo can take back the ending."),
    "Press the button under your letter, three times. + has spaces and accents. MENU ends the name.": phrase(
        "Type a name of up to 12 letters."
    ),
    "OK starts the game. RIGHT leads to House rules, Names, Do the sum, Computer and Paper game.": phrase(
        "Start the game, or first choose House rules, Names, Do the sum, Computer or Paper game."
    ),
    "Tell me how your table stands. BACK goes to the question before, and we check at the end.": phrase(
        "Tell me how your table stands. Back goes to the question before, and we check at the end."
    ),
    "RIGHT builds, evenly, on a whole set with no mortgage. LEFT sells, for half the cost.": phrase(
        "Build evenly, on a whole set with no mortgage. Selling brings half the cost."
    ),
    "RIGHT builds, on a whole set with no mortgage. LEFT sells, for half. One by one picks the streets.": phrase(
        "Build on a whole set with no mortgage. Selling brings half the cost. One by one picks the streets."
    ),
    "Tap the card of whoever pays, or choose with LEFT and RIGHT. The Bank never runs out.": phrase(
        "Touch whoever pays, or tap their card. The Bank never runs out."
    ),
    "If some have not had their last turn, play on. Then choose MENU, Stop or start, Finish and score.": phrase(
        "If some have not had their last turn, play on. Then choose Menu, Stop or start, Finish and score."
    ),
    "The unit's dice": phrase("The phone's dice"),
    "The unit rolls": phrase("The phone rolls"),
    "The unit draws": phrase("The phone draws"),
    "The unit needs an update. It has been kept.": phrase("This app needs an update. It has been kept."),
    # These notes say what OK would do to the selected row.
    "Pick": "",
    "Do it": "",
    "Tick": "",
    "Untick": "",
    "Tap or OK to pay": phrase("Touch to pay"),
}


def adopt() -> None:
    words.widen()
    language.reword(FOR_TOUCH)
