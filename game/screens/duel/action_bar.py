"""The action bar, and the tabs above it that choose the weapon."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.input import key_name
from game.engine.theme import BLOOD, FAINT, GOLD, INK, RAISED, TEXT, Box
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel, plate
from game.engine.widgets.text import text_width
from game.engine.widgets.widget import Face, Tip, Widget, face
from game.figures.look import Look, Sprite
from game.figures.sprites import icon
from game.input_map import Cmd
from game.narration.arena.descriptions import describe_item
from game.narration.arena.glossary import COMMANDS
from game.narration.arena.wording import REFUSALS
from game.rules.arena.attacks import arms
from game.rules.arena.terms import Refusal
from game.screens.duel.commands import Command
from game.screens.duel.intent import Intent
from game.stage.arena.actor import look_of
from game.stage.sprite_cache import SpriteCache

BAR = Box(386, 612, 624, 100)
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
    box: Box,
    drawn: Face,
    command: Command,
    refusal: Refusal | None,
    press: Callable[[Command], None],
    hotkey: Callable[[Command], None],
) -> Widget:
    return Widget(
        box,
        drawn,
        command.id,
        partial(press, command),
        command.key,
        partial(hotkey, command),
        tip=Tip(command.name, COMMANDS[command.term]),
        refusal=REFUSALS[refusal] if refusal else "",
        caption=command.name,
    )


def action_bar(
    sprites: SpriteCache,
    intent: Intent,
    press: Callable[[Command], None],
    hotkey: Callable[[Command], None],
    open_kit: Callable[[], None],
) -> Iterator[Widget]:
    yield Widget(BAR, panel())
    offered = [command for command in intent.commands if command.on_bar]
    width = min(_SLOT, (BAR.width - 14) / (len(offered) + 1))

    def box_at(place: float) -> Box:
        return BAR.part(8 + place * width, 7, width - 2, 86)

    for place, command in enumerate(offered):
        refusal, ap = intent.best_plan_for(command).refusal, command.action.ap(intent.bout)
        picture, chosen = icon_of(sprites, intent, command.icon), command.id == intent.command.id
        drawn = slot(command.name, picture, command.key_name, ap, chosen, not refusal)
        yield command_widget(box_at(place), drawn, command, refusal, press, hotkey)
    drawn = slot("Kit", icon_of(sprites, intent, "kit"), key_name(Cmd.KIT), None, False, True)
    last = box_at((BAR.width - 14) / width - 1)
    yield Widget(last, drawn, Cmd.KIT, open_kit, Cmd.KIT, tip=Tip("Kit", COMMANDS["Kit"]))


def weapon_tabs(intent: Intent) -> Iterator[Widget]:
    weapons = list(arms(intent.bout).values())
    following = weapons[([it.name for it in weapons].index(intent.weapon) + 1) % len(weapons)]
    for place, weapon in enumerate(weapons):
        name = weapon.name.capitalize()
        yield button(
            Box(BAR.x + 104 * place, BAR.y - 29, 102, 28),
            name,
            partial(setattr, intent, "weapon", weapon.name),
            f"wield {weapon.name}",
            command=Cmd.CHANGE_WEAPON if weapon is following and len(weapons) > 1 else None,
            size=18,
            chosen=weapon.name == intent.weapon,
            tip=Tip(name, describe_item(weapon)),
        )
