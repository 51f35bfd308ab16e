"""Animations of taking a guard, and of appeals to the crowd."""

import math

from game.engine.theme import GOLD, GREEN
from game.engine.timestep import STEP
from game.figures.sprites import missile_sprite
from game.grid.facing import Arc
from game.narration.arena.wording import signed
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Guard, Hand
from game.stage.arena import sounds
from game.stage.arena.animations.movement import pause, say, until_impact
from game.stage.arena.stage import Missile, Stage
from game.stage.particles import VIGOUR
from game.stage.presenter import Script

_GUARDS = {
    Guard.PARRY: ("take parry", "Parrying"),
    Guard.GIVE_GROUND: ("take ground", "Giving ground"),
    Guard.TAUNT: ("take taunt", "Taunting"),
}
"""The clip in which he takes each, and the word over him."""
_STANDS = 3.5, -3.0, 190
"""Where a weapon is thrown from: metres to the side of him and to the south, and art pixels up."""
_HAND = 100
"""Art pixels from the sand to a raised hand."""
_HEADINGS = range(0, 16, 2)


def rally(stage: Stage, who: int) -> Script:
    man, actor = stage.bout.fighters[who], stage.actors[who]
    sounds.rally(stage, who)
    if man.grappling:
        yield from pause(20)
    else:
        actor.act("lie use" if man.prone else "rally")
        yield from until_impact(actor)


def catch(stage: Stage, gifted: e.Gifted) -> Script:
    """The weapon tumbles down from the stands, and reaches him at his clip's impact."""
    who, shape = gifted.fighter, gifted.item.shape
    man, actor = stage.bout.fighters[who], stage.actors[who]
    actor.sprites.foresee((missile_sprite, shape, heading, 0) for heading in _HEADINGS)
    actor.act("lie use" if man.prone else "catch", left=gifted.hand is Hand.OFF)
    sounds.gift(stage, who)
    (x, y), (aside, south, top) = actor.place, _STANDS
    aside *= -1 if x < stage.bout.grid.width / 2 else 1
    hand, heading = _HAND / 3 if man.prone else _HAND, 0
    while not actor.past_impact:
        left = 1 - actor.progress
        turned = (12 - _HEADINGS[int(left * 1.5 * len(_HEADINGS)) % len(_HEADINGS)]) % 16
        heading = turned if actor.sprites.ready([(missile_sprite, shape, turned, 0)]) else heading
        height = hand + (top - hand) * left + 50 * math.sin(math.pi * left)
        stage.missile = Missile(shape, heading, (x + aside * left, y + south * left), height)
        yield STEP
    stage.missile = None


def react(stage: Stage, before: Bout, event: e.Event) -> None:
    match event:
        case e.Guarded(who, guard) if guard:
            clip, word = _GUARDS[guard]
            stage.actors[who].act(clip)
            say(stage, who, word)
            stage.rouse(0.5 * (guard is Guard.TAUNT))
        case e.Guarded(who):
            # A parry that is spent on a riposte needs no word.
            if stage.actors[who].struck_in is not Arc.FRONT:
                say(stage, who, "Guard broken", GOLD)
            elif before.fighters[who].guard is Guard.GIVE_GROUND:
                say(stage, who, "No room", GOLD)
        case e.Rallied(who, regained):
            say(stage, who, "Second wind", GREEN)
            say(stage, who, signed(regained), GREEN, 34)
            stage.effects.updraught(stage.actors[who].place, VIGOUR, 40)
            stage.rouse(0.7)
        case e.Gifted(who, item):
            say(stage, who, f"{item.name.capitalize()}!", GOLD)
            stage.rouse(0.5)
