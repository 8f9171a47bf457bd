"""Everything kept on flash: games, settings and learnt cards. It knows no rule; docs/storage.md gives the format."""
