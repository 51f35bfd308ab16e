"""The close-up's strips: every line of the tables and every follow-up, acted by him and at him."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product

import pygame
from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.ai.phalanx.generals import choose_orders
from game.engine.worker import Worker
from game.rules.dice import outcomes
from game.rules.phalanx import blow
from game.rules.phalanx.battle import Battle, Kit
from game.rules.phalanx.events import Draft, Met, Post, Strike
from game.rules.phalanx.match import Match
from game.rules.phalanx.muster import as_drawn_up
from game.rules.phalanx.positions import spots
from game.rules.phalanx.terms import Cuirass, Helmet, Weapon
from game.stage.closeup.closeup import CloseUp, Part
from game.stage.phalanx.ground import DEFAULT_FIELD, read_field
from game.stage.sprite_cache import SpriteCache
from game.storage.battles import read_battle

_KIT = Kit(helmet=Helmet.CORINTHIAN, cuirass=Cuirass.LINEN)
_CROP, _CELL, _FRAMES = pygame.Rect(220, 60, 840, 500), (336, 200), 6
_ROWS = 8


@cache
def front_to_front() -> tuple[Battle, Post, Post]:
    """A battle just after the crash, with a man in the middle of its front and the man opposite."""
    match = Match(read_battle().setup(1), 1)
    for side in 1, 2:
        match.muster(side, as_drawn_up(match.battle, side))
    while not any(isinstance(it, Met) for it in match.events):
        for side in match.waiting_for:
            match.order(side, choose_orders("novice", match.battle, side, 1))
        match.advance()
    fronts = {(it.column, it.row): it for it in spots(match.battle) if it.rank == 0}
    pairs = [
        (it, fronts[column, row - 1]) for (column, row), it in fronts.items() if (column, row - 1) in fronts
    ]
    one, other = (Post(it.man.id, it.contingent, it.file, 0) for it in pairs[len(pairs) // 2])
    return match.battle, one, other


def every_blow() -> list[blow.Blow]:
    """One for each way in which a strike can end."""
    ends = {}
    for weapon, kit in product(Weapon, (Kit(), _KIT)):
        for it, _ in outcomes(lambda dice: blow.strike(dice, weapon, kit, False, True)):  # noqa: B023
            ends[it.result, it.sequel] = it
    return sorted(ends.values(), key=lambda it: (it.result, it.sequel or 0))


def staged(it: blow.Blow, at_him: bool) -> tuple[Battle, Strike, int]:
    """The battle before a blow, the strike, and who he is."""
    battle, hero, foe = front_to_front()
    attacker, target = (foe, hero) if at_him else (hero, foe)
    draft = Draft(battle)
    for post in hero, foe:
        draft.change_man(post, kit=_KIT, hurt=False, weapon=it.weapon if post is attacker else Weapon.SPEAR)
    backer = battle.contingents[attacker.contingent].files[attacker.file].men[1].id
    return replace(draft.done(), hoplite=None), Strike(attacker, target, it, backer), hero.man


def _frames(it: blow.Blow, at_him: bool, sprites: SpriteCache) -> Iterator[Image.Image]:
    battle, strike, hero = staged(it, at_him)
    close_up, picture = CloseUp(battle, hero, read_field(DEFAULT_FIELD), sprites), pygame.Surface((1280, 720))
    steps = 0
    for filming in False, True:
        close_up.show(battle)
        close_up.strike(battle, strike, Part.POISED)
        close_up.skip()
        close_up.strike(battle, strike, Part.FOLLOW_UP)
        for frame in range(_FRAMES * filming):
            for _ in range(round(steps * (0.85 / (_FRAMES - 1) if frame else 0.12))):
                close_up.step()
            close_up.draw(picture)
            cell = pygame.transform.smoothscale(picture.subsurface(_CROP), _CELL)
            yield Image.frombytes("RGB", _CELL, pygame.image.tobytes(cell, "RGB"))
        while close_up.busy and not filming:
            close_up.step()
            steps += 1


def _sheet(first: int, at_him: bool) -> Image.Image:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode((1, 1))
    blows, sprites = every_blow()[first : first + _ROWS], SpriteCache(Worker(inline=True))
    image = Image.new("RGB", (_CELL[0] * _FRAMES, _CELL[1] * len(blows)))
    for row, it in enumerate(blows):
        for column, cell in enumerate(_frames(it, at_him, sprites)):
            image.paste(cell, (column * _CELL[0], row * _CELL[1]))
        words = [term.word for term in (it.result, it.sequel) if term]
        ImageDraw.Draw(image).text((4, row * _CELL[1]), ", ".join(words), "black", font_size=15)
    return image


def sheets() -> dict[str, Callable[[], Image.Image]]:
    return {
        f"closeup-{whose}-{first // _ROWS + 1}": partial(_sheet, first, whose == "theirs")
        for whose in ("his", "theirs")
        for first in range(0, len(every_blow()), _ROWS)
    }
