"""The lines in motion: the approach, the charge, the shove, an attack from the flank, and arrows."""

from functools import partial

import numpy as np

from game.figures.vectors import array
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.terms import Gait
from game.stage.closeup import blows, debris, shots
from game.stage.closeup.acts import GAP, Held
from game.stage.closeup.men import Track, ahead_of
from game.stage.closeup.pictures import SIZES
from game.stage.closeup.ranks import close_up, mood, set_loops, standing
from game.stage.closeup.stage import Script, Stage
from game.stage.cues import Cue

_SHIELD_TO_SHIELD = GAP / 2 - 0.8


def move(stage: Stage, moved: ev.Moved, after: Battle) -> Script:
    men, hero, speaker = stage.men, stage.hero, stage.speaker
    gaits = {it.contingent: it.gait for it in moved.moves}
    gait, was_fighting, start = gaits.get(stage.spot.contingent), stage.fighting, men.places
    if Gait.SHOVE in gaits.values():
        yield from _give_ground(stage, after)
        return
    opening = after.round == -APPROACH_MOVES and gait in (Gait.WALK, Gait.RUN)
    if after.round < 0:
        _foresee_charge(stage)
    far = stage.form(after, 1e6)
    meets = stage.fighting and not was_fighting and not men.dead[hero]
    in_sight = {it.man for it in stage.painter.sightings(stage.view())}
    seconds = 4.0 if opening else 3.2 if after.round == 0 or meets else 1.6
    if after.round > 0 and not meets and (stage.fighting or men.loose[hero] or in_sight.isdisjoint(far)):
        stage.form(after, 0)
        yield from close_up(stage, after)
        return
    for index in {*men.contingents[far].tolist()}:
        ids = [it for it in far if men.contingents[it] == index]
        if gaits.get(index) in (Gait.RUN, Gait.PURSUE) or meets:
            set_loops(stage, ids, "run", "follow", 2)
        else:
            set_loops(stage, ids, "advance" if after.round >= 0 else "march", "march", 2)
    goals = men.bound_for(far)
    men.send(far, start[far], 0)
    # From ahead the camera would stand among the ranks before him, and he would seem to be in the first.
    yield from stage.cut(shots.OVER_THE_RANKS if stage.spot.rank else shots.FACES if opening else shots.AHEAD)
    yield from stage.until_drawn(stage.painter.needs(stage.view(), ""))
    men.send(far, goals, seconds)
    running = men.doing[hero] in ("run", "follow")
    speaker.hold(Cue.RUSH if running or meets else Cue.TRAMP, 0.9, seconds)
    for at in np.arange(0, seconds, 0.25):
        stage.cue(at, partial(_kick_up_dust, stage))
    if meets:
        yield from _charge(stage, after, seconds)
        return
    end = men.now + seconds
    if opening:
        speaker.play(Cue.SALPINX, 0.7)
        stage.painter.pictures.foresee(stage.painter.needs(stage.view(stage.usual_shot()), ""))
        yield seconds / 2
        yield from stage.cut()
    yield max(0, end - men.now)
    stage.form(after, 0.3)
    if after.round == -1:
        yield from _level_spears(stage)
    yield from stage.cut()


def _foresee_charge(stage: Stage) -> None:
    """The worker has time to spare in the approach, and none in the charge."""
    painter, hero, behind = stage.painter, stage.hero, stage.spot.rank
    running, met = (
        stage.view(shots.OVER_THE_RANKS if behind else shots.AHEAD),
        stage.view(shots.BEHIND if behind else shots.DUEL),
    )
    if (foe := stage.nearest(stage.men.bound_for(hero), 99)) is None:
        return
    close = "shove", "heave", "guard", "stand"
    painter.pictures.foresee(
        [
            *painter.needs(running, "lower"),
            *painter.needs(running, "guard"),
            *painter.crowd_like(running, foe, ("lower", "guard"), SIZES[:2]),
            *painter.needs(running, "follow" if behind and behind > 1 else "run"),
            *painter.crowd_like(running, foe, ("run", "follow"), SIZES[:2]),
            *painter.crowd_like(met, foe, close, SIZES[1:3]),
            *painter.crowd_like(met, hero, close, SIZES[1:]),
        ]
    )


def _kick_up_dust(stage: Stage) -> None:
    men = stage.men
    if (foe := stage.nearest(men.bound_for(stage.hero), 60)) is not None:
        stage.raise_dust(men.places[foe] - ahead_of(men.headings[foe]) * 3, 2, 7)


def _level_spears(stage: Stage) -> Script:
    """The two front ranks of both armies, in a ripple."""
    men = stage.men
    stage.speaker.play(Cue.RATTLE)
    for man, _, _ in stage.painter.sightings(stage.view()):
        if men.ranks[man] < 2 and not men.likeness(man).kit.archer:
            for delay, loop in (0.1, "lower"), (0.25, "guard"):
                stage.cue(delay + men.luck[man, 1] * 0.5, partial(men.doing.__setitem__, man, loop))
    yield 1.0


