"""Setting out: the man, the seed, and the runs that went before."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.engine.input import Input
from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT, livery_of
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, field, label, panel, pressable, prose, shade
from game.engine.widgets.widget import Entry, Widget
from game.input_map import Cmd
from game.narration.english import counted
from game.narration.gauntlet import standing
from game.rules.arena.fighter import Fighter
from game.rules.gauntlet.road import set_out
from game.rules.gauntlet.run import Run, merit
from game.screens import routes
from game.screens.base import App
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.arena_hud.fighter_details import figures
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.common.own_fighter_file import OwnFighterFile
from game.screens.common.seeds import SeedField, new_seed
from game.screens.common.type_picker import TypePicker
from game.screens.gauntlet.header import SEED, header
from game.screens.gauntlet.panels import WIDTH, foe_panel
from game.screens.gauntlet.road import road
from game.screens.gauntlet.screen import begin_run
from game.storage.errors import FileError
from game.storage.gauntlet.content import load_gauntlet
from game.storage.gauntlet.file import stored_runs
from game.tip import Tip

_LONGEST_NAME, _USUAL_NAME = 20, "Verus"
_MOST_UNFINISHED = 2
"""Above the best runs. Any others go below them."""


class GauntletStart(MenuScreen):
    commands = Cmd.PAGE_UP, Cmd.PAGE_DOWN, Cmd.START, Cmd.END

    def __init__(self, app: App, seed: int | None = None) -> None:
        super().__init__(app)
        self._gauntlet, self._own = load_gauntlet(app.content), OwnFighterFile(app).fighter
        self._seed, self._scroll = SeedField(app, SEED), ScrollingList(6)
        self._type, self._name, self._as_own = next(iter(app.content.types)), "", False
        self._shown = 0
        self._seed.text, self._new_seed = "" if seed is None else str(seed), new_seed()
        if last := next((it.recruit for it in self._read_runs() if isinstance(it, Run)), None):
            self._type = last.type if last.type in app.players_content.types else self._type
            self._name = last.name[:_LONGEST_NAME]
            self._as_own = bool(self._own and self._own.name == last.name)
        self.focus = Cmd.GO_ON

    def _read_runs(self) -> list[Run | FileError]:
        """Gives them with the last played first."""
        found = stored_runs()
        runs = {path: it for path, it in found.items() if isinstance(it, Run)}
        unfinished = [path for path in runs if not runs[path].finished]
        self._best = sorted(runs.keys() - unfinished, key=lambda it: (merit(runs[it]), it), reverse=True)
        order = *unfinished[:_MOST_UNFINISHED], *self._best, *found
        self._runs = [(path, found[path]) for path in dict.fromkeys(order)]
        return list(found.values())

    def uncovered(self) -> None:
        self._read_runs()

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def _man(self) -> Fighter:
        content, own = self.app.players_content, self._as_own and self._own
        kind, build = (own.costume, own.build) if own else (self._type, content.types[self._type].build)
        return content.equip(self._name.strip() or _USUAL_NAME, 1, (0, 0), kind, build)

    def _take_type(self, kind: str) -> None:
        self._type, self._as_own, self.focus = kind, False, Cmd.GO_ON

    def _take_own(self) -> None:
        assert self._own
        self._as_own, self._name = True, self._own.name[:_LONGEST_NAME]

    def _begin(self) -> None:
        seed, self._new_seed, self._seed.text = self._seed.seed(self._new_seed), new_seed(), ""
        begin_run(self.app, self._man(), seed)

    def layout(self) -> Iterator[Node]:
        app, run = self.app, set_out(self._gauntlet, self._man(), self._seed.seed(self._new_seed))
        yield full_page(
            header(app, "One man against ten, carrying his wounds", run.seed, "Back", self.back),
            road(app.sprites, run, run.man, self._shown, partial(setattr, self, "_shown")),
            row(
                self._setting_out(run.man).sized(WIDTH),
                self._list().sized(0).grown(),
                foe_panel(app.sprites, run.road[self._shown]),
            ).grown(),
        )

    def _setting_out(self, man: Fighter) -> Node:
        app = self.app
        picker = partial(
            TypePicker, app, app.players_content, "Choose your man", "", self._take_type, self._type
        )
        refusal = "Make him first, on the set-up screen of a duel." * (not self._own)
        kinds = column(
            button(
                f"Type: {self._type}", lambda: app.open(picker()), "type", size=20, chosen=not self._as_own
            ),
            button("Your own fighter", self._take_own, "own", size=20, chosen=self._as_own, refusal=refusal),
        )
        face = bust(likeness(app.sprites, man, 86), livery_of(man)).sized(88, 88)
        name = field("name", Entry(self._name, partial(setattr, self, "_name"), _LONGEST_NAME), _USUAL_NAME)
        return panel(
            row(face, kinds.sized(0).grown()),
            (
                row(label(text, 20, DIM).sized(88), it.grown())
                for text, it in (("Name", name), ("Seed", self._seed.widget()))
            ),
            figures(man, "own figure"),
            button("Set out", self._begin, Cmd.GO_ON, size=28, primary=True).anchored(None, 1).grown(),
            heading="A new run",
            edge=GOLD,
            pad=(12,),
            gap=8,
        )

    def _list(self) -> Node:
        shown = self._scroll.shown(self._runs)
        entries = column((self._entry(*it, place) for place, it in enumerate(shown, 1)), gap=4)
        if not shown:
            words = "Nobody has set out yet. A run takes about half an hour, and is saved after every action."
            entries = prose(words, 22, DIM, "centre").padded(30).anchored(None)
        return panel(self._scroll.with_bar(entries).grown(), heading="Your best runs", pad=(14, 10))

    def _entry(self, path: Path, run: Run | FileError, place: int) -> Node:
        if isinstance(run, FileError):
            return (
                Widget(shade(), f"run {place}", tip=Tip(path.name, str(run)))
                .holding(label(f"{path.name} cannot be read", 18, RED).sized(0).grown())
                .sized(height=50)
            )
        man, ink = run.recruit, GOLD if run.freed else TEXT if run.finished else GREEN
        rank = f"{self._best.index(path) + 1}. " if run.finished else ""
        who = label(f"{rank}{man.name} · {man.type.capitalize()}", 19, ink), label(standing(run), 15, DIM)
        score = f"{run.wins} of {len(run.road)}" if run.finished else "Continue"
        scores = (
            label(score, 19, ink, "right"),
            label(f"{counted(run.rounds, 'round')} · Seed {run.seed}", 15, DIM, "right"),
        )
        parts = row(
            bust(likeness(self.app.sprites, man, 42), livery_of(man)).sized(44),
            column(who, gap=-2).sized(0).grown(),
            column(scores, gap=-2),
        )
        card = Widget(pressable(), f"run {place}", partial(self.app.go, routes.Continue(path)))
        return card.holding(parts.grown(), pad=(3, 2, 8, 2)).sized(height=50)
