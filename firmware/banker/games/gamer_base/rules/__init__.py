"""Coins on the board, two dice in either order, characters, and a card that comes with each pass of GO."""
