"""The barracks tab: one man's training, wounds and kit."""

from collections.abc import Iterator
from functools import partial

from game.engine.theme import BRASS, DIM, FAINT, GOLD, INK, RED, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.widget import Tip, Widget, face
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_wound
from game.narration.ludus import wording
from game.rules.arena.fighter import HEALTH
from game.rules.ludus.man import Man, belongs, best, epithet, fighter, lessons
from game.rules.ludus.school import Arm, Dismiss, Dress, Train, ware
from game.rules.ludus.terms import Slot
from game.screens.base import Screen
from game.screens.common.dialogs import Confirm
from game.screens.ludus.arena_pictures import HOME, scene
from game.screens.ludus.current_career import CurrentCareer
from game.screens.ludus.shared_widgets import BODY_BOX, attribute_tip, injury, item_tip, picture, pressable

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


def barracks(current: CurrentCareer, man: Man) -> Iterator[Widget]:
    circuit, box = current.circuit, BODY_BOX
    yield Widget(box, panel())
    yield scene(current, box.part(14, 14, 280, 390), HOME, [fighter(circuit, man)])
    sale = Dismiss(man.name)
    text = f"Sell him for {current.price(sale)}" if current.price(sale) else "Let him go"
    tip = Tip("Part with him", "His kit stays in the store. Nobody pays for a wounded man.")
    ask = Confirm(
        current.app,
        f"{text}?",
        f"{man.name} will leave the school for good.",
        "Yes",
        partial(current.give, sale),
    )
    yield current.button(
        box.part(14, 414, 280, 42), text, sale, "part with him", tip, partial(current.app.open, ask)
    )

    middle, earned = box.part(314, 10, 450, 0), epithet(circuit, man)
    known = f"The crowd knows him, so he walks in with {circuit.customs.epithet_favour} favour."
    tip = Tip(
        "Epithet", f"{earned.about} {known}" if earned else "He has none yet. Deeds on the sand earn one."
    )
    yield Widget(
        middle.part(0, 0, 450, 42),
        label(wording.name_with_epithet(circuit, man), 32, GOLD),
        "epithet",
        tip=tip,
    )
    deeds = f"{man.type.capitalize()}. {wording.record(man)}."
    deeds += f" {wording.counted(man.record.kills, 'kill')}." * bool(man.record.kills)
    tip = Tip(man.type.capitalize(), circuit.content.types[man.type].about)
    yield Widget(middle.part(0, 42, 450, 26), label(deeds, 20, DIM), "record", tip=tip)
    yield from _training(current, man, middle.part(0, 76, 450, 0))
    yield from _wounds(current, man, middle.part(0, 280, 450, 0))
    yield from _kit(current, man, box.part(790, 14, 444, 0))


def _training(current: CurrentCareer, man: Man, box: Box) -> Iterator[Widget]:
    most = best(current.circuit, man)
    for place, value in enumerate(man.attributes):
        row, tip, order = box.part(0, 41 * place, box.width, 37), attribute_tip(place), Train(man.name, place)
        yield Widget(
            row._replace(width=230), _attribute(tip.title, value, most[place]), f"attribute {place}", tip=tip
        )
        text = f"Train for {current.price(order)}" if value < most[place] else "At his best"
        lesson = Tip(f"Train {tip.title}", tip.text)
        yield current.button(row.part(260, 0, 190, 37), text, order, f"train {place}", lesson)
    earned = lessons(current.circuit, man)
    words = f"He is ready for {wording.counted(earned, 'lesson')}."
    if man.crippled:
        words = f"He teaches now: lessons cost {100 - current.circuit.customs.trainer_percent}% less."
    elif not earned:
        words = "He has nothing left to learn." if man.attributes == most else "A win will earn him a lesson."
    yield Widget(box.part(0, 166, box.width, 26), label(words, 19, DIM))


