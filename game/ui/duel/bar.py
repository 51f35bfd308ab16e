"""The action bar, and the tabs above it that choose the weapon."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.figures.look import Look, Sprite
from game.figures.sprites import icon
from game.narration.arena.descriptions import describe_item
from game.narration.arena.glossary import COMMANDS
from game.narration.arena.wording import REFUSALS
from game.rules.arena.attacks import arms
from game.ui.duel.actor import look_of
from game.ui.duel.commands import Command
from game.ui.duel.intent import Intent
from game.ui.input import key_name
from game.ui.kit.controls import button, panel, plate
from game.ui.kit.pen import Pen
from game.ui.kit.theme import FAINT, GOLD, INK, TEXT, Box
from game.ui.kit.widget import Tip, Widget, face
from game.ui.world.sprites import Sprites

BAR = Box(386, 612, 676, 100)
_SLOT = 82
_ICON = 58, 52


@face
def _slot(
    pen: Pen, name: str, picture: Sprite | None, key: str, ap: int | None, chosen: bool, enabled: bool
) -> None:
    plate(pen, chosen=chosen, enabled=enabled)
    width = pen.box.width
    pen.sprite(picture, (width / 2, 36), alpha=255 if enabled else 70)
    pen.fill(Box(2, 2, 17, 19), INK)
    pen.text(key, (10.5, 11), 17, TEXT if enabled else FAINT, "centre")
    if ap is not None:
        pen.fill(Box(width - 29, 2, 27, 19), INK)
        pen.diamond((width - 10, 12), 5.5, GOLD if enabled else FAINT)
        pen.text(str(ap), (width - 17, 11), 18, GOLD if enabled else FAINT, "right")
    pen.text(name, (width / 2, 73), 17, TEXT if enabled else FAINT, "centre", fit=width - 6)


def action_bar(
    sprites: Sprites,
    intent: Intent,
    press: Callable[[Command], None],
    hotkey: Callable[[Command], None],
    open_kit: Callable[[], None],
) -> Iterator[Widget]:
    yield Widget(BAR, panel())
    bout, offered = intent.bout, intent.commands
    seen = look_of(bout.actor)
    held = None if intent.weapon == bout.unarmed.name else intent.weapon
    look = Look(seen.costume, seen.colour, held, seen.off if seen.off != held else None, (), seen.armour)
    width = min(_SLOT, (BAR.width - 14) / (len(offered) + 1))

    def place(slot: float) -> Box:
        return BAR.part(8 + slot * width, 7, width - 2, 86)

    for slot, command in enumerate(offered):
        refusal = intent.best_plan_for(command).refusal
        picture = sprites.art(icon, command.icon, look, _ICON)
        chosen = command.name == intent.command.name
        drawn = _slot(
            command.name, picture, key_name(command.key), command.action.ap(bout), chosen, not refusal
        )
        yield Widget(
            place(slot),
            drawn,
            command.name,
            partial(press, command),
            command.key,
            partial(hotkey, command),
            tip=Tip(command.name, COMMANDS[command.name]),
            refusal=REFUSALS[refusal] if refusal else "",
        )
    drawn = _slot("Kit", sprites.art(icon, "kit", look, _ICON), key_name(pygame.KSCAN_E), None, False, True)
    last = place((BAR.width - 14) / width - 1)
    yield Widget(last, drawn, "Kit", open_kit, pygame.KSCAN_E, tip=Tip("Kit", COMMANDS["Kit"]))


def weapon_tabs(intent: Intent) -> Iterator[Widget]:
    weapons = list(arms(intent.bout).values())
    following = weapons[([it.name for it in weapons].index(intent.weapon) + 1) % len(weapons)]
    for place, weapon in enumerate(weapons):
        name = weapon.name.capitalize()
        yield button(
            Box(BAR.x + 124 * place, BAR.y - 29, 122, 28),
            name,
            partial(setattr, intent, "weapon", weapon.name),
            pygame.KSCAN_Q if weapon is following and len(weapons) > 1 else None,
            size=18,
            chosen=weapon.name == intent.weapon,
            tip=Tip(name, describe_item(weapon)),
        )
