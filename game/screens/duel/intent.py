"""What the player has chosen so far this turn, and the plan that it adds up to."""

from game.grid.terrain import Tile, distance
from game.input_map import Cmd
from game.rules.arena.attacks import arms
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import reachable
from game.rules.arena.grapple import Choke, Throw, landing_places
from game.screens.duel.click_plans import Plan, plan_action, plan_move
from game.screens.duel.commands import Command, commands, usual_weapon


class Intent:
    def __init__(self, bout: Bout) -> None:
        self.bout = bout
        self.weapon = usual_weapon(bout)
        self.chosen: str = self._usual
        """The id of the command that a click on a foe gives."""
        self.considered = ""
        """The id of the command that the pointer or the focus is on."""
        self.cursor: Tile | None = None
        self.hovering = False
        """The cursor is only where the mouse happens to be."""
        self.waypoints: tuple[Tile, ...] = ()
        self.placing_waypoint = False
        self.target = self._nearest_foe()

    def _nearest_foe(self) -> int:
        bout, man = self.bout, self.bout.actor
        partner = man.held_by if man.holding is None else man.holding
        foes = bout.foes(bout.turn.fighter) if partner is None else [partner]
        return min(foes, key=lambda foe: distance(man.at, bout.fighters[foe].at), default=0)

    def catch_up(self, bout: Bout) -> None:
        """Later in the same turn: keep what still makes sense."""
        rearmed = (
            arms(bout).keys() != arms(self.bout).keys() or bout.actor.grappling != self.bout.actor.grappling
        )
        if not self.hovering and self.pointed_at == self.target:
            # Left on the tile that he was driven from, the next Enter would be a walk.
            self.cursor = bout.fighters[self.target].at
        self.bout, self.waypoints, self.placing_waypoint = bout, (), False
        if rearmed:
            self.weapon = usual_weapon(bout)
        if self.target not in bout.foes(bout.turn.fighter):
            self.target = self._nearest_foe()
        command = self.command
        if command.id != self.chosen or not command.aimed or self.plan_for(command).refusal:
            self.choose_usual()

    @property
    def _usual(self) -> Cmd:
        """A punch seldom gets through armour, and work from a hold always does."""
        return Cmd.BASIC if Choke().refusal(self.bout) else Cmd.CHOKE

    def choose_usual(self) -> None:
        self.chosen = self._usual

    @property
    def aiming(self) -> bool:
        """The chosen command is given on the sand."""
        return self.command.aimed or self.chosen == self._usual

    @property
    def commands(self) -> list[Command]:
        return commands(self.bout, self.weapon)

    @property
    def command(self) -> Command:
        offered = self.commands
        return next((command for command in offered if command.id == self.chosen), offered[0])

    @property
    def pointed_at(self) -> int | None:
        """Whoever is under the cursor: a man still fighting before one who lies there."""
        here = [who for who, man in enumerate(self.bout.fighters) if man.at == self.cursor]
        return max(here, key=lambda who: self.bout.fighters[who].fighting, default=None)

    @property
    def landings(self) -> list[Tile]:
        """While a throw is being aimed: where the held man stands, then everywhere else that he can land."""
        held = self.bout.actor.holding
        if held is None or not isinstance(self.command.action, Throw):
            return []
        return [self.bout.fighters[held].at, *landing_places(self.bout)]

    def point(self, tile: Tile | None, hovering: bool = False) -> None:
        self.cursor, self.hovering = tile, hovering
        if (who := self.pointed_at) is not None and who in self.bout.foes(self.bout.turn.fighter):
            self.target = who

    def next_target(self) -> None:
        foes = self.bout.foes(self.bout.turn.fighter)
        self.point(self.bout.fighters[foes[(foes.index(self.target) + 1) % len(foes)]].at)

    def next_landing(self) -> None:
        tiles = self.landings
        self.point(tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0])

    def add_waypoint(self) -> bool:
        """At the cursor, if he can get there."""
        self.placing_waypoint = False
        if self.cursor is None or self.cursor not in reachable(self.bout, self.waypoints):
            return False
        if self.waypoints[-1:] != (self.cursor,):
            self.waypoints += (self.cursor,)
        return True

    def back(self) -> bool:
        """Take back the latest choice. False if there was none."""
        if self.placing_waypoint:
            self.placing_waypoint = False
        elif self.waypoints:
            self.waypoints = self.waypoints[:-1]
        elif self.chosen != self._usual:
            self.choose_usual()
        else:
            return False
        return True

    def plan_for(self, command: Command) -> Plan:
        return plan_action(self.bout, command.against(self.bout, self.target), self.waypoints)

    def best_plan_for(self, command: Command) -> Plan:
        """Against the target, or if it cannot be, against any foe that it can."""
        foes = self.target, *self.bout.foes(self.bout.turn.fighter)
        plans = (plan_action(self.bout, command.against(self.bout, foe), self.waypoints) for foe in foes)
        return next((plan for plan in plans if not plan.refusal), self.plan_for(command))

    @property
    def plan(self) -> Plan | None:
        """What a click or Enter at the cursor would do."""
        if (landings := self.landings) and self.cursor:
            return plan_action(self.bout, Throw(None if self.cursor == landings[0] else self.cursor))
        if not self.aiming or self.cursor == self.bout.fighters[self.target].at:
            return self.plan_for(self.command)
        if (
            self.cursor is None
            or self.cursor in self.bout.blocked()
            or not self.bout.grid[self.cursor].walkable
        ):
            return None
        return plan_move(self.bout, self.cursor, self.waypoints)
