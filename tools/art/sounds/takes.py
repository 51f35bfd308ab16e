"""Which recipe makes each take of each cue."""

import zlib
from collections.abc import Callable, Sequence

import numpy as np

from game.engine.sound.cues import BaseCue, Kind, UiCue
from game.stage.cues import Cue
from tools.art.sounds import arms, crowds, footwork, ground, music
from tools.art.sounds.levels import master
from tools.art.sounds.waves import Luck, Wave, reverb

RECIPES: dict[BaseCue, Sequence[Callable[[Luck], Wave]]] = {
    Cue.STEP: [arms.step] * 6,
    UiCue.TICK: [arms.tick] * 3,
    UiCue.REFUSAL: [arms.refusal] * 3,
    UiCue.TURN: [arms.turn] * 3,
    UiCue.CLOCK: [arms.second] * 3,
    UiCue.DIE: [arms.die] * 3,
    Cue.SWING: [arms.swing] * 5,
    Cue.JAVELIN: [arms.javelin] * 3,
    Cue.NET: [arms.net] * 3,
    Cue.DRAW: [arms.draw] * 3,
    Cue.DROP: [arms.drop] * 3,
    Cue.SCUFFLE: [arms.scuffle] * 3,
    Cue.BOW: [arms.bow] * 3,
    Cue.SHIELD: [arms.shield] * 5,
    Cue.ARMOUR: [arms.armour] * 5,
    Cue.FLESH: [arms.flesh] * 5,
    Cue.KICK: [arms.kick] * 4,
    Cue.SNAP: [arms.snap] * 3,
    Cue.FALL: [arms.fall] * 4,
    Cue.LASH: [arms.lash] * 3,
    Cue.GUARD: [footwork.guard] * 3,
    Cue.SHUFFLE: [footwork.shuffle] * 3,
    Cue.BACKSTEP: [footwork.backstep] * 3,
    Cue.RIPOSTE: [footwork.riposte] * 3,
    Cue.STAGGER: [footwork.stagger] * 3,
    Cue.SKID: [footwork.skid] * 3,
    Cue.HEAVE: [footwork.heave] * 3,
    Cue.WHIRL: [footwork.whirl] * 3,
    Cue.RIP: [footwork.rip] * 3,
    Cue.PARRY: [footwork.parry] * 4,
    Cue.TAUNT: [footwork.taunt] * 3,
    Cue.RALLY: [footwork.rally] * 3,
    Cue.SLAM: [footwork.slam] * 3,
    Cue.RATTLE: [ground.warning] * 3,
    Cue.SPIKES: [ground.spikes] * 3,
    Cue.TRAPDOOR: [ground.trapdoor] * 3,
    Cue.FLARE: [ground.flare] * 3,
    Cue.VOLLEY: [crowds.volley] * 3,
    Cue.GASP: [crowds.gasp] * 3,
    Cue.CHEER: [crowds.cheer] * 4,
    Cue.JEER: [crowds.jeer] * 3,
    Cue.WAR_CRY: [crowds.war_cry] * 3,
    Cue.HORN: [music.horn] * 3,
    Cue.FANFARE: [music.fanfare] * 3,
    Cue.SALPINX: [music.salpinx] * 3,
    Cue.CRASH: [crowds.crash] * 3,
    Cue.WIND: [crowds.wind] * 2,
    Cue.MURMUR: [crowds.murmur] * 2,
    Cue.ROAR: [crowds.roar] * 2,
    Cue.PAEAN: [music.paean] * 2,
    Cue.PANIC: [crowds.panic] * 2,
    Cue.PANTING: [crowds.panting] * 2,
    Cue.PIPES: [music.pipes] * 2,
    Cue.TRAMP: [crowds.tramp] * 2,
    Cue.RUSH: [crowds.rush] * 2,
    Cue.DIN: [crowds.din] * 2,
    UiCue.MUSIC: music.PIECES,
}


def take(cue: BaseCue, number: int) -> Wave:
    """Numbered from 1. Each has a seed of its own, so that a change to one recipe alters no other."""
    luck = np.random.default_rng([zlib.crc32(cue.stem.encode()), number])
    wave = RECIPES[cue][number - 1](luck)
    if cue.kind in (Kind.MOVEMENT, Kind.IMPACT):
        wave = reverb(luck, wave, 0.55, 0.17)
    return master(wave, cue.kind)
