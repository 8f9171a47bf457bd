"""Turns a unit's tracebacks back into the source's names."""

import gzip
import json
import zlib

from banker_tools.compiling import NAMES_FILE
from banker_tools.shrinking import restore_names
from banker_tools.usb.copying import Writer
from banker_tools.usb.layout import CRASH_LOG
from banker_tools.usb.link import Link

_OLDER_NAMES_FILE = "banker/names.json"


def readable(link: Link, traceback: str) -> str:
    """By the unit's own list, since each build has other names. Without one they stay as they are."""
    try:
        names = gzip.decompress(link.read(NAMES_FILE)) or link.read(_OLDER_NAMES_FILE)
        return restore_names(traceback, json.loads(names))
    except (ValueError, AttributeError, EOFError, gzip.BadGzipFile, zlib.error):
        return traceback


def spell_out_log(link: Link, writer: Writer) -> None:
    """For when the names that explain it are about to go."""
    if CRASH_LOG in link.sizes:
        writer.write(CRASH_LOG, readable(link, link.read(CRASH_LOG).decode(errors="replace")).encode() + b"\n")
