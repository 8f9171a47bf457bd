"""The rules of Junior."""
