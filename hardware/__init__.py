"""The handheld as a thing: its wiring, circuit board and case, each made by script."""
