"""The `banker` command."""
