"""What the bench runs on MicroPython as well, so it imports only itself and `banker`."""
