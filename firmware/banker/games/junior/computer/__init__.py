"""Junior's computer player."""
