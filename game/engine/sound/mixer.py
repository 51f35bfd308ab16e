"""Plays the chosen sounds through SDL."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import pygame

from game.engine.sound.cues import RATE, BaseCue, Kind, UiCue, folder
from game.engine.sound.stage_queue import Shot

T = TypeVar("T")

_VOICES, _LOOPS = 20, 12
"""Channels for single sounds, and for loops, each of which keeps its own."""
_BUFFER = 512
"""Samples, so 16 ms."""
_STALE = 0.2
"""Seconds. A sound that was held up for longer no longer belongs to the picture."""
_STALE_HORN = 2.0
"""A horn has no instant to match, and the first may be blown while the device is still opening."""
_TOGETHER = 0.03
"""Seconds. A slow frame sends several steps' impacts at once, and their peaks would add up and clip."""
_WIDTH = 0.55
"""How much the far ear loses of a sound at the picture's edge."""


class Mix(NamedTuple):
    made_at: float
    shots: list[Shot]
    levels: dict[BaseCue, float]
    """Of every loop that is to be heard, and of the music."""


def shuffled(takes: Sequence[T], luck: random.Random) -> Iterator[T]:
    """For ever, and never the same twice running."""
    order = luck.sample(takes, len(takes))
    while order:
        order.append(order.pop(luck.randrange((len(order) + 1) // 2)))
        yield order[-1]


class Mixer:
    def __init__(self) -> None:
        pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_LOOPS + _VOICES)
        pygame.mixer.set_reserved(_LOOPS)
        self._loops: dict[BaseCue, pygame.Channel] = {}
        self._impacts_at: list[float] = []
        luck = random.Random()
        self._pieces = shuffled(UiCue.MUSIC.takes(), luck)
        takes: dict[str, list[pygame.Sound]] = defaultdict(list)
        for path in sorted({*folder().glob("*.ogg")} - {*UiCue.MUSIC.takes()}):
            takes[path.stem.rpartition("-")[0]].append(pygame.Sound(path))
        self._takes = {stem: shuffled(sounds, luck) for stem, sounds in takes.items()}

    def obey(self, mix: Mix) -> None:
        for shot in mix.shots:
            if time.time() - mix.made_at < (_STALE_HORN if shot.cue.kind is Kind.HORN else _STALE):
                self._fire(shot)
        for cue in mix.levels.keys() - self._loops.keys() - {UiCue.MUSIC}:
            self._loops[cue] = pygame.Channel(len(self._loops))
        for cue, channel in self._loops.items():
            if cue not in mix.levels:
                channel.stop()
            elif take := channel.get_sound():
                take.set_volume(mix.levels[cue])
            else:
                channel.play(self._take(cue, mix.levels[cue]), loops=-1)
        self._play_music(mix.levels.get(UiCue.MUSIC, 0))

    def _take(self, cue: BaseCue, gain: float) -> pygame.Sound:
        # A channel's own volume goes back to full as it starts, which could be heard.
        take = next(self._takes[cue.stem])
        take.set_volume(gain)
        return take

    def _fire(self, shot: Shot) -> None:
        gain = shot.gain
        if shot.cue.kind is Kind.IMPACT:
            now = time.monotonic()
            self._impacts_at = [it for it in self._impacts_at if now - it < _TOGETHER] + [now]
            gain /= len(self._impacts_at)
        if channel := self._take(shot.cue, gain).play():
            pan = _WIDTH * min(1, max(-1, shot.pan))
            channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))

    def _play_music(self, level: float) -> None:
        music = pygame.mixer.music
        music.set_volume(level)
        if not level:
            music.stop()
        elif not music.get_busy():
            music.load(next(self._pieces))
            music.play()
