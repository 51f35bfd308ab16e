"""Who he is, what he buys, and where he asks to stand."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT, Box, Colour
from game.engine.widgets.layout import SPRING, Node, column, grid, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, dial, field, label, panel, plate, prose, turned
from game.engine.widgets.widget import Entry, Widget, face
from game.figures.hoplite.dyeing import HEIGHTS
from game.figures.sprite_spec import Sprite
from game.input_map import Cmd
from game.narration.english import capital
from game.narration.hoplite import epitaph, morning
from game.narration.hoplite.words import RENOWN
from game.narration.phalanx.wares import BRONZE_WITH_HELMET, WARES
from game.rules.phalanx import muster
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.hoplite.prospects import chance_of_living
from game.rules.phalanx.terms import Cuirass, Helmet
from game.rules.war.placing import held_back, open_to_him
from game.rules.war.war import HOMES, HONOUR, TRADES, WINS
from game.screens import routes
from game.screens.common.menu_screen import full_page
from game.screens.war.open_war import OpenWar, paraded
from game.screens.war.page import Scene, WarPage
from game.stage.closeup.portraits import portrait
from game.stage.war import scenes
from game.storage.contests import unfinished
from game.tip import Tip

_LONGEST_NAME = 20
_PRICES: dict[str, Mapping[Any, int]] = {
    "height": muster.HEIGHT_PRICES,
    "build": muster.BUILD_PRICES,
    "helmet": muster.HELMET_PRICES,
    "cuirass": muster.CUIRASS_PRICES,
}
_BODY = "height", "build"
_RANKS = {
    0: ("Front", "You meet them face to face, from the first moment."),
    1: ("Second", "One man stands between you and them, for a while."),
    3: ("Fourth", "You push, and wait, and may step up if you dare."),
    5: ("Sixth", "Little can reach you here, unless the line breaks."),
}
_CHANCE = Tip("Chance of living", "Through one battle, sober, if you always take the safest course.")


def percent(chance: float) -> str:
    return f"{min(99, round(100 * chance))}%"


@face
def _card(pen: Pen, word: str, cost: str, chance: str, ink: Colour, chosen: bool, enabled: bool) -> None:
    plate(pen, chosen=chosen, enabled=enabled or chosen)
    width, lit = pen.box.width, enabled or chosen
    pen.text(word, (10, 17), 21, TEXT if lit else DIM, fit=width - 20)
    if enabled:
        pen.text(cost, (10, 39), 17, GOLD, fit=width - 58)
        pen.text(chance, (width - 9, 39), 19, ink, "right")


@face
def _standing(pen: Pen, sprite: Sprite | None, height: str) -> None:
    if sprite:
        zoom = min(1, pen.box.height / sprite.size[1]) * HEIGHTS[height] / HEIGHTS["tall"]
        pen.sprite(sprite, (pen.box.width / 2, pen.box.height - sprite.size[1] * zoom / 2), zoom)


@face
def _chance(pen: Pen, chance: float) -> None:
    pen.panel(edge=GOLD)
    pen.text("Chance of living", (16, 34), 22, TEXT)
    pen.text(percent(chance), (pen.box.width - 16, 34), 42, GOLD, "right", title=True)
    pen.meter(Box(16, 66, pen.box.width - 32, 12), (1, RED), (chance, GREEN))


class Arming(WarPage):
    def __init__(self, host: OpenWar) -> None:
        super().__init__(host)
        self._name, self._kept = self.war.soldier.man.name, self.war
        self._earlier = None if self.war.fought else unfinished("war")
        self._portrait: Sprite | None = None
        """The last that was made, which stays until the next is."""
        self.focus = Cmd.GO_ON
        host.formed()

    def scene(self) -> Scene:
        return scenes.home, ()

    def unsaved(self) -> str:
        if self.war.fought and self.war != self._kept:
            self._kept = self.war
            self.host.keep(self.war)
        return super().unsaved()

    def _living(self, kit: Kit, rank: int) -> float:
        return chance_of_living(kit, False, rank)

    def _march(self) -> None:
        self.go_on(self.war.with_man(name=self._name.strip()).armed())

    def _take_up_earlier(self) -> None:
        assert self._earlier
        self.app.close(self)
        self.app.go(routes.Continue(self._earlier))

    def _change(self, **changes: object) -> None:
        self.war = replace(self.war, **changes)

    def _buy(self, kit: Kit) -> None:
        self.war = self.war.with_man(kit=kit)

    def _turn_city(self, way: int) -> None:
        self._change(contingent=turned(open_to_him(self.war.scenario), self.war.contingent, way))

    def _turn_story(self, part: str, options: tuple[str, ...], way: int) -> None:
        soldier = self.war.soldier
        story = replace(soldier.story, **{part: turned(options, getattr(soldier.story, part), way)})
        self._change(soldier=replace(soldier, story=story))

    def _option(
        self, name: str, words: tuple[str, str], chance: float, take: Callable[[], None], **more: Any
    ) -> Node:
        """Its chance is green or red where it is better or worse than he has now."""
        now, chosen = self._living(self.war.soldier.man.kit, self.war.rank), more.pop("chosen")
        ink = DIM if percent(chance) == percent(now) else GREEN if chance > now else RED
        look = _card(*words, percent(chance), TEXT if chosen else ink, chosen, not more.get("refusal"))
        return Widget(look, name, take, caption=words[0], **more).sized(height=54)

    def _wares(self, part: str) -> Node:
        soldier, cards = self.war.soldier, []
        for ware, price in sorted(_PRICES[part].items(), key=lambda it: it[1]):
            kit, word = replace(soldier.man.kit, **{part: ware}), capital(ware.word)
            cards.append(
                self._option(
                    f"{part} {ware.word}",
                    (word, f"Costs {price}" if price else "Free"),
                    self._living(kit, self.war.rank),
                    partial(self._buy, kit),
                    chosen=kit == soldier.man.kit,
                    tip=Tip(f"{capital(part)}: {word}", WARES[part][ware]),
                    refusal="Spoils buy kit, but not another body." * (soldier.body_fixed and part in _BODY),
                )
            )
        worn = soldier.man.kit
        text = WARES[part][getattr(worn, part)]
        if part == "cuirass" and worn.helmet is Helmet.CORINTHIAN:
            text = BRONZE_WITH_HELMET if worn.cuirass is Cuirass.BRONZE else f"{text} {BRONZE_WITH_HELMET}"
        about = prose(text, 17, DIM).sized(height=68)
        return row(
            label(capital(part), 19).sized(66, 54).anchored(y=0),
            column(grid(cards, 3, 4), about, gap=3).grown(),
        )

    def _ranks(self) -> Iterator[Node]:
        cards = (
            self._option(
                f"rank {rank + 1}",
                (word, f"Renown +{HONOUR[rank]}" if HONOUR[rank] else ""),
                self._living(self.war.soldier.man.kit, rank),
                partial(self._change, rank=rank),
                chosen=rank == self.war.rank,
                tip=Tip(word, about),
            )
            for rank, (word, about) in _RANKS.items()
        )
        yield label("Your rank", 22, GOLD)
        yield prose(RENOWN, 17, DIM)
        yield grid(cards, 2, 4)
        waits = "Your city is held back, and may never fight."
        yield prose(waits if held_back(self.war.levy.plan) else _RANKS[self.war.rank][1], 17, DIM).sized(
            height=44
        )

    def _who(self) -> Iterator[Node]:
        war, story = self.war, self.war.soldier.story
        yield prose(morning.call_up(war), 21).sized(height=84)
        if not war.fought:
            entry = Entry(self._name, partial(setattr, self, "_name"), _LONGEST_NAME)
            yield row(label("Name", 19, DIM).sized(60), field("name", entry).grown())
            yield dial("City", war.levy.name, self._turn_city, name="city")
            yield dial(
                "Trade", capital(story.trade), partial(self._turn_story, "trade", TRADES), name="trade"
            )
            yield dial("At home", f"Your {story.home}", partial(self._turn_story, "home", HOMES), name="home")
            return
        facts = {
            "City": war.levy.name,
            "Trade": capital(story.trade),
            "At home": f"Your {story.home}",
            "Renown": str(war.soldier.renown),
            "Scars": epitaph.scars(war.soldier.scars),
        }
        for name, fact in facts.items():
            yield row(label(name, 19, DIM), label(fact, 19, TEXT, "right").sized(0).grown())

    def layout(self) -> Iterator[Node]:
        war, soldier = self.war, self.war.soldier
        battle, (man,) = paraded(war, [replace(soldier.man, name=self._name.strip())])
        self._portrait = portrait(self.app.sprites, battle, man, 550, whole=True) or self._portrait
        left = soldier.purse - muster.price(soldier.man.kit)
        refusal = "Give him a name." if not self._name.strip() else ""
        if war.owing:
            refusal = f"You have spent {war.owing} more than your purse holds. Take something cheaper."
        purse = label(f"Purse: {left} left of {soldier.purse}", 22, RED if war.owing else GOLD, "right")
        score = "Won {}, lost {}".format(*war.score) if war.fought else f"A war to {WINS} victories"
        yield full_page(
            panel(
                row(
                    label(war.scenario.title, 26, GOLD, title=True).sized(0).grown(),
                    label(f"Battle {len(war.fought) + 1} · {score}", 19, DIM),
                    button("Your unfinished war", self._take_up_earlier, "earlier", size=19)
                    if self._earlier
                    else None,
                    self.leave_button("Save and leave" if war.fought else "Back"),
                    gap=14,
                ),
                pad=(16, 7, 8, 7),
            ),
            row(
                column(
                    _standing(self._portrait, soldier.man.kit.height.word).grown(),
                    Widget(_chance(self._living(soldier.man.kit, war.rank)), "chance", tip=_CHANCE).sized(
                        height=94
                    ),
                )
                .sized(370)
                .grown(),
                panel(
                    label(self._name if war.fought else "Who you are", 26, GOLD, title=True).sized(0),
                    self._who(),
                    SPRING,
                    self._ranks(),
                    pad=(16, 14),
                ).sized(340),
                panel(
                    row(label("Body and kit", 26, GOLD, title=True), purse.grown()),
                    column(map(self._wares, _PRICES), gap=2),
                    SPRING,
                    button("March out", self._march, Cmd.GO_ON, size=26, primary=True, refusal=refusal),
                    pad=(16, 14),
                ).sized(520),
            ).grown(),
        )
