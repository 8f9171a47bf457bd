"""The screens and words that the Gamer boxes share."""
