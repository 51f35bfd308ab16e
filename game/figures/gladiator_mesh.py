"""Builds a gladiator's mesh from his look: his body, costume, armour and wounds, and what he carries."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.figures import body, costumes, items
from game.figures.costumes import Costume
from game.figures.head import Features, hair, head
from game.figures.headgear import laurel
from game.figures.mesh import Mesh, Surface, Texture
from game.figures.palette import MATERIALS
from game.figures.rig import SIDES
from game.figures.shapes import bands, loft
from game.figures.sprite_spec import Look
from game.figures.vectors import basis
from game.figures.wounds import ARMS, LEGS, gashes, gore, harm_to, stump

MEN = (
    Features("skin", "black", "full"),
    Features("olive skin", "black", "stubble"),
    Features("fair skin", "brown", "full"),
    Features("dark skin", "black", "none"),
    Features("skin", "brown", "none"),
    Features("fair skin", "ginger", "stubble", "long"),
    Features("olive skin", "fur", "full"),
    Features("dark skin", "black", "full"),
)

_KEPT = 10
"""Looks whose models are kept: eight men, and two about to change."""
_KEPT_IN_PIECES = 3
"""Pieces weigh more than the model, and are needed only for men who are trading blows."""


def dye(colour: str) -> str:
    """The material for a side's colour; plain linen for one that the palette lacks."""
    return colour if colour in MATERIALS and colour != "none" else "linen"


def features(look: Look) -> Features:
    man = MEN[look.variant % len(MEN)]
    if look.costume == "gallus":
        man = man._replace(beard="moustache", hair="black" if man.skin == "dark skin" else "ginger")
    return man._replace(cut=costumes.costume(look.costume, dye(look.colour)).cut or man.cut)


@lru_cache(maxsize=_KEPT)
def mesh(look: Look) -> Mesh:
    return finished(look, surfaces(look))


def finished(look: Look, parts: Sequence[Surface]) -> Mesh:
    whole = Mesh(parts)
    if look.bandaged:
        whole.material[whole.material == MATERIALS["blood"]] = MATERIALS["linen"]
    return whole


@lru_cache(maxsize=_KEPT_IN_PIECES)
def surfaces(look: Look) -> tuple[Surface, ...]:
    colour = dye(look.colour)
    costume = costumes.costume(look.costume, colour)
    parts = list(_man(Look(look.costume, colour, armour=look.armour, harm=look.harm, variant=look.variant)))
    if look.gashes:
        parts += body.torso(gashes(look.gashes), costume.girth + 0.1)
    for side, held in (("R", look.main), ("L", look.off)):
        bone = f"hand.{side}" if held == "net" else f"grip.{side}"
        parts += [part.moved(bone=bone) for part in items.model(held, colour, look.costume)]
    if look.notched and "bow" in (look.main, look.off):
        parts += [part.moved((0, 0, -items.BRACE), bone="nock") for part in items.arrow(colour)]
    for place, name in enumerate(look.belt):
        parts += _stowed(name, place, look, costume.girth)
    if look.netted:
        parts += _thrown_net()
    return tuple(parts)


@lru_cache(maxsize=_KEPT_IN_PIECES)
def _man(look: Look) -> tuple[Surface, ...]:
    """All but what he carries, kept because that changes far more often."""
    costume, man = costumes.costume(look.costume, look.colour), features(look)
    parts = _head(look, costume, man) + _trunk(look, costume, man.skin)
    for side in SIDES:
        parts += _arm(look, costume, man.skin, side) + _leg(look, costume, man.skin, side)
    return tuple(parts)


def _head(look: Look, costume: Costume, man: Features) -> list[Surface]:
    bloody, blinded = harm_to(look, "head") is not None, harm_to(look, "eyes") is not None
    helmeted = "helmet" in look.armour
    parts = head(man, bloody, blinded) + body.neck(man.skin)
    headgear = costume.helmet if helmeted else costume.bareheaded
    parts += laurel() if "laurel" in look.armour else headgear(dye(look.colour))
    if not helmeted or man.cut == "long":
        parts += hair(man)
    if bloody or blinded:
        # A visor hides his face, so the blood must show where it runs out below.
        rings = (0.6, 0.09, 0.09), (0.54, 0.18, 0.13), (0.46, 0.245, 0.17, 0.01), (0.25, 0.21, 0.18, 0.02)
        wider = np.diag((costume.girth, costume.girth, 1))
        parts.append(loft(rings, gore(0.08), "chest", 6, arc=(-25, 50)).moved(turn=wider))
    if bloody and helmeted:
        dome = (0.17, 0.095), (0.11, 0.145), (0.02, 0.16, 0.172), (-0.16, 0.15, 0.17)
        parts.append(loft(dome, gore(0.15), "head", 6, arc=(25, 130)))
    return parts


