"""The page of `banker play`: a window on the running firmware."""
