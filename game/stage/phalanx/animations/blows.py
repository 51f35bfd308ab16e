"""The animation of the front ranks' blows, all along the line at once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.theme import BLOOD, DIM, GOLD, INK, TEXT
from game.figures.hoplite.clips import CLIPS, IMPACT
from game.rules.phalanx.battle import Battle, Man
from game.rules.phalanx.events import Post, Strike
from game.rules.phalanx.terms import Effect
from game.stage.phalanx import sounds
from game.stage.phalanx.actors import CLIP
from game.stage.phalanx.animations.waits import BREATH, until_drawable
from game.stage.phalanx.blow_styles import Beat, beats, caption
from game.stage.phalanx.hoplite_sprites import ClipKey, clip_key
from game.stage.phalanx.positions import AHEAD
from game.stage.phalanx.stage import Stage
from game.stage.presenter import Script

BEAT = 0.62
"""Seconds from one blow of a pair of men to the next."""
_QUICKEST_BEAT, _LONGEST_DUEL = 0.44, 1.75
"""A pair with many blows to strike is hurried, since the whole line waits for it."""
_SPEAR_LENGTH = 1.5
_RAGGEDNESS = 0.3
_FOREVER = float("inf")
_PAIRS_AT_ONCE = 40
_INKS = {
    Effect.DEAD: (TEXT, BLOOD),
    Effect.HURT: (INK, GOLD),
    Effect.RUINED: (GOLD, INK),
    Effect.NONE: (DIM, INK),
    None: (TEXT, INK),
}

Landed = Callable[[Battle, Strike], object]
"""Told of each strike as it lands, with the state before its event."""


def exchange(stage: Stage, strikes: Sequence[tuple[Battle, Strike]], landed: Landed, hurry: bool) -> Script:
    """A pair's two strikes are acted in turn, a killing one last, and together if both kill."""
    pairs: dict[tuple[int, int], list[tuple[Battle, Strike]]] = {}
    for battle, strike in strikes:
        men = strike.attacker.man, strike.target.man
        pairs.setdefault((min(men), max(men)), []).append((battle, strike))
    firsts, end = list(pairs), 0.0
    for at in range(0, len(firsts), _PAIRS_AT_ONCE):
        lot = firsts[at : at + _PAIRS_AT_ONCE]
        yield from until_drawable(
            stage, {key for first in lot for it in pairs[first] for key in _clip_keys(stage, *it)}
        )
        for first in lot:
            start = float(stage.actors.quirk[first[0]]) * (0.12 if hurry else _RAGGEDNESS)
            end = max(end, _duel(stage, pairs[first], start, landed))
        yield BREATH
    yield end


def _duel(stage: Stage, pair: list[tuple[Battle, Strike]], start: float, landed: Landed) -> float:
    """Returns when it is over."""
    deadly = [it for it in pair if it[1].blow.effect is Effect.DEAD]
    others = [it for it in pair if it[1].blow.effect is not Effect.DEAD]
    longest = max((len(beats(strike.blow)) for _, strike in deadly), default=0)
    count = longest + sum(len(beats(strike.blow)) for _, strike in others)
    pace = min(BEAT, max(_QUICKEST_BEAT, _LONGEST_DUEL / count))
    for battle, strike in others:
        start = _cue(stage, battle, strike, start, pace, landed)
    for battle, strike in deadly:
        # Their last beats coincide, so that neither strikes after he has died.
        _cue(stage, battle, strike, start + (longest - len(beats(strike.blow))) * pace, pace, landed)
    return start + longest * pace + 0.15 * bool(deadly)


def _man(battle: Battle, post: Post) -> Man:
    return battle.contingents[post.contingent].files[post.file].men[post.rank]


def _actors(strike: Strike, beat: Beat) -> tuple[int, int]:
    """Who moves, and who answers."""
    attacker, target = strike.attacker.man, strike.target.man
    if beat.by == "target":
        return target, attacker
    return strike.backer if beat.by == "backer" and strike.backer is not None else attacker, target


