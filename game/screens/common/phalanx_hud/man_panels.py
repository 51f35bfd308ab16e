"""The panels on one man: the card of the player's own, and the story of any."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine import live_settings
from game.engine.theme import DIM, GOLD, INK, RED, Box, Colour, mix
from game.engine.widgets.layout import Deferred, Node, column, row
from game.engine.widgets.pen import Pen, surface_of
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.text import Runs, leading, wrap
from game.engine.widgets.widget import Face, Widget, face
from game.figures.hoplite.dyeing import BUILDS, HEIGHTS, likeness
from game.figures.sprite_spec import Sprite
from game.input_map import Cmd
from game.narration.phalanx.account import called
from game.narration.phalanx.stories import kit_words
from game.narration.phalanx.tooltips import percent
from game.rules.phalanx.battle import Battle, Contingent, Kit, Man
from game.rules.phalanx.blow import odds
from game.rules.phalanx.played import backer
from game.rules.phalanx.positions import Spot
from game.rules.phalanx.terms import AHEAD, Aim
from game.screens.base import App
from game.stage.phalanx import colours
from game.tip import Tip

_LIKENESS_SCALE, _STORY_SIZE = 64, 17
AIMS = {
    Aim.HEAD: ("High", Cmd.AIM_HIGH),
    Aim.GROIN: ("Low", Cmd.AIM_LOW),
    None: ("Roll", Cmd.AIM_BY_DIE),
}


def likeness_of(app: App, battle: Battle, spot: Spot) -> Sprite | None:
    return likeness_of_man(app, battle, battle.contingents[spot.contingent], spot.man)


def likeness_of_man(app: App, battle: Battle, contingent: Contingent, man: Man) -> Sprite | None:
    dressed = colours.hoplite(battle, contingent, man)
    return app.sprites.art(likeness, dressed._replace(gore=live_settings.current.gore), _LIKENESS_SCALE)


@face
def standing(pen: Pen, sprite: Sprite | None, kit: Kit, ground: Colour, dead: bool = False) -> None:
    """The whole man, at his own height and build."""
    pen.gradient(pen.box, mix(ground, INK, 0.6), mix(ground, INK, 0.15))
    if sprite:
        zoom = pen.box.height / (2.5 * _LIKENESS_SCALE)
        across, down = zoom * BUILDS[kit.build.word], zoom * HEIGHTS[kit.height.word]
        x, y = (
            pen.box.width * 0.44 + sprite.offset[0] * across,
            pen.box.height * 0.95 + sprite.offset[1] * down,
        )
        art = surface_of(sprite)
        pen.image(art, Box(x, y, art.width * across, art.height * down), 90 if dead else 255)
    pen.frame(pen.box, INK)


def _portrait_and_place(app: App, battle: Battle, spot: Spot) -> tuple[Face, Face]:
    his = battle.contingents[spot.contingent]
    place = "Dead" if spot.rank is None else "Fled" if his.fled else f"Rank {spot.rank + 1}"
    look = standing(likeness_of(app, battle, spot), spot.man.kit, colours.ground(battle, his.side), spot.dead)
    return look, label(f"{place}, with {called(battle, spot.contingent)}", 17, RED if spot.dead else DIM)


def own_card(app: App, battle: Battle, spot: Spot, foot: Node | None) -> Node:
    look, place = _portrait_and_place(app, battle, spot)
    name = label(spot.man.name, 22, GOLD).sized(height=26)
    words = column(name, place.sized(height=21), prose(kit_words(spot.man), 16), gap=0)
    return panel(row(look.sized(86, 126), words.grown()), (foot or Node()).sized(height=33), pad=(10,), gap=6)


def small_card(app: App, battle: Battle, spot: Spot, foot: Node) -> Node:
    """His kit is left to the tooltip."""
    look, place = _portrait_and_place(app, battle, spot)
    portrait = Widget(look, "own card", tip=Tip(spot.man.name, kit_words(spot.man)))
    words = column(label(spot.man.name, 20, GOLD).sized(0, 22), place.sized(0, 20), gap=0)
    return panel(row(portrait.sized(34, 46), words.grown()), foot.sized(height=27), pad=(9, 8), gap=4)


def opposite(battle: Battle, spot: Spot) -> Man | None:
    """Whoever stands at his spear point."""
    his = battle.contingents[spot.contingent]
    if spot.rank != 0 or not his.files[spot.file].station.fighting:
        return None
    across, along = AHEAD[spot.facing]
    ahead = spot.column + across, spot.row + along
    foes = (it for it in battle.contingents if it.side != his.side and not it.fled)
    return next(
        (
            man
            for foe in foes
            for file in foe.files
            for rank, man in enumerate(file.men)
            if file.station.of_rank(rank) == ahead
        ),
        None,
    )


def aim_buttons(
    battle: Battle, spot: Spot, chosen: Aim | None, choose: Callable[[Aim | None], object]
) -> Iterator[Widget]:
    """With his chance of killing the man before him."""
    file, foe = battle.contingents[spot.contingent].files[spot.file], opposite(battle, spot)
    for aim, (word, key) in AIMS.items():
        text = f"He aims at the {aim.word}." if aim else "A die chooses his aim, as for any other man."
        caption = word
        if foe:
            chance = percent(odds(spot.man.weapon, foe.kit, foe.drunk, backer(file, 0) is not None, aim).dead)
            caption += f" {chance}"
            text += f" It kills {foe.name} with chance {chance}. {kit_words(foe)}"
        yield button(
            caption,
            partial(choose, aim),
            key,
            size=18,
            chosen=aim is chosen,
            tip=Tip(word, text),
        )


@face
def _scroll(pen: Pen, lines: tuple[Runs, ...], earlier: bool, later: bool) -> None:
    pen.lines(lines, pen.box._replace(width=pen.box.width - 14), _STORY_SIZE)
    x = pen.box.width - 7
    for more, y, way in (earlier, 10, -1), (later, pen.box.height - 10, 1):
        if more:
            pen.polygon([(x, y + 5 * way), (x - 5, y - 3 * way), (x + 5, y - 3 * way)], GOLD)


class Scroll:
    """Paragraphs that show their end, and go back by the wheel, Left and Right or a click."""

    def __init__(self) -> None:
        self.back = 0

    def widget(self, name: str, paragraphs: list[Runs]) -> Node:
        return Deferred(partial(self._widget, name, paragraphs)).grown()

    def _widget(self, name: str, paragraphs: list[Runs], width: float, height: float) -> Widget:
        lines = [line for runs in paragraphs for line in wrap(runs, width - 20, _STORY_SIZE)]
        rows = int(height // leading(_STORY_SIZE))
        hidden = max(0, len(lines) - rows)
        self.back = min(self.back, hidden)
        shown = tuple(lines[hidden - self.back :][:rows])

        def scroll(notches: int) -> None:
            self.back = min(max(self.back + 3 * notches, 0), hidden)

        def page() -> None:
            self.back = 0 if self.back == hidden else min(self.back + rows - 1, hidden)

        look = _scroll(shown, self.back < hidden, self.back > 0)
        return Widget(look, name, page, adjust=scroll)
