"""Mounts the file system where the MicroPython that was here before kept it."""

import os

import vfs

from installing import is_a_unit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rp2 import Flash
else:
    from _rp2 import Flash  # The image leaves out the Python module that wraps it.

_BLOCK_BYTES = 4096
# littlefs reads a folder over and over to tidy it, and each read is a slow call. This is no part of the format.
_READ_BYTES = 256
_BLOCK_COUNT = 4  # the ioctl that asks for it
# The official builds for boards with a radio keep their files in this much of the flash's end.
_BYTES_WITH_RADIO = (2560 if "RP2350" in os.uname().machine else 848) * 1024


def mount() -> None:
    whole = Flash()
    found = _open(whole)
    if not _holds_a_unit(found):
        start = (whole.ioctl(_BLOCK_COUNT, 0) or 0) * _BLOCK_BYTES - _BYTES_WITH_RADIO
        shorter = _open(Flash(start=start, len=_BYTES_WITH_RADIO))
        if _holds_a_unit(shorter):
            found = shorter
    if not found:
        vfs.VfsLfs2.mkfs(whole, progsize=256)
        found = _open(whole)
    vfs.mount(found, "/")


def _open(flash: Flash) -> "vfs.VfsLfs2 | None":
    try:
        # The stubs take it for a block device.
        return vfs.VfsLfs2(flash, readsize=_READ_BYTES, progsize=256)  # type: ignore[abstract]
    except OSError:
        return None


def _holds_a_unit(system: "vfs.VfsLfs2 | None") -> bool:
    try:
        return system is not None and is_a_unit([entry[0] for entry in system.ilistdir("/")])
    except OSError:
        return False
