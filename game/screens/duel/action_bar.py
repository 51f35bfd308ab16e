"""The action bar, and the tabs above it that choose the weapon."""

from collections.abc import Callable, Container, Iterator
from functools import partial

from game.engine.input import key_name
from game.engine.theme import BLOOD, FAINT, GOLD, INK, RAISED, TEXT, Box
from game.engine.widgets.layout import Node, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, plate
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Face, Widget, face
from game.figures.sprite_spec import Look, Sprite
from game.figures.sprites import icon
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item
from game.narration.arena.tooltips import COMMANDS
from game.narration.arena.wording import REFUSALS
from game.rules.arena.attacks import arms
from game.rules.arena.terms import Refusal
from game.screens.duel.commands import Command, about
from game.screens.duel.intent import Intent
from game.stage.arena.actor import look_of
from game.stage.sprite_cache import SpriteCache
from game.tip import Tip

_SLOT = 82
_ICON = 58, 52


@face
def slot(
    pen: Pen,
    name: str,
    picture: Sprite | None,
    key: str,
    ap: int | None,
    chosen: bool,
    enabled: bool,
    inviting: bool = False,
) -> None:
    plate(pen, BLOOD if inviting else RAISED, chosen, enabled)
    width, height = pen.box.width, pen.box.height
    pen.sprite(picture, (width / 2, height / 2 - 7), alpha=255 if enabled else 70)
    if key:
        pen.fill(Box(2, 2, max(17, text_width(key, 17) + 6), 19), INK)
        pen.text(key, (5, 11), 17, TEXT if enabled else FAINT)
    if ap is not None:
        pen.fill(Box(width - 29, 2, 27, 19), INK)
        pen.diamond((width - 10, 12), 5.5, GOLD if enabled else FAINT)
        pen.text(str(ap), (width - 17, 11), 18, GOLD if enabled else FAINT, "right")
    pen.text(name, (width / 2, height - 12), 17, TEXT if enabled else FAINT, "centre", fit=width - 4)


def icon_of(sprites: SpriteCache, intent: Intent, name: str, size: tuple[int, int] = _ICON) -> Sprite | None:
    """Of the man himself, with the chosen weapon."""
    seen = look_of(intent.bout.actor)
    held = None if intent.weapon == intent.bout.unarmed.name else intent.weapon
    look = Look(seen.costume, seen.colour, held, seen.off if seen.off != held else None, (), seen.armour)
    return sprites.art(icon, name, look, size)


def command_widget(
    drawn: Face,
    command: Command,
    refusal: Refusal | None,
    press: Callable[[Command], None],
    hotkey: Callable[[Command], None],
) -> Widget:
    return Widget(
        drawn,
        command.id,
        partial(press, command),
        command.key,
        partial(hotkey, command),
        tip=Tip(command.name, about(command.action).text),
        refusal=REFUSALS[refusal] if refusal else "",
        caption=command.name,
    )


def action_bar(
    sprites: SpriteCache,
    intent: Intent,
    press: Callable[[Command], None],
    hotkey: Callable[[Command], None],
    open_kit: Callable[[], None],
    hidden: Container[str],
) -> Node:
    """A `hidden` command leaves its place empty."""
    slots: list[Node] = []
    for command in (it for it in intent.commands if it.on_bar):
        if command.id in hidden:
            slots.append(Node())
            continue
        plan = intent.best_plan_for(command)
        refusal, ap = plan.refusal, command.action.ap(intent.bout) + (plan.notch.cost if plan.notch else 0)
        picture, chosen = icon_of(sprites, intent, command.icon), command.id == intent.command.id
        drawn = slot(command.name, picture, command.key_name, ap, chosen, not refusal)
        slots.append(command_widget(drawn, command, refusal, press, hotkey))
    drawn = slot("Kit", icon_of(sprites, intent, "kit"), key_name(Cmd.KIT), None, False, True)
    kit = Widget(drawn, Cmd.KIT, open_kit, Cmd.KIT, tip=COMMANDS["kit"])
    commands = row(slots, gap=2, even=True).at_most(_SLOT * len(slots), x=0).grown(len(slots))
    return panel(row(commands, kit.at_most(_SLOT, x=1).grown(), gap=2).grown(), pad=(7,))


def weapon_tabs(intent: Intent) -> Iterator[Node]:
    weapons = list(arms(intent.bout).values())
    following = weapons[([it.name for it in weapons].index(intent.weapon) + 1) % len(weapons)]
    for weapon in weapons:
        name = weapon.name.capitalize()
        yield button(
            name,
            partial(setattr, intent, "weapon", weapon.name),
            f"wield {weapon.name}",
            command=Cmd.CHANGE_WEAPON if weapon is following and len(weapons) > 1 else None,
            size=18,
            chosen=weapon.name == intent.weapon,
            tip=Tip(name, describe_item(weapon)),
        ).sized(text_width(name, 18) + 40)
