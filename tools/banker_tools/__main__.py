"""`python -m banker_tools` is the `banker` command."""

import sys

from banker_tools.cli import main

sys.exit(main())