def _wounds(current: CurrentCareer, man: Man, box: Box) -> Iterator[Widget]:
    recovery = f"Each journey gives back {current.circuit.customs.recovery}. He fights with what he has."
    yield Widget(
        box.part(0, 0, 230, 37),
        label(f"Health {man.health} of {HEALTH}", 22),
        "health",
        tip=Tip("Health", recovery),
    )
    order = Dress(man.name)
    text = f"Surgeon for {current.price(order)}" if current.price(order) else "Surgeon"
    tip = Tip(
        "The surgeon", "He dresses all a man’s wounds, which then mend on the road. None mends without him."
    )
    yield current.button(box.part(260, 0, 190, 37), text, order, "surgeon", tip)
    if not man.injuries:
        yield Widget(box.part(0, 44, box.width, 26), label("No wounds.", 19, DIM))
    columns = 1 if len(man.injuries) <= _MOST_WOUNDS else 2
    for place, wound in enumerate(man.injuries):
        name, width = injury(wound), box.width / columns
        row = box.part(width * (place % columns), 42 + 26 * (place // columns), width, 26)
        effect = describe_wound(current.circuit.content.wound_table, wound.part, wound.harm)
        tip = Tip(name, f"Effect: {effect} {wording.prognosis(current.circuit, wound)}")
        mends = f": mends in {wording.counted(wound.mends_in, 'journey')}" if wound.mends_in else ""
        yield Widget(row, label(name + mends, 19, GOLD if mends else RED), f"wound {place + 1}", tip=tip)


def _kit(current: CurrentCareer, man: Man, box: Box) -> Iterator[Widget]:
    for place, slot in enumerate(Slot):
        row, item = box.part(0, 55.5 * place, box.width, 52), man.kit.get(slot)
        waits = " If you do not, he replaces what he threw as soon as the store has one." * (
            slot in man.thrown
        )
        empty = Tip(slot.capitalize(), f"Press to fill it from the store or the market.{waits}")
        tip = item_tip(current, item) if item else empty
        choose = partial(current.app.open, _KitPicker(current, man, slot))
        yield Widget(row, pressable(), slot, choose, tip=tip)
        yield Widget(row.part(12, 0, 130, 52), label(slot.capitalize(), 19, DIM), solid=False)
        words = label(item.capitalize(), 22) if item else label("Thrown" if waits else "Nothing", 20, FAINT)
        yield Widget(row.part(210, 0, 224, 52), words, solid=False)
        if item:
            yield picture(current, row.part(146, 3, 52, 46), item)


class _KitPicker(Screen):
    """All that could go in one place, whether it is in the store or for sale."""

    overlay = True

    def __init__(self, current: CurrentCareer, man: Man, slot: Slot) -> None:
        super().__init__(current.app)
        self._current, self._man, self._slot = current, man, slot
        self.focus = Cmd.BACK

    def _give(self, order: Arm) -> None:
        self.back()
        self._current.give(order)

    def layout(self) -> Iterator[Widget]:
        current, career, man, slot = self._current, self._current.career, self._man, self._slot
        items = [
            item
            for item in current.circuit.goods
            if (item in career.store or ware(career, item)) and item != man.kit.get(slot)
            if belongs(current.circuit, slot, item)
        ]
        box = Box.around((640, 360), 760, 150 + 56 * max(1, (len(items) + 1) // 2))
        yield Widget(box, panel(f"{man.name}: {slot}"))
        for place, item in enumerate(items):
            row, order = (
                box.part(24 + 360 * (place % 2), 72 + 56 * (place // 2), 352, 52),
                Arm(man.name, slot, item),
            )
            refusal, price = current.refusal(order), current.price(order)
            give, tip = partial(self._give, order), item_tip(current, item)
            yield Widget(
                row, pressable(enabled=not refusal), item, give, tip=tip, caption=tip.title, refusal=refusal
            )
            yield picture(current, row.part(6, 3, 52, 46), item)
            yield Widget(
                row.part(66, 0, 170, 52), label(tip.title, 22, FAINT if refusal else TEXT), solid=False
            )
            cost = f"Buy for {price}" if price else "In the store"
            colour = FAINT if refusal else GOLD if price else DIM
            yield Widget(row.part(236, 0, 104, 52), label(cost, 19, colour, "right"), solid=False)
        if not items:
            words = "There is nothing else for it in the store, or at this market."
            yield Widget(box.part(24, 84, 712, 30), prose(words, 21, DIM, "centre"))
        foot = box.part(24, box.height - 64, 712, 44)
        if held := man.kit.get(slot):
            put_away = partial(self._give, Arm(man.name, slot, None))
            yield button(foot.part(0, 0, 352, 44), f"Put the {held} away", put_away, "put away")
        yield button(foot.part(532, 0, 180, 44), "Close", self.back, Cmd.BACK)
