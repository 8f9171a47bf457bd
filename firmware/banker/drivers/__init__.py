"""Drivers for the display, reader, buttons, piezo and battery. They know no game, and a faulty chip never raises."""
