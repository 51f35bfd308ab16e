"""Where each part of a posed figure is, so that a blow can be aimed at it."""

from game.figures import pose_choice, pose_for_camera
from game.figures.items import item
from game.figures.sprite_spec import Look, Mark, Shot
from game.figures.stances import WEAPONS
from game.figures.vectors import Vector, rotation, vector

_PARTS: dict[str, tuple[str, Vector]] = {
    "head": ("head", (0, 0, 0.04)),
    "eyes": ("head", (0, 0.09, 0.01)),
    "chest": ("chest", (0, 0.02, 0.38)),
    "chink": ("chest", (0, 0.04, 0.24)),
    "belly": ("chest", (0, 0.04, 0.12)),
    "groin": ("pelvis", (0, 0.08, -0.08)),
    "weapon arm": ("arm.R", (0, 0, -0.18)),
    "shield arm": ("arm.L", (0, 0, -0.18)),
    "hand": ("hand.R", (0, 0, 0)),
    "right leg": ("thigh.R", (0, 0, -0.3)),
    "left leg": ("thigh.L", (0, 0, -0.3)),
    "sand": ("root", (-0.42, -0.62, 0.04)),
}
"""A bone, and a point in its axes. "sand" is beside the head of a man who lies on it."""


def mark_on(shot: Shot, part: str) -> Mark:
    """A part of his body by its name in the rules, or his "chest", "belly", "shield" or "blade"."""
    shot = pose_choice.settled(shot)
    bone, point = _PARTS.get(part) or _held(shot.look, part)
    turn, origin = pose_for_camera.staged(shot)[bone]
    place = rotation("z", -pose_choice.facing(shot)) @ (origin + turn @ point)
    # Rounded, so that blows at much the same place share their frames.
    return Mark(*vector((place * 25).round() / 25), firm=part not in _PARTS)


def on_ground(mark: Mark) -> tuple[float, float, float]:
    """Columns and rows from the centre of his tile, and art pixels up."""
    camera, (width, height) = pose_for_camera.CAMERA, pose_for_camera.TILE
    return mark.east * camera.east / width, -mark.north * camera.north / height, mark.up * camera.up


def _held(look: Look, part: str) -> tuple[str, Vector]:
    """With no such thing in his hands, he takes the blow on his forearm."""
    for side, held in (("R", item(look.main)), ("L", item(look.off))):
        if part == "shield" and held.kind == "shield":
            return f"grip.{side}", (0, 0.1, 0.14)
        if part == "blade" and held.kind in WEAPONS:
            return f"grip.{side}", (0, 0, min(held.bite * 0.6, 0.36))
    return "forearm.R", (0, 0, -0.18)
