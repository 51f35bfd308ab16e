"""Animations of walking, turning and handling kit."""

import math

from game.engine.theme import TEXT, Colour
from game.engine.timestep import STEP
from game.figures.clips import FALLS
from game.grid.terrain import Tile
from game.rules.arena import events as e
from game.rules.arena.terms import Hand, Part
from game.stage.arena import sounds
from game.stage.arena.actor import Actor, bearing, centre
from game.stage.arena.idle_poses import lies
from game.stage.arena.stage import Stage
from game.stage.presenter import Script

_STEPS_A_METRE = {"walk": 13, "run": 7, "knocked": 6}


def pause(steps: int) -> Script:
    yield steps * STEP


def still(stage: Stage) -> Script:
    """Walkers stop, and everyone finishes what he is doing."""
    for actor in stage.actors:
        if not actor.busy:
            actor.rest()
    while any(actor.busy for actor in stage.actors):
        yield STEP


def until_impact(actor: Actor) -> Script:
    while not actor.past_impact:
        yield STEP


def say(stage: Stage, who: int, text: str, colour: Colour = TEXT, size: int = 19) -> None:
    actor = stage.actors[who]
    low = lies(stage.bout, stage.bout.fighters[who]) and (actor.past_impact or actor.acting not in FALLS)
    stage.effects.say(text, actor.place, colour, size, 60 if low else 112)


def carry(stage: Stage, actor: Actor, to: Tile, dust: int = 0) -> Script:
    """He gets there at his clip's impact, so his feet keep time even if a frame is late."""
    (x, y), (to_x, to_y) = actor.place, centre(to)
    stage.follow((to_x, to_y))
    while not actor.past_impact:
        share = actor.progress * (2 - actor.progress)
        actor.place = x + (to_x - x) * share, y + (to_y - y) * share
        stage.effects.dust(actor.place, dust)
        yield STEP
    actor.place = to_x, to_y


def _glide(stage: Stage, actor: Actor, to: Tile, gait: str) -> Script:
    (x, y), (to_x, to_y) = actor.place, centre(to)
    steps = max(1, round(_STEPS_A_METRE[gait] * math.hypot(to_x - x, to_y - y) ** 0.6))
    stage.follow((to_x, to_y))
    stage.effects.dust(actor.place, 2 if gait == "walk" else 6)
    for step in range(1, steps + 1):
        actor.place = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
        yield STEP


def stride(stage: Stage, who: int, to: Tile, gait: str) -> Script:
    actor = stage.actors[who]
    while actor.busy:
        yield STEP
    actor.toward = bearing(actor.place, centre(to))
    actor.act(gait)
    sounds.stride(stage, who, gait)
    man, start = stage.bout.fighters[who], actor.place
    yield from _glide(stage, actor, to, gait)
    limp = 1 if man.harm(Part.RIGHT_LEG) else -1 if man.harm(Part.LEFT_LEG) else 0
    stage.tracks.walk(start, actor.place, limp, man.bleeding)


def reel(stage: Stage, who: int, path: tuple[Tile, ...]) -> Script:
    actor = stage.actors[who]
    if actor.acting not in FALLS:
        actor.act("lie hit" if stage.bout.fighters[who].prone else "knocked")
    for tile in path:
        start = actor.place
        yield from _glide(stage, actor, tile, "knocked")
        stage.tracks.skid(start, actor.place)


def come_down(stage: Stage, actor: Actor, dead: bool = False) -> None:
    """As the fall that he has begun reaches the sand, he raises dust and leaves his shape in it.

    The dead fall on their faces, and the living on their backs.
    """
    east, south = actor.toward
    way = (east, south) if dead else (-east, -south)

    def land() -> None:
        stage.tracks.body(actor.place, way)
        if dead:
            stage.effects.pool(actor.spot("chest")[0], 24)
        for part in ("head", "belly", "left leg"):
            stage.effects.dust(actor.spot(part)[0], 7)

    actor.at_impact(land)


def handle(stage: Stage, event: e.Event) -> Script:
    """Up to the moment when the thing changes hands."""
    match event:
        case e.Drew(who, _, hand):
            clip = "draw"
        case e.Sheathed(who, hand):
            clip = "sheathe"
        case e.Dropped(who, hand):
            clip = "drop"
        case e.PickedUp(who, place, hand):
            clip, lying = "pick up", centre(stage.bout.sand[place].at)
            if lying != stage.actors[who].place and not stage.bout.fighters[who].helpless:
                stage.actors[who].toward = bearing(stage.actors[who].place, lying)
        case e.Notched(who):
            clip, hand = "notch", Hand.MAIN
        case e.Untangled(who, _, cut):
            clip, hand = "cut net" if cut else "untangle", Hand.MAIN
            sounds.untangle(stage, who, cut)
        case e.Released(who):
            clip, hand = "let go", Hand.MAIN
        case _:
            return
    actor = stage.actors[who]
    if stage.bout.fighters[who].prone:
        actor.act("lie use")
    else:
        keep_look = clip in ("notch", "untangle", "cut net")
        actor.act(clip, low=actor.low, left=hand is Hand.OFF, keep_look=keep_look)
    yield from until_impact(actor)
