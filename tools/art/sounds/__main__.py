"""Remakes `assets/sounds`."""

from argparse import ArgumentParser
from pathlib import Path

from game.engine.sound.cues import folder
from tools.art.sounds.levels import loudness
from tools.art.sounds.ogg import encode
from tools.art.sounds.sheet import sheet
from tools.art.sounds.takes import RECIPES, take


def main() -> None:
    cues = {cue.stem: cue for cue in RECIPES}
    parser = ArgumentParser("python -m tools.sounds", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=cues, default=list(cues), metavar="CUE")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="draw the first take of each")
    given = parser.parse_args()
    firsts = {}
    for name in given.only:
        waves = [take(cues[name], number + 1) for number in range(len(RECIPES[cues[name]]))]
        files = {folder() / f"{name}-{number}.ogg": encode(wave) for number, wave in enumerate(waves, 1)}
        for path, content in files.items():
            path.write_bytes(content)
        for path in set(cues[name].takes()) - files.keys():
            path.unlink()
        firsts[name] = waves[0]
        print(f"{name:8}", *(f"{loudness(wave):.1f}" for wave in waves), "LUFS")
    if given.sheet:
        sheet(firsts).save(given.sheet)


if __name__ == "__main__":
    main()
