"""What the 2017 box adds to the base: Pipes, its Power-ups and characters, and boss fights."""
