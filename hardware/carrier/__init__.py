"""The carrier board. All but `pictures` runs in the Python that KiCad installs into, so it needs no packages."""
