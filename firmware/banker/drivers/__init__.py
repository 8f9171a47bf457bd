"""Drivers for the display, reader, buttons and piezo. They know no game, and never raise for a faulty chip."""
