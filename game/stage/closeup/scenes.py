"""What he sees of each event but a strike: the march, the crash, the shove, his choices and the rout."""

from functools import partial

import numpy as np

from game.figures.closeup import poses
from game.figures.closeup.drawing import Stance
from game.figures.vectors import array
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.hoplite.events import Chose, PassedSpear, Reranked, Threw, Throw
from game.rules.phalanx.terms import Choice, Face, Gait
from game.stage.closeup import blows, debris, shots
from game.stage.closeup.acts import GAP, Held, Key
from game.stage.closeup.men import Track, ahead_of
from game.stage.closeup.stage import Cast, Script, Stage
from game.stage.cues import Cue
from game.stage.phalanx.bearing import disorder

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
_LONG = 60
"""Seconds for a sound that goes on until it is changed."""
_SHIELD_TO_SHIELD = GAP / 2 - 0.62


def scene(stage: Stage, event: ev.Event, after: Battle) -> Script:
    own = stage.spot.contingent
    match event:
        case ev.RoundBegan():
            stage.bearing = stage.bearing if stage.men.loose[stage.hero] else ""
            stage.men.battle = after
            mood(stage)
        case ev.Moved():
            yield from _move(stage, event, after)
        case ev.Met(face=Face.FLANK | Face.REAR) if event.target == own:
            yield from _outflanked(stage, event.attacker)
        case ev.Shot() if own in (event.contingent, event.target):
            yield from _volley(stage, event)
            yield from close_up(stage, after)
        case ev.Shoved() if any(it.contingent == own for it in event.heaves):
            yield from _shove(stage, event)
        case ev.Swayed() | ev.Breathed() if event.contingent == own or _is_opposite(stage, event.contingent):
            stage.form(after, 0.6)
            mood(stage)
        case ev.GeneralFell() if event.contingent == own:
            stage.speaker.play(Cue.GASP)
        case ev.Broke():
            yield from _break(stage, event.contingent)
        case ev.Fled():
            yield from _flee(stage, event.contingent, after)
        case ev.Ended():
            yield from _end(stage, after)
        case Chose() if _is_his(stage):
            yield from _choose(stage, event)
        case Threw() if _is_his(stage):
            yield from _throw(stage, event)
        case PassedSpear():
            yield from _pass_spear(stage, event, after)
        case Reranked():
            yield from _rerank(stage, event, after)
        case ev.Shot() | ev.Swayed() | ev.Breathed() | ev.Tested() | ev.Ordered() | ev.Met():
            pass
        case _ if after.round < -APPROACH_MOVES:
            stage.form(after, 0)
    stage.men.battle = after


def _is_his(stage: Stage) -> bool:
    return stage.battle.hoplite is not None and stage.battle.hoplite.man == stage.hero


def _is_opposite(stage: Stage, contingent: int) -> bool:
    return stage.opposite is not None and stage.men.contingents[stage.opposite] == contingent


def _standing(stage: Stage, contingent: int) -> list[int]:
    men = stage.men
    ids: list[int] = np.flatnonzero((men.contingents == contingent) & men.present & ~men.dead).tolist()
    return ids


def _set(stage: Stage, ids: list[int], front: str, rest: str = "", ranks: int = 1) -> None:
    """Give the first `ranks` one loop, and the rest another."""
    men = stage.men
    for man, rank in zip(ids, men.ranks[ids].tolist(), strict=True):
        men.doing[man] = front if rank < ranks else rest or front


def mood(stage: Stage) -> None:
    """His own side sings until the lines meet. The pipes are the enemy's, and grow as they come."""
    battle, ours = stage.battle, stage.battle.contingents[stage.spot.contingent]
    marching = -APPROACH_MOVES <= battle.round <= 0 and not stage.fighting
    levels = {
        Cue.PAEAN: 0.9 * marching,
        Cue.PIPES: (0.9 + 0.3 * battle.round) * marching,
        Cue.DIN: 0.55 if stage.fighting else 0.2 * (battle.round > 0),
        Cue.PANIC: disorder(ours) ** 2,
        Cue.PANTING: 0.7 * (ours.breath == 0),
    }
    for loop, level in levels.items():
        stage.speaker.hold(loop, level, _LONG * (level > 0.1 and not battle.over))


