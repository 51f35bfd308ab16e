"""Making a battle: its words and its field, both armies, and the contingent that is chosen."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.engine.canvas import Canvas
from game.engine.input import Input, Released
from game.engine.theme import DIM, GOLD, RED
from game.engine.widgets.layout import SPRING, Node, column, grid, row, stack
from game.engine.widgets.standard import (
    button,
    buttons,
    dial,
    dialog,
    field,
    label,
    panel,
    prose,
    shade,
    turned,
)
from game.engine.widgets.widget import Entry
from game.figures.hoplite.blazons import BLAZONS
from game.input_map import Cmd
from game.narration.phalanx import muster as words
from game.narration.phalanx import tooltips
from game.rules.phalanx.battle import Kit, Man
from game.rules.phalanx.scenario import Notes, Scenario
from game.rules.phalanx.terms import SIDES, Cuirass, Helmet, Reason, Refusal, Troops
from game.screens.base import App, Dialog, Screen
from game.screens.common.dialogs import Choices
from game.screens.common.menu_screen import full_page
from game.screens.common.phalanx_hud.man_panels import likeness_of_man, standing
from game.screens.phalanx.battle_draft import ARMIES, UNNAMED, UNTITLED, BattleDraft, DraftError
from game.screens.phalanx.field_plan import DraggedPlan
from game.screens.phalanx.muster_editor import Deployment
from game.screens.phalanx.muster_panels import contingent_row, plan_dials
from game.stage.phalanx import colours
from game.storage import battles
from game.storage.battle_writer import battle_bytes, battle_path
from game.storage.battles import LONGEST_NAME
from game.storage.errors import FileError
from game.storage.places import shipped_fields
from game.storage.reading import exists, read_bytes
from game.storage.writing import write_new, write_whole
from game.tip import Tip

Worn = TypeVar("Worn", Helmet, Cuirass)

_KIT_STEP, _WIDTH_STEP = 5, 2
_KIT = {
    "corinthian": Tip("Corinthian", "The share who wear the closed helmet, which guards against high blows."),
    "pilos": Tip("Pilos", "The share who wear the open cap. Those with neither helmet go bareheaded."),
    "bronze": Tip("Bronze", "The share in a bronze cuirass, which guards against high blows."),
    "linen": Tip("Linen", "The share in linen, whose flaps turn a low spear. The rest wear no cuirass."),
}
_CITY = Tip(
    "City", "It picks the blazon. A city without one, or whose blazon the enemy has, borrows another."
)
_WIDTH = Tip("Width", "The columns, of a metre each, in which the armies may muster.")
_LOCKED = Tip("Muster", "If it is locked, both armies must fight as they are drawn up here.")


class Question(Dialog):
    """One with two answers, besides going back."""

    def __init__(self, app: App, heading: str, text: str, answers: Choices) -> None:
        super().__init__(app)
        self._heading, self._text, self._answers = heading, text, answers
        self.focus = Cmd.BACK

    def layout(self) -> Iterator[Node]:
        answers = (button(text, self.closing(then), name) for name, (text, then) in self._answers.items())
        choices = buttons(button("Go back", self.back, Cmd.BACK), *answers)
        yield dialog(self._heading, prose(self._text, 21, align="centre").padded(0, 4), choices, width=640)


class BattleEditor(Screen):
    def __init__(
        self,
        beneath: Screen,
        scenario: Scenario,
        path: Path | None,
        saved: Callable[[Path], object],
        play: Callable[[], object],
    ) -> None:
        """`path` is the player's own file, if it came from one. `play` begins what was last `saved`."""
        super().__init__(beneath.app)
        self._beneath = beneath
        self.draft = BattleDraft(scenario)
        self._saved, self._play = saved, play
        self._kept, self._path = self.draft.scenario, path
        """The battle as it was opened or last saved, and its file."""
        self._written: bytes | None = None
        self._fields = list(dict.fromkeys([*shipped_fields(), scenario.map]))
        self._plan = DraggedPlan(self._choose, self._move)
        self._choose(0)
        self.focus = "title"

    def _choose(self, index: int) -> None:
        self._chosen, self._men, self._men_fault = index, str(self.draft.levy(index).men), ""

    def _try(self, change: Callable[..., object], *args: object) -> None:
        try:
            change(*args)
        except (DraftError, FileError) as error:
            self.app.notify(str(error))

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self._beneath.draw_world(canvas, between)

    def take(self, given: Input) -> None:
        if isinstance(given, Released):
            self._plan.release()

    # Saving and leaving

    def back(self) -> None:
        if self.draft.scenario == self._kept:
            super().back()
            return
        close = partial(self.app.close, self)
        answers = {"discard": ("Discard", close), "keep": ("Save", partial(self._try, self._save, close))}
        self.app.open(Question(self.app, "Save this battle?", "It has changes that are not saved.", answers))

    def unsaved(self) -> str:
        """When the game closes, the work is kept in a file of its own."""
        if self.draft.scenario != self._kept:
            path = battle_path(self.draft.scenario.title)
            try:
                self._write_beside(path.with_stem(f"{path.stem}-draft"))
            except FileError:
                return "The battle that you are making"
        return ""

    def _write_beside(self, path: Path) -> Path:
        data = battle_bytes(self.draft.scenario, path.parent)
        return write_new(path, data, lambda it: read_bytes(it) == data)

    def _save(self, then: Callable[[], object]) -> None:
        """Under a new title it is a new battle, and the old one stays."""
        scenario = self.draft.scenario
        path = (
            self._path if self._path and scenario.title == self._kept.title else battle_path(scenario.title)
        )

        def write(beside: bool) -> None:
            data, written = battle_bytes(scenario, path.parent), path
            if beside:
                written = self._write_beside(path)
            else:
                write_whole(path, data)
            self._kept, self._path, self._written = scenario, written, data
            self._saved(written)
            then()

        if not exists(path):
            write(beside=True)
        elif path == self._path and self._written and read_bytes(path) == self._written:
            write(beside=False)
        else:
            answers = {
                "keep both": ("Keep both", partial(self._try, write, True)),
                "replace": ("Replace", partial(self._try, write, False)),
            }
            text = f"Your battles folder already has a file called {path.name}."
            self.app.open(Question(self.app, "Replace it?", text, answers))

    def _save_and_play(self) -> None:
        def play() -> None:
            self.app.close(self)
            self._play()

        if self._path and self.draft.scenario == self._kept:
            play()
        else:
            self._save(play)

    def layout(self) -> Iterator[Node]:
        draft, battle = self.draft, self.draft.outline
        plan = self._plan.widget(battle, self._chosen, range(len(battle.contingents))).grown()
        armies = row((column(self._army(side), gap=2).sized(0, 215) for side in SIDES), gap=10, even=True)
        panels = row(
            panel(self._battle(), heading="The battle", gap=4).sized(330),
            panel(armies, plan).sized(500).grown(),
            panel(self._contingent(), gap=3).sized(360),
            gap=0,
        )
        kept = self._path if draft.scenario == self._kept else None
        state = label(f"Saved as {kept}" if kept else "Not saved", 18, GOLD if kept else DIM, "right")
        foot = row(
            button("Back", self.back, Cmd.BACK).sized(160),
            state.sized(0).grown(),
            button("Save", partial(self._try, self._save, lambda: None), "save").sized(160),
            button("Save and play", partial(self._try, self._save_and_play), "play", primary=True).sized(192),
        )
        yield full_page(stack(shade(), column(panels.grown(), panel(foot, pad=(6,)), gap=0)).grown())

    def _battle(self) -> Iterator[Node]:
        draft, typed = self.draft, self.draft.typed
        title = Entry(typed.title, lambda text: draft.tell(title=text), battles.LONGEST_TITLE)
        briefing = Entry(
            typed.briefing, lambda text: draft.tell(briefing=text), battles.LONGEST_BRIEFING, wrapped=True
        )

        def move(by: int) -> None:
            self._try(draft.move_to, turned(self._fields, typed.map, by))

        def widen(by: int) -> None:
            self._try(draft.widen, _WIDTH_STEP * by)

        def lock(_: int) -> None:
            draft.tell(locked=not typed.locked)

        yield field("title", title, UNTITLED)
        yield dial("Field", Path(typed.map).stem, move, name="field")
        yield dial("Width", f"{typed.width} m", widen, name="width", tip=_WIDTH)
        yield dial("Muster", "locked" if typed.locked else "free", lock, name="locked", tip=_LOCKED)
        yield field("briefing", briefing, "The briefing: who is fighting, and what is at stake.").grown()
        if typed.notes != Notes():
            yield prose("Its captions, history and sources are saved with it.", 17, DIM)

    def _army(self, side: int) -> Iterator[Node]:
        draft, army = self.draft, self.draft.outline.army(side)
        name = Entry(
            draft.typed.armies[side - 1].name, lambda text: draft.name_army(side, name=text), LONGEST_NAME
        )
        yield field(f"army {side}", name, ARMIES[side - 1])
        for index, it in army.items():
            yield contingent_row(draft.outline, index, str(it.size), self._choose, index == self._chosen)
        if len(army) < battles.MOST_CONTINGENTS:
            add = partial(self._try, lambda: self._choose(draft.add(side)))
            yield button("Add a contingent", add, f"add {side}", size=17).sized(height=33)

    # The chosen contingent

    def _deployed(self, deployment: Deployment, refused: Refusal | None, _: Tip | None = None) -> None:
        if refused:
            self.app.notify(words.REFUSALS[refused])
        else:
            self._try(self.draft.deploy, self.draft.side(self._chosen), deployment)

    def _move(self, column: int) -> None:
        deployment = Deployment(self.draft.outline, self.draft.side(self._chosen))
        if column != (plan := deployment.plans[self._chosen]).column:
            self._deployed(deployment, deployment.change(self._chosen, replace(plan, column=column)))

    def _count(self, text: str) -> None:
        """A number that is refused may be only half typed, so it stays in its field."""
        if text and not (text.isascii() and text.isdigit()):
            self.app.notify("Men are counted in digits.")
            return
        self._men, self._men_fault = text, ""
        try:
            self.draft.raise_men(self._chosen, int(text or 0))
        except (DraftError, FileError) as error:
            self._men_fault = str(error)

    def _remove(self) -> None:
        side = self.draft.side(self._chosen)
        self.app.double_click.spend()
        self.draft.remove(self._chosen)
        self._choose(min(self._chosen, max(self.draft.outline.army(side))))

    def _contingent(self) -> Iterator[Node]:
        draft, index = self.draft, self._chosen
        levy, side, battle = draft.levy(index), draft.side(index), draft.outline
        describe, it = partial(draft.describe, index), battle.contingents[index]

        def recruit(by: int) -> None:
            """A file at a time."""
            self._count(str(max(0, (levy.men // levy.plan.depth + by) * levy.plan.depth)))

        def drill(by: int) -> None:
            describe(drill=min(max(levy.drill + by, 1), battles.BEST_DRILL))

        def arm(by: int) -> None:
            describe(troops=turned(list(Troops), levy.troops, by))

        def paint(by: int) -> None:
            describe(city=turned(list(BLAZONS), it.city, by).title())

        def equip(kind: str, by: int) -> None:
            draft.equip(index, kind, getattr(levy, kind) + _KIT_STEP * by)

        kit = Kit(
            helmet=_commonest(Helmet, levy.corinthian, levy.pilos),
            cuirass=_commonest(Cuirass, levy.bronze, levy.linen),
        )
        look = standing(
            likeness_of_man(self.app, battle, it, Man(0, "", "", kit)), kit, colours.ground(battle, side)
        )
        who = column(
            field("name", Entry(levy.name, lambda text: describe(name=text), LONGEST_NAME), UNNAMED),
            field(
                "city", Entry(levy.city, lambda text: describe(city=text), LONGEST_NAME), "Its city", _CITY
            ),
            dial("", BLAZONS[colours.blazon(battle, it)].emblem, paint, name="blazon", tip=_CITY),
            gap=3,
        )
        yield row(look.sized(100), who.grown(), gap=6)
        men = field("men", Entry(self._men, self._count, 4), "Men").sized(76, 36)
        yield row(dial("", f"{levy.men} men", recruit, name="recruit").grown(), men, gap=3)
        if self._men_fault:
            yield prose(self._men_fault, 16, RED)
        yield row(
            dial("", f"drill {levy.drill}", drill, name="drill", tip=tooltips.REASONS[Reason.DRILL]),
            dial("", levy.troops.word, arm, name="troops", tip=words.TROOPS[levy.troops]),
            gap=3,
            even=True,
        )
        shares = (
            dial("", f"{tip.title} {getattr(levy, kind)}%", partial(equip, kind), name=kind, size=17, tip=tip)
            for kind, tip in _KIT.items()
        )
        yield grid(shares, 2, gap=3).padded(0, 0, 0, 8)
        deployment = Deployment(battle, side)
        yield from plan_dials(deployment, index, partial(self._deployed, deployment))
        if levy.plan.general:
            general = draft.typed.armies[side - 1].general
            name = Entry(general, lambda text: draft.name_army(side, general=text), LONGEST_NAME)
            yield field("his name", name, "The general’s name").sized(height=36)
        yield SPRING
        yield button("Remove this contingent", partial(self._try, self._remove), "remove", size=18)


def _commonest(kinds: type[Worn], first: int, second: int) -> Worn:
    return max(zip((first, second, 100 - first - second), kinds, strict=True), key=lambda it: it[0])[1]
