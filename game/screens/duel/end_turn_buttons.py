"""The corner of the HUD that ends a turn: on guard, with a taunt, or with neither."""

from game.engine.widgets.layout import Node, row
from game.engine.widgets.standard import button, panel
from game.input_map import Cmd
from game.narration.arena.wording import signed
from game.rules.arena.turns import lash_due
from game.screens.duel.action_bar import command_widget, icon_of, slot
from game.screens.duel.click_plans import DEFENCES, guard_is_due
from game.screens.duel.ending_costs import ending_costs, should_step_off
from game.screens.duel.order_input import OrderInput
from game.stage.sprite_cache import SpriteCache
from game.tip import Tip

_ICON = 36, 34


def turn_endings(sprites: SpriteCache, orders: OrderInput) -> Node:
    intent = orders.intent
    bout, costs, due = intent.bout, ending_costs(intent.bout), guard_is_due(intent.bout)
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
    text = "End turn, no guard" if due else "End turn"
    tip = Tip("End turn", "AP that is not spent is lost. The three buttons above end the turn too.")
    if len(costs) == 1:
        text, tip = f"End: {costs[0].name} {signed(-costs[0].health)}", costs[0].tip
    elif costs:
        text = f"End: {signed(-sum(it.health for it in costs))} health"
        tip = Tip("End turn", "\n".join(f"{it.tip.title}: {signed(-it.health)} health." for it in costs))
    avoidable = lash_due(bout) or should_step_off(bout)
    end = button(text, orders.end_turn, Cmd.END_TURN, primary=not avoidable and not due, tip=tip)
    return panel(row(guards, gap=2, even=True).grown(), end.sized(height=32), pad=(5,), gap=1)
