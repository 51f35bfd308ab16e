"""Animations of turning round, giving ground, and being pushed, thrown or slammed."""

from collections.abc import Sequence

from game.engine.theme import GOLD, RED
from game.figures.clips import FALLS
from game.grid.facing import Arc, arc
from game.grid.terrain import Fixture, Tile
from game.rules.arena import events as e
from game.stage.arena import sounds
from game.stage.arena.actor import bearing, centre
from game.stage.arena.animations.movement import carry, come_down, pause, reel, say
from game.stage.arena.stage import Stage
from game.stage.particles import EMBERS, RUBBLE
from game.stage.presenter import Script


def turn(stage: Stage, turned: e.Turned, coming: Sequence[e.Event]) -> Script:
    """A man who is struck from a flank is seen to take the blow first."""
    who = turned.fighter
    man, actor = stage.bout.fighters[who], stage.actors[who]
    if man.grappling:
        return
    flanked = arc((0, 0), bearing((0, 0), actor.toward), turned.facing) is not Arc.FRONT
    if flanked and who != stage.bout.turn.fighter:
        yield from pause(6 if _has(coming, e.Staggered) else 16)
        if not man.prone:
            actor.wheel(turned.facing)
            sounds.footwork(stage, who)
            yield from carry(stage, actor, man.at, dust=1)
    actor.toward = turned.facing


def give_ground(stage: Stage, gave: e.GaveGround) -> Script:
    actor = stage.actors[gave.fighter]
    actor.prepare("backstep")
    yield from pause(7)
    say(stage, gave.fighter, "Gives ground")
    stage.effects.dust(actor.place, 8)
    # Two springs, unless he has only a metre to go.
    for tile in dict.fromkeys((gave.path[(len(gave.path) - 1) // 2], gave.path[-1])):
        yield from _move(stage, gave.fighter, "backstep", tile)
        stage.effects.dust(actor.place, 6)


def follow(stage: Stage, who: int, to: Tile) -> Script:
    stage.actors[who].toward = bearing(stage.actors[who].place, centre(to))
    yield from _move(stage, who, "advance", to)


def push(stage: Stage, pushed: e.Pushed, coming: Sequence[e.Event]) -> Script:
    who, path, bout = pushed.fighter, pushed.path, stage.bout
    man, actor, pusher = bout.fighters[who], stage.actors[who], stage.actors[bout.turn.fighter]
    end = path[-1] if path else man.at
    slam = coming[0] if coming and isinstance(coming[0], e.Slammed) else None
    if slam and not man.prone:
        actor.prepare(_slam_clip(end, slam))
    if pusher.acting == "hurl":
        pusher.toward = bearing(pusher.place, centre(end))
        pusher.act("fling")
        sounds.footwork(stage, bout.turn.fighter)
        yield from _move(stage, who, "flung", end)
    elif pushed.driven and path and not man.prone:
        pusher.prepare("advance")
        yield from _move(stage, who, "driven", end, dust=2)
    else:
        yield from reel(stage, who, path)
        # With his back to the wall already, the blow and the slam are still two beats.
        yield from pause(5 if slam and not path else 0)


def react(stage: Stage, event: e.Event, coming: Sequence[e.Event]) -> None:
    match event:
        case e.Staggered(who) if not stage.bout.fighters[who].prone:
            if not stage.bout.fighters[who].grappling:
                stage.actors[who].act("stagger")
            if not _has(coming, e.Slammed):
                say(stage, who, "Staggered", GOLD)
        case e.Slammed():
            _slam(stage, event)
        case e.GroundChanged(fixtures) if Fixture.OPEN_TRAPDOOR in dict(fixtures).values():
            stage.camera.tremor = 3


def _has(coming: Sequence[e.Event], kind: type[e.Event]) -> bool:
    return any(isinstance(event, kind) for event in coming)


def _move(stage: Stage, who: int, clip: str, to: Tile, dust: int = 0) -> Script:
    actor = stage.actors[who]
    start = actor.place
    actor.act(clip)
    sounds.footwork(stage, who)
    if clip in FALLS:
        come_down(stage, actor)
    yield from carry(stage, actor, to, dust)
    if clip == "driven":
        stage.tracks.skid(start, actor.place)
    elif clip not in FALLS:
        stage.tracks.walk(start, actor.place, 0, stage.bout.fighters[who].bleeding)


def _slam_clip(at: Tile, slam: e.Slammed) -> str:
    return "tossed" if slam.into == at else "slammed"


def _slam(stage: Stage, slam: e.Slammed) -> None:
    who, effects = slam.fighter, stage.effects
    man, actor = stage.bout.fighters[who], stage.actors[who]
    (x, y), (to_x, to_y) = actor.place, centre(slam.into)
    met = (x + to_x) / 2, (y + to_y) / 2
    if not man.prone:
        actor.act(_slam_clip(man.at, slam))
        come_down(stage, actor)
    elif actor.acting not in FALLS:
        actor.act("lie hit")
    if stage.bout.grid.fixture(slam.into) in (Fixture.FIRE, Fixture.BRAZIER):
        say(stage, who, "Burnt!", RED, 26)
        effects.updraught(met, EMBERS, 60)
    elif slam.into == man.at:
        say(stage, who, "Spiked!", RED, 26)
        effects.spray(met, RUBBLE, 16, 12)
    else:
        say(stage, who, "Slammed!", GOLD, 26)
        effects.spray(met, RUBBLE, 36)
    effects.dust(met, 30)
    stage.frozen, stage.camera.tremor = 10, 10
    stage.rouse(0.8)
