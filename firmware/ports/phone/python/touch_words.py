"""The firmware's words as a phone says them: with room for whole names, and no word of buttons that it lacks."""

from banker.ui.text import language, words

FOR_TOUCH = {
    "OK skips": "Check skips",
    "Work out what you have now, and enter it. To skip, press OK on what you had.": (
        "Work out what you have now, and enter it. To skip, touch Check on what you had."
    ),
    "Work out what you have now. RIGHT picks an answer. Your money is right whatever you say.": (
        "Work out what you have now, and touch the answer. Your money is right whatever you say."
    ),
    "Whoever lands here pays the owner rent. A full set earns more. LEFT shows the rents.": (
        "Whoever lands here pays the owner rent. A full set earns more."
    ),
    "LEFT and RIGHT choose, OK does it, and BACK goes back.": (
        "Touch an answer. Touching a player or a deed is the same as tapping its card."
    ),
    "The game has ended. BACK can still undo the last step.": "The game has ended. Undo takes back the last step.",
    "The last steps were lost. MENU, Look up lists the board.": (
        "The last steps were lost. Menu, Look up lists the board."
    ),
    "BACK can undo the ending.": "Undo can take back the ending.",
    "Press the button under your letter, three times. + has spaces and accents. MENU ends the name.": (
        "Type a name of up to 12 letters."
    ),
    "OK starts the game. RIGHT leads to House rules, Names, Do the sum, Computer and Paper game.": (
        "Start the game, or first choose House rules, Names, Do the sum, Computer or Paper game."
    ),
    "Tell me how your table stands. BACK goes to the question before, and we check at the end.": (
        "Tell me how your table stands. Back goes to the question before, and we check at the end."
    ),
    "RIGHT builds, evenly, on a whole set with no mortgage. LEFT sells, for half the cost.": (
        "Build evenly, on a whole set with no mortgage. Selling brings half the cost."
    ),
    "RIGHT builds, on a whole set with no mortgage. LEFT sells, for half. One by one picks the streets.": (
        "Build on a whole set with no mortgage. Selling brings half the cost. One by one picks the streets."
    ),
    "Tap the card of whoever pays, or choose with LEFT and RIGHT. The Bank never runs out.": (
        "Touch whoever pays, or tap their card. The Bank never runs out."
    ),
    "If some have not had their last turn, play on. Then choose MENU, Stop or start, Finish and score.": (
        "If some have not had their last turn, play on. Then choose Menu, Stop or start, Finish and score."
    ),
    "The unit's dice": "The phone's dice",
    "The unit rolls": "The phone rolls",
    "The unit draws": "The phone draws",
    "The unit needs an update. It has been kept.": "This app needs an update. It has been kept.",
    # These notes say what OK would do to the selected row.
    "Pick": "",
    "Do it": "",
    "Tick": "",
    "Untick": "",
    "Tap or OK to pay": "Touch to pay",
}


def adopt() -> None:
    words.widen()
    language.translate_with(lambda one, many, count: FOR_TOUCH.get(one, one) if count == 1 else many)
