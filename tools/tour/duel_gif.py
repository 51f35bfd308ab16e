"""Film the README's duel: `python -m tools.tour.duel_gif docs/images/duel.gif [--seed N]`.

Two hurt men are set before the editor's box, and the winning turn and the say are played by mouse.
"""

import argparse
import math
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.rules.arena.attacks import Attack
from game.rules.arena.match import Match, Setup
from game.rules.arena.terms import Plea, Style
from game.screens.duel.screen import DuelScreen
from game.screens.duel_config import DuelConfig
from game.screens.replay.gif import Gif
from game.stage.arena.actor import centre
from game.storage.bouts import read_bout
from game.storage.replays.replay import HUMAN
from tools.pilot import Pilot

_MEN = ((10, 9), 17, 8), ((14, 9), 9, 10)
"""The tile, health and favour of each."""
_BLOWS = Style.CHARGE, Style.BASIC
_FRAME, _COLOURS = 100, 256


def _lucky_seed(setup: Setup, first: int) -> int:
    """With which the second blow fells him, and he is spared."""
    for seed in range(first, first + 10_000):
        match = Match(setup, seed)
        for style in _BLOWS:
            if not (attack := Attack(1, "sword", style)).refusal(match.bout):
                match.play(attack, [0])
        if match.asked and len(match.decisions) == len(_BLOWS):
            match.plead(Plea.SPARE)
            if match.bout.fighters[1].spared:
                return seed
    raise SystemExit("Under today's rules these blows cannot finish him. Change _MEN.")


class _Film:
    def __init__(self, pilot: Pilot, duel: DuelScreen) -> None:
        self._pilot, self._camera, self.gif = pilot, duel.stage.camera, Gif(_COLOURS)

    def shoot(self, frames: int = 1, milliseconds: int = _FRAME) -> None:
        for _ in range(frames):
            # The backdrop is baked a little each frame.
            for _ in range(1 if self._camera.moving else 30):
                picture = self._pilot.app.draw()
            # A moving camera changes every pixel, so its moves are shown as cuts.
            self.gif.add(picture, milliseconds, 0 if self._camera.moving else math.inf)
            self._pilot.wait(milliseconds / 1000)

    def until(self, done: Callable[[], object]) -> None:
        while not done():
            self.shoot()


def film(pilot: Pilot, path: Path, seed: int) -> int:
    """With the first seed that suits, which it returns."""
    billing = read_bout("duel", pilot.app.content)
    men = zip(billing.setup.fighters, _MEN, strict=True)
    placed = tuple(replace(man, at=at, health=health, favour=favour) for man, (at, health, favour) in men)
    setup = replace(billing.setup, fighters=placed, first=0)
    seed = _lucky_seed(setup, seed)
    pilot.app.adjust(shake=0)
    pilot.app.open(duel := DuelScreen(pilot.app, DuelConfig(setup, billing.map, (HUMAN, "novice"), seed)))
    pilot.give_word()
    pilot.wait(2)
    reel, camera = _Film(pilot, duel), duel.stage.camera
    for style in _BLOWS:
        reel.until(lambda: duel.taking_orders)
        pilot.until(lambda: not camera.moving)
        pilot.click(style)
        pilot.hover(foe := camera.on_page(centre(duel.match.bout.fighters[1].at)))
        pilot.wait(0.5)
        reel.shoot(4, 300)
        pilot.click(foe)
    reel.until(lambda: duel.stage.bout.over or duel.taking_orders)
    pilot.until(lambda: duel.runner.awaits_say and not camera.moving)
    pilot.hover("Spare him")
    pilot.wait(1)
    reel.shoot(3, 500)
    pilot.click("Spare him")
    pilot.until(lambda: (verdict := duel.runner.presenter.verdict) and verdict.decided)
    pilot.wait(0.2)
    reel.shoot(3, 330)
    path.write_bytes(reel.gif.whole())
    return seed


def main() -> None:
    parser = argparse.ArgumentParser(description="Film the end of a duel as a GIF, with its HUD.")
    parser.add_argument("path", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="the first to try")
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        os.environ["HARENA_HOME"] = home
        pilot = Pilot()
        seed = film(pilot, arguments.path, arguments.seed)
        pilot.app.shut()
    print(f"{arguments.path}: seed {seed}, in {arguments.path.stat().st_size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
