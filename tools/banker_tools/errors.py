"""The one error that the `banker` command reports without a traceback."""


class CannotRun(Exception):
    """A verb cannot do its job, for a cause that the message names. The exit status is 2."""
