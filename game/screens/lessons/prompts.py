"""The coach's prompts in an arena drill. They are worked out from the bout, so no slip makes them wrong."""

from functools import lru_cache

from game.engine.input import key_name, with_keys
from game.grid.terrain import Tile
from game.input_map import Cmd
from game.rules.arena.attacks import arms
from game.rules.arena.bout import Bout
from game.rules.arena.turns import EndTurn, lash_due
from game.screens.duel.click_plans import plan_action
from game.screens.duel.commands import Command, commands, usual_weapon
from game.screens.duel.intent import Intent
from game.screens.lessons.coach_panel import Prompt
from game.screens.lessons.lesson_file import PARTNER, Goal, Step
from game.screens.lessons.lookahead import can_meet, next_turn, tile_for


def prompt(step: Step, level: str, intent: Intent, tried: bool) -> Prompt | None:
    """None if the step can be done neither in this turn nor in the next. `tried` means that it has failed."""
    bout, task = intent.bout, step.again if tried else step.task
    if step.goal is Goal.INSPECTED:
        keys = with_keys("{arrows} to him, then {inspect}")
        return Prompt(task, "click his portrait", keys, "side 2 portrait")
    match _way(step, level, bout):
        case Command() as command:
            return _give(step, task, command, intent)
        case EndTurn():
            return _end_turn(task)
        case (x, y) if step.goal is Goal.POINTED:
            return Prompt(task, "point at the green frame", with_keys("{arrows}"), tile=(x, y), pointing=True)
        case (x, y):
            return Prompt(task, "click the green frame", with_keys("{arrows}, then {confirm}"), tile=(x, y))
    if _can_wait(step, level, bout):
        return _end_turn(
            "No luck. End it, and go on in the next."
            if tried
            else "Not this turn. End it, and go on in the next."
        )
    return None


@lru_cache(maxsize=16)
def _way(step: Step, level: str, bout: Bout) -> Command | EndTurn | Tile | None:
    if not step.command:
        return tile_for(step, level, bout)
    if step.command == Cmd.END_TURN:
        return EndTurn() if can_meet(step, level, bout, [EndTurn()]) else None
    if (weapon := step.weapon or usual_weapon(bout)) not in arms(bout):
        return None
    for command in commands(bout, weapon):
        if command.id == step.command:
            plan = plan_action(bout, command.against(bout, PARTNER))
            return command if not plan.refusal and can_meet(step, level, bout, plan.actions) else None
    return None


@lru_cache(maxsize=16)
def _can_wait(step: Step, level: str, bout: Bout) -> bool:
    """The coach never sends a man to the lash."""
    then = next_turn(level, bout)
    return not lash_due(bout) and not then.over and _way(step, level, then) is not None


def _end_turn(task: str) -> Prompt:
    return Prompt(task, "click End turn", key_name(Cmd.END_TURN), Cmd.END_TURN, ends_turn=True)


def _give(step: Step, task: str, command: Command, intent: Intent) -> Prompt:
    partner, keys = intent.bout.fighters[PARTNER], with_keys(f"{{{command.key}}}, then {{confirm}}")
    if intent.weapon != (weapon := step.weapon or usual_weapon(intent.bout)):
        tab = weapon.capitalize()
        return Prompt(
            f"Choose the {tab} tab.", f"click {tab}", with_keys("{change weapon}"), f"wield {weapon}"
        )
    if not command.aimed:
        return Prompt(task, f"click {command.name}", keys, command.id, ends_turn=command.ends_turn)
    if intent.command.id == command.id:
        return Prompt(task, f"click {partner.name}", keys, tile=partner.at)
    return Prompt(task, f"click {command.name}, then {partner.name}", keys, command.id)
