"""The classic game's computer player."""
