"""The wheel, installed and played in a real window from another folder."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import ImageGrab

ROOT = Path(__file__).parent.parent
MISSING = [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]

LEFT, TOP = 80, 90
"""Of the window, which opens at 1280 × 720 in the middle of the desktop."""

pytestmark = pytest.mark.skipif(
    bool(MISSING) and not os.environ.get("CI"), reason=f"a real window needs {' and '.join(MISSING)}"
)


@pytest.fixture
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    with server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture
def installed(tmp_path):
    folder = tmp_path / "installed"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", folder, ROOT], check=True, capture_output=True)
    return folder


def test_the_installed_game_is_played_in_a_real_window(installed, display, tmp_path):
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "PYTHONPATH": str(installed)}
    where = "from game.storage.places import shipped; print(shipped('maps'))"
    found = subprocess.check_output([sys.executable, "-c", where], env=environment, cwd=tmp_path, text=True)
    assert Path(found.strip()) == installed / "game" / "maps"

    def xdotool(*words):
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=60)

    def until(seen, doing=()):
        """Slow machines get there in the end."""
        for _ in range(120):
            assert game.poll() is None, game.stderr.read()
            if seen(ImageGrab.grab(xdisplay=display)):
                return
            if doing:
                xdotool(*doing)
            time.sleep(0.6)
        pytest.fail(f"never saw {seen.__name__}")

    def red(picture, pixel):
        r, g, b = picture.getpixel((LEFT + pixel[0], TOP + pixel[1]))
        return r > 80 and r > 2 * g and r > 2 * b

    def end_turn_with_no_lash(picture):
        return red(picture, (1190, 700))

    def awaits_word(picture):
        return red(picture, (640, 690)) and red(picture, (700, 690))

    def undone(picture):
        return not end_turn_with_no_lash(picture)

    def result(picture):
        return red(picture, (200, 680)) and red(picture, (225, 680))

    # A step can be undone only while the spearman is still far off, so the player must open.
    shipped_duel = next(installed.rglob("duel.toml")).read_text("utf-8")
    (tmp_path / "opening.toml").write_text(f'first = "Verus"\n{shipped_duel}', "utf-8")
    command = [installed / "bin" / "harena", "duel", "opening.toml", "--seed", "3"]
    with subprocess.Popen(command, env=environment, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as game:
        try:
            xdotool("search", "--sync", "--onlyvisible", "--class", "harena", "windowfocus")
            until(awaits_word)
            xdotool("key", "Return")
            until(end_turn_with_no_lash, doing=("mousemove", LEFT + 528, TOP + 388, "click", 1))
            until(undone, doing=("key", "z"))
            until(result, doing=("key", "p", "y"))
            # Out to the title, on to Quit, and press it.
            for keys in ("Escape",), ("Escape", "Return"):
                time.sleep(1.5)
                xdotool("key", *keys)
            assert game.wait(60) == 0
            assert game.stderr.read() == ""
        finally:
            game.kill()
