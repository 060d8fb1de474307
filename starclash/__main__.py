import os
import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, where a user's select.py would pass for the standard library's.
    if not sys.flags.safe_path and sys.path[0] == os.getcwd():  # noqa: PTH109 (pathlib could be hidden too)
        del sys.path[0]
    from .cli.main import main

    sys.exit(main())
