"""Each picture, at any size. What matters is in the left half of the middle 1280 × 720 pixels."""

from typing import NamedTuple

import numpy as np

from game.figures.closeup.drawing import Likeness, Stance
from game.figures.hoplite.falling_poses import PRONE, SUPINE
from game.figures.hoplite.standing_poses import UPRIGHT, striding
from game.figures.sprite_spec import Sprite
from game.stage.war import models
from game.stage.war.landscape import HORIZON, Hour, Landscape
from game.stage.war.stele import stele

MONUMENT = -230, 348
"""Where the foot of a stele or a trophy is, from the middle of the picture."""
Size = tuple[int, int]
_AT_EASE = UPRIGHT._replace(hand=(0.44, 0.12, 0.14), off_hand=(-0.4, 0.2, 0.02), off_aim=(-0.8, 0.6, 0))
_TRUDGING = UPRIGHT._replace(
    lean=9,
    nod=24,
    hand=(0.34, 0.2, 0.3),
    aim=(0.12, -0.7, 0.8),
    off_hand=(-0.36, -0.06, 0),
    off_aim=(-0.6, -1, 0),
)


class Company(NamedTuple):
    own: Likeness
    friends: tuple[Likeness, ...]
    """Those who are alive."""
    enemy: Likeness
    shielded: bool = True


def _country(size: Size, hour: Hour, city: int | None = None) -> Landscape:
    land = Landscape(*size, hour)
    for x, near in np.random.default_rng(7).uniform((-1300, 0), (1300, 1), (46, 2)):
        land.tree(x, HORIZON + 3 + 12 * near, 16 + 30 * near)
    if city is not None:
        land.hill(city, HORIZON + 12, 270, 34)
        land.put(models.city(3.4), city, HORIZON - 22, haze=0.3)
    return land


def home(size: Size) -> Sprite:
    return _country(size, Hour.DAWN, -330).sprite()


def morning(size: Size, men: Company) -> Sprite:
    """The smoke of the sacrifice, and the enemy's line beyond it."""
    land = _country(size, Hour.DAWN)
    far = models.soldier(men.enemy, Stance(UPRIGHT), 176, 17)
    for rank in range(3):
        for x in range(-size[0] // 2, size[0] // 2, 12):
            land.put(
                far, x + 4 * rank + x * 7 % 3, HORIZON + 30 + 3 * rank + x * 5 % 2, haze=0.3 - 0.08 * rank
            )
    land.smoke(-300, 120)
    land.shadow(-300, 214, 60)
    land.put(models.altar(84), -300, 210, lit=0.5)
    near = [models.soldier(it, Stance(UPRIGHT), 352, 150) for it in (men.own, *men.friends)]
    for place, x in enumerate(range(-size[0] // 2 + size[0] // 2 % 130 - 70, size[0] // 2 + 130, 130)):
        if not -400 < x < -200:
            land.put(near[place % len(near)], x, size[1] // 2 + 70 + x * 7 % 17)
    return land.sprite()


def grave(size: Size, men: Company) -> Sprite:
    land, (x, y) = _country(size, Hour.DUSK, 330), MONUMENT
    for middle, foot, high in (
        (-610, 190, 330),
        (30, 200, 400),
        (95, 170, 290),
        (700, 230, 470),
        (-800, 230, 440),
    ):
        land.tree(middle, foot, high)
    land.shadow(x + 60, y - 8, 270)
    land.put(stele(men.own, men.shielded), x, y, lit=0.75)
    for friend in men.friends[:1]:
        bowed = Stance(_AT_EASE._replace(nod=34, lean=8), mood="shut")
        land.shadow(x - 305, y - 4, 60)
        land.put(models.soldier(friend, bowed, 60, 165), x - 305, y - 4)
    return land.sprite()


def trophy(size: Size, men: Company) -> Sprite:
    land, (x, y) = _country(size, Hour.GOLDEN), MONUMENT
    for place, (across, near) in enumerate(np.random.default_rng(2).uniform((-900, 0), (900, 1), (16, 2))):
        dead = Stance(PRONE if place % 2 else SUPINE, "unarmed", "shut")
        sprite = models.soldier(
            men.enemy if place % 4 else men.own, dead, 80 + place * 37 % 200, int(20 + 34 * near)
        )
        land.put(sprite, int(across), int(HORIZON + 36 + 80 * near), haze=0.2 - 0.15 * near)
    hail = _AT_EASE._replace(hand=(0.42, 0.1, 1.0), aim=(0.1, 0, 1), nod=-10)
    places = (x - 330, 290, 140, 140), (x + 335, 176, 215, 80), (x - 240, 186, 150, 84)
    for friend, (across, foot, facing, scale) in reversed(list(zip(men.friends, places, strict=False))):
        land.shadow(across, foot, 44)
        land.put(models.soldier(friend, Stance(_AT_EASE), facing, scale), across, foot)
    land.shadow(x - 20, y - 74, 170)
    land.put(models.trophy(men.enemy, 186), x - 40, y - 76)
    land.shadow(x + 235, y - 24, 60)
    land.put(models.soldier(men.own, Stance(hail, mood="shouting"), 200, 172), x + 235, y - 24)
    return land.sprite()


def road(size: Size, men: Company, won: bool) -> Sprite:
    land = _country(size, Hour.DUSK if won else Hour.RAIN, -170)
    land.road(-310, -160)
    for middle, foot, high in (-350, 100, 110), (-610, 200, 380), (20, 120, 160), (130, 180, 320):
        land.tree(middle, foot, high)
    places = (-170, 262, 118), (-275, 206, 82), (-215, 150, 48)
    walkers = [*zip(men.friends, places, strict=False), (men.own, (-420, 344, 178))]
    walkers.sort(key=lambda it: it[1][1])
    for number, (man, (x, foot, scale)) in enumerate(walkers):
        pose = striding(_TRUDGING._replace(lean=2, nod=0) if won else _TRUDGING, 0.1 + 0.45 * number)
        kept = men.shielded or number < len(men.friends)
        if not kept:
            pose = pose._replace(hand=(0.34, 0.1, -0.06), off_hand=(-0.34, -0.04, -0.06))
        land.shadow(x, foot, scale * 0.34)
        land.put(
            models.soldier(man, Stance(pose, "spear" if kept else "unarmed", shielded=kept), 22, scale),
            x,
            foot,
        )
    if not won:
        land.rain()
    return land.sprite()


def peace(size: Size, men: Company, won: bool) -> Sprite:
    """The shield, hung up below the city."""
    land, (x, y) = _country(size, Hour.GOLDEN if won else Hour.RAIN, -470), MONUMENT
    for middle, foot, high in (-20, 170, 300), (50, 210, 420), (700, 230, 470):
        land.tree(middle, foot, high)
    land.shadow(x, y - 44, 150)
    land.put(models.hung_shield(men.own, 240), x, y - 44, lit=0.4)
    if not won:
        land.rain()
    return land.sprite()
