"""Plays cases that have already been read. Runs unchanged on MicroPython, so it imports only itself and `banker`."""
