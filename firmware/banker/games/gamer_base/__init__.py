"""What the Gamer boxes share. It is no game itself: each box fills in its faces, characters and cards."""
