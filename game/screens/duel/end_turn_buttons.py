"""The corner of the HUD that ends a turn: on guard, with a taunt, or with neither."""

from collections.abc import Iterator

from game.engine.theme import Box
from game.engine.widgets.standard import button, panel
from game.engine.widgets.widget import Tip, Widget
from game.input_map import Cmd
from game.narration.arena.glossary import TERMS
from game.narration.arena.wording import signed
from game.rules.arena.turns import LASH_DAMAGE, lash_due
from game.screens.duel.action_bar import BAR, command_widget, icon_of, slot
from game.screens.duel.click_plans import DEFENCES, guard_is_due
from game.screens.duel.order_input import OrderInput
from game.stage.sprite_cache import SpriteCache

CORNER = Box(BAR.right + 6, BAR.y, 1266 - BAR.right, BAR.height)
_ICON = 36, 34


def turn_endings(sprites: SpriteCache, orders: OrderInput) -> Iterator[Widget]:
    intent = orders.intent
    bout, lashed, due = intent.bout, lash_due(intent.bout), guard_is_due(intent.bout)
    guards = [command for command in intent.commands if command.ends_turn]
    each = (CORNER.width - 8) / len(guards)
    yield Widget(CORNER, panel())
    for place, command in enumerate(guards):
        refusal = command.action.refusal(bout)
        drawn = slot(
            command.name,
            icon_of(sprites, intent, command.icon, _ICON),
            command.key_name,
            command.action.ap(bout),
            command.id == intent.command.id,
            not refusal,
            inviting=due and not refusal and command.action in DEFENCES,
        )
        box = CORNER.part(5 + each * place, 5, each - 2, 57)
        yield command_widget(box, drawn, command, refusal, orders.press, orders.hotkey)
    yield button(
        CORNER.part(5, 63, CORNER.width - 10, 32),
        f"End: lash {signed(-LASH_DAMAGE)}" if lashed else "End turn, no guard" if due else "End turn",
        orders.end_turn,
        Cmd.END_TURN,
        primary=not lashed and not due,
        tip=Tip("The lash", TERMS["The lash"])
        if lashed
        else Tip("End turn", "AP that is not spent is lost. The three buttons above end the turn too."),
    )
