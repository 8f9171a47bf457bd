"""What the store raises. Reasons are codes: only the screens turn them into words."""


class SaveFailed(Exception):
    """Nothing has changed. The reason is "full" or "flash"."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Unreadable(Exception):
    """The files are left as they are. The reason is "damaged" or "newer"."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
