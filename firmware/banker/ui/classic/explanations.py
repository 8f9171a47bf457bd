"""The rule behind each of the classic game's screens."""

ON_DEMAND = True
SENTENCES = {
    "roll": "Roll and move. Doubles roll again, but a third in one turn goes to Jail. Passing GO pays.",
    "throw": "A card sent you to a utility. Roll afresh, and pay ten times the dice.",
    "jail": "Roll doubles to get out, or first pay the fine or use a card. After three misses you must pay.",
    "fine": "That was the third miss. Pay the fine or use a card, and then move.",
    "pay": (
        "Rent goes to the owner, and tax and fines to the bank. A full set doubles the rent, and houses raise it more."
    ),
    "card": "Do what the card says. If it moves you, the new space counts too.",
    "draw": "Take the top card of your own deck, and tell me what it says.",
    "tax": "Pay the flat sum, or a tenth of all that you are worth.",
    "raise": "Sell houses, mortgage or trade until you can pay. You are bankrupt only if all that is not enough.",
    "mortgaged": "This deed came with a loan. Pay it off now, or pay only the interest and leave it mortgaged.",
    "Build": "You need the whole set, with no mortgage in it. Build evenly. The fifth house is a hotel.",
    "Sell houses": "The bank pays half of what a house cost. Sell evenly.",
    "Mortgage": "The bank lends half the price. The deed then charges no rent. Its set must have no houses.",
    "Pay off a loan": "Pay back the loan and its interest, and the deed charges rent again.",
    "Retire": "You can leave at any time. All you have goes to whom you owe, or to the bank.",
    "Trade": "Swap cash, deeds and jail cards. A set with houses cannot be traded. Each must say Yes.",
    "Worth": "Worth is cash, deeds and buildings. A mortgaged deed counts half.",
    "Free Parking": "By the book it pays nothing. A pot makes the game longer.",
    "Chance and Chest": "With your own decks, you draw the card and tell me what it says.",
    "Landing on GO": "By the book, landing on GO pays the same as passing it.",
    "Starting cash": "Each player starts with this. Less makes a shorter game.",
    "Free deeds": "Deeds dealt at the start make a shorter game.",
    "First lap": "Some families buy nothing until they have been round once.",
    "Paying out of Jail": "By the book, you pay and then take a normal turn.",
    "Rent in Jail": "By the book, an owner in Jail still gets rent.",
    "Income Tax": "Older boards let you pay a tenth of your worth instead.",
    "Houses and hotels": "By the book, nobody can build when the box has run out.",
    "Interest": "Paying off a mortgage costs a tenth more than the loan.",
    "Mortgage in a set": "Rule books differ on whether a mortgage stops double rent on the rest of the set.",
    "Bankrupt's houses": "By the book they are sold, and the money goes to whoever is owed.",
}
