"""The verbs that reach a real unit: flash, uf2, backup, restore and doctor."""