def close_up(stage: Stage, after: Battle, seconds: float = 0.7) -> Script:
    """The files close over their dead."""
    men = stage.men
    far = set(stage.form(after, seconds))
    stepping = [it.man for it in stage.painter.sightings(stage.view()) if it.man in far]
    if stepping:
        _set(stage, stepping, "advance", "march")
        stage.speaker.play(Cue.SHUFFLE, 0.6)
        yield seconds if far & {*stage.painter.leads} else 0
        stage.cue(0 if far & {*stage.painter.leads} else seconds, partial(_rest, stage, stepping))
    if not men.loose[stage.hero]:
        yield from stage.cut()


def _rest(stage: Stage, ids: list[int]) -> None:
    men = stage.men
    _set(stage, [it for it in ids if men.doing[it] in ("advance", "march")], "guard", "stand")


def _move(stage: Stage, moved: ev.Moved, after: Battle) -> Script:
    men, hero, speaker = stage.men, stage.hero, stage.speaker
    gaits = {it.contingent: it.gait for it in moved.moves}
    gait, was_fighting, start = gaits.get(stage.spot.contingent), stage.fighting, men.places
    if Gait.SHOVE in gaits.values():
        yield from _give_ground(stage, after)
        return
    opening = after.round == -APPROACH_MOVES and gait in (Gait.WALK, Gait.RUN)
    far = stage.form(after, 1e6)
    meets = stage.fighting and not was_fighting and not men.dead[hero]
    in_sight = {it.man for it in stage.painter.sightings(stage.view())}
    seconds = 5.0 if opening else 3.2 if after.round <= 0 or meets else 1.6
    if after.round > 0 and not meets and (stage.fighting or men.loose[hero] or in_sight.isdisjoint(far)):
        stage.form(after, 0)
        yield from close_up(stage, after)
        return
    for index in {*men.contingents[far].tolist()}:
        ids = [it for it in far if men.contingents[it] == index]
        if gaits.get(index) in (Gait.RUN, Gait.PURSUE) or meets:
            _set(stage, ids, "run", "follow", 2)
        else:
            _set(stage, ids, "advance" if after.round >= 0 else "march", "march", 2)
    goals = men.bound_for(far)
    men.send(far, start[far], 0)
    yield from stage.cut(shots.FACES if opening else shots.OVER_THE_RANKS if stage.spot.rank else shots.AHEAD)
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
        shot = stage.usual_shot()
        stage.painter.pictures.foresee(stage.painter.needs(stage.view(shot), ""))
        yield seconds / 2
        yield from stage.cut()
    stage.painter.pictures.foresee(stage.painter.needs(stage.view(), "guard" if opening else "run"))
    yield max(0, end - men.now)
    stage.form(after, 0.3)
    if after.round == -1:
        yield from _level_spears(stage)
    yield from stage.cut()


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
    # The men as they will stand at the crash, so that the worker can begin on them.
    men.now, now = end, men.now
    fronts = [
        it.man for it in stage.painter.sightings(stage.view(stage.usual_shot())) if men.ranks[it.man] == 0
    ]
    view = stage.view(stage.usual_shot())
    coming = [*stage.painter.needs(view), *stage.painter.needs(view, "shove")]
    men.now = now
    stage.painter.pictures.foresee(coming)
    yield seconds - 0.2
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
    _set(stage, [it for it in range(len(men.doing)) if men.doing[it] in ("run", "follow")], "guard", "heave")
    yield 0.85
    stage.form(after, 0.3)
    mood(stage)


