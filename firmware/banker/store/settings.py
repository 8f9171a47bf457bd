"""The unit's own settings, such as mute and the last set-up."""

from .document import Document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Settings(Document):
    def __init__(self) -> None:
        super().__init__("settings")

    def get(self, key: str, default: "Any" = None) -> "Any":
        """A value that is not of the default's type counts as missing."""
        value = self._values.get(key, default)
        return value if default is None or type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        self.update({key: value})

    def update(self, changes: "dict[str, Any]") -> None:
        """One save for all: it is quicker, and a power cut keeps all of the changes or none."""
        for key, value in changes.items():
            old = self._values.get(key)
            # The very same list or dict may have been changed in place since get() handed it out.
            if key not in self._values or old != value or (old is value and isinstance(old, (list, dict))):
                values = self._values.copy()
                values.update(changes)
                self._save(values)
                return
