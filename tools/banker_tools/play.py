"""`banker play`: the simulated unit, in a browser or a terminal."""

import argparse
import asyncio
import contextlib
import errno
import io
import socket
import sys
import threading
import webbrowser
from pathlib import Path

from banker.ui.text.language import ENGLISH
from banker_family.family_file import FamilyFile
from banker_tools import carrying
from banker_tools.errors import CannotRun
from banker_tools.languages.flag import add_language_flag
from host_sim import text_mode, tray
from host_sim.device import game_folder
from host_sim.unit import Unit

_USUAL_PORT = 8040
_ANY_PORT = 0
_HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="from a phone or `banker backup -o`: add it, and play on"
    )
    parser.add_argument("--text", action="store_true", help="play in the terminal, one input a line")
    parser.add_argument("--folder", type=Path, metavar="DIR", help="where games are kept (default: your data folder)")
    parser.add_argument("--port", type=_port, help=f"default: {_USUAL_PORT}, or a free one if that is busy; 0 for any")
    parser.add_argument("--no-browser", action="store_true", help="print the page's address without opening it")
    add_language_flag(parser, help="it is kept; without it, text mode is English")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and inputs give the same dice and cards")


def run(args: argparse.Namespace) -> int:
    folder = game_folder.chosen(args.folder)
    incoming = carrying.read(args.file) if args.file else None
    try:
        with game_folder.claim(folder) as flash:
            lent = args.language or (ENGLISH if args.text else None)
            unit = Unit(flash, seed=args.seed, language=lent, asks_language=True)
            if args.language:
                _keep_language(unit, args.language)
            if incoming:
                _bring_in(unit, incoming, args.folder)
            for trouble in tray.learn_cards(unit):
                print(trouble, file=sys.stderr)
            # Every step is saved as it is made, so Ctrl-C is just the power switch.
            with contextlib.suppress(KeyboardInterrupt):
                unit.power_on()
                if args.text:
                    _play_in_terminal(unit)
                else:
                    _play_in_browser(unit, folder, args.port, open_browser=not args.no_browser)
    except game_folder.UnusableFolder as error:
        raise CannotRun(str(error)) from None
    return 0


def _bring_in(unit: Unit, incoming: FamilyFile, folder: Path | None) -> None:
    merged = carrying.add_to_simulator(unit.flash, incoming)
    print(*merged.told, sep="\n", file=sys.stderr)
    if incoming.last:
        try:
            unit.module("banker.store.settings").Settings().set("game", merged.slots[incoming.last])
        except unit.module("banker.store.errors").SaveFailed:
            print("The folder is full. Open the game from Saved games.", file=sys.stderr)
    named = f' "{folder}"' if folder else ""
    print(f"Play does not change the file. For a new one: banker backup{named} --simulator -o FILE", file=sys.stderr)


def _keep_language(unit: Unit, code: str) -> None:
    try:
        unit.module("banker.store.settings").Settings().set("language", code)
    except unit.module("banker.store.errors").SaveFailed:
        print("The folder is full or cannot be written, so the language is for this time only.", file=sys.stderr)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _HIGHEST_PORT):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to {_HIGHEST_PORT}")
    return int(text)


def _play_in_terminal(unit: Unit) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.stdin.isatty():
        print(f"{text_mode.INPUTS} Ctrl-C stops.\n", file=sys.stderr)
        text_mode.print_screen(unit, sys.stdout)
    text_mode.play(unit, sys.stdin, sys.stdout, sys.stderr)


def _play_in_browser(unit: Unit, folder: Path, port: int | None, *, open_browser: bool) -> None:
    from host_sim.web import guard, server  # aiohttp is slow to import, and text mode does without

    def announce() -> None:
        print(f"Pico Banker is at {address}\nGames are kept in {folder}\nCtrl-C stops it.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with _listen(guard.LOOPBACK, port) as listener:
        address = f"http://{guard.LOOPBACK}:{listener.getsockname()[1]}/"
        asyncio.run(server.serve(unit, listener, announce))


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(host, _ANY_PORT)
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise CannotRun(f"cannot listen on port {port}: {cause}. Choose another with --port") from None
