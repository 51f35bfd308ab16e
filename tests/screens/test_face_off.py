import pygame
import pytest

from game.screens.common.arenas.face_off import _Shade
from game.stage.projection import View


@pytest.mark.parametrize("top", range(0, 400, 50))
def test_the_shade_darkens_nothing_outside_the_part_that_is_being_repainted(top):
    picture, part = pygame.Surface((20, 400)), pygame.Rect(5, top, 10, 50)
    picture.fill("white")
    picture.set_clip(part)
    _Shade(4, picture.size).draw(picture, View(1, 0, 0))
    picture.fill("white", part)
    assert set(pygame.image.tobytes(picture, "RGB")) == {255}
