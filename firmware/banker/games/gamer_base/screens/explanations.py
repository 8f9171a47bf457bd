"""The rule behind each screen that the Gamer boxes share."""

from banker.ui.text.language import phrase

SENTENCES = {
    "prompt:roll": phrase("Roll both dice: one moves you, and one is a Power-up. You pick up the coins that you pass."),
    "prompt:die": phrase("Roll the numbered die once more."),
    "prompt:jail": phrase("Pay, or roll to get out. After your last miss you are free, and move next turn."),
    "prompt:use": phrase("Choose a face-up character to take this turn. When both have gone, both turn up again."),
    "prompt:order": phrase("You may move or use the Power-up first. I ask only when it could matter."),
    "prompt:between": phrase("Once in your turn, at any time, you may swap to a team-mate who is not on the board."),
    "prompt:pay": phrase("Pay the owner the rent. A full set doubles it."),
    "prompt:raise": phrase("Sell deeds until you can pay. With none left, you give what you have and play on."),
    "prompt:pick": phrase("A Power-up, Star or prize lets you choose. Each answer says what it would do."),
    "chart": phrase("Each line is one player's points, round by round."),
    "option:order": phrase("Choose one order for good, and I never ask."),
    "option:short": phrase("Young children may keep their deeds, and give only what they have."),
}
