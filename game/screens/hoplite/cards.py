"""The card of the man who is lived as, and that of the man opposite."""

from collections.abc import Iterator

from game.engine.theme import BRASS, DIM, FAINT, GOLD, GREEN, INK, RED, TEXT, Colour, mix
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen, surface_of
from game.engine.widgets.standard import label, panel, prose
from game.engine.widgets.widget import face
from game.figures.sprite_spec import Sprite
from game.narration.english import capital, commas
from game.narration.hoplite import fortune
from game.narration.hoplite.outlook import Outlook
from game.narration.numbers import number
from game.rules.phalanx.battle import Battle, Kit
from game.rules.phalanx.positions import Spot, find
from game.rules.phalanx.terms import Build, Cuirass, Height, Helmet, Weapon
from game.screens.base import App
from game.stage.closeup.portraits import portrait
from game.stage.phalanx import colours

WIDTH, _FACE = 244, 84
_WEAPONS = {Weapon.SPEAR: "Spear", Weapon.SWORD: "Sword", Weapon.UNARMED: "Bare hands"}
_HELMETS = {Helmet.CORINTHIAN: "Corinthian helmet", Helmet.PILOS: "pilos", Helmet.NONE: "bare head"}
_CUIRASSES = {Cuirass.BRONZE: "bronze cuirass", Cuirass.LINEN: "linen", Cuirass.NONE: "no cuirass"}


@face
def _likeness(pen: Pen, sprite: Sprite | None, ground: Colour, dead: bool) -> None:
    pen.gradient(pen.box, mix(ground, INK, 0.6), mix(ground, INK, 0.15))
    if sprite:
        pen.image(surface_of(sprite), pen.box)
    if dead:
        pen.shade(130, 190)
    pen.frame(pen.box, BRASS)


def _kit(kit: Kit, drunk: bool) -> str:
    body = (
        it.word for it in (kit.height, kit.build) if it is not Height.MIDDLING and it is not Build.MIDDLING
    )
    return capital(commas((*body, _HELMETS[kit.helmet], _CUIRASSES[kit.cuirass], *["drunk"] * drunk)))


def _man(app: App, battle: Battle, spot: Spot, place: str) -> Iterator[Node]:
    man, contingent = spot.man, battle.contingents[spot.contingent]
    sprite = portrait(app.sprites, battle, man.id, round(_FACE * app.window.scale))
    state = "Dead" if spot.dead else "Fled" if contingent.fled else "Wounded" if man.hurt else "Unhurt"
    facts = (
        label(man.name, 22, GOLD).sized(0, 25),
        label(place, 17, DIM).sized(0, 19),
        label(_WEAPONS[man.weapon], 18, TEXT if man.weapon is Weapon.SPEAR else RED).sized(0, 20),
        label(state, 18, DIM if state == "Unhurt" else RED).sized(0, 20),
    )
    look = _likeness(sprite, colours.ground(battle, contingent.side), spot.dead)
    yield row(look.sized(_FACE, _FACE), column(facts, gap=0).grown())
    yield prose(_kit(man.kit, man.drunk), 16, DIM)


def _place(his: Spot, friend: Spot, level: str) -> str:
    if his.rank is None or friend.rank is None or friend.rank == his.rank:
        return level
    return "Behind" if friend.rank > his.rank else "In front"


def _friends(battle: Battle, his: Spot, friends: tuple[int, int, int]) -> Iterator[Node]:
    spots = [find(battle, it) for it in friends]
    rows = [(_place(his, it, side), it) for it, side in zip(spots, ("Left", "Right", "File"), strict=True)]
    # He covers whoever is on his left now, and the choices name that man.
    left = None if his.dead else Outlook(battle, his.man.id).neighbours().get("left")
    if left and left.man.id not in friends:
        rows = [("Left", left), *(("Friend" if place == "Left" else place, it) for place, it in rows)]
    for place, spot in rows:
        state = "dead" if spot.dead else "wounded" if spot.man.hurt else ""
        name = label(spot.man.name, 17, FAINT if spot.dead else TEXT).sized(0).grown()
        yield row(
            label(place, 16, DIM).sized(62), name, label(state, 16, RED) if state else None, gap=2
        ).sized(height=19)


def own_card(app: App, battle: Battle, man: int) -> Node:
    spot, hoplite = find(battle, man), battle.hoplite
    city = capital(battle.contingents[spot.contingent].city)
    place = city if spot.rank is None else f"{city}, rank {spot.rank + 1}"
    more: list[Node] = []
    if hoplite and hoplite.man == man:
        winded = label("Winded", 17, RED) if hoplite.winded and not spot.dead else None
        name = row(
            label("Renown", 17, DIM).sized(62), label(number(hoplite.renown), 19, GOLD).grown(), winded, gap=2
        )
        more = [name.sized(height=21), column(_friends(battle, spot, hoplite.friends), gap=0)]
    return panel(_man(app, battle, spot, place), more, pad=(10,), gap=2)


def foe_card(app: App, battle: Battle, man: int) -> Node:
    spot = find(battle, man)
    return panel(_man(app, battle, spot, capital(battle.contingents[spot.contingent].city)), pad=(10,), gap=2)


def fortunes(battle: Battle, man: int, foe: int | None) -> Node | None:
    """How the fight seems to him to be going."""
    signs = [
        label(text, 17, {1: GREEN, 0: TEXT, -1: RED}[luck]).sized(0, 20)
        for text, luck in fortune.signs(Outlook(battle, man), foe)
    ]
    return panel(signs, pad=(10, 8), gap=0) if signs else None
