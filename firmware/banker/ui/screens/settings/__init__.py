"""The unit's cards, its language and its grown-up code."""
