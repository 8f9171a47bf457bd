"""The printable case. `python -m hardware.case` makes its STL files and pictures."""
