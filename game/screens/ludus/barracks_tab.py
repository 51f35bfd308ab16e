"""The barracks tab: one man's training, wounds and kit."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import BRASS, DIM, FAINT, GOLD, INK, RED, TEXT
from game.engine.widgets.layout import SPRING, Node, column, grid, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dialog, label, panel, pressable
from game.engine.widgets.widget import Widget, face
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_wound
from game.narration.arena.tooltips import ATTRIBUTES
from game.narration.english import counted
from game.narration.ludus import wording
from game.rules.arena.fighter import HEALTH
from game.rules.ludus.man import Man, belongs, best, epithet, fighter, lessons
from game.rules.ludus.school import Arm, Dismiss, Dress, Train, ware
from game.rules.ludus.terms import Slot
from game.screens.base import Dialog
from game.screens.common.dialogs import Confirm
from game.screens.ludus.arena_pictures import HOME, scene
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import injury, item_tip, picture
from game.tip import Tip

_MOST_WOUNDS = 4
"""That are listed one by one."""


@face
def _attribute(pen: Pen, name: str, value: int, most: int) -> None:
    middle = pen.box.height / 2
    pen.text(name, (2, middle), 20, DIM)
    pen.text(str(value), (66, middle), 24, TEXT, "centre")
    for point in range(most):
        pen.diamond((100 + 24 * point, middle), 9, GOLD if point < value else BRASS)
        if point >= value:
            pen.diamond((100 + 24 * point, middle), 6, INK)


def barracks(current: CurrentCareer, man: Man) -> Node:
    circuit, sale = current.circuit, Dismiss(man.name)
    text = f"Sell him for {current.price(sale)}" if current.price(sale) else "Let him go"
    tip = Tip("Part with him", "His kit stays in the store. Nobody pays for a wounded man.")
    ask = Confirm(
        current.app,
        f"{text}?",
        f"{man.name} will leave the school for good.",
        "Yes",
        partial(current.give, sale),
    )
    sell = current.button(text, sale, "part with him", tip, partial(current.app.open, ask))
    left = column(scene(current, HOME, [fighter(circuit, man)]).grown(), sell, gap=10)

    earned = epithet(circuit, man)
    known = f"The crowd knows him, so he walks in with {circuit.customs.epithet_favour} favour."
    tip = Tip(
        "Epithet", f"{earned.about} {known}" if earned else "He has none yet. Deeds on the sand earn one."
    )
    name = Widget(label(wording.name_with_epithet(circuit, man), 32, GOLD), "epithet", tip=tip)
    deeds = f"{man.type.capitalize()}. {wording.record(man)}."
    deeds += f" {counted(man.record.kills, 'kill')}." * bool(man.record.kills)
    record = Widget(
        label(deeds, 20, DIM), "record", tip=Tip(man.type.capitalize(), circuit.content.types[man.type].about)
    )
    middle = column(name, record, _training(current, man), _wounds(current, man), gap=3)
    kit = column(_kit(current, man), gap=3, even=True)
    parts = row(left.sized(0).grown(28), middle.sized(0).grown(45), kit.sized(0).grown(44), gap=22)
    return panel(parts.grown(), pad=(14,))


def _training(current: CurrentCareer, man: Man) -> Iterator[Node]:
    most = best(current.circuit, man)
    for place, value in enumerate(man.attributes):
        tip, order = ATTRIBUTES[place], Train(man.name, place)
        points = Widget(_attribute(tip.title, value, most[place]), f"attribute {place}", tip=tip)
        text = f"Train for {current.price(order)}" if value < most[place] else "At his best"
        lesson = Tip(f"Train {tip.title}", tip.text)
        yield row(points.grown(), current.button(text, order, f"train {place}", lesson).sized(190))
    earned = lessons(current.circuit, man)
    words = f"He is ready for {counted(earned, 'lesson')}."
    if man.crippled:
        words = f"He teaches now: lessons cost {100 - current.circuit.customs.trainer_percent}% less."
    elif not earned:
        words = "He has nothing left to learn." if man.attributes == most else "A win will earn him a lesson."
    yield label(words, 19, DIM).padded(0, 0, 0, 6)


def _wounds(current: CurrentCareer, man: Man) -> Iterator[Node]:
    recovery = f"Each journey gives back {current.circuit.customs.recovery}. He fights with what he has."
    health = Widget(label(f"Health {man.health} of {HEALTH}", 22), "health", tip=Tip("Health", recovery))
    order = Dress(man.name)
    text = f"Surgeon for {current.price(order)}" if current.price(order) else "Surgeon"
    tip = Tip(
        "The surgeon", "He dresses all a man’s wounds, which then mend on the road. None mends without him."
    )
    yield row(health.grown(), current.button(text, order, "surgeon", tip).sized(190))
    if not man.injuries:
        yield label("No wounds.", 19, DIM)
    wounds = []
    for place, wound in enumerate(man.injuries):
        name = injury(wound)
        effect = describe_wound(current.circuit.content.wound_table, wound.part, wound.harm)
        tip = Tip(name, f"Effect: {effect} {wording.prognosis(current.circuit, wound)}")
        text = f"{name}: mends in {counted(wound.mends_in, 'journey')}" if wound.mends_in else name
        wounds.append(Widget(label(text, 19, GOLD if wound.mends_in else RED), f"wound {place + 1}", tip=tip))
    yield grid(wounds, 1 if len(wounds) <= _MOST_WOUNDS else 2, gap=0)


def _kit(current: CurrentCareer, man: Man) -> Iterator[Node]:
    for slot in Slot:
        item = man.kit.get(slot)
        waits = " If you do not, he replaces what he threw as soon as the store has one." * (
            slot in man.thrown
        )
        empty = Tip(slot.capitalize(), f"Press to fill it from the store or the market.{waits}")
        tip = item_tip(current, item) if item else empty
        choose = partial(current.app.open, _KitPicker(current, man, slot))
        words = label(item.capitalize(), 22) if item else label("Thrown" if waits else "Nothing", 20, FAINT)
        parts = row(
            label(slot.capitalize(), 19, DIM).sized(126),
            picture(current, item) if item else Node().sized(52),
            words.grown(),
            gap=10,
        )
        yield Widget(pressable(), slot, choose, tip=tip).holding(parts.grown(), pad=(12, 3)).sized(height=52)


class _KitPicker(Dialog):
    """All that could go in one place, whether it is in the store or for sale."""

    def __init__(self, current: CurrentCareer, man: Man, slot: Slot) -> None:
        super().__init__(current.app)
        self._current, self._man, self._slot = current, man, slot
        self.focus = Cmd.BACK

    def _choice(self, item: str) -> Node:
        current, order = self._current, Arm(self._man.name, self._slot, item)
        refusal, price, tip = current.refusal(order), current.price(order), item_tip(current, item)
        cost = label(
            f"Buy for {price}" if price else "In the store", 19, FAINT if refusal else GOLD if price else DIM
        )
        parts = row(picture(current, item), label(tip.title, 22, FAINT if refusal else TEXT).grown(), cost)
        card = Widget(
            pressable(enabled=not refusal),
            item,
            self.closing(current.give, order),
            tip=tip,
            caption=tip.title,
            refusal=refusal,
        )
        return card.holding(parts, pad=(8, 3))

    def layout(self) -> Iterator[Node]:
        current, career, man, slot = self._current, self._current.career, self._man, self._slot
        items = [
            item
            for item in current.circuit.goods
            if (item in career.store or ware(career, item)) and item != man.kit.get(slot)
            if belongs(current.circuit, slot, item)
        ]
        nothing = label("There is nothing else for it in the store, or at this market.", 21, DIM, "centre")
        held, put_away = man.kit.get(slot), self.closing(current.give, Arm(man.name, slot, None))
        foot = row(
            button(f"Put the {held} away", put_away, name="put away").sized(352) if held else None,
            SPRING,
            button("Close", self.back, Cmd.BACK).sized(180),
        )
        yield dialog(
            f"{man.name}: {slot}",
            grid(map(self._choice, items), 2, 6) if items else nothing,
            foot,
            width=768,
            gap=14,
        )
