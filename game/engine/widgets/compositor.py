"""Merges the widgets' pictures into a few, which are quicker to draw."""

import pygame

from game.engine.canvas import Blit

Pasting = tuple[pygame.Surface, pygame.Rect]


class Compositor:
    """Whatever lies on an opaque panel is pasted onto it once, and not blended again in every frame."""

    def __init__(self) -> None:
        self._merged: dict[tuple[object, ...], pygame.Surface] = {}
        self.blits: list[Blit] = []

    def arrange(self, pictures: list[Pasting]) -> None:
        """Back to front."""
        piles: list[list[Pasting]] = []
        areas: list[pygame.Rect] = []
        for picture, area in pictures:
            below = area.collidelistall(areas)
            if below and areas[below[-1]].contains(area) and _opaque(piles[below[-1]][0][0]):
                piles[below[-1]].append((picture, area))
            else:
                piles.append([(picture, area)])
                areas.append(area)
        before, self._merged, self.blits = self._merged, {}, []
        for pile, area in zip(piles, areas, strict=True):
            key = tuple((picture, place.topleft) for picture, place in pile)
            self._merged[key] = before.get(key) or _merge(pile)
            self.blits.append((self._merged[key], area.topleft))


def _opaque(picture: pygame.Surface) -> bool:
    return not picture.get_flags() & pygame.SRCALPHA


def _merge(pile: list[Pasting]) -> pygame.Surface:
    (panel, origin), *others = pile
    if others:
        panel = panel.copy()
        panel.fblits([(picture, area.move(-origin.x, -origin.y)) for picture, area in others])
    return panel
