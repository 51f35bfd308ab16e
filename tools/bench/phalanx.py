"""What a battle costs to draw, to resolve and to think about.

Times are this process's own CPU time, so that a busy machine does not count against the game.
"""

import multiprocessing
import statistics
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

import pygame
from msgspec.structs import replace

from game.ai.phalanx.generals import choose_orders, play_out
from game.engine.timestep import STEP
from game.figures.hoplite.clips import CLIPS
from game.rules.phalanx.events import Struck
from game.rules.phalanx.match import Round
from game.rules.phalanx.scenario import Scenario
from game.rules.phalanx.terms import SIDES, Weapon
from game.screens.phalanx.battle_screen import BattleScreen
from game.screens.phalanx.muster_screen import MusterScreen
from game.screens.phalanx.result import BattleResult
from game.screens.phalanx.start import begin
from game.stage.phalanx.hoplite_sprites import clip_key
from game.stage.phalanx.positions import HEADING, ranks
from game.storage.battles import read_battle
from tools.bench.measure import Measure, megabytes, milliseconds, reference_frame
from tools.pilot import Pilot

LARGEST_BATTLE = "hellas"


def _open(pilot: Pilot, battle: str | None) -> BattleScreen:
    """With every clip made, as they are by a worker while a player musters."""
    begin(pilot.app, read_battle(battle), ("human", "novice"), 1)
    mustering = pilot.app.screen
    assert isinstance(mustering, MusterScreen)
    for clip, weapon, heading in product(CLIPS.keys() - {"shoot"}, Weapon, HEADING.values()):
        mustering.stage.hoplite_sprites.frames(clip_key(clip, weapon.word, heading))
    _frame(pilot)
    pilot.click("Sound the advance")
    while not isinstance(fighting := pilot.app.screen, BattleScreen):
        _frame(pilot)
    return fighting


def _frame(pilot: Pilot) -> float:
    return milliseconds(lambda: pilot.app.frame(STEP))


def _spread(frames: list[float]) -> str:
    return f"99th centile {statistics.quantiles(frames, n=100)[98]:.1f} ms over {len(frames)} frames"


def default_battle() -> list[Measure]:
    """Whole frames, from the advance to the end of the second round, with the camera left to the game."""
    pilot = Pilot()
    fighting, references = _open(pilot, None), []
    frames: list[float] = []
    while not (fighting.asking and fighting.match.battle.round == 2):
        if fighting.asking:
            pilot.key(pygame.KSCAN_SPACE)
        # Taken all the way through, so that both meet the same load on the machine.
        if len(frames) % 100 == 1:
            references.append(reference_frame(pilot.app.window.picture()))
        frames.append(_frame(pilot))
    pilot.app.shut()
    reference = statistics.median(references)
    note = f"reference {reference:.2f} ms; {_spread(frames)}"
    return [Measure("576 men, median frame", statistics.median(frames), 10 * reference, "ms", note)]


def largest_battle() -> list[Measure]:
    """In a process of its own, so that the memory is the battle's alone."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_largest_battle).result()


def _whole_battle(pilot: Pilot, fighting: BattleScreen) -> Iterator[float]:
    """To the tally. The keys are read inside a frame, so that resolving a round counts against it."""
    while not isinstance(screen := pilot.app.screen, BattleResult):
        if pilot.app.steps % 30 == 0 and (fighting.asking or screen is not fighting):
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                pygame.event.post(pygame.Event(kind, scancode=pygame.KSCAN_SPACE, mod=0))
        yield _frame(pilot)


def _blows(round_: Round) -> int:
    return sum(len(it.strikes) for it in round_.events if isinstance(it, Struck) and not it.rout)


def _at_zoom(pilot: Pilot, fighting: BattleScreen, zoom: float) -> Iterator[float]:
    """Three seconds of the round of most blows, from the change of zoom on."""
    before, events, _ = max(fighting.match.rounds, key=_blows)
    fighting.presenter.directing = False
    fighting.presenter.seek(before)
    fighting.presenter.play(events)
    men = ranks(before)
    fronts = men.ids[men.fighting] if men.fighting.any() else men.ids
    fighting.stage.look(fighting.stage.actors.place(fronts[len(fronts) // 4]), zoom)
    return (_frame(pilot) for _ in range(180))


def _largest_battle() -> list[Measure]:
    """The computer thinks in its own process, as it does in play."""
    pilot = Pilot(inline=False)
    fighting = _open(pilot, LARGEST_BATTLE)
    frames: dict[str, list[float]] = defaultdict(list)
    memory = 0.0

    def watch(view: str, costs: Iterator[float]) -> None:
        nonlocal memory
        for cost in costs:
            frames[view].append(cost)
            if len(frames[view]) % 90 == 0:
                memory = max(memory, megabytes())

    watch("the game's own camera", _whole_battle(pilot, fighting))
    pilot.app.close(pilot.app.screen)
    for zoom in fighting.stage.camera.zooms:
        watch(f"zoom {zoom}", _at_zoom(pilot, fighting, zoom))
    seek = milliseconds(lambda: fighting.presenter.seek(fighting.match.rounds[1].before), 10)
    pilot.app.shut()
    worst = max(frames, key=lambda view: statistics.median(frames[view]))
    every, budget = [frame for view in frames.values() for frame in view], 1000 * STEP
    late = f"{sum(it > budget for it in every)} of {len(every)} frames late, the worst {max(every):.0f} ms"
    median, centile = statistics.median(frames[worst]), statistics.quantiles(every, n=100)[98]
    return [
        Measure("5,000 men, median frame at the worst zoom", median, budget, "ms", f"at {worst}"),
        Measure("5,000 men, 99th centile frame", centile, budget, "ms", late),
        Measure("5,000 men, resetting the stage", seek, 3 * budget, "ms"),
        Measure("5,000 men, peak memory", memory, 600, "MB", "with the workers"),
    ]


def champion() -> list[Measure]:
    """The slowest of its orders, for either side, in every round of a battle between novices."""
    measures = []
    for name, men, target in (None, "576", 500), (LARGEST_BATTLE, "5,000", 2000):
        rounds = play_out(read_battle(name).setup(1), ("novice", "novice"), 1).rounds
        times = [
            milliseconds(partial(choose_orders, "champion", it.before, side, 1))
            for it, side in product(rounds, SIDES)
        ]
        note = f"median {statistics.median(times):.0f} ms of {len(times)}"
        measures.append(Measure(f"{men} men, a champion's slowest orders", max(times), target, "ms", note))
    return measures


def resolving() -> list[Measure]:
    """The default battle against the same with ten times the men, by the round, since lengths differ."""
    small = read_battle()
    armies = [
        replace(
            army,
            levies=tuple(
                replace(it, men=10 * it.men, plan=replace(it.plan, column=10 * it.plan.column))
                for it in army.levies
            ),
        )
        for army in small.armies
    ]
    large = replace(small, width=10 * small.width, armies=tuple(armies))

    def a_round(scenario: Scenario, seed: int) -> float:
        setup, rounds = scenario.setup(seed), []
        taken = milliseconds(lambda: rounds.extend(play_out(setup, ("random", "random"), seed).rounds))
        return taken / len(rounds)

    # In turn, so that both meet the same load on the machine.
    pairs = [(a_round(small, seed), a_round(large, seed)) for seed in range(25)]
    few, many = map(statistics.median, zip(*pairs, strict=True))
    note = f"{few:.2f} ms a round against {many:.2f}"
    return [Measure("ten times the men, time to resolve", many / few, 12, "×", note)]
