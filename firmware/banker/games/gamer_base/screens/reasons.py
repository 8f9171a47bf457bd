"""The words for the refusals that the Gamer boxes share."""

from banker.ui.text.language import phrase

REASONS = {
    "pairs": (phrase("Two play in pairs"), phrase("A third player needs a new game.")),
    "not-short": (phrase("No sale"), phrase("The bank buys only from a player who is short.")),
    "auction": (phrase("Not now"), phrase("No trades during an auction.")),
    "same-owner": (phrase("No swap"), phrase("Those two have the same owner.")),
    "no-swap": (phrase("No swap"), phrase("Once in your turn, to someone not on the board.")),
    "no-such-pick": (phrase("Not that one"), phrase("Choose from what the screen offers.")),
    "must-pick": (phrase("Pick one"), phrase("This choice cannot be skipped.")),
    "order": (phrase("Other die first"), phrase("A house rule sets the order of the dice.")),
    "dice": (phrase("Check the dice"), phrase("Enter a number from 1 to 6, and the Power-up if it is rolled.")),
    "no-such-number": (phrase("No such number"), phrase("My board has no place for that.")),
    "teams": (phrase("Check the teams"), phrase("Each player needs a different character to start.")),
}
