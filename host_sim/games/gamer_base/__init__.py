"""What the Gamer boxes share on the host."""
