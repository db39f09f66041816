"""The `etlq` command, also as `python -m etlq`."""

import os
import signal
import sys

from etlq._native import run_command


def main() -> int:
    """Undoes what Python does to a process before it starts, and runs the command."""
    # Python's handler only takes note, for code that never runs here. A signal that came ignored has no such handler.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        # Otherwise the next file to be opened would take the place of a closed stream, and get its messages.
        while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
            pass
        os.close(descriptor)
    return run_command(["etlq", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
