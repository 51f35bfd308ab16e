"""The way into a battle: each side's muster, and then the field."""

import random
from functools import partial

from game.ai.phalanx.generals import choose_muster
from game.rules.phalanx.match import Match
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import Phase
from game.storage.replays.library import Recorder
from game.storage.replays.replay import BattleReplay
from game.ui.app import App
from game.ui.phalanx.engagement import Engagement
from game.ui.phalanx.fighting import Fighting
from game.ui.phalanx.handover import HandOver
from game.ui.phalanx.mustering import Mustering
from game.ui.replay.grounds import field_of

SEEDS = 1_000_000


def begin(app: App, scenario: Scenario, players: tuple[str, str], seed: int) -> None:
    """Raises `FileError`, with no screen opened, if the battle's field cannot be read."""

    def again() -> None:
        begin(app, scenario, players, random.randrange(SEEDS))

    _go_on(app, Engagement(app, Match(scenario.setup(seed), seed), scenario.map, players, Recorder(), again))


def resume(app: App, replay: BattleReplay, recorder: Recorder) -> None:
    """A rematch raises the same men, since a recording does not hold the battle's file."""
    field = field_of(replay)

    def engage(match: Match, recorder: Recorder) -> None:
        _go_on(app, Engagement(app, match, field, replay.players, recorder, again))

    def again() -> None:
        engage(Match(replay.setup, random.randrange(SEEDS)), Recorder())

    engage(replay.resumed(), recorder)


def _go_on(app: App, engagement: Engagement) -> None:
    match = engagement.match
    for side in engagement.computers:
        if match.battle.phase is Phase.MUSTER and side in match.waiting_for:
            match.muster(side, choose_muster(engagement.players[side], match.battle, side, engagement.seed))
    engagement.autosave()
    if match.battle.phase is not Phase.MUSTER:
        app.open(Fighting(app, engagement))
        return
    side = match.waiting_for[0]
    app.open(Mustering(app, engagement, side, partial(_go_on, app, engagement)))
    if engagement.hotseat:
        app.open(HandOver(app, match.battle, side, "draws up the army"))
