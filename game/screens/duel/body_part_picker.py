"""Choosing a part of the body, with the chance and the effect of each."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.engine.input import key_name
from game.engine.theme import DIM, FAINT, GOLD, INK, RED, TEXT
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, figure, label, panel, plate
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Look, Sprite
from game.figures.sprites import body_diagram
from game.input_map import CHOICES, Cmd
from game.narration.arena.descriptions import preview_wound
from game.narration.arena.tooltips import TERMS
from game.narration.arena.wording import REFUSALS, percent
from game.rules.arena.attacks import Attack
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import BreakBone
from game.rules.arena.terms import LIMBS, Part
from game.screens.base import App, Dialog
from game.screens.common.small_widgets import column_heads
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import WIDTH, forecast_panel
from game.screens.duel.forecast.plan_rows import plan_rows
from game.stage.arena.actor import look_of
from game.tip import Tip

_HEIGHT = 400
_COLUMN = 62


@lru_cache(maxsize=8)
def _diagram(look: Look) -> tuple[Sprite, dict[str, tuple[int, int]]]:
    return body_diagram(_HEIGHT // 2, look.harm)


@face
def _pin(pen: Pen, key: str, lit: bool, enabled: bool) -> None:
    pen.disc(pen.box.centre, 11, GOLD if enabled else FAINT)
    pen.disc(pen.box.centre, 9.5, GOLD if lit and enabled else INK)
    pen.text(key, pen.box.centre, 17, FAINT if not enabled else INK if lit else TEXT, "centre")


@face
def _row(pen: Pen, key: str, name: str, effect: str, chances: tuple[str, ...], lit: bool) -> None:
    plate(pen, chosen=lit, enabled=bool(chances))
    pen.text(key, (16, 16), 18, GOLD if chances else FAINT, "centre")
    pen.text(name, (34, 15), 21, TEXT if chances else FAINT)
    pen.text(effect, (34, 35), 17, (TEXT if lit else DIM) if chances else FAINT, fit=pen.box.width - 44)
    for place, (chance, colour) in enumerate(zip(chances, (TEXT, GOLD, RED), strict=False)):
        x = pen.box.width - 5 - _COLUMN * (2.5 - place)
        pen.text(chance, (x, 15), 21, DIM if chance == "0%" else colour, "centre")


class BodyPartPicker(Dialog):
    def __init__(self, app: App, plan: Plan, commit: Callable[[Plan], None]) -> None:
        super().__init__(app)
        action, self._commit = plan.action, commit
        assert isinstance(action, Attack | BreakBone) and plan.target is not None
        self._victim = plan.bout.fighters[plan.target]
        self._plans: dict[Part, Plan] = {}
        for part in Part if isinstance(action, Attack) else LIMBS:
            aimed = replace(action, part=part)
            self._plans[part] = plan._replace(action=aimed, refusal=aimed.refusal(plan.arrived))
        self._spots: list[tuple[Widget, Part]] = []
        self._shown = self._plans[action.part or LIMBS[0]]
        self.focus = str(action.part)

    def step(self) -> None:
        """A row and its pin light up together, and the picker may open with the pointer on one."""
        part = next((part for it, part in self._spots if it.box.holds(self.app.pointer)), None)
        if not self.app.by_keyboard and part and part != self.focus:
            self.focus = part
            self.refresh()

    def layout(self) -> Iterator[Node]:
        sprite, places = _diagram(Look(harm=look_of(self._victim).harm))
        wound = TERMS["wound"]
        heads = column_heads(
            (Tip("Hit", "The chance to hit that part."), wound, Tip("Grave", wound.text)), _COLUMN
        )
        self._spots, parts, pins = [], [], []
        for place, (part, plan) in enumerate(self._plans.items()):
            key, lit, press = CHOICES[place], part == self.focus, self.closing(self._commit, plan)
            refusal = REFUSALS[plan.refusal] if plan.refusal else ""
            effect = refusal or preview_wound(self._victim, part)
            drawn = _row(key_name(key), part.capitalize(), effect, _chances(plan), lit)
            line = Widget(drawn, part, press, key, refusal=refusal, caption=part.capitalize())
            pin = Widget(_pin(key_name(key), lit, not refusal), press=press, refusal=refusal)
            self._spots += (line, part), (pin, part)
            parts.append(line.sized(600, 49))
            x, y = places[part]
            pins.append(pin.sized(24, 24).anchored(0, 0).padded(2 * x - 12, 2 * y - 12, -12, -12))
            self._shown = plan if lit else self._shown
        body = stack(figure(sprite, 2), pins).sized(2 * sprite.size[0], 2 * sprite.size[1]).anchored()
        back = button("Back", self.back, Cmd.BACK, size=20).padded(16, 0)
        left = column(label(self._victim.name, 24, align="centre"), body.grown(), back, gap=4).sized(226)
        right = column(row(SPRING, heads, gap=0).padded(5, 0), parts, gap=2).sized(height=492)
        picker = panel(row(left, right), heading="Choose where", pad=(16,))
        odds = forecast_panel(self.app, list(plan_rows(self._shown)))
        yield row(picker, odds.sized(WIDTH)).padded(8).anchored()


def _chances(plan: Plan) -> tuple[str, ...]:
    if plan.refusal or not plan.action:
        return ()
    odds = forecast(plan.arrived, plan.action).odds
    his = odds.on(plan.target)
    return percent(odds.chance or 0), percent(his.wounds), percent(his.maims)
