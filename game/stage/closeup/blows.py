"""Stages strikes: his own part by part, and those of the men about him all together."""

from enum import Enum, auto

import numpy as np
from msgspec.structs import replace

from game.rules.phalanx.events import Strike, Struck
from game.rules.phalanx.terms import Effect, FollowUp
from game.stage.closeup import acts, shots
from game.stage.closeup.acts import GAP, Held, Key
from game.stage.closeup.men import ahead_of
from game.stage.closeup.stage import Cast, Script, Stage
from game.stage.cues import Cue

_MOST_ACTED = 3
"""Of other men's strikes at one time. Beyond these, only the deaths are seen."""


class Part(Enum):
    """Of a strike. After each, the two men hold still until the next is asked for."""

    POISED = auto()
    LINE = auto()
    FOLLOW_UP = auto()


def last_part(strike: Strike) -> Part:
    return Part.FOLLOW_UP if strike.blow.sequel else Part.LINE


def _cast(strike: Strike) -> Cast:
    helped = strike.blow.sequel is FollowUp.SPEARED_FROM_SECOND_RANK
    return Cast(strike.attacker.man, strike.target.man, strike.backer if helped else None)


def _keys(stage: Stage, strike: Strike, part: Part) -> list[Key]:
    blow, his = strike.blow, stage.men.man(strike.target.man).weapon.word
    if part is Part.POISED:
        return acts.poised(blow.weapon.word, his)
    if part is Part.LINE:
        keys = acts.line(blow.result, blow.weapon.word, his)
    else:
        keys = acts.follow_up(blow.sequel, blow.weapon.word, his) if blow.sequel else []
    if part is not last_part(strike):
        return keys
    (recovery,) = acts.recovery(blow.weapon_left.word, his)
    return [*keys, recovery._replace(target=None) if blow.effect is Effect.DEAD else recovery]


def square_up(stage: Stage, foe: int) -> Script:
    """Bring him and a foe face to face, wherever each was, and the camera to them."""
    men, hero = stage.men, stage.hero
    here, there = men.bound_for(hero), men.bound_for(foe)
    heading = int(men.headings[foe] + 180) % 360
    if men.loose[hero] or men.loose[foe]:
        heading = stage.heading
    ahead = ahead_of(heading)
    stage.painter.leads = [hero, foe]
    stage.painter.known.add(foe)
    apart = float(np.hypot(*(there - here - ahead * GAP)))
    if apart > 0.35 and not men.dead[hero]:
        if men.loose[hero] or men.loose[foe]:
            here = men.places[hero]
        else:
            # Out of his file, on the camera's side of whoever stands there.
            here = there - ahead * GAP + ahead_of(heading + 90) * 0.7
        was = men.doing[hero]
        men.send([hero, foe], np.stack([here, here + ahead * GAP]), 0.45)
        men.doing[hero] = men.doing[foe] = "advance"
        men.headings[[hero, foe]] = heading, (heading + 180) % 360
        yield 0.45
        men.doing[hero], men.doing[foe] = "guard" if was != "flee" else "defy", "guard"
    men.headings[[hero, foe]] = heading, (heading + 180) % 360
    yield from stage.cut(shots.DUEL, heading)


def turn_to(stage: Stage, foe: int) -> Script:
    """In a fight on a flank, the ranks do not bring the two face to face."""
    men, hero = stage.men, stage.hero
    askew = (men.headings[foe] - men.headings[hero]) % 360 != 180
    if askew and not (men.dead[[hero, foe]].any() or men.loose[[hero, foe]].any()):
        yield from square_up(stage, foe)


