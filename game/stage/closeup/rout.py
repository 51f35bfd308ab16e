"""The rout of either side, and the end."""

from functools import partial

import numpy as np

from game.figures.closeup import poses
from game.figures.closeup.drawing import Stance
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.terms import Choice
from game.stage.closeup import shots
from game.stage.closeup.acts import Held, Key
from game.stage.closeup.men import ahead_of
from game.stage.closeup.ranks import is_his, is_opposite, mood, set_loops, standing
from game.stage.closeup.stage import Cast, Script, Stage
from game.stage.cues import Cue


def drop_shield(stage: Stage) -> Script:
    men, hero = stage.men, stage.hero
    men.loose[hero] = True
    weapon = men.man(hero).weapon.word
    flung = poses.struck(weapon)._replace(yaw=-60, glance=-70, off_hand=(-0.6, 0.3, 0.5))
    down = flung._replace(lean=20, off_hand=(-0.5, 0.35, -0.4), off_aim=(0, 0.4, 1))
    yield from stage.play(
        Cast(None, hero), [Key(0.2, None, Held(Stance(it, weapon, "shouting"))) for it in (flung, down)]
    )
    del men.tracks[hero]
    yield from _run(stage)


def _run(stage: Stage) -> Script:
    men, hero = stage.men, stage.hero
    men.loose[hero], men.headings[hero] = True, (stage.heading + 180) % 360
    stage.bearing = men.doing[hero] = "flee"
    men.shieldless.add(hero)
    men.send([hero], men.places[hero] - ahead_of(stage.heading) * 200, 60)
    yield from stage.cut(shots.AHEAD, stage.heading)
    yield 1.6


def _turn_and_run(stage: Stage, ids: list[int]) -> None:
    men = stage.men
    ids = [it for it in ids if men.doing[it] != "flee"]
    angles = np.radians(men.headings[ids] + (men.luck[ids, 1] - 0.5) * 24)
    delays = men.luck[ids, 2] * 0.9
    men.send(ids, men.places[ids] - np.stack([np.sin(angles), np.cos(angles)], -1) * 70, 19, delays)
    men.loose[ids], men.headings[ids] = True, (men.headings[ids] + 180) % 360
    set_loops(stage, ids, "flee")
    stage.cue(19, partial(_vanish, stage, ids))


def _vanish(stage: Stage, ids: list[int]) -> None:
    stage.men.present[[it for it in ids if it != stage.hero and not stage.men.dead[it]]] = False


def break_up(stage: Stage, contingent: int) -> Script:
    """The rear ranks go first. Those in front, and he and his friends, have yet to get away."""
    men, ids = stage.men, standing(stage, contingent)
    own = contingent == stage.spot.contingent
    seen = own or any(men.contingents[it.man] == contingent for it in stage.painter.sightings(stage.view()))
    staying = {stage.hero, *(stage.battle.hoplite.friends if stage.battle.hoplite else ())}
    _turn_and_run(stage, [it for it in ids if men.ranks[it] > 0 and it not in staying])
    rest = [it for it in ids if not men.loose[it]]
    set_loops(stage, rest, "waver")
    men.loose[rest] = True
    if seen:
        stage.bearing = ""
        stage.speaker.play(Cue.GASP if own else Cue.WAR_CRY)
        for loop in Cue.PANIC, Cue.RUSH:
            stage.speaker.hold(loop, 0.9, 6)
        stage.raise_dust(men.places[stage.front], 10, 4)
        yield 1.5


def flee(stage: Stage, contingent: int, after: Battle) -> Script:
    men, hero, hoplite = stage.men, stage.hero, after.hoplite
    own = contingent == stage.spot.contingent
    orderly = own and hoplite is not None and is_his(stage) and hoplite.last in (Choice.STAND, Choice.GO_BACK)
    band = {hero, *hoplite.friends} if hoplite and orderly else {hero}
    seen = any(men.contingents[it.man] == contingent for it in stage.painter.sightings(stage.view()))
    _turn_and_run(stage, [it for it in standing(stage, contingent) if it not in band])
    if own and not men.dead[hero]:
        stage.painter.leads = [hero]
        if orderly:
            living = [it for it in band if not men.dead[it]]
            set_loops(stage, living, "back")
            stage.bearing = "back"
            men.send(living, men.places[living] - ahead_of(stage.heading) * 80, 60)
            yield from stage.cut(shots.AHEAD, stage.heading)
            yield 1.6
        else:
            yield from _run(stage)
    elif seen and not men.dead[hero]:
        men.loose[hero] = False
        stage.form(after, 0.8)
        yield from stage.cut(shots.OVER_THE_RANKS if stage.spot.rank else shots.AHEAD)
        yield 1.5
    stage.fighting = stage.fighting and not (own or is_opposite(stage, contingent))


def finish(stage: Stage, after: Battle) -> Script:
    stage.bearing = stage.bearing if stage.men.loose[stage.hero] else ""
    stage.form(after, 0.5)
    mood(stage)
    stage.speaker.play(Cue.SALPINX)
    if stage.men.doing[stage.hero] == "cheer" and not stage.men.dead[stage.hero]:
        yield from stage.cut()
        stage.speaker.play(Cue.CHEER)
    yield 1.5
