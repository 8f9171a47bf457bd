"""Runs the app under the watchdog. After a crash or a hang the unit restarts: the game is safe in the journal."""

from banker import watchdog

try:
    app = watchdog.start()
    while app:
        app.step()
        app.sleep()
except KeyboardInterrupt:
    watchdog.stop()  # mpremote wants the REPL.
    raise
except Exception as error:
    app = None  # frees memory for the log
    watchdog.crashed(error)
