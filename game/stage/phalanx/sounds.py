"""Which sounds a battle plays. An army is a few loops, and only men in sight are heard one by one."""

from game.engine.sound.stage_queue import pan_at
from game.engine.theme import Point
from game.figures.hoplite.clips import LOOSE
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES
from game.stage.cues import Cue
from game.stage.phalanx.bearing import disorder
from game.stage.phalanx.blow_styles import Beat
from game.stage.phalanx.particles import BLOOD, FLIGHT, SPLINTERS, STEEL
from game.stage.phalanx.positions import in_world
from game.stage.phalanx.stage import Stage

_LULL = 1.2
"""Seconds after the last blow at which the din dies down."""
_MOOD = 3.0
"""Seconds for which an army is heard after the last change in its heart."""
_NEAREST = 0.6
"""The gain of a blow seen close. Several land together, and louder ones would clip."""


def march(stage: Stage, seconds: float, running: bool, charging: bool) -> None:
    speaker = stage.speaker
    if stage.battle.round == -APPROACH_MOVES:
        speaker.play(Cue.SALPINX, 0.7)
    # Men who are about to meet a foe keep their cry for the `rush`.
    if running and not charging:
        speaker.play(Cue.WAR_CRY, 0.7)
    speaker.hold(Cue.RUSH if running else Cue.TRAMP, 0.8, seconds)


def rush(stage: Stage, seconds: float) -> None:
    stage.speaker.play(Cue.WAR_CRY)
    stage.speaker.hold(Cue.RUSH, 1, seconds)
    for loop in Cue.TRAMP, Cue.PIPES, Cue.PAEAN:
        stage.speaker.hold(loop, 0, 0)


def crash(stage: Stage, gain: float) -> None:
    stage.speaker.play(Cue.CRASH, gain)
    stage.speaker.hold(Cue.DIN, 1, _LULL)


def mood(stage: Stage) -> None:
    """Steady men sing to the pipes. As the worst contingent frays, its cries drown them."""
    battle = stage.battle
    standing = [it for it in battle.contingents if not it.fled]
    if standing and not battle.over:
        panic = max(map(disorder, standing)) ** 2
        song = (0.8 if battle.round < 0 else 0.45) * (1 - panic)
        winded = sum(not it.breath for it in standing) / len(standing)
        levels = {Cue.PAEAN: song, Cue.PIPES: song, Cue.PANIC: panic, Cue.PANTING: winded**0.5}
        for loop, level in levels.items():
            stage.speaker.hold(loop, level, _MOOD * (level > 0.1))


def begin(stage: Stage, event: ev.Event) -> None:
    """As it starts to be acted."""
    speaker = stage.speaker
    match event:
        case ev.RoundBegan() | ev.Swayed() | ev.Breathed():
            mood(stage)
        case ev.Shot():
            speaker.play(Cue.VOLLEY, after=LOOSE)
            for gain, late in (0.6, 0), (0.4, 0.12), (0.3, 0.26):
                speaker.play(Cue.SHIELD, gain, after=LOOSE + FLIGHT + late)
        case ev.Shoved():
            speaker.play(Cue.WAR_CRY, 0.3)
            speaker.play(Cue.CRASH, 0.25, after=0.2)
            speaker.hold(Cue.RUSH, 0.5, _LULL)
        case ev.GeneralFell():
            speaker.play(Cue.GASP)
        case ev.Pursued(pursuing=False):
            speaker.play(Cue.SALPINX, 0.5)
        case ev.Broke():
            speaker.play(Cue.WAR_CRY, 0.8)
            for loop, level in (Cue.RUSH, 0.9), (Cue.PANIC, 1), (Cue.PAEAN, 0), (Cue.PIPES, 0):
                speaker.hold(loop, level, _MOOD * bool(level))
        case ev.Ended():
            speaker.play(Cue.SALPINX)
            speaker.play(Cue.CHEER, 0.8, after=0.7)


def land(stage: Stage, place: Point, beat: Beat) -> None:
    stage.speaker.hold(Cue.DIN, 0.6, _LULL)
    if (cue := _impact(beat)) and stage.in_sight(place):
        pan = pan_at(stage.camera.on_page(in_world(*place)))
        stage.speaker.play(cue, min(_NEAREST, 0.15 + 0.45 * stage.camera.zoom), pan)


def _impact(beat: Beat) -> Cue | None:
    if beat.answer == "lose weapon":
        return Cue.SNAP if SPLINTERS[0] in beat.spray else Cue.ARMOUR
    if BLOOD[0] in beat.spray:
        return Cue.FLESH
    if STEEL[0] in beat.spray:
        return Cue.ARMOUR
    return {"block": Cue.SHIELD, "fall": Cue.FALL}.get(beat.answer or "", Cue.SWING if beat.move else None)
