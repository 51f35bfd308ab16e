"""Turns a player's clicks and keys into actions."""

from collections.abc import Callable

from game.engine import live_settings
from game.grid.terrain import Tile, distance
from game.narration.arena.tooltips import TERMS
from game.narration.arena.wording import REFUSALS, percent, span
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack
from game.rules.arena.bout import Bout
from game.rules.arena.crowd import mercy
from game.rules.arena.equipment import Drop, Sheathe
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import BreakBone
from game.rules.arena.terms import Fate, Refusal
from game.rules.arena.turns import EndTurn, Yield, lash_due
from game.screens.base import App
from game.screens.common.dialogs import Confirm
from game.screens.duel.body_part_picker import BodyPartPicker
from game.screens.duel.click_plans import Plan, good_attack
from game.screens.duel.commands import Command, about
from game.screens.duel.ending_costs import ground_cost, should_step_off
from game.screens.duel.hint_panel import HintPanel
from game.screens.duel.intent import Intent
from game.screens.duel.kit_menu import KitMenu

_UNGUARDED = EndTurn()


class OrderInput:
    def __init__(
        self, app: App, bout: Bout, give: Callable[[list[Action]], None], to_grid: Callable[[], None]
    ) -> None:
        """`give` plays the actions, and `to_grid` hands the keyboard back to the grid cursor."""
        self._app, self._give, self._to_grid = app, give, to_grid
        self.intent = Intent(bout)
        self.hint = HintPanel(app.ai_worker)
        self._changing_kit = self._hints_agreed = False
        self.rivals = False
        """There are people on both sides."""
        self.told_to_end = False
        """A lesson's coach has asked for the end of the turn, so it is not questioned."""
        self.unconfirmed: Plan | None = None
        """What has been ordered once, for a player who has asked to confirm first."""

    def resume(self, bout: Bout) -> None:
        """The stage is still again, and it is a person's turn."""
        before, self.unconfirmed = self.intent.bout, None
        self.hint.dismiss()
        if (bout.round, bout.turn.fighter) == (before.round, before.turn.fighter):
            self.intent.catch_up(bout)
        else:
            self.intent, self._changing_kit = Intent(bout), False
        # A hand is mostly emptied to be filled.
        if self._changing_kit and bout.turn.ap and bout.actor.belt[:-1]:
            self.open_kit()
        self._changing_kit = False

    def disarm(self) -> bool:
        """Take back an order that awaits its confirmation. False if there was none."""
        armed, self.unconfirmed = self.unconfirmed, None
        return armed is not None and armed == self.intent.plan

    def _select(self, command: Command) -> bool:
        self.hint.dismiss()
        plan = self.intent.best_plan_for(command)
        if plan.refusal:
            self._app.notify(REFUSALS[plan.refusal])
            return False
        self.intent.chosen = command.id
        if self.intent.aiming and plan.target is not None:
            self.intent.point(self.intent.bout.fighters[plan.target].at)
        self._to_grid()
        return True

    def press(self, command: Command) -> None:
        """Its forecast is on show already, so one that needs no target is done at once."""
        if self._select(command) and not command.aimed:
            self.commit(seen=True)

    def hotkey(self, command: Command) -> None:
        """The first press shows the forecast. A second confirms, or goes on to the next foe or tile."""
        intent = self.intent
        unseen = self.hint.dismiss() or intent.chosen != command.id
        if not unseen and intent.landings:
            intent.next_landing()
        elif unseen or (intent.aiming and intent.pointed_at != intent.target):
            self._select(command)
        elif command.aimed:
            intent.next_target()
        else:
            self.commit()

    def steer(self, way: Tile) -> None:
        """Move the grid cursor by one tile. Taken over from the mouse, it starts from the man himself."""
        intent = self.intent
        x, y = intent.bout.actor.at if intent.hovering or not intent.cursor else intent.cursor
        self._point((x + way[0], y + way[1]) if (x + way[0], y + way[1]) in intent.bout.grid else (x, y))

    def jump(self, way: int) -> None:
        """Move the grid cursor round from the man himself to each foe, the nearest first; or back."""
        bout, cursor = self.intent.bout, self.intent.cursor
        foes = (bout.fighters[foe].at for foe in bout.foes(bout.turn.fighter))
        stops = [bout.actor.at, *sorted(foes, key=lambda it: distance(bout.actor.at, it))]
        self._point(stops[((stops.index(cursor) if cursor in stops else 0) + way) % len(stops)])
        self._to_grid()

    def _point(self, tile: Tile) -> None:
        self.hint.dismiss()
        self.intent.point(tile)
        if not self.intent.command.aimed:
            self.intent.choose_usual()

    def click(self, shift: bool) -> None:
        if advised := self.hint.plan:
            # The forecast on show is the hint's, so no other order may come of this click.
            if self.intent.cursor == self.hint.tile:
                self.take_advice(advised)
            self.hint.dismiss()
        elif shift or self.intent.placing_waypoint:
            self.add_waypoint()
        elif self.intent.aiming:
            self.commit()
        else:
            # A command that waits for its key is not what a click on the sand means.
            self.intent.choose_usual()

    def add_waypoint(self) -> None:
        self.hint.dismiss()
        if not self.intent.add_waypoint():
            self._app.notify(REFUSALS[Refusal.NO_ROUTE])

    def commit(self, seen: bool = False) -> None:
        """An order that was `seen` on its button needs no confirming."""
        plan = self.intent.plan
        if plan is None:
            return
        if plan.refusal:
            self._app.notify(REFUSALS[plan.refusal])
        elif isinstance(plan.action, EndTurn):
            self.end_turn(plan.action)
        elif isinstance(plan.action, Attack | BreakBone) and plan.action.part:
            self._app.open(BodyPartPicker(self._app, plan, self._follow))
        elif live_settings.current.confirm and self.intent.aiming and not seen and plan != self.unconfirmed:
            self.unconfirmed = plan
        else:
            self._follow(plan)

    def _follow(self, plan: Plan) -> None:
        self.unconfirmed = None
        self._give(plan.actions)

    def take_advice(self, plan: Plan) -> None:
        if isinstance(plan.action, Yield):
            self.offer_yield()
        else:
            self._follow(plan)

    def ask_for_hint(self) -> None:
        """Between two people, the champion helps only once they have agreed to it."""
        if not self.rivals or self._hints_agreed:
            self.hint.ask(self.intent.bout)
            return
        text = "If you both agree, either of you may ask the champion for the rest of this bout."
        self._app.open(Confirm(self._app, "Play with hints?", text, "We agree", self._agree_to_hints))

    def _agree_to_hints(self) -> None:
        self._hints_agreed = True
        self.ask_for_hint()

    def open_kit(self) -> None:
        self._app.open(KitMenu(self._app, self.intent.bout, self._change_kit))

    def _change_kit(self, action: Action) -> None:
        self._changing_kit = isinstance(action, Sheathe | Drop)
        self._give([action])

    def end_turn(self, ending: EndTurn = _UNGUARDED) -> None:
        bout, yes = self.intent.bout, about(ending).title
        # If he thinks better of it, Enter must not ask again.
        if not self.intent.command.aimed:
            self.intent.choose_usual()
        if self.told_to_end:
            self._give([ending])
        elif (cost := ground_cost(bout)) and should_step_off(bout):
            name = bout.actor.name
            heading = "Stay in the fire?"
            text = f"{name} loses {cost.health} health to the {cost.name} when this turn ends."
            if bout.actor.at in bout.marked:
                heading = "Stay on a marked tile?"
                text = f"{name} loses {cost.health} health to the {cost.name} when this round ends."
            lash = f" {TERMS['lash'].text}" * lash_due(bout)
            self._ask(heading, f"{text} He can still move.{lash}", yes, ending)
        elif lash_due(bout):
            self._ask("Take the lash?", TERMS["lash"].text, yes, ending)
        elif (plan := good_attack(bout)) and isinstance(attack := plan.action, Attack):
            odds, foe = forecast(plan.bout, attack).odds, bout.fighters[attack.target].name
            text = (
                f"{bout.actor.name} has {bout.turn.ap} AP left. "
                f"His {attack.style} {attack.item} attack on {foe} costs {plan.ap}: "
                f"{percent(odds.chance or 0)} to hit, "
                f"for {span(min(odds.damage), max(odds.damage))} damage."
            )
            self._ask("An attack is unspent", text, yes, ending)
        else:
            self._give([ending])

    def offer_yield(self) -> None:
        man = self.intent.bout.actor
        yielded, down = mercy(man, Fate.YIELDED), mercy(man, Fate.DOWN)
        text = (
            f"{man.name} leaves the bout. "
            f"The crowd spares him {yielded} times in 100 if he yields now, and {down} if he is cut down."
        )
        if self.rivals and man.quarter:
            text += " The victor’s say can then move either chance."
        self._ask("Yield?", text, "Yield", Yield())

    def _ask(self, heading: str, text: str, yes: str, action: Action) -> None:
        self._app.open(Confirm(self._app, heading, text, yes, lambda: self._give([action])))
