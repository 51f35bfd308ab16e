"""Every picture that the screens ask for."""

from game.figures import gladiator_mesh, pose_choice, pose_for_camera
from game.figures.diagram import body_diagram
from game.figures.icons import icon
from game.figures.large_pictures import portrait, showcase
from game.figures.loose_items import item_sprite, missile_sprite
from game.figures.raster import render
from game.figures.sprite_spec import Shot, Sprite

__all__ = ["body_diagram", "draw", "icon", "item_sprite", "missile_sprite", "portrait", "showcase"]

_ENTWINED = {*pose_choice.HOLDER, *pose_choice.HELD, "lie", "lie hit", "lie attack"}


def draw(shot: Shot) -> Sprite:
    """One frame of one figure. His body is opaque, and his shadow has an alpha below 128."""
    shot = pose_choice.settled(shot)
    look, streak = pose_choice.shown(shot), pose_for_camera.streak(shot)
    mesh = (
        gladiator_mesh.finished(look, [*gladiator_mesh.surfaces(look), *streak])
        if streak
        else gladiator_mesh.mesh(look)
    )
    return render(
        mesh, pose_for_camera.staged(shot), pose_choice.facing(shot), camera=pose_for_camera.CAMERA
    ).sprite(deep=shot.clip in _ENTWINED)
