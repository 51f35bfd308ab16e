"""A run between bouts: the road, the choice of a reward, and the end."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.engine.theme import GOLD, INK, TEXT
from game.engine.widgets.layout import Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, prose
from game.engine.widgets.widget import face
from game.input_map import Cmd
from game.narration.gauntlet import billing
from game.rules.arena.fighter import Fighter
from game.rules.arena.match import Match
from game.rules.gauntlet.road import set_out
from game.rules.gauntlet.run import Run, merit
from game.screens.base import App
from game.screens.common.contest import ContestBout, OpenContest
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.common.seeds import new_seed
from game.screens.duel_config import DuelConfig
from game.screens.gauntlet.ending import monument, tally
from game.screens.gauntlet.header import header
from game.screens.gauntlet.panels import foe_panel, man_panel, reward_card
from game.screens.gauntlet.road import road
from game.stage.cues import Cue
from game.storage.gauntlet.content import load_gauntlet
from game.storage.gauntlet.file import RunFile, stored_runs
from game.storage.replays.replay import HUMAN
from game.storage.tiled.layout import shipped_maps

_CHOICES = Cmd.CHOICE_1, Cmd.CHOICE_2, Cmd.CHOICE_3


@face
def _ground(pen: Pen) -> None:
    pen.fill(pen.box, INK)


def begin_run(app: App, man: Fighter, seed: int) -> None:
    app.open(RunScreen(app, OpenContest(app, RunFile(), set_out(load_gauntlet(app.content), man, seed))))


def open_run(app: App, path: Path) -> None:
    """At the bout in hand, if there is one."""
    contest = OpenContest(app, RunFile(path))
    app.open(screen := RunScreen(app, contest))
    run = contest.state
    if not (run.finished or run.offer) and contest.file.bout_in_hand(run.wins).is_file():
        screen.fight()


class RunScreen(MenuScreen):
    def __init__(self, app: App, contest: OpenContest[Run]) -> None:
        super().__init__(app)
        self.contest = contest
        self._arrive()

    def _arrive(self) -> None:
        run = self._seen = self.contest.state
        self._shown = run.road.index(run.stop)
        self._choice: int | None = None
        useful = (_CHOICES[it] for it in range(len(run.offer)) if run.choosing(it).man != run.man)
        self.focus = Cmd.REMATCH if run.finished else next(useful, Cmd.GO_ON)
        others = stored_runs().values() if run.finished else ()
        self._place = 1 + sum(isinstance(it, Run) and it.finished and merit(it) > merit(run) for it in others)

    def uncovered(self) -> None:
        if (run := self.contest.state) != self._seen:
            self._arrive()
            self.deafen()
            if run.freed:
                self.app.sound.play(Cue.FANFARE)

    def unsaved(self) -> str:
        return "" if self.contest.flush() else "Your latest progress in the gauntlet"

    def back(self) -> None:
        self.leave()

    def _choose(self, place: int) -> None:
        self._choice, self._shown, self.focus = place, self._seen.wins, Cmd.GO_ON

    def fight(self) -> None:
        """The reward in mind is taken for good."""
        kept = self._choice is None or self.contest.keep(self._seen.choosing(self._choice))
        self._arrive()
        if not kept:
            return
        run, foe = self._seen, self._seen.stop.foe
        arena, bout = shipped_maps().get(run.stop.arena.name), f"{run.wins + 1} of {len(run.road)}"
        config = DuelConfig(run.setup, arena, (HUMAN, foe.level), run.dice_seed)

        def after(match: Match) -> Run:
            return run.after(match.bout)

        title = f"Gauntlet {run.seed}, bout {run.wins + 1}: {run.recruit.name} against {foe.man.name}"
        ContestBout(self.contest, run.wins, config, title, after, self.leave).play(f"{bout} · {billing(foe)}")

    def _again(self, seed: int) -> None:
        def begin() -> None:
            self.app.close(self)
            begin_run(self.app, self._seen.recruit, seed)

        self.app.leave(self, "Start again", begin)

    def layout(self) -> Iterator[Node]:
        if self.contest.state != self._seen and self.on_top:
            self._arrive()
        run, sprites, shown = self._seen, self.app.sprites, self._shown
        man = (run if self._choice is None else run.choosing(self._choice)).man
        watch = button(f"Watch bout {shown + 1}", partial(self.contest.watch, shown), Cmd.WATCH, size=18)
        below = row(
            tally(run, self._place) if run.finished else man_panel(sprites, run.man, man),
            stack(_ground(), self._ending() if run.finished else self._next_bout()).sized(0).grown(),
            foe_panel(sprites, run.road[shown]),
        )
        news = f"Bout {run.wins + 1} of {len(run.road)}" + " · Choose one reward" * bool(run.offer)
        leave = "Save and leave"
        if run.finished:
            news, leave = "Choose a foe to watch his bout again", "Leave"
        yield full_page(
            header(self.app, news, run.seed, leave, self.leave, watch if shown < len(run.outcomes) else None),
            road(sprites, run, man, shown, partial(setattr, self, "_shown")),
            below.grown(),
        )

    def _next_bout(self) -> Node:
        run = self._seen
        refusal = "Choose a reward first." * (bool(run.offer) and self._choice is None)
        words = f"Fight {billing(run.stop.foe)}"
        fight = button(words, self.fight, Cmd.GO_ON, size=24, primary=True, refusal=refusal)
        if not run.offer:
            return column(_terms(run).grown(), fight.sized(0), gap=6)
        cards = (
            reward_card(
                self.app.sprites,
                reward,
                run.man,
                run.choosing(place).man,
                _CHOICES[place],
                partial(self._choose, place),
                place == self._choice,
            )
            for place, reward in enumerate(run.offer)
        )
        return column(column(cards, gap=4, even=True).grown(), fight.sized(0), gap=6)

    def _ending(self) -> Node:
        choices = row(
            button("Same seed", partial(self._again, self._seen.seed), "same seed"),
            button("New run", lambda: self._again(new_seed()), Cmd.REMATCH, size=24, primary=True),
            even=True,
        )
        return column(monument(self.app.sprites, self._seen).grown(), choices, gap=6)


def _terms(run: Run) -> Node:
    lines = (
        ("No quarter. ", "The first bout that he does not win is his last."),
        ("Wounds stay. ", f"A night’s rest gives back {run.rest} health, and mends nothing."),
        ("One reward a win. ", "The surgeon mends him. Anything else is his for the rest of the road."),
    )
    told = column((prose(((it, GOLD), (text, TEXT)), 22) for it, text in lines), gap=16)
    return panel(told.anchored(None).grown(), heading="The road to the wooden sword", pad=(28, 16))
