"""Choosing a gladiator's type from cards that show each man whole."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game.engine.theme import DIM, FAINT, GOLD, INK, PANEL, TEXT, Box, Livery, livery, mix
from game.engine.widgets.layout import Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, plate
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Sprite
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_traits
from game.rules.arena.content import Content, FighterType
from game.rules.arena.fighter import Fighter
from game.screens.base import App
from game.screens.common.arena_hud.fighter_details import figures, kit_words, word_rows
from game.screens.common.carousel import Carousel
from game.screens.common.menu_screen import MenuScreen, full_page
from game.stage.arena.actor import look_of
from game.tip import Tip

_COLUMNS, _ROWS = 6, 2
_WORDS = 92
"""The height of what is written under a card's man."""


def type_tip(kind: FighterType) -> Tip:
    return Tip(kind.name.capitalize(), f"{kind.about}\n{describe_traits(kind.traits)}".strip())


@face
def _card(
    pen: Pen, name: str, about: str, sprite: Sprite | None, dress: Livery, chosen: bool, stamp: str
) -> None:
    plate(pen, PANEL, chosen, not stamp)
    width, stand = pen.box.width, Box(3, 3, pen.box.width - 6, pen.box.height - _WORDS)
    ground = mix(dress.ground, GOLD, 0.25 * chosen + 0.1 * pen.lit)
    pen.gradient(stand, mix(ground, INK, 0.7), mix(ground, (200, 160, 110), 0.55))
    zoom = min(1, (stand.height - 12) / -sprite.offset[1]) if sprite else 1
    pen.standing(sprite, (width / 2 - 6, stand.bottom - 10 * zoom), zoom)
    pen.text(name, (width / 2, stand.bottom + 15), 20, GOLD, "centre", title=True, fit=width - 12)
    pen.prose(about, Box(6, stand.bottom + 27, width - 12, _WORDS - 30), 16, TEXT, "centre")
    if stamp:
        pen.shade(170, 170)
        band = Box(3, stand.centre[1] - 16, width - 6, 32)
        pen.fill(band, INK)
        pen.frame(band, FAINT)
        pen.text(stamp, band.centre, 20, dress.text, "centre", title=True, fit=width - 16)


class TypeCards:
    """One click on a card shows him, and a second chooses him. The focus shows a card too."""

    def __init__(self, app: App, content: Content, choose: Callable[[str], object], height: int) -> None:
        """`height` is that of the tallest man."""
        self._app, self._content, self._choose, self._height = app, content, choose, height
        self._carousel = Carousel(_COLUMNS * _ROWS)
        self._art: dict[str, Sprite | None] = {}
        """Each man stays in his last colour until the next is made."""
        self.shown, self._pressed = next(iter(content.types)), ""

    def show(self, kind: str) -> str:
        """Gives the name of his card, for the focus."""
        self.shown, self._pressed = kind, ""
        self._carousel.reveal(list(self._content.types).index(kind))
        return f"type {kind}"

    def _press(self, kind: str) -> None:
        if self._app.by_keyboard or kind == self._pressed == self.shown:
            self._choose(kind)
        else:
            self.shown = self._pressed = kind

    def _man(self, kind: str, colour: str = "") -> Fighter:
        man = self._content.equip(kind, 1, (0, 0), kind, self._content.types[kind].build)
        return replace(man, colour=colour)

    def layout(self, focus: str, colour: str, taken: Mapping[str, tuple[str, str]] = {}) -> Node:
        """`taken` has the word to stamp on each type that cannot be chosen, and its colour."""
        types = self._content.types
        if self._app.by_keyboard and (kind := focus.removeprefix("type ")) in types.keys() - taken.keys():
            self.shown = kind

        def card(kind: FighterType) -> Node:
            name, (stamp, dyed) = kind.name.capitalize(), taken.get(kind.name, ("", colour))
            made = self._app.sprites.art(showcase, look_of(self._man(kind.name, dyed)), self._height)
            sprite = self._art[kind.name] = made or self._art.get(kind.name)
            drawn = _card(name, kind.about, sprite, livery(1, dyed), kind.name == self.shown, stamp)
            refusal = "He can no longer be chosen." * bool(stamp)
            press = partial(self._press, kind.name)
            return Widget(drawn, f"type {kind.name}", press, refusal=refusal, caption=name)

        return panel(self._carousel.layout(list(types.values()), card, "types", _COLUMNS).grown(), pad=(8,))

    def details(self) -> Node:
        """The figures and kit of the one who is shown."""
        man, kind = self._man(self.shown), self._content.types[self.shown]
        name = Widget(label(kind.name.capitalize(), 21, GOLD, title=True), "trait", tip=type_tip(kind))
        return row(
            column(name, label("His figures and kit", 16, DIM), gap=0).anchored(None).sized(156),
            figures(man).anchored(None).sized(330),
            column(word_rows(kit_words(man), size=16), gap=0).anchored(None).grown(),
            gap=12,
        )


class TypePicker(MenuScreen):
    def __init__(
        self, app: App, content: Content, heading: str, colour: str, done: Callable[[str], object], start: str
    ) -> None:
        """It closes, and then `done` is given the type. `start` is shown first, if it is one."""
        super().__init__(app)
        self._heading, self._colour, self._done = heading, colour, done
        self._cards = TypeCards(app, content, self._choose, 160)
        self.focus = self._cards.show(start if start in content.types else self._cards.shown)

    def _choose(self, kind: str) -> None:
        self.app.double_click.spend()
        self.app.close(self)
        self._done(kind)

    def layout(self) -> Iterator[Node]:
        cards = self._cards.layout(self.focus, self._colour)
        choose = button("Choose", partial(self._choose, self._cards.shown), Cmd.GO_ON, size=28, primary=True)
        foot = row(
            button("Back", self.back, Cmd.BACK, size=20).sized(104, 44).anchored(),
            self._cards.details().grown(),
            choose.sized(210, 56).anchored(),
            gap=16,
        )
        heading = label(self._heading, 30, livery(1, self._colour).text, "centre", title=True)
        yield full_page(panel(heading, pad=(10,)), cards.grown(), panel(foot, pad=(10, 7)))
