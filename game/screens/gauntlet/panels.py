"""The panels under the road: the player's man, a foe, and a reward."""

from collections.abc import Callable, Iterator

from game.engine import live_settings
from game.engine.input import key_name
from game.engine.theme import (
    BLOOD,
    DIM,
    GOLD,
    GREEN,
    INK,
    PANEL,
    RED,
    TEXT,
    Colour,
    colour_of,
    livery_of,
    mix,
)
from game.engine.widgets.layout import Deferred, Items, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import figure, label, panel, pressable, prose
from game.engine.widgets.widget import Widget, face
from game.figures.market_pictures import ware
from game.figures.sprite_spec import Look, Sprite
from game.figures.sprites import icon
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_traits, wound_effect
from game.narration.arena.temperaments import SKILLS, TEMPERAMENTS
from game.narration.arena.wording import wound_name
from game.narration.gauntlet import effects
from game.rules.arena.fighter import Fighter
from game.rules.gauntlet.rewards import SURGEON, Reward
from game.rules.gauntlet.run import Stop
from game.screens.common.arena_hud.cards import bust, diagram, likeness, wounds_tip
from game.screens.common.arena_hud.fighter_details import figures, kit_words, word_rows
from game.stage.arena.actor import look_of
from game.stage.sprite_cache import SpriteCache

WIDTH = 352
_PICTURE = 84


def fitting(content: Callable[[int], Items], largest: int = 19) -> Node:
    """A column, in the largest type at which it fits."""

    def made(width: float, height: float) -> Node:
        columns = (column(content(size), gap=2) for size in range(largest, 9, -1))
        return next((it for it in columns if it.least_height(width) <= height), column(content(9), gap=0))

    return Deferred(made).grown()


@face
def _health(pen: Pen, before: int, health: int, full: int) -> None:
    pen.meter(pen.box, (health / full, mix(GREEN, INK, 0.25)), (min(before, health) / full, BLOOD))
    pen.text(f"{health} / {full}", (6, pen.box.height / 2 - 1), 17, outline=True)


def _head(sprites: SpriteCache, man: Fighter, *words: Items) -> Node:
    named = column(label(man.name, 26, colour_of(man), title=True).sized(0, 28), *words, gap=1)
    return row(bust(likeness(sprites, man, 72), livery_of(man)).sized(74, 74), named.grown(), gap=10)


def _headed(heading: str, text: str, size: int, colour: Colour = GOLD) -> Node:
    return prose(((f"{heading}. ", colour), (text, DIM)), size)


def _kit(man: Fighter, name: str, size: int) -> Iterator[Node]:
    yield from word_rows(kit_words(man), name, size)
    if man.traits:
        yield prose(describe_traits(man.traits), size, GOLD)


def man_panel(sprites: SpriteCache, before: Fighter, man: Fighter) -> Node:
    """`man` is as the reward in mind would leave him."""

    def words(size: int) -> Iterator[Node]:
        yield from _kit(man, "own kit", size)
        if man.favour:
            yield prose(f"He begins each bout with {man.favour} favour.", size, GOLD)
        for part, harm in man.wounds:
            name = wound_name(part, harm, live_settings.current.gore).capitalize()
            effect = wound_effect(man.wound_table, part, harm, now=True)
            yield prose(((f"{name}: ", RED), (f"{effect}.", TEXT)), size)
        if not man.wounds:
            yield prose("No wounds.", size, GREEN)

    kind = label(man.type.capitalize(), 18, DIM).sized(0, 22)
    head = _head(sprites, man, kind, _health(before.health, man.health, man.full_health).sized(height=21))
    body = Widget(
        figure(sprites.art(diagram, 74, Look(harm=look_of(man).harm))), "wounds", tip=wounds_tip(man)
    )
    top = row(head.grown(), body.sized(46))
    return panel(top, figures(man, "own figure"), fitting(words), edge=colour_of(man), gap=6).sized(WIDTH)


def foe_panel(sprites: SpriteCache, stop: Stop) -> Node:
    foe, man = stop.foe, stop.foe.man

    def words(size: int) -> Iterator[Node]:
        yield _headed(man.temperament.capitalize(), TEMPERAMENTS[man.temperament], size)
        yield _headed(foe.level.capitalize(), SKILLS.get(foe.level, ""), size)
        yield from _kit(man, "foe kit", size)

    where = label(f"{man.type.capitalize()} · {stop.arena.title}", 17, DIM).sized(0, 22)
    return panel(
        _head(sprites, man, label(foe.epithet, 19).sized(0, 24), where),
        prose(f"“{foe.line}”", 18, align="centre"),
        figures(man, "foe figure"),
        fitting(words, 17),
        edge=colour_of(man),
        gap=5,
    ).sized(WIDTH)


@face
def _picture(pen: Pen, sprite: Sprite | None) -> None:
    pen.gradient(pen.box, mix(PANEL, GOLD, 0.25), mix(PANEL, INK, 0.4))
    pen.sprite(sprite, pen.box.centre)
    pen.frame(pen.box, INK)


def reward_picture(sprites: SpriteCache, reward: Reward, man: Fighter) -> Node:
    if reward.kind == SURGEON:
        sprite = sprites.art(diagram, _PICTURE - 6, Look(harm=look_of(man).harm))
    elif kit := (reward.weapon and reward.weapon.shape) or (reward.armour and reward.armour.name):
        sprite = sprites.art(ware, kit, _PICTURE - 12)
    else:
        sprite = sprites.art(icon, reward.picture, look_of(man), (_PICTURE, _PICTURE))
    return _picture(sprite).sized(_PICTURE, _PICTURE).anchored()


def reward_card(
    sprites: SpriteCache,
    reward: Reward,
    before: Fighter,
    after: Fighter,
    key: Cmd,
    choose: Callable[[], object],
    chosen: bool,
) -> Node:
    def words(size: int) -> Iterator[Node]:
        for change, worth, good in effects(reward, before, after):
            ink = GREEN if good else RED
            yield prose(((f"{change} ".lstrip(), ink), (worth, TEXT if change else ink)), size)

    name = row(label(reward.name, 22, GOLD).grown(), label(key_name(key), 17, GOLD, "right"))
    about = label(reward.about, 16, TEXT if chosen else DIM).sized(0, 21)
    text = column(name.sized(height=28), about, fitting(words, 19), gap=0)
    card = Widget(pressable(chosen), key, choose, key, caption=reward.name)
    return card.holding(
        row(reward_picture(sprites, reward, before), text.grown(), gap=10).grown(), pad=(8, 3)
    )
