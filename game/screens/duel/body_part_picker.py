"""Choosing a part of the body, with the chance and the effect of each."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from game.engine.input import key_name
from game.engine.theme import DIM, FAINT, GOLD, INK, RED, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, figure, label, panel, plate
from game.engine.widgets.widget import Tip, Widget, face
from game.figures.look import Look, Sprite
from game.figures.sprites import body_diagram
from game.input_map import CHOICES, Cmd
from game.narration.arena.descriptions import preview_wound
from game.narration.arena.glossary import TERMS
from game.narration.arena.wording import REFUSALS, percent
from game.rules.arena.attacks import Attack
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import BreakBone
from game.rules.arena.terms import LIMBS, Part
from game.screens.base import App, Screen
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import forecast_box, forecast_panel
from game.screens.duel.forecast.plan_rows import plan_rows
from game.stage.arena.actor import look_of

_BOX = Box(74, 58, 868, 604)
_HEIGHT = 400
_COLUMNS = {"Hit": 440, "Wound": 502, "Grave": 564}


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
    for x, chance, colour in zip(_COLUMNS.values(), chances, (TEXT, GOLD, RED), strict=False):
        pen.text(chance, (x, 15), 21, DIM if chance == "0%" else colour, "centre")


class BodyPartPicker(Screen):
    overlay = True

    def __init__(self, app: App, plan: Plan, name: str, commit: Callable[[Plan], None]) -> None:
        super().__init__(app)
        action, self._name, self._commit = plan.action, name, commit
        assert isinstance(action, Attack | BreakBone) and plan.target is not None
        self._victim = plan.bout.fighters[plan.target]
        self._plans: dict[Part, Plan] = {}
        for part in Part if isinstance(action, Attack) else LIMBS:
            aimed = replace(action, part=part)
            self._plans[part] = plan._replace(action=aimed, refusal=aimed.refusal(plan.arrived))
        self._spots: list[tuple[Box, Part]] = []
        self._shown = self._plans[action.part or LIMBS[0]]
        self.focus = str(action.part)

    def _choose(self, plan: Plan) -> None:
        self.back()
        self._commit(plan)

    def step(self) -> None:
        """A row and its pin light up together, and the picker may open with the pointer on one."""
        pointer = self.as_laid_out(self.app.pointer)
        part = next((part for box, part in self._spots if box.holds(pointer)), None)
        if not self.app.by_keyboard and part and part != self.focus:
            self.focus = part
            self.refresh()

    def layout(self) -> Iterator[Widget]:
        yield Widget(_BOX, panel("Choose where"))
        sprite, pins = _diagram(Look(harm=look_of(self._victim).harm))
        body = Box.around((_BOX.x + 132, _BOX.y + 310), 2 * sprite.size[0], 2 * sprite.size[1])
        yield Widget(body, figure(sprite, 2))
        yield Widget(_BOX.part(16, 66, 232, 30), label(self._victim.name, 24, align="centre"))
        meanings = "The chance to hit that part.", TERMS["Wound"], TERMS["Wound"]
        for (heading, x), meaning in zip(_COLUMNS.items(), meanings, strict=True):
            cell = Box.around((_BOX.x + 252 + x, _BOX.y + 72), 60, 22)
            yield Widget(cell, label(heading, 17, DIM, "centre"), f"column {x}", tip=Tip(heading, meaning))
        self._spots = []
        for place, (part, plan) in enumerate(self._plans.items()):
            key, lit, press = CHOICES[place], part == self.focus, partial(self._choose, plan)
            refusal = REFUSALS[plan.refusal] if plan.refusal else ""
            effect = refusal or preview_wound(self._victim, part)
            drawn = _row(key_name(key), part.capitalize(), effect, _chances(plan), lit)
            row = _BOX.part(252, 86 + 51 * place, 600, 49)
            yield Widget(row, drawn, part, press, key, refusal=refusal, caption=part.capitalize())
            pin = Box.around((body.x + 2 * pins[part][0], body.y + 2 * pins[part][1]), 30, 30)
            yield Widget(pin, _pin(key_name(key), lit, not refusal), press=press, refusal=refusal)
            self._spots += (row, part), (pin, part)
            self._shown = plan if lit else self._shown
        yield button(_BOX.part(36, 548, 190, 40), "Back", self.back, Cmd.BACK)
        rows = plan_rows(self._shown, self._name)
        yield from forecast_panel(rows, forecast_box(rows, False)._replace(x=_BOX.right + 8, y=_BOX.y))


def _chances(plan: Plan) -> tuple[str, ...]:
    if plan.refusal or not plan.action:
        return ()
    odds = forecast(plan.arrived, plan.action).odds
    his = odds.on(plan.target)
    return percent(odds.chance or 0), percent(his.wounds), percent(his.maims)
