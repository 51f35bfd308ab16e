"""What the hoplite chooses to do, and his own dice."""

import numpy as np

from game.figures.closeup import poses
from game.figures.closeup.drawing import Stance
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.hoplite.events import Chose, PassedSpear, Reranked, Threw, Throw
from game.rules.phalanx.terms import Choice
from game.stage.closeup import blows
from game.stage.closeup.acts import Held, Key
from game.stage.closeup.men import ahead_of
from game.stage.closeup.ranks import close_up, is_his, set_loops
from game.stage.closeup.rout import drop_shield
from game.stage.closeup.stage import Cast, Script, Stage
from game.stage.cues import Cue

BEARINGS = {
    Choice.STRIKE_HIGH: "high",
    Choice.STRIKE_LOW: "low",
    Choice.COVER: "cover",
    Choice.LEAN: "shove",
    Choice.PUSH: "heave",
    Choice.PASS_SPEAR: "guard",
    Choice.DRAG: "shields up",
    Choice.STEP_UP: "guard",
    Choice.THRUST: "high",
    Choice.STEADY: "call",
    Choice.BREATHE: "pant",
    Choice.STAND: "defy",
    Choice.GO_BACK: "back",
    Choice.FLEE: "flee",
    Choice.PURSUE: "run",
    Choice.KEEP_PLACE: "cheer",
    Choice.STRIP: "strip",
}
"""The loop that each choice puts him in."""


def choose(stage: Stage, chose: Chose) -> Script:
    men, hero, choice = stage.men, stage.hero, chose.choice
    stage.bearing = men.doing[hero] = BEARINGS[choice]
    here, ahead = men.places[hero], ahead_of(stage.heading)
    if choice is Choice.FLEE:
        stage.speaker.play(Cue.DROP)
        yield from drop_shield(stage)
    elif choice in (Choice.GO_BACK, Choice.STAND, Choice.PURSUE):
        men.loose[hero] = True
        friends = stage.battle.hoplite.friends if stage.battle.hoplite and choice is Choice.GO_BACK else ()
        band = [hero, *(it for it in friends if not men.dead[it])]
        set_loops(stage, band, stage.bearing)
        men.headings[band] = stage.heading
        metres = {Choice.GO_BACK: -2.5, Choice.STAND: 0, Choice.PURSUE: 5}[choice]
        beside = np.outer((0, -1, 1, -2)[: len(band)], ahead_of(stage.heading + 90))
        men.send(band, here + beside + ahead * metres, 1.6)
        stage.speaker.play(Cue.BACKSTEP if choice is Choice.GO_BACK else Cue.WAR_CRY, 0.7)
        yield 1.6
        set_loops(stage, band, "guard")
        stage.bearing = "guard"
    else:
        if choice is Choice.COVER:
            men.send([hero], men.bound_for(hero) + ahead_of(stage.heading - 90) * 0.25, 0.3)
        stage.speaker.play({Choice.STEADY: Cue.RALLY, Choice.PUSH: Cue.HEAVE}.get(choice, Cue.GUARD))
        yield from stage.until_drawn(it for it in stage.painter.needs(stage.view()) if it.who.fine)
        yield 0.7


def throw(stage: Stage, threw: Threw) -> Script:
    men, hero = stage.men, stage.hero
    if threw.throw in (Throw.OPENING, Throw.GUARD) and threw.other is not None:
        yield from blows.turn_to(stage, threw.other)
    if threw.throw in (Throw.OPENING, Throw.GUARD) and not threw.came_about and threw.other is not None:
        yield from blows.feint(
            stage, *((hero, threw.other) if threw.throw is Throw.OPENING else (threw.other, hero))
        )
    elif threw.throw is Throw.ARROW and threw.came_about:
        men.doing[hero] = "shields up"
        mark = np.append(men.places[hero], 1.6)
        stage.debris.arrow(mark + np.append(ahead_of(stage.heading) * 14, 3), mark, men.now, 0.7, 0)
        yield 0.7
        stage.speaker.play(Cue.SHIELD)
        stage.tremor, men.arrows[hero] = 9, min(3, men.arrows.get(hero, 0) + 1)
    elif threw.throw in (Throw.HEAVE, Throw.VOICE) and threw.came_about:
        stage.speaker.play(Cue.WAR_CRY if threw.throw is Throw.VOICE else Cue.HEAVE, 0.6)
        stage.tremor = 5
        yield 0.3


def pass_spear(stage: Stage, passed: PassedSpear, after: Battle) -> Script:
    men, giver, taker = stage.men, passed.giver.man, passed.taker.man
    if stage.hero in (giver, taker):
        reaching = poses.guard("unarmed")._replace(
            twist=-45, glance=-70, hand=(0.45, -0.45, 0.55), aim=(0, 1, 0.6)
        )
        keys = [
            Key(0.4, Held(Stance(poses.PASSING), 0.1), Held(Stance(reaching, men.man(taker).weapon.word))),
            Key(0.3),
            Key(0.1, Held(Stance(poses.PASSING, "unarmed"), 0.1), Held(Stance(reaching))),
            Key(0.4, Held(Stance(poses.guard("sword"), "sword")), Held(Stance(poses.guard("spear")))),
        ]
        stage.speaker.play(Cue.DRAW, after=0.9)
        yield from stage.play(Cast(giver, taker), keys)
    stage.form(after, 0.3)


def rerank(stage: Stage, reranked: Reranked, after: Battle) -> Script:
    men, hero, other = stage.men, stage.hero, reranked.post.man
    if reranked.rank > reranked.post.rank and is_his(stage) and not men.dead[hero]:
        ahead = ahead_of(stage.heading)
        lane = men.bound_for(other) + ahead_of(stage.heading + 90) * 0.7
        stage.painter.leads = [hero, other]
        men.doing[hero] = "advance"
        men.send([hero, other], np.stack([lane - ahead * 1.1, lane]), 0.7)
        yield 0.7
        men.doing[hero], men.doing[other] = "drag", "dragged"
        stage.low = True
        stage.speaker.play(Cue.SKID)
        men.send([hero, other], men.bound_for([hero, other]) - ahead * 2, 1.6)
        yield 1.6
        stage.low, stage.bearing = False, ""
    yield from close_up(stage, after, 1.0)
