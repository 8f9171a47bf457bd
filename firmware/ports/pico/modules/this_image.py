"""Which image this is. `banker image` fills these in. The USB verbs know the image by this module."""

BOARD = ""
ID = ""
MARK = b""
