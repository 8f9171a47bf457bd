"""Seeded players who know the board in front of them, and all else from the unit's screen."""
