"""Fixtures for the system programs. A test that lacks one is skipped, except in CI, where it fails."""

import os

import pytest

from banker_tools import programs


def _found(find, *name):
    try:
        return find(*name)
    except programs.MissingProgram as missing:
        reason = str(missing)
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def micropython():
    """The path of MicroPython's unix port."""
    return _found(programs.need, "micropython")


@pytest.fixture(scope="session")
def chromium():
    """The path of the Chromium browser."""
    return _found(programs.need, "chromium")


@pytest.fixture(scope="session")
def npm():
    """The path of npm."""
    return _found(programs.need, "npm")


@pytest.fixture(scope="session")
def emulator():
    """What an emulated Pico needs."""
    return _found(programs.emulator)


@pytest.fixture(scope="session")
def image(emulator):
    """The image, for the emulated Pico. It is built if the cache does not have it."""
    pytest.importorskip("littlefs")
    from banker_tools import builds

    return _found(builds.image)


@pytest.fixture(scope="session")
def kicad_python():
    """The path of the Python that can script KiCad."""
    return _found(programs.kicad_python)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker is left alone with it at the end."""
    items.sort(key=lambda item: "stock_micropython_take_the_tour" not in item.name)
