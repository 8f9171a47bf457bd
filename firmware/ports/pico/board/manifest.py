# `banker image` packs the modules itself, so MicroPython has none to freeze.