def _trunk(look: Look, costume: Costume, skin: str) -> list[Surface]:
    girth = costume.girth
    if "cuirass" in look.armour:
        parts = costumes.cuirass(dye(look.colour), girth)
    else:
        parts = body.torso(costume.tunic or body.muscles(skin), girth)
    waist = 1 + (girth - 1) * 1.1
    parts += (
        body.skirt(costume.kilt, costume.kilt_length, max(girth, 1)) + body.belt(waist) + list(costume.extras)
    )
    if harm_to(look, "chink"):
        parts += body.torso(gore(0.5), girth + 0.12)
    if harm_to(look, "groin"):
        parts += body.skirt(gore(0.4), costume.kilt_length, max(girth, 1) + 0.06)
    return parts


def _arm(look: Look, costume: Costume, skin: str, side: str) -> list[Surface]:
    harm, girth = harm_to(look, ARMS[side]), 1 + (costume.girth - 1) * 0.7
    if harm == "severed":
        return stump(f"arm.{side}", skin, 0.17, 0.095 * girth)
    sleeve, extra = costume.sleeves, []
    if "guards" in look.armour and side == costume.guarded_arm:
        girth *= 1.1
        sleeve = bands("steel", 3)
        if costume.shoulder_guard:
            sleeve, extra = bands(dye(look.colour), 3, 0, "linen"), costumes.shoulder_guard()
    cuff = Texture(skin, 1, 8).paint(np.s_[5:7], dye(look.colour))
    parts = body.upper_arm(side, sleeve or skin, girth) + body.forearm(side, sleeve or cuff, girth) + extra
    hand = harm_to(look, "hand") if side == "R" else None
    parts += body.fist(side, "blood" if hand else skin, 0.6 if hand == "severed" else girth)
    if harm:
        parts += body.upper_arm(side, gore(0.45), girth + 0.08)
    if harm in ("grave", "broken") or hand:
        parts += body.forearm(side, gore(0.4), girth + 0.1)
    return parts


def _leg(look: Look, costume: Costume, skin: str, side: str) -> list[Surface]:
    harm, girth = harm_to(look, LEGS[side]), 1 + (costume.girth - 1) * 0.5
    if harm == "severed":
        return stump(f"thigh.{side}", skin, 0.33, 0.11 * girth)
    calf, cover = girth, costume.trousers or body.laces(skin)
    if costume.trousers:
        calf *= 1.1
    if "guards" in look.armour:
        calf, cover = girth * 1.16, Texture(costume.guard_metal, 1, 12).paint(np.s_[[3, 11]], "leather")
    parts = body.thigh(side, costume.trousers or skin, girth) + body.shin(side, cover, calf) + body.foot(side)
    parts += body.breeches(side, costume.kilt, min(costume.kilt_length, 0.22) * 0.85, girth)
    if harm:
        parts += body.thigh(side, gore(0.58), girth + 0.07) + body.shin(side, gore(0.1), calf + 0.08)
    if harm in ("grave", "broken"):
        parts += body.thigh(side, gore(0.25), girth + 0.09) + body.shin(side, gore(0.45), calf + 0.1)
    return parts


def _stowed(name: str, place: int, look: Look, girth: float) -> list[Surface]:
    """Short things hang at his hips, and long or broad ones on his back."""
    kind, out = items.item(name).kind, SIDES["RL"[place % 2]]
    back = -0.17 * girth - 0.03
    if kind in ("dagger", "sword"):
        bone, at, turn = (
            "pelvis",
            (out * 0.24 * girth, 0.07, 0.14),
            basis((out * 0.22, -0.5, -1), (0, 1, 0)) * 0.85,
        )
    elif kind in ("axe", "hatchet"):
        bone, at, turn = "pelvis", (out * 0.25 * girth, -0.08, -0.2), basis((0, 0.25, 1), (0, -1, 0)) * 0.85
    elif kind == "net":
        bone, at, turn = "pelvis", (out * 0.22 * girth, -0.08, 0.1), np.eye(3) * 0.5
    elif kind in ("shield", "bow"):
        bone, at, turn = (
            "chest",
            (0, back - (kind == "bow") * 0.1, 0.28),
            basis((0, -1, 0), (0.2, 0, 1)) * 0.9,
        )
    else:
        bone, at, turn = (
            "chest",
            (0.06 - place * 0.07, back, 0.25),
            basis((-0.36 - place * 0.14, -0.05, 1), (1, 0, 0)),
        )
    model = items.model(name, dye(look.colour), look.costume)
    if kind in ("dagger", "sword"):
        model = (*model[1:], items.scabbard(items.item(name).length))
    # A stowed bow has no hand on its string.
    return [Surface(part.points, part.finish, bone, part.uv).moved(at, turn) for part in model]


def _thrown_net() -> list[Surface]:
    rings = [
        (0.98, 0.02, 0.02, 0.04),
        (0.88, 0.24, 0.26, 0.04),
        (0.5, 0.4, 0.36, 0.06),
        (0.1, 0.46, 0.46, 0.1),
        (-0.42, 0.5, 0.48, 0.14),
    ]
    return items.weighted(loft(rings, items.netting(11, 6), "chest", 16, folds=0.08))
