"""Chooses which of the requested sounds are heard, and how loud."""

import time
from collections.abc import Callable

from game.engine.sound.cues import BaseCue, Kind, UiCue
from game.engine.sound.device import Device
from game.engine.sound.mixer import Mix
from game.engine.sound.stage_queue import Shot, Speaker
from game.storage.settings import LOUDEST

_HURRIED = 2.5
"""Times the usual speed."""
_PAUSED = 0.15
"""Seconds for which the stage has stood still."""
_BURST, _A_SECOND = 4, 9
"""How many short sounds may come together, and how many may go on coming."""
_SAME_AGAIN, _CRY_AGAIN, _IN_HASTE = 0.07, 0.7, 0.22
"""The seconds before a sound may repeat, before a crowd or horn may, and between any two when hurried."""
_SWELL, _EBB, _MUSIC_SWELL = 0.3, 0.8, 2.0
"""Seconds between silence and the full level."""
_HEARTBEAT = 0.5


def _rest(cue: BaseCue) -> float:
    return _CRY_AGAIN if cue.kind > Kind.IMPACT else _SAME_AGAIN


class Sound:
    """`app.sound`. It is silent, and has touched neither a device nor a file, until it is opened."""

    def __init__(self) -> None:
        self.outlet: Callable[[Mix], object] | None = None
        self._device: Device | None = None
        self._effects = self._crowd = self._music = 1.0
        self._now = self._moved_at = self._sent_at = 0.0
        self._allowance: float = _BURST
        self._hurried = False
        self._free_at: dict[BaseCue | Kind | None, float] = {}
        self._ticks: list[Shot] = []
        self._levels: dict[BaseCue, float] = {}
        self._sent: dict[BaseCue, float] = {}

    def open(self) -> None:
        self._device = self._device or Device()
        self.outlet = self._device.send

    def close(self) -> None:
        if self._device:
            self._device.close()
        self.outlet = self._device = None

    def set_volumes(self, effects: int, crowd: int, music: int) -> None:
        """As the settings have them. They are bent, so that half sounds about half as loud."""
        self._effects, self._crowd, self._music = ((it / LOUDEST) ** 1.5 for it in (effects, crowd, music))

    def play(self, cue: BaseCue) -> None:
        """A sound of the interface, which no stage makes."""
        self._ticks = [Shot(cue)]

    def step(self, seconds: float, speaker: Speaker | None) -> None:
        """`speaker` is that of the stage on show. With none, there is music."""
        self._now += seconds
        self._allowance = min(_BURST, self._allowance + _A_SECOND * seconds)
        shots, self._ticks = [it for it in self._ticks if self._claim(it.cue, _rest(it.cue))], []
        wanted: dict[BaseCue, float] = {UiCue.MUSIC: 1.0}
        if speaker:
            passed, played = speaker.drain()
            if passed:
                self._moved_at, self._hurried = self._now, passed > _HURRIED * seconds
            played.sort(key=lambda it: (it.cue.kind, it.gain), reverse=True)
            shots += [it for it in played if self._volume(it.cue) and self._admits(it.cue)]
            wanted = {speaker.ambience: 1.0, **self._loops(speaker)}
        self._ease(wanted, seconds)
        self._send(shots)

    def rest(self) -> None:
        """Silence at once, until the next step."""
        self._levels = {}
        self._send([])

    def _volume(self, cue: BaseCue) -> float:
        return self._music if cue is UiCue.MUSIC else self._crowd if cue.crowd else self._effects

    def _loops(self, speaker: Speaker) -> dict[BaseCue, float]:
        if self._now - self._moved_at > _PAUSED:
            return {}
        return {loop: level for loop, level in speaker.loops.items() if not (self._hurried and loop.in_step)}

    def _claim(self, what: BaseCue | Kind | None, seconds: float) -> bool:
        if free := self._now >= self._free_at.get(what, 0):
            self._free_at[what] = self._now + seconds
        return free

    def _admits(self, cue: BaseCue) -> bool:
        if cue.kind > Kind.IMPACT:
            admitted = self._claim(cue.kind, _CRY_AGAIN * (1 + 2 * self._hurried))
            if admitted and self._hurried:
                self._claim(None, _IN_HASTE)
            return admitted
        if self._hurried:
            return cue.kind is Kind.IMPACT and self._claim(None, _IN_HASTE)
        admitted = self._allowance >= 1 and self._claim(cue, _SAME_AGAIN)
        self._allowance -= admitted
        return admitted

    def _ease(self, wanted: dict[BaseCue, float], seconds: float) -> None:
        if wanted == self._levels:
            return
        for loop in wanted.keys() | self._levels.keys():
            level, swell = self._levels.pop(loop, 0), _MUSIC_SWELL if loop is UiCue.MUSIC else _SWELL
            if level := min(max(wanted.get(loop, 0), level - seconds / _EBB), level + seconds / swell):
                self._levels[loop] = level

    def _send(self, shots: list[Shot]) -> None:
        levels = {loop: it for loop, level in self._levels.items() if (it := level * self._volume(loop))}
        if self.outlet and (shots or levels != self._sent or self._now - self._sent_at > _HEARTBEAT):
            self._sent, self._sent_at = levels, self._now
            heard = [it._replace(gain=gain) for it in shots if (gain := it.gain * self._volume(it.cue))]
            self.outlet(Mix(time.time(), heard, levels))
