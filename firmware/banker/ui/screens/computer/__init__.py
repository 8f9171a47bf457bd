"""The screens of a game in which the unit has a seat."""
