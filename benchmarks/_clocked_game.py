"""The command, which also notes its CPU time at each frame in the file that FRAME_LOG names."""

import os
import sys
import time
from pathlib import Path

from starclash.cli.main import main
from starclash.ui.term.canvas import Canvas
from starclash.ui.term.terminal import Terminal

if __name__ == "__main__":
    with Path(os.environ["FRAME_LOG"]).open("w", buffering=1) as log:
        show = Terminal.show

        def show_and_note(terminal: Terminal, canvas: Canvas) -> None:
            show(terminal, canvas)
            print(1000 * time.thread_time(), file=log)

        Terminal.show = show_and_note
        sys.exit(main(sys.argv[1:]))
