"""What Kart adds to the base: bananas, Boost Pads, its Power-ups and characters, and races."""
