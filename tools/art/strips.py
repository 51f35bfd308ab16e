"""Save frame strips of every animation, and sheets of the types, wounds, items and icons.

python -m tools.strips OUTDIR [SHEET ...]
"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.figures import sprites
from game.figures.clips import CLIPS, STANCES
from game.figures.contact import mark_on
from game.figures.icons import SUBJECTS
from game.figures.items import ITEMS
from game.figures.pose_choice import BLOWS
from game.figures.pose_for_camera import TILE
from game.figures.sprite_spec import Harm, Look, Shot, Sprite
from game.stage.arena.actor import look_of
from game.storage.content import load_content
from tools.art import closeup_strips

SAND, PANEL = "#d3b07c", "#3a2a34"
COMPASS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)


def _types() -> dict[str, Look]:
    content = load_content()
    looks = {
        name: look_of(content.equip(name, 1, (0, 0), name, kind.build))
        for name, kind in content.types.items()
    }
    looks["sagittarius"] = replace(looks["sagittarius"], notched=True)
    return looks | {"plain": Look("plain", main="sword")}


TYPES = _types()
FOE = replace(TYPES["plain"], colour="blue", main="dagger")
PARTNERS = {"seize": "idle", "let go": "idle", "hurl": "hurled", "hold": "held"} | dict.fromkeys(
    ("hold punch", "break", "choke", "gouge"), "held hit"
)
"""What the other man does during each of the holder's clips."""
ACTORS = {"shoot": "sagittarius", "notch": "sagittarius", "throw": "veles", "expose": "sicarius"}
ENDS_IN = {
    "take parry": "parrying",
    "take ground": "giving ground",
    "take taunt": "taunting",
} | dict.fromkeys(("stagger", "driven"), "staggered")

Cell = Sequence[tuple[Sprite, tuple[int, int]]]
"""Sprites from back to front, each with where it stands."""
Row = tuple[str, Sequence[Cell]]


def alone(sprite: Sprite) -> Cell:
    return [(sprite, (0, 0))]


def pair(shot: Shot, foe: Look, clip: str, frame: int = 0) -> Cell:
    columns, rows = shot.toward
    other = sprites.draw(Shot(foe, clip, frame, (-columns, -rows))), (columns * TILE[0], rows * TILE[1])
    own = sprites.draw(shot), (0, 0)
    return [own, other] if rows > 0 and clip != "lie" else [other, own]


def strip(look: Look, clip: str, left: bool = False) -> Row:
    frames, look = [], replace(look, netted=clip in ("untangle", "cut net"))
    for frame in range(CLIPS[clip].frames):
        shot = Shot(look, clip, frame, (2, 0) if look.main in ("spear", "trident") else (1, 0), left=left)
        shot = replace(shot, stance=ENDS_IN.get(clip, ""))
        if clip in PARTNERS:
            partner, since = PARTNERS[clip], frame - (CLIPS[clip].impact or 0)
            if partner == "held hit":
                frames.append(pair(shot, FOE, partner if since >= 0 else "held", max(since, 0)))
            else:
                frames.append(pair(shot, FOE, "held" if clip == "seize" and since >= 0 else partner, frame))
        else:
            frames.append(alone(sprites.draw(shot)))
    return f"{look.costume}: {clip}", frames


def types() -> Iterable[Row]:
    for colour, toward in (("red", (1, 0)), ("blue", (-1, 0)), ("red", (0, 1)), ("blue", (1, -1))):
        looks = [replace(look, colour=colour) for look in TYPES.values()]
        yield colour, [alone(sprites.draw(Shot(look, "idle", 0, toward))) for look in looks]


def facings() -> Iterable[Row]:
    for name, look in TYPES.items():
        yield name, [alone(sprites.draw(Shot(look, "idle", 0, toward))) for toward in COMPASS]


def stances() -> Iterable[Row]:
    for clip in STANCES:
        yield clip, [alone(sprites.draw(Shot(look, clip))) for look in TYPES.values()]
        yield "", [alone(sprites.draw(Shot(TYPES["murmillo"], clip, 0, toward))) for toward in COMPASS]


