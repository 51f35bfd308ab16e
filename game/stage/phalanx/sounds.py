"""Which sounds a battle plays. An army is a few loops, and only men in sight are heard one by one."""

from game.engine.sound.stage_queue import pan_at
from game.engine.theme import Point
from game.rules.phalanx import events as ev
from game.stage.cues import Cue
from game.stage.phalanx.blow_styles import Beat
from game.stage.phalanx.particles import BLOOD, SPLINTERS, STEEL
from game.stage.phalanx.positions import in_world
from game.stage.phalanx.stage import Stage

_LULL = 1.2
"""Seconds after the last blow at which the din dies down."""
_NEAREST = 0.6
"""The gain of a blow seen close. Several land together, and louder ones would clip."""


def advance(stage: Stage, seconds: float) -> None:
    stage.speaker.play(Cue.SALPINX, 0.7)
    for loop in Cue.TRAMP, Cue.PIPES, Cue.PAEAN:
        stage.speaker.hold(loop, 0.8, seconds - 0.4)


def rush(stage: Stage, seconds: float) -> None:
    stage.speaker.play(Cue.WAR_CRY)
    stage.speaker.hold(Cue.RUSH, 1, seconds)


def crash(stage: Stage) -> None:
    stage.speaker.play(Cue.CRASH)
    stage.speaker.hold(Cue.DIN, 1, _LULL)


def begin(stage: Stage, event: ev.Event) -> None:
    """As it starts to be acted."""
    speaker = stage.speaker
    match event:
        case ev.Shoved():
            speaker.play(Cue.WAR_CRY, 0.3)
            speaker.play(Cue.CRASH, 0.25, after=0.2)
            speaker.hold(Cue.RUSH, 0.5, _LULL)
        case ev.Moved():
            speaker.hold(Cue.TRAMP, 0.6, _LULL)
        case ev.Broke():
            speaker.play(Cue.WAR_CRY, 0.8)
            speaker.hold(Cue.RUSH, 0.9, 2.5)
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
