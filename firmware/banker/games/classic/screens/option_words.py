"""Each classic option's title, then a label for each of its values."""

from banker.ui.text.language import phrase

WORDS: dict[str, tuple[str, ...]] = {
    "speed_die": (phrase("Speed Die"), phrase("Two dice only"), phrase("A third die after GO")),
    "ending": (
        phrase("Game ends"),
        phrase("With one player left"),
        phrase("When all is bought"),
        phrase("When one goes out"),
        phrase("When time is up"),
    ),
    "cards": (phrase("Chance and Chest"), phrase("The unit draws"), phrase("We draw our own")),
    "parking": (
        phrase("Free Parking"),
        phrase("No taxes or fines"),
        phrase("Pays taxes and fines"),
        phrase("Pays all the bank gets"),
    ),
    "parking_money": (phrase("Parking prize"), phrase("{sum}")),
    "double_ones": (phrase("Double ones pay"), phrase("{sum}")),
    "go_landing": (phrase("Landing on GO"), phrase("Usual pay"), phrase("Double pay")),
    "start_cash": (phrase("Starting cash"), phrase("{sum}")),
    "deal": (phrase("Free deeds"), phrase("None"), phrase("1 each"), phrase("2 each"), phrase("3 each")),
    "first_lap": (phrase("First lap"), phrase("Buy at once"), phrase("Pass GO before buying")),
    "jail_exit": (phrase("Paying out of Jail"), phrase("Then roll"), phrase("Ends the turn")),
    "jail_rent": (phrase("Rent in Jail"), phrase("Still paid"), phrase("Not paid")),
    "income_tax": (phrase("Income Tax"), phrase("As printed"), phrase("As printed or 10%")),
    "buildings": (phrase("Houses and hotels"), phrase("As many as in the box"), phrase("No limit")),
    # Translators: The act of building.
    "even_build": (phrase("Building"), phrase("Evenly across a set"), phrase("On any street")),
    "interest": (phrase("Interest"), phrase("10% on mortgages"), phrase("interest|None")),
    "mortgaged_set": (phrase("Mortgage in a set"), phrase("Rent stays double"), phrase("Rent is single")),
    "bankrupt_buildings": (phrase("Bankrupt's houses"), phrase("Sold at half cost"), phrase("Lost")),
}
