"""The screens and words of Kart."""
