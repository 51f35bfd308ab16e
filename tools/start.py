"""Set the game up in `.venv`, then play it or test it. This needs nothing but Python.

python tools/start.py [arguments for harena]
python tools/start.py test [arguments for pytest]
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = 3, 11
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def set_up(extras: str) -> None:
    """Only the first time, and again when the dependencies may have changed."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    installed = ENVIRONMENT / f"harena{extras}.installed"
    if installed.exists() and installed.read_bytes() == wanted:
        return
    print("Setting up in .venv. This takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The set-up failed, for the reason above. Mend that, delete .venv and try again.")
    installed.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Harena needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        set_up("[dev]")
        return subprocess.run(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]], cwd=ROOT
        ).returncode
    set_up("")
    game = [str(PYTHON), "-m", "game", *arguments]
    # Signals are the game's to answer: `run` would kill it on Ctrl-C, before it had saved.
    if sys.platform != "win32":
        os.execv(PYTHON, game)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(game).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
