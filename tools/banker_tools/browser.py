"""Opens the page of a real `banker play` in headless Chromium, for the pictures and the browser tests."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from banker_tools.errors import CannotRun

if TYPE_CHECKING:
    from playwright.sync_api import Browser


@contextmanager
def playing(
    folder: Path, *flags: str, banker: tuple[str, ...] = (sys.executable, "-m", "banker_tools")
) -> Iterator[str]:
    """Run `banker play` on a free port, unless `flags` name one, and yield the page's address."""
    command = [*banker, "play", "--no-browser", "--port", "0", "--folder", str(folder), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder.parent) as server:
        try:
            assert server.stdout is not None
            address = re.search(r"http://\S+", server.stdout.readline())
            if not address:
                raise CannotRun("`banker play` did not start: see its message above")
            yield address[0]
        finally:
            server.terminate()


@contextmanager
def headless(chromium: Path) -> Iterator["Browser"]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise CannotRun('this needs Playwright: run `pip install -e ".[dev]"` in the checkout') from None
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
