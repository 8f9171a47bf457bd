"""Boots the app, and starts it again if it crashes. The game is safe in the journal."""

import sys
import time

from banker import board
from banker.app import App

devices = board.open_devices()
while True:
    try:
        app = App(devices)
        while True:
            time.sleep_ms(app.step())
    except Exception as error:
        sys.print_exception(error)
        time.sleep_ms(1000)
