"""Which sound each event of a bout plays."""

from collections.abc import Sequence

from game.engine.sound.stage_queue import pan_at
from game.figures.clips import CLIPS
from game.grid.terrain import Fixture, Tile
from game.narration.arena.account import blocked, parried
from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import Cause, Guard, Harm, Purpose, Style, Work
from game.stage.arena.actor import centre
from game.stage.arena.stage import Stage
from game.stage.cues import Cue

_WHOOSH = 0.15
"""Seconds before a blow lands."""
_REACTION = 0.12
"""Seconds that the crowd takes to see a thing."""
_ADORED = 40
"""The favour at which the crowd is as loud as favour can make it."""
_FEAT = 6
"""Favour won at a stroke that is cheered."""
_GUARDS = {Guard.PARRY: Cue.GUARD, Guard.GIVE_GROUND: Cue.SHUFFLE, Guard.TAUNT: Cue.TAUNT}
_FIXTURES = {
    Fixture.OPEN_TRAPDOOR: (Cue.TRAPDOOR, 1),
    Fixture.FIRE: (Cue.FLARE, 0.8),
    Fixture.TRAPDOOR: (Cue.SHIELD, 0.3),
}
"""The sound of a tile becoming each, and its gain."""
_WARNING = 0.3
"""Seconds by which the rattle of the next trapdoors follows the springing of the last."""
_CLIPS = {
    "backstep": Cue.BACKSTEP,
    "driven": Cue.SKID,
    "advance": Cue.STEP,
    "wheel": Cue.STEP,
    "fling": Cue.HEAVE,
}


def _from(stage: Stage, who: int, cue: Cue, gain: float = 1, after: float = 0) -> None:
    stage.speaker.play(cue, gain, pan_at(stage.camera.on_page(stage.actors[who].place)), after)


def _at(stage: Stage, tile: Tile, cue: Cue, gain: float = 1, after: float = 0) -> None:
    stage.speaker.play(cue, gain, pan_at(stage.camera.on_page(centre(tile))), after)


def _to_impact(stage: Stage, who: int) -> float:
    """Seconds, in what he is acting."""
    actor = stage.actors[who]
    clip = CLIPS[actor.acting or "idle"]
    return (1 - actor.progress) * (clip.impact or 0) / clip.fps


def pass_time(stage: Stage, seconds: float) -> None:
    """The crowd rises with the favour of its darling, and surges at whatever rouses it."""
    stage.speaker.advance(seconds)
    if not stage.bout.over:
        favour = min(1, max(0, *(man.favour for man in stage.bout.fighters)) / _ADORED)
        stage.speaker.hold(Cue.ROAR, 0.4 * favour + 0.55 * stage.crowd.excitement**2, 0.1)


def stride(stage: Stage, who: int, gait: str) -> None:
    _from(stage, who, Cue.STEP, 0.7 if gait == "walk" else 1, 0.06)


def wind_up(stage: Stage, who: int, weapon: Weapon | None) -> None:
    if weapon and weapon.missile:
        cue = Cue.BOW if weapon.bow else Cue.JAVELIN if weapon.damaging else Cue.NET
        _from(stage, who, cue, 0.7 if weapon.bow else 1, _to_impact(stage, who))
    elif stage.actors[who].acting == "riposte":
        _from(stage, who, Cue.RIPOSTE)
    else:
        _from(stage, who, Cue.SWING, 1 if weapon else 0.5, _to_impact(stage, who) - _WHOOSH)


def footwork(stage: Stage, who: int) -> None:
    """As he begins a clip that moves him."""
    if cue := _CLIPS.get(stage.actors[who].acting or ""):
        _from(stage, who, cue)


def untangle(stage: Stage, who: int, cut: bool) -> None:
    if cut:
        _from(stage, who, Cue.RIP, after=0.1)


def rally(stage: Stage, who: int) -> None:
    _from(stage, who, Cue.RALLY)


def gift(stage: Stage, who: int) -> None:
    _from(stage, who, Cue.WHIRL)


def verdict(stage: Stage, spared: bool) -> None:
    stage.speaker.play(Cue.CHEER if spared else Cue.JEER)


def react(stage: Stage, before: Bout, event: e.Event, coming: Sequence[e.Event]) -> None:
    """At the instant that an event takes effect, once the actors have begun their answers."""
    _men(stage, before, event)
    _ground(stage, event)
    # Favour that is spent is not jeered as favour that is lost.
    if not (coming and isinstance(coming[0], e.Rallied | e.Gifted)):
        _crowd(stage, before, event)