def _shove(stage: Stage, shoved: ev.Shoved) -> Script:
    men = stage.men
    for heave in shoved.heaves:
        _set(stage, _standing(stage, heave.contingent), "shove", "heave")
    if men.dead[stage.hero]:
        return
    yield from stage.cut()
    yield from stage.until_drawn(stage.painter.needs(stage.view(), ""))
    for man, _, _ in stage.painter.sightings(stage.view()):
        if men.doing[man] in ("shove", "heave") and not men.dead[man]:
            back, forth = men.loop(man).stances[:2]
            steps = (0.25, back, 1), (0.3, forth, 1.15), (0.3, back, 0.9), (0.3, forth, 1.1), (0.25, back, 0)
            keys = [
                (seconds, Held(stance, share * _SHIELD_TO_SHIELD * 0.8)) for seconds, stance, share in steps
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


def _outflanked(stage: Stage, attacker: int) -> Script:
    """He turns to look."""
    men = stage.men
    fronts = [it for it in _standing(stage, attacker) if men.headings[it] != (stage.heading + 180) % 360]
    if fronts and not men.dead[stage.hero]:
        nearest = fronts[np.hypot(*(men.bound_for(fronts) - men.places[stage.hero]).T).argmin()]
        _set(stage, fronts, "shove", "heave")
        yield from stage.cut(shots.TURNED, int(men.headings[nearest] + 180) % 360)
        stage.speaker.play(Cue.CRASH, 0.6)
        stage.speaker.play(Cue.GASP, after=0.3)
        stage.tremor = 9
        stage.raise_dust(men.bound_for(nearest), 12, 3)
        yield 1.8
        yield from stage.cut()


def _volley(stage: Stage, shot: ev.Shot) -> Script:
    men, hero, luck = stage.men, stage.hero, stage.debris.luck
    dying = [it.man for it in shot.killed]
    if dying == [hero] and men.doing[hero] == "shields up":
        yield blows.fall(stage, dying, 0)
        return
    archers, shooting = _standing(stage, shot.contingent), shot.contingent == stage.spot.contingent
    _set(stage, archers, "shoot")
    yield from stage.cut()
    stage.speaker.play(Cue.VOLLEY, after=0.4)
    places, flight = men.places, 1.5
    about = places[hero] + ahead_of(stage.heading) * (24 if shooting else 1.5)
    near = sorted(archers, key=lambda it: float(np.hypot(*(places[it] - places[hero]))))[:60]
    for man in near:
        end = np.append(about + array((luck.uniform(-3.5, 3.5), luck.uniform(-3, 3))), 0)
        stage.debris.arrow(np.append(places[man], 1.7), end, men.now + 0.4 + luck.random() * 0.6, flight, 2.5)
    yield 0.9
    _set(stage, _standing(stage, shot.target), "shields up")
    yield flight - 0.5
    if not shooting:
        for late in 0, 0.12, 0.3, 0.45:
            stage.speaker.play(Cue.SHIELD, 0.9 - late, luck.uniform(-1, 1), late)
        stage.tremor = 5
        for man in stage.painter.known:
            if men.contingents[man] == shot.target:
                men.arrows[man] = min(3, men.arrows.get(man, 0) + 1)
    yield max(0.9, blows.fall(stage, dying, 0.4))


def _choose(stage: Stage, chose: Chose) -> Script:
    men, hero, choice = stage.men, stage.hero, chose.choice
    stage.bearing = men.doing[hero] = BEARINGS[choice]
    here, ahead = men.places[hero], ahead_of(stage.heading)
    if choice is Choice.FLEE:
        stage.speaker.play(Cue.DROP)
        yield from _drop_shield(stage)
    elif choice in (Choice.GO_BACK, Choice.STAND, Choice.PURSUE):
        men.loose[hero] = True
        friends = stage.battle.hoplite.friends if stage.battle.hoplite and choice is Choice.GO_BACK else ()
        band = [hero, *(it for it in friends if not men.dead[it])]
        _set(stage, band, stage.bearing)
        men.headings[band] = stage.heading
        metres = {Choice.GO_BACK: -2.5, Choice.STAND: 0, Choice.PURSUE: 5}[choice]
        beside = np.outer((0, -1, 1, -2)[: len(band)], ahead_of(stage.heading + 90))
        men.send(band, here + beside + ahead * metres, 1.6)
        stage.speaker.play(Cue.BACKSTEP if choice is Choice.GO_BACK else Cue.WAR_CRY, 0.7)
        yield 1.6
        _set(stage, band, "guard")
        stage.bearing = "guard"
    else:
        if choice is Choice.COVER:
            men.send([hero], men.bound_for(hero) + ahead_of(stage.heading - 90) * 0.25, 0.3)
        stage.speaker.play({Choice.STEADY: Cue.RALLY, Choice.PUSH: Cue.HEAVE}.get(choice, Cue.GUARD))
        yield from stage.until_drawn(it for it in stage.painter.needs(stage.view()) if it.who.fine)
        yield 0.7


def _drop_shield(stage: Stage) -> Script:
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
    men.send([hero], men.places[hero] - ahead_of(stage.heading) * 30, 9)
    yield from stage.cut(shots.AHEAD, stage.heading)
    yield 1.6


def _throw(stage: Stage, threw: Threw) -> Script:
    men, hero = stage.men, stage.hero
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


def _pass_spear(stage: Stage, passed: PassedSpear, after: Battle) -> Script:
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


def _rerank(stage: Stage, reranked: Reranked, after: Battle) -> Script:
    men, hero, other = stage.men, stage.hero, reranked.post.man
    if reranked.rank > reranked.post.rank and _is_his(stage) and not men.dead[hero]:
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


def _turn_and_run(stage: Stage, ids: list[int]) -> None:
    men = stage.men
    ids = [it for it in ids if men.doing[it] != "flee"]
    angles = np.radians(men.headings[ids] + (men.luck[ids, 1] - 0.5) * 24)
    delays = men.luck[ids, 2] * 0.9
    men.send(ids, men.places[ids] - np.stack([np.sin(angles), np.cos(angles)], -1) * 70, 19, delays)
    men.loose[ids], men.headings[ids] = True, (men.headings[ids] + 180) % 360
    _set(stage, ids, "flee")
    stage.cue(19, partial(_vanish, stage, ids))


def _vanish(stage: Stage, ids: list[int]) -> None:
    stage.men.present[[it for it in ids if it != stage.hero and not stage.men.dead[it]]] = False


def _break(stage: Stage, contingent: int) -> Script:
    """The rear ranks go first. Those in front, and he and his friends, have yet to get away."""
    men, ids = stage.men, _standing(stage, contingent)
    own = contingent == stage.spot.contingent
    seen = own or any(men.contingents[it.man] == contingent for it in stage.painter.sightings(stage.view()))
    staying = {stage.hero, *(stage.battle.hoplite.friends if stage.battle.hoplite else ())}
    _turn_and_run(stage, [it for it in ids if men.ranks[it] > 0 and it not in staying])
    rest = [it for it in ids if not men.loose[it]]
    _set(stage, rest, "waver")
    men.loose[rest] = True
    if seen:
        stage.bearing = ""
        stage.speaker.play(Cue.GASP if own else Cue.WAR_CRY)
        for loop in Cue.PANIC, Cue.RUSH:
            stage.speaker.hold(loop, 0.9, 6)
        stage.raise_dust(men.places[stage.front], 10, 4)
        yield 1.5


def _flee(stage: Stage, contingent: int, after: Battle) -> Script:
    men, hero, hoplite = stage.men, stage.hero, after.hoplite
    own = contingent == stage.spot.contingent
    orderly = (
        own and hoplite is not None and _is_his(stage) and hoplite.last in (Choice.STAND, Choice.GO_BACK)
    )
    band = {hero, *hoplite.friends} if hoplite and orderly else {hero}
    seen = any(men.contingents[it.man] == contingent for it in stage.painter.sightings(stage.view()))
    _turn_and_run(stage, [it for it in _standing(stage, contingent) if it not in band])
    if own and not men.dead[hero]:
        stage.painter.leads = [hero]
        if orderly:
            living = [it for it in band if not men.dead[it]]
            _set(stage, living, "back")
            stage.bearing = "back"
            men.send(living, men.places[living] - ahead_of(stage.heading) * 30, 22)
            yield from stage.cut(shots.AHEAD, stage.heading)
            yield 1.6
        else:
            yield from _run(stage)
    elif seen and not men.dead[hero]:
        men.loose[hero] = False
        stage.form(after, 0.8)
        yield from stage.cut(shots.OVER_THE_RANKS if stage.spot.rank else shots.AHEAD)
        yield 1.5
    stage.fighting = stage.fighting and not (own or _is_opposite(stage, contingent))


def _end(stage: Stage, after: Battle) -> Script:
    stage.bearing = stage.bearing if stage.men.loose[stage.hero] else ""
    stage.form(after, 0.5)
    mood(stage)
    stage.speaker.play(Cue.SALPINX)
    if stage.men.doing[stage.hero] == "cheer" and not stage.men.dead[stage.hero]:
        yield from stage.cut()
        stage.speaker.play(Cue.CHEER)
    yield 1.5