def _clip_keys(stage: Stage, battle: Battle, strike: Strike) -> Iterator[ClipKey]:
    weapons = {post.man: _man(battle, post).weapon.word for post in (strike.attacker, strike.target)}
    for beat in beats(strike.blow):
        for man, clip in zip(_actors(strike, beat), (beat.move, beat.answer), strict=True):
            if clip:
                yield clip_key(clip, weapons.get(man, "spear"), int(stage.actors.heading[man]))


def _cue(stage: Stage, battle: Battle, strike: Strike, start: float, pace: float, landed: Landed) -> float:
    """Returns when the pair are free again."""
    acted = beats(strike.blow)
    stage.cue(start + IMPACT, partial(landed, battle, strike))
    for number, beat in enumerate(acted, 1):
        if beat.move:
            stage.cue(start, partial(_move, stage, strike, beat))
        effect = strike.blow.effect if number == len(acted) else None
        stage.cue(start + IMPACT, partial(land, stage, strike, beat, effect))
        start += pace if beat.move or beat.answer else 0.1
    if strike.blow.effect is Effect.RUINED:
        man = replace(_man(battle, strike.attacker), weapon=strike.blow.weapon_left)
        start += IMPACT
        stage.cue(start, partial(stage.dress, battle, strike.attacker.contingent, man))
    elif strike.blow.effect is Effect.HURT:
        man = replace(_man(battle, strike.target), hurt=True)
        stage.cue(start - pace / 2, partial(stage.dress, battle, strike.target.contingent, man))
    return start


def _move(stage: Stage, strike: Strike, beat: Beat) -> None:
    actors, (man, foe) = stage.actors, _actors(strike, beat)
    if actors.is_dying(man):
        return
    apart = float((actors.goal[foe] - actors.places(man)) @ AHEAD[actors.heading[man]])
    if beat.by == "backer":
        actors.move(man, actors.place(man, 0.9), IMPACT, CLIP["advance"])
    elif beat.by == "attacker" and apart > _SPEAR_LENGTH + 0.4:
        # The last man of a short file is further off than the rules' reach.
        actors.move(man, actors.place(man, apart - _SPEAR_LENGTH), IMPACT, CLIP["advance"])
    if beat.move:
        actors.act(man, beat.move)


def fell(stage: Stage, man: int, clip: str) -> None:
    stage.actors.act(man, clip, seconds=_FOREVER)
    stage.cue(CLIPS[clip].seconds / 2, partial(stage.actors.down.__setitem__, man, True))


def land(stage: Stage, strike: Strike, beat: Beat, effect: Effect | None, captioned: bool = True) -> None:
    """`effect` is what the whole strike comes to, if this is its last beat."""
    actors, (_, man) = stage.actors, _actors(strike, beat)
    if effect is Effect.DEAD and beat.answer:
        fell(stage, man, beat.answer)
    elif beat.answer and not actors.is_dying(man):
        actors.act(man, beat.answer)
    place, way = actors.place(man), -1 if AHEAD[actors.heading[man], 0] > 0 else 1
    sounds.land(stage, place, beat)
    if stage.in_sight(place) and stage.camera.zoom > 0.3:
        if beat.spray:
            stage.particles.spray(
                actors.place(man, 0.3), beat.height, way, beat.spray, 12 if effect is Effect.DEAD else 4
            )
        if beat.spray and beat.move:
            stage.particles.flash(actors.place(man, 0.3), beat.height, 20)
        if effect is Effect.DEAD or beat.answer == "fall":
            stage.cue(0.35, partial(stage.particles.dust, place, 18))
        if captioned:
            zoom = 0.95 if effect in (None, Effect.NONE) else 0.45
            stage.particles.caption(caption(beat, effect), place, way, _INKS[effect], zoom)