def blows(name: str) -> Iterable[Row]:
    return (strip(TYPES[name], clip) for clip in ("basic", "aggressive", "restrained", "targeted", "charge"))


def clips(names: Sequence[str]) -> Iterable[Row]:
    for clip in names:
        yield strip(TYPES[ACTORS.get(clip, "pancratiast" if clip in PARTNERS else "murmillo")], clip)
        if clip == "throw":
            yield strip(TYPES["retiarius"], clip, left=True)
            yield strip(replace(TYPES["gallus"], main="throwing axe"), clip)


def contact() -> Iterable[Row]:
    for name, clip, metres, foe in (
        ("murmillo", "basic", 1, "idle"),
        ("gallus", "aggressive", 1, "idle"),
        ("retiarius", "basic", 2, "idle"),
        ("hoplomachus", "basic", 1, "idle"),
        ("malleator", "aggressive", 1, "lie"),
        ("pancratiast", "hold", 1, "held"),
    ):
        at = partial(Shot, TYPES[name], clip, CLIPS[clip].impact or 0, low=foe == "lie")
        yield f"{name}: {clip}", [pair(at((x * metres, y * metres)), FOE, foe) for x, y in COMPASS]


def marks() -> Iterable[Row]:
    for name, metres, part, foe in (
        ("murmillo", 1, "head", "idle"),
        ("gallus", 1, "left leg", "idle"),
        ("retiarius", 2, "weapon arm", "idle"),
        ("malleator", 1, "head", "lie"),
        ("murmillo", 1, "blade", "deflect"),
    ):
        at = partial(Shot, TYPES[name], "targeted", CLIPS["targeted"].impact or 0, low=foe == "lie")
        shots = (
            at((x * metres, y * metres), mark=mark_on(Shot(FOE, foe, 1, (-x, -y)), part)) for x, y in COMPASS
        )
        yield f"{name}: {part}", [pair(shot, FOE, foe, 1) for shot in shots]


def grounded() -> Iterable[Row]:
    for name, clip in (
        ("hoplomachus", "lie"),
        ("malleator", "lie"),
        ("gallus", "death"),
        ("sagittarius", "death prone"),
        ("retiarius", "kneel"),
    ):
        last = CLIPS[clip].frames - 1
        yield f"{name}: {clip}", [alone(sprites.draw(Shot(TYPES[name], clip, last, way))) for way in COMPASS]


def wounds() -> Iterable[Row]:
    harms: list[tuple[str, Harm]] = [
        ("weapon arm", "wounded"),
        ("weapon arm", "grave"),
        ("left leg", "grave"),
        ("shield arm", "broken"),
        ("shield arm", "severed"),
    ]
    harms += [(part, "wounded") for part in ("right leg", "head", "eyes", "hand", "groin", "chink")]
    for name in ("plain", "murmillo"):
        looks = [replace(TYPES[name], off=None, harm=(harm,)) for harm in harms]
        looks.append(replace(TYPES[name], netted=True))
        cells = [alone(sprites.draw(Shot(look, "idle", 0, (1, 1)))) for look in looks]
        maimed = replace(TYPES[name], harm=(("right leg", "severed"),))
        yield name, [*cells, alone(sprites.draw(Shot(maimed, "lie")))]
    yield strip(replace(TYPES["plain"], harm=(("right leg", "wounded"),)), "walk")
    yield strip(
        replace(TYPES["plain"], main=None, off="sword", harm=(("weapon arm", "severed"),)), "basic", True
    )
    yield "diagram", [alone(sprites.body_diagram(84, (harm,))[0]) for harm in harms]


def things() -> Iterable[Row]:
    names = [*ITEMS, "arrow", "arm", "leg"]
    yield "on the sand", [alone(sprites.item_sprite(name, "red", turn)) for turn, name in enumerate(names)]
    for name in ("arrow", "javelin", "throwing axe", "net"):
        yield name, [alone(sprites.missile_sprite(name, heading, heading % 4)) for heading in range(12)]


