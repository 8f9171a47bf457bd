"""The unit on CPython: fake lowest layer, chip models, the table driver and the web page."""
