"""Keeps the `.po` files in step with the source, and lays them out for each build. See docs/translating.md."""