def cards() -> Iterable[Row]:
    yield "portraits", [alone(sprites.portrait(look, 84)) for look in TYPES.values()]
    yield "", [alone(sprites.portrait(replace(FOE, variant=variant), 84)) for variant in range(8)]
    for name in ("murmillo", "retiarius"):
        icons = [alone(sprites.icon(action, TYPES[name], (52, 44))) for action in SUBJECTS]
        yield ", ".join(list(SUBJECTS)[:14]), icons[:14]
        yield ", ".join(list(SUBJECTS)[14:]), icons[14:]


def showcases() -> Iterable[Row]:
    cells = [alone(sprites.showcase(look, 260)) for look in TYPES.values()]
    return [("", cells[start : start + 4]) for start in range(0, len(cells), 4)]


def sheets() -> dict[str, Callable[[], Iterable[Row]]]:
    named = {
        sheet.__name__: sheet
        for sheet in (types, facings, stances, contact, marks, grounded, wounds, things, cards, showcases)
    }
    fighters = ("murmillo", "hoplomachus", "retiarius", "gallus", "malleator", "sicarius", "pancratiast")
    others = [
        clip
        for clip in CLIPS
        if clip not in BLOWS or clip in ("riposte", "punch", "kick", "expose", "lie attack")
    ]
    return {
        **named,
        **{f"blows-{name}": partial(blows, name) for name in fighters},
        **{f"clips-{at // 8 + 1}": partial(clips, others[at : at + 8]) for at in range(0, len(others), 8)},
    }


def compose(rows: Iterable[Row], ground: str) -> Image.Image:
    """Each row shares one baseline, and each cell is as wide as what is solid in it."""
    lines = []
    for label, cells in rows:
        canvases = [_flatten(cell) for cell in cells]
        solid = [canvas.getchannel("A").point(lambda alpha: alpha // 128).getbbox() for canvas in canvases]
        boxes = [box or (0, 0, 1, 1) for box in solid]
        top, bottom = min(box[1] for box in boxes) - 12, max(box[3] for box in boxes) + 3
        spans = zip(canvases, boxes, strict=True)
        lines.append((label, [canvas.crop((box[0] - 3, top, box[2] + 3, bottom)) for canvas, box in spans]))
    width = max(sum(image.width for image in images) for _, images in lines)
    sheet, y = Image.new("RGBA", (width, sum(images[0].height for _, images in lines)), ground), 0
    for label, images in lines:
        x = 0
        for image in images:
            sheet.alpha_composite(image, (x, y))
            x += image.width
        ImageDraw.Draw(sheet).text((2, y), label, "black" if ground == SAND else "white")
        y += images[0].height
    return sheet.resize((sheet.width * 2, sheet.height * 2), Image.Resampling.NEAREST)


def _flatten(cell: Cell) -> Image.Image:
    canvas = Image.new("RGBA", (640, 560))
    for sprite, (x, y) in cell:
        image = Image.frombytes("RGBA", sprite.size, sprite.rgba)
        canvas.alpha_composite(image, (280 + x + sprite.offset[0], 340 + y + sprite.offset[1]))
    return canvas


def _composed(name: str) -> Image.Image:
    return compose(sheets()[name](), PANEL if name == "cards" else SAND)


def main() -> None:
    available = {name: partial(_composed, name) for name in sheets()} | closeup_strips.sheets()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outdir", type=Path)
    parser.add_argument("sheet", nargs="*", help=f"any of: {', '.join(available)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.sheet) - set(available):
        parser.error(f"no such sheet: {', '.join(sorted(unknown))}")
    arguments.outdir.mkdir(parents=True, exist_ok=True)
    for name in arguments.sheet or available:
        path = arguments.outdir / f"{name}.png"
        available[name]().save(path)
        print(path)


if __name__ == "__main__":
    main()