def his_strike(stage: Stage, strike: Strike, part: Part) -> Script:
    men, cast = stage.men, _cast(strike)
    attacker, target = strike.attacker.man, strike.target.man
    stage.speaker.hold(Cue.DIN, 0.5, 8)
    if part is Part.POISED:
        stage.low = False
        yield from square_up(stage, target if attacker == stage.hero else attacker)
        if cast.backer is not None:
            stage.painter.leads.append(cast.backer)
        ends: dict[int, Held] = {}
        for it in Part:
            tracks = stage.tracks(cast, _keys(stage, strike, it), ends)
            stage.painter.pictures.ready(stage.drawings(tracks))
            ends |= {man: track.frames[-1] for man, track in tracks.items()}
    if part is Part.FOLLOW_UP and cast.backer is not None:
        beside = (
            men.bound_for(attacker)
            + ahead_of(stage.heading - 90) * 0.3
            - ahead_of(men.headings[attacker]) * 0.2
        )
        men.send([cast.backer], beside, 0.35)
    if part is Part.LINE:
        stage.speaker.play(Cue.SWING, 0.7)
    mortal = part is last_part(strike) and strike.blow.effect is Effect.DEAD
    stage.slowed = 0.6 if mortal and target == stage.hero else 1
    yield from stage.play(cast, _keys(stage, strike, part))
    stage.slowed = 1
    if part is last_part(strike):
        men.dead[target] |= mortal
        men.dress(replace(men.man(attacker), weapon=strike.blow.weapon_left))
        if strike.blow.effect is Effect.HURT:
            men.dress(replace(men.man(target), hurt=True))
        if men.dead[attacker]:
            # The two struck together, and this was a dying man's blow.
            yield from stage.play(Cast(None, attacker), acts.falling(forwards=True))
        for man in attacker, target:
            if not men.dead[man]:
                men.tracks.pop(man, None)
                men.doing[man] = "guard"
        stage.low = bool(men.dead[stage.hero])


def feint(stage: Stage, attacker: int, target: int) -> Script:
    """Only between him and the man opposite."""
    men = stage.men
    if {attacker, target} == {stage.hero, stage.opposite} and stage.shot is shots.DUEL:
        stage.speaker.play(Cue.GUARD)
        yield from stage.play(
            Cast(attacker, target), acts.feint(*(men.man(it).weapon.word for it in (attacker, target)))
        )
        del men.tracks[attacker], men.tracks[target]


def fall(stage: Stage, dying: list[int], within: float) -> float:
    """Those in sight drop, at odd moments. Returns the seconds until the last is down."""
    men, seconds = stage.men, 0.0
    seen = {it.man for it in stage.painter.sightings(stage.view()) if it.depth < 16}
    for man in dying:
        if man in seen and not men.dead[man]:
            men.send([man], men.places[man], 0)
            cast, keys = Cast(None, man), acts.falling(man % 2 == 1)
            stage.painter.pictures.foresee(stage.drawings(stage.tracks(cast, keys)))
            seconds = max(seconds, stage.begin(cast, keys, 0.15 + men.luck[man, 1] * within) - 0.45)
        men.dead[man] = True
    return seconds


def others(stage: Stage, struck: Struck) -> Script:
    """The strikes that are not his, his own file's first."""
    men = stage.men
    depths = {
        it.man: it.depth * (it.man != stage.front)
        for it in stage.painter.sightings(stage.view())
        if it.depth < 13
    }
    strikes = [it for it in struck.strikes if stage.hero not in (it.attacker.man, it.target.man)]
    near = [it for it in strikes if it.attacker.man in depths and it.target.man in depths and not struck.rout]
    near.sort(
        key=lambda it: (
            min(depths[it.attacker.man], depths[it.target.man]) - 3 * (it.blow.effect is Effect.DEAD)
        )
    )
    busy = {stage.hero}
    acted: list[tuple[Strike, Cast, list[Key]]] = []
    for strike in near:
        cast = _cast(strike)._replace(backer=None)
        # Behind his own fight, only a death is worth the wait.
        worth = stage.shot is not shots.DUEL or strike.blow.effect is Effect.DEAD
        free = busy.isdisjoint(cast) and not (men.dead[strike.attacker.man] or men.dead[cast.target])
        if worth and free and len(acted) < _MOST_ACTED:
            busy |= {strike.attacker.man, cast.target}
            acted.append((strike, cast, [key for part in Part for key in _keys(stage, strike, part)]))
    yield from stage.until_drawn(
        it for _, cast, keys in acted for it in stage.drawings(stage.tracks(cast, keys))
    )
    seconds = 0.0
    for order, (strike, cast, keys) in enumerate(acted):
        seconds = max(seconds, stage.begin(cast, keys, order * 0.15))
        men.dead[cast.target] |= strike.blow.effect is Effect.DEAD
    stage.speaker.hold(Cue.DIN, 0.7, 8)
    yield max(seconds, fall(stage, [it.target.man for it in strikes if it.blow.effect is Effect.DEAD], 0.5))
