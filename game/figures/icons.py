"""The action bar's icons: the man himself doing each action, with a sign where that is not enough."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.figures import gladiator_mesh, pose_choice, pose_for_camera
from game.figures.animations.grapples import GAP
from game.figures.items import item
from game.figures.palette import MATERIALS, TONES
from game.figures.raster import Camera, Picture, Window, render
from game.figures.sprite_spec import Look, Shot, Sprite
from game.figures.stances import WEAPONS


class Subject(NamedTuple):
    clip: str
    frame: int
    centre: tuple[float, float] = (0.3, 1.3)
    """Metres ahead of him and above the sand."""
    span: float = 1.3
    """Metres from the top of the picture to the bottom."""
    sign: str = ""
    victim: tuple[str, int] | None = None
    """The clip and frame of a man in his grip."""


SIGNS = {
    "ahead": "....#... ....##.. #######. ######## #######. ....##.. ....#...",
    "back": "...#.... ..##.... .####### ######## .####### ..##.... ...#....",
    "up": "...#... ..###.. .#####. ####### ..###.. ..###.. ..###.. ..###..",
    "down": "..###.. ..###.. ..###.. ..###.. ####### .#####. ..###.. ...#...",
    "rush": "##..##... .##..##.. ..##..##. ...##..## ..##..##. .##..##.. ##..##...",
    "mark": "....#.... ..#####.. .#..#..#. .#.....#. ###.#.### .#.....#. .#..#..#. ..#####.. ....#....",
    "burst": "#...#...# .#.###.#. ..#####.. .#######. ######### .#######. ..#####.. .#.###.#. #...#...#",
    "guard": "####### ####### ####### ####### ####### .#####. ..###.. ...#...",
    "crack": "....### ...###. ..###.. .###### ...###. ..###.. .##.... ##.....",
    "eye": "...#####... .##.....##. #...###...# #...###...# .##.....##. ...#####...",
    "ring": "..####.. .######. ##....## ##....## ##....## .######. ..####.. ...##... ...##...",
    "bone": "##.......## ####..##### .####..###. ####..##### ##.......##",
    "cross": "##.....## ###...### .###.###. ..#####.. ...###... #.#####.# ####.#### .##...##. #.##.##.#",
    "shout": "##.## ##.## ##.## ##.## ##.## ..... ##.## ##.##",
    "heart": ".##...##. ####.#### ######### ######### .#######. ..#####.. ...###... ....#....",
    "retreat": "...##..## ..##..##. .##..##.. ##..##... .##..##.. ..##..##. ...##..##",
    "swap": "..#..... .####### ..#..... ........ .....#.. #######. .....#..",
}
"""Rows of pixels, parted by spaces."""

_WHOLE = (0.15, 0.98), 2.05
SUBJECTS = {
    "move": Subject("walk", 0, *_WHOLE, "ahead"),
    "basic": Subject("basic", 5, (0.72, 1.15), 1.35),
    "aggressive": Subject("aggressive", 5, (-0.3, 1.52), 1.45, "burst"),
    "restrained": Subject("block", 1, (0.2, 1.25), sign="guard"),
    "targeted": Subject("targeted", 2, (0.3, 1.25), sign="mark"),
    "charge": Subject("run", 0, (0.3, 0.98), 2.05, "rush"),
    "push": Subject("kick", 5, (0.3, 1.05), 1.9),
    "disengage": Subject("dodge", 2, (-0.15, 0.95), 2.0, "back"),
    "stand": Subject("rise", 4, (0.2, 0.75), 1.7, "up"),
    "grapple": Subject("hold", 0, (0.42, 1.15), 1.2, victim=("held", 0)),
    "expose": Subject("expose", 8, (0.6, 1.15), sign="crack"),
    "notch": Subject("notch", 5, (0.25, 1.2), 1.5, "up"),
    "shoot": Subject("shoot", 6, (0.35, 1.42), 1.4),
    "throw": Subject("throw", 5, (0.2, 1.45), 1.4, "ahead"),
    "net": Subject("throw", 4, (-0.35, 1.1), 1.7, "ahead"),
    "untangle": Subject("untangle", 2, (0.2, 1.2), 1.6, "up"),
    "kit": Subject("draw", 2, (0.25, 1.2), 1.5, "swap"),
    "break": Subject("break", 7, (0.5, 1.05), 1.3, "bone", ("held hit", 1)),
    "choke": Subject("choke", 6, (0.58, 1.2), 1.0, "ring", ("held hit", 1)),
    "gouge": Subject("gouge", 6, (0.55, 1.25), 1.0, "eye", ("held", 0)),
    "hurl": Subject("hurl", 4, (0.6, 1.35), 1.6, "down", ("hurled", 4)),
    "let go": Subject("let go", 5, (0.35, 1.15), 1.3, "back", ("held", 0)),
    "parry": Subject("parrying", 0, (0.3, 1.35), 1.3, "cross"),
    "give ground": Subject("giving ground", 0, (0.05, 1.0), 1.9, "retreat"),
    "taunt": Subject("taunting", 0, (-0.05, 1.5), 1.6, "shout"),
    "second wind": Subject("rally", 6, (0, 1.35), 1.1, "heart"),
    "call for weapon": Subject("catch", 8, (0.2, 1.75), 1.5, "down"),
    "yield": Subject("kneel", 0, (0.15, 0.8), 1.55),
}


def icon(name: str, look: Look, size: tuple[int, int]) -> Sprite:
    subject = SUBJECTS.get(name, Subject("idle", 0))
    (width, height), (ahead, above) = size, subject.centre
    camera = Camera.tilted(height / subject.span, 10)
    window = Window(round(ahead * camera.east) - width // 2, -round(above * camera.up) - height // 2, *size)
    picture = _picture(Shot(_equipped(name, look), subject.clip, subject.frame), camera, window)
    if subject.victim:
        beyond = window._replace(left=window.left - round(GAP * camera.east))
        victim = _picture(Shot(Look(variant=4), *subject.victim, toward=(-1, 0)), camera, beyond)
        # In plain grey, so that the eye goes to the man who acts.
        grey = np.where(victim.index > 0, MATERIALS["fur"] * TONES + victim.index % TONES, 0)
        picture.index = np.where(picture.index > 0, picture.index, grey).astype(np.uint8)
    # Dark rope would be lost on a dark button.
    picture.index[picture.index // TONES == MATERIALS["rope"]] = MATERIALS["cord"] * TONES + 2
    if subject.sign:
        _stamp(picture, SIGNS[subject.sign])
    return replace(picture.sprite(), offset=(0, 0))


def _picture(shot: Shot, camera: Camera, window: Window) -> Picture:
    turned = pose_choice.facing(shot)
    bones = pose_for_camera.fitted(shot, pose_choice.pose_at(shot, shot.frame), turned)
    if shot.clip in pose_choice.BLOWS:
        # A long weapon is held near its head, to keep that in the picture.
        turn, fist = bones["grip.R"]
        bones["grip.R"] = turn, fist - turn[:, 2] * max(item(shot.look.main).length - 0.66, 0)
    # At this scale a shaft is thinner than a pixel.
    for thin in ("nock", "grip.R") if shot.look.main == "javelin" else ("nock",):
        bones[thin] = bones[thin][0] * (1.7, 1.7, 1), bones[thin][1]
    return render(
        gladiator_mesh.mesh(pose_choice.shown(shot)),
        bones,
        turned,
        camera=camera,
        window=window,
        shadows=False,
    )


def _equipped(name: str, look: Look) -> Look:
    """Unhurt, and holding only what the action is about."""
    held = [thing for thing in (look.main, look.off) if thing]
    weapon = next((thing for thing in held if item(thing).kind in WEAPONS), None)
    shield = next((thing for thing in held if item(thing).kind == "shield"), None)
    needed = {
        "throw": "throwing axe" if "throwing axe" in held else "javelin",
        "net": "net",
        "expose": "dagger",
        "notch": "bow",
        "shoot": "bow",
        "call for weapon": weapon or "sword",
    }
    armed = name in (
        "basic",
        "aggressive",
        "restrained",
        "targeted",
        "charge",
        "kit",
        "parry",
        "give ground",
        "taunt",
    )
    main = needed.get(name, weapon if armed else None)
    off = shield if name in ("restrained", "charge") else None
    return replace(look, main=main, off=off, belt=(), harm=(), netted=name == "untangle", notched=False)


def _stamp(picture: Picture, sign: str) -> None:
    """An outlined sign in the bottom right corner, if there is room."""
    zoom = max(round(picture.window.height / 40), 1)
    mask = np.array([[cell == "#" for cell in row] for row in sign.split()])
    mask = np.pad(mask.repeat(zoom, 0).repeat(zoom, 1), 1)
    rows, columns = mask.shape
    corner = picture.index[-rows - 1 : -1, -columns - 1 : -1]
    if corner.shape == mask.shape:
        around = [np.roll(mask, (down, right), (0, 1)) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        corner[np.any(around, axis=0)] = MATERIALS["black"] * TONES
        corner[mask] = MATERIALS["gold"] * TONES + 5
