"""The corner of the HUD that ends a turn: on guard, with a taunt, or with neither."""

from game.engine.widgets.layout import Node, row
from game.engine.widgets.standard import button, panel
from game.input_map import Cmd
from game.narration.arena.tooltips import TERMS
from game.narration.arena.wording import signed
from game.rules.arena.turns import LASH_DAMAGE, lash_due
from game.screens.duel.action_bar import command_widget, icon_of, slot
from game.screens.duel.click_plans import DEFENCES, guard_is_due
from game.screens.duel.order_input import OrderInput
from game.stage.sprite_cache import SpriteCache
from game.tip import Tip

_ICON = 36, 34


def turn_endings(sprites: SpriteCache, orders: OrderInput) -> Node:
    intent = orders.intent
    bout, lashed, due = intent.bout, lash_due(intent.bout), guard_is_due(intent.bout)
    guards = []
    for command in (it for it in intent.commands if it.ends_turn):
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
        guards.append(command_widget(drawn, command, refusal, orders.press, orders.hotkey))
    end = button(
        f"End: lash {signed(-LASH_DAMAGE)}" if lashed else "End turn, no guard" if due else "End turn",
        orders.end_turn,
        Cmd.END_TURN,
        primary=not lashed and not due,
        tip=TERMS["lash"]
        if lashed
        else Tip("End turn", "AP that is not spent is lost. The three buttons above end the turn too."),
    )
    return panel(row(guards, gap=2, even=True).grown(), end.sized(height=32), pad=(5,), gap=1)
