import pytest


class Ear:
    """Stands where the device would."""

    def __init__(self, app):
        self.app, self.shots, self.levels, self.loudest = app, [], {}, {}
        app.sound.outlet = self.hear

    def hear(self, mix):
        self.shots += [(self.app.steps, shot) for shot in mix.shots]
        self.levels = mix.levels
        self.loudest |= {cue: max(level, self.loudest.get(cue, 0)) for cue, level in mix.levels.items()}

    @property
    def cues(self):
        return [shot.cue for _, shot in self.shots]

    def most_in(self, steps):
        times = [step for step, _ in self.shots]
        return max(sum(first <= it < first + steps for it in times) for first in times)

    def forget(self):
        self.shots, self.loudest = [], {}


@pytest.fixture
def ear(pilot):
    return Ear(pilot.app)