def _charge(stage: Stage, after: Battle, seconds: float) -> Script:
    """The lines are already on their way."""
    men, speaker, end = stage.men, stage.speaker, stage.men.now + seconds
    speaker.play(Cue.WAR_CRY)
    for loop in Cue.PAEAN, Cue.PIPES, Cue.TRAMP:
        speaker.hold(loop, 0, 0)
    painter, shot = stage.painter, stage.usual_shot()
    runners = [man for man, doing in enumerate(men.doing) if doing in ("run", "follow")]
    # The men as they will stand at the crash, so that the worker can begin on them.
    now, doing, men.now = men.now, men.doing.copy(), end
    set_loops(stage, runners, "shove", "heave")
    fronts = [it.man for it in painter.sightings(stage.view(shot)) if men.ranks[it.man] == 0]
    coming = [*painter.needs(stage.view(shot), ""), *painter.needs(stage.view(shot), "guard")]
    men.now, men.doing = now, doing
    yield 0.5
    painter.pictures.foresee(coming)
    yield seconds - 0.66
    set_loops(stage, runners, "shove", "heave")
    yield from stage.cut()
    stage.slowed = 0.35
    yield max(0, end - men.now)
    for man in fronts:
        braced, ready = (men.loop(man, it).stances[0] for it in ("shove", "guard"))
        keys = [(0.1, Held(braced, _SHIELD_TO_SHIELD)), (0.45, None), (0.3, Held(ready))]
        men.tracks[man] = men.now, Track.through(Held(braced), [*keys], smooth=False)
    yield 0.1
    stage.slowed, stage.stop, stage.tremor = 1, 0.18, 22
    speaker.play(Cue.CRASH)
    ahead, places = ahead_of(stage.heading), men.places
    for man in [it for it in fronts if men.headings[it] == stage.heading][:5]:
        between = np.append(places[man] + ahead * GAP / 2, 1.2)
        stage.debris.burst(debris.SPLINTERS, between, 10, men.now)
        stage.debris.burst(debris.SPARKS, between, 8, men.now)
        stage.raise_dust(between[:2], 2, 0.8)
    yield 0.85
    stage.form(after, 0.3)
    mood(stage)


def shove(stage: Stage, shoved: ev.Shoved) -> Script:
    men = stage.men
    for heave in shoved.heaves:
        set_loops(stage, standing(stage, heave.contingent), "shove", "heave")
    if men.dead[stage.hero]:
        return
    yield from stage.cut()
    yield from stage.until_drawn(stage.painter.needs(stage.view(), ""))
    for man, _, _ in stage.painter.sightings(stage.view()):
        if men.doing[man] in ("shove", "heave") and not men.dead[man]:
            back, forth = men.loop(man).stances[:2]
            steps = (0.25, back, 1), (0.3, forth, 1.15), (0.3, back, 0.9), (0.3, forth, 1.1), (0.25, back, 0)
            keys = [
                (seconds, Held(stance, share * _SHIELD_TO_SHIELD * 0.9)) for seconds, stance, share in steps
            ]
            men.tracks[man] = men.now, Track.through(Held(back), [*keys], smooth=False)
    stage.speaker.play(Cue.HEAVE)
    stage.speaker.play(Cue.CRASH, 0.4, after=0.25)
    yield 0.25
    stage.tremor = 7
    stage.raise_dust(men.places[stage.front], 6, 2)
    yield 1.15
    stage.form(stage.battle, 0.3)


def _give_ground(stage: Stage, after: Battle) -> Script:
    men, before = stage.men, stage.men.places
    far = stage.form(after, 1.1)
    for man in far:
        gains = (men.bound_for(man) - before[man]) @ ahead_of(men.headings[man]) > 0
        men.doing[man] = (
            ("advance" if gains else "back") if men.ranks[man] == 0 else "march" if gains else "waver"
        )
    if stage.hero in far:
        stage.speaker.play(Cue.SKID)
        stage.raise_dust(before[stage.front], 6, 2)
        yield 1.1
    stage.form(after, 0.3)


def outflanked(stage: Stage, attacker: int) -> Script:
    """He turns to look."""
    men = stage.men
    fronts = [it for it in standing(stage, attacker) if men.headings[it] != (stage.heading + 180) % 360]
    if fronts and not men.dead[stage.hero]:
        nearest = fronts[np.hypot(*(men.bound_for(fronts) - men.places[stage.hero]).T).argmin()]
        set_loops(stage, fronts, "shove", "heave")
        yield from stage.cut(shots.TURNED, int(men.headings[nearest] + 180) % 360)
        stage.speaker.play(Cue.CRASH, 0.6)
        stage.speaker.play(Cue.GASP, after=0.3)
        stage.tremor = 9
        stage.raise_dust(men.bound_for(nearest), 12, 3)
        yield 1.8
        yield from stage.cut()


def volley(stage: Stage, shot: ev.Shot) -> Script:
    men, hero, luck = stage.men, stage.hero, stage.debris.luck
    dying = [it.man for it in shot.killed]
    if dying == [hero] and men.doing[hero] == "shields up":
        yield blows.fall(stage, dying, 0)
        return
    archers, shooting = standing(stage, shot.contingent), shot.contingent == stage.spot.contingent
    set_loops(stage, archers, "shoot")
    yield from stage.cut()
    stage.speaker.play(Cue.VOLLEY, after=0.4)
    places, flight = men.places, 1.5
    about = places[hero] + ahead_of(stage.heading) * (24 if shooting else 1.5)
    near = sorted(archers, key=lambda it: float(np.hypot(*(places[it] - places[hero]))))[:60]
    for man in near:
        end = np.append(about + array((luck.uniform(-3.5, 3.5), luck.uniform(-3, 3))), 0)
        stage.debris.arrow(np.append(places[man], 1.7), end, men.now + 0.4 + luck.random() * 0.6, flight, 2.5)
    yield 0.9
    set_loops(stage, standing(stage, shot.target), "shields up")
    yield flight - 0.5
    if not shooting:
        for late in 0, 0.12, 0.3, 0.45:
            stage.speaker.play(Cue.SHIELD, 0.9 - late, luck.uniform(-1, 1), late)
        stage.tremor = 5
        for man in stage.painter.known:
            if men.contingents[man] == shot.target:
                men.arrows[man] = min(3, men.arrows.get(man, 0) + 1)
    yield max(0.9, blows.fall(stage, dying, 0.4))