def _ground(stage: Stage, event: e.Event) -> None:
    grid = stage.bout.grid
    match event:
        case e.Marked(tiles):
            for tile in tiles:
                if grid.fixture(tile) is Fixture.TRAPDOOR:
                    _at(stage, tile, Cue.RATTLE, after=_WARNING)
        case e.GroundChanged(fixtures):
            for tile, fixture in fixtures:
                _at(stage, tile, *_FIXTURES[fixture])
        case e.Slammed(who, into):
            if grid.fixture(into) in (Fixture.FIRE, Fixture.BRAZIER):
                _at(stage, into, Cue.FLARE)
            elif into == stage.bout.fighters[who].at:
                _at(stage, into, Cue.SPIKES)
            _from(stage, who, Cue.SLAM, 0.6 if into == stage.bout.fighters[who].at else 1)


def _men(stage: Stage, before: Bout, event: e.Event) -> None:
    match event:
        case e.Struck(blow) if cue := _impact(before, event):
            _from(stage, blow.target, cue, 0.7 + 0.05 * min(6, event.landing.effect or 4))
        case e.Hurt(who, Cause.LASH):
            _from(stage, who, Cue.LASH)
        case e.Hurt(who, Cause.HAZARD):
            _from(stage, who, Cue.FLESH, 0.7)
        case e.Hurt(who, Cause.HOLD):
            _from(stage, who, Cue.KICK, 0.7)
        case e.Wounded(who, part, Harm.BROKEN | Harm.SEVERED as harm):
            if before.fighters[who].harm(part) is not harm:
                _from(stage, who, Cue.SNAP, 0.8)
        case e.Downed(who) if not before.fighters[who].prone:
            _from(stage, who, Cue.FALL, 1, _to_impact(stage, who))
        case e.Fell(who):
            _from(stage, who, Cue.FALL, 1, _to_impact(stage, who) - 0.1)
        case e.Pushed(who, stopped_short=True):
            _from(stage, who, Cue.KICK, 0.7)
        case e.Staggered(who):
            _from(stage, who, Cue.STAGGER, after=0.08)
        case e.Guarded(who, guard) if guard:
            _from(stage, who, _GUARDS[guard])
        case e.Worked(who, work=work) if work is not Work.THROW or not event.succeeded:
            _from(stage, who, Cue.SCUFFLE)
        case e.Struggled(who) | e.Stood(who) | e.Disengaged(who) | e.Yielded(who) | e.Untangled(who):
            _from(stage, who, Cue.SCUFFLE, 0.7)
        case e.Drew(who) | e.Sheathed(who) | e.PickedUp(who) | e.Gifted(who):
            _from(stage, who, Cue.DRAW, 0.8)
        case e.Dropped(who):
            _from(stage, who, Cue.DROP, 1, 0.15)
        case e.Judged(who, roll) if not roll.passed:
            _from(stage, who, Cue.FLESH)


def _impact(bout: Bout, struck: e.Struck) -> Cue | None:
    """None for a clean miss."""
    blow, landing = struck.blow, struck.landing
    armed = any(weapon.name == blow.weapon for weapon in bout.fighters[blow.attacker].weapons)
    if parried(struck):
        return Cue.PARRY if armed and bout.fighters[blow.target].weapons else Cue.SCUFFLE
    if blocked(struck):
        return Cue.SHIELD
    if not landing.to_hit.passed:
        return None
    if blow.purpose in (Purpose.GRAPPLE, Purpose.NET):
        return Cue.SCUFFLE
    if blow.purpose is Purpose.PUSH or not armed:
        return Cue.KICK
    if landing.effect:
        return Cue.FLESH
    return Cue.ARMOUR if bout.fighters[blow.target].armour else Cue.KICK


def _crowd(stage: Stage, before: Bout, event: e.Event) -> None:
    speaker = stage.speaker
    match event:
        case e.Wounded():
            speaker.play(Cue.GASP, 0.6, after=_REACTION)
        case e.Guarded(_, Guard.TAUNT):
            speaker.play(Cue.CHEER, 0.6, after=0.4)
        case e.Struck(blow) if blow.style in (Style.CHARGE, Style.AGGRESSIVE):
            speaker.play(Cue.CHEER, 0.5 if blow.style is Style.CHARGE else 0.3, after=_REACTION)
        case e.Hurt(_, Cause.LASH):
            speaker.play(Cue.JEER, after=_REACTION)
        case e.Downed() | e.Slammed() | e.Rallied() | e.Gifted():
            speaker.play(Cue.CHEER, after=_REACTION)
        case e.Favoured(who, favour) if (won := favour - before.fighters[who].favour) < 0:
            speaker.play(Cue.JEER, 0.7, after=_REACTION)
        case e.Favoured(who, favour) if (won := favour - before.fighters[who].favour) >= _FEAT:
            speaker.play(Cue.CHEER, min(0.9, 0.08 * won), after=_REACTION)
        case e.Ended():
            speaker.play(Cue.FANFARE)
            speaker.hold(Cue.ROAR, 0.6, 3)
        case e.Judged():
            speaker.hold(Cue.ROAR, 0.7, 2.5)
