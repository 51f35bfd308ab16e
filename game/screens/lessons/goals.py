"""Whether a step of an arena drill has been done. Each goal is something seen to happen, never a mere try."""

from game.grid.facing import Arc, arc
from game.grid.terrain import Fixture, Tile, distance
from game.rules.arena import events as e
from game.rules.arena.attacks import Attack
from game.rules.arena.bout import Bout
from game.rules.arena.footwork import Move, reachable
from game.rules.arena.match import Decision
from game.rules.arena.reply import reply
from game.rules.arena.terms import Cause, Purpose, Reason
from game.rules.arena.turns import lash_due
from game.screens.lessons.lesson_file import PARTNER, YOU, Goal, Step


def gave_command(step: Step, decision: Decision) -> bool:
    """Whether it is the step's own command, whatever came of it."""
    action = decision.action
    if decision.before.turn.fighter != YOU:
        return False
    if isinstance(action, Attack):
        return action.style == step.command and step.weapon in ("", action.item)
    return action.name == step.command


def met(step: Step, decision: Decision) -> bool:
    after = e.after(decision.before, decision.events)
    if isinstance(decision.action, Move) and decision.before.turn.fighter == YOU:
        return _arrived(step.goal, decision, after)
    if step.goal is Goal.DONE:
        failed = any(isinstance(it, e.Struck) and not it.hit for it in decision.events)
        return gave_command(step, decision) and not failed
    if step.goal is Goal.SPRUNG and e.Fell(YOU) in decision.events:
        return False
    return any(_shows(step.goal, event, decision.before) for event in decision.events)


def _arrived(goal: Goal, decision: Decision, bout: Bout) -> bool:
    you, partner = bout.fighters
    beside, side = distance(you.at, partner.at) == 1, arc(partner.at, partner.facing, you.at)
    provoked = any(isinstance(event, e.Struck) for event in decision.events)
    match goal:
        case Goal.BESIDE:
            return beside
        case Goal.PROVOKED:
            return provoked
        case Goal.AT_HIS_FLANK:
            return beside and not provoked and side is not Arc.FRONT
        case Goal.BEHIND_HIM:
            return beside and not provoked and side is Arc.REAR
        case Goal.OUT_OF_REACH:
            return not lash_due(bout) and not _in_danger(bout)
        case Goal.OFF_THE_MARK:
            return bout.turn.start in bout.marked and you.at not in bout.marked and not lash_due(bout)
    return False


def _shows(goal: Goal, event: e.Event, before: Bout) -> bool:
    match event:
        case e.Struck(blow) if blow.attacker == YOU:
            shown = {
                Goal.FLANKED: event.hit and blow.arc is not Arc.FRONT,
                Goal.PAST_HIS_GUARD: blow.arc is not Arc.FRONT
                and before.fighters[PARTNER].guard
                and event.hit,
                Goal.HIT_HELPLESS: event.hit and blow.wound_chance and before.fighters[PARTNER].helpless,
                Goal.NETTED: event.hit and blow.purpose is Purpose.NET,
                Goal.WOUNDED: blow.part and event.landing.wounds,
                Goal.OUTREACHED: event.hit and distance(*(man.at for man in before.fighters)) > 1,
                Goal.FREE_ATTACK: blow.purpose is Purpose.FREE,
                Goal.RIPOSTE: blow.purpose is Purpose.RIPOSTE,
            }
            return bool(shown.get(goal))
        case e.Struck(blow):
            return goal is Goal.ANSWERED and Reason.EXPOSURE in dict(blow.modifiers)
        case e.Hurt(who, cause) if who == PARTNER:
            return (goal, cause) in ((Goal.HURT, Cause.BLOW), (Goal.ON_A_HAZARD, Cause.HAZARD))
        case e.TurnBegan(who):
            return goal is Goal.TURN_ENDED and who == YOU
        case e.Disengaged(_, _, roll):
            return goal is Goal.SLIPPED and roll.passed
        case e.Seized(_, _, roll):
            return goal is Goal.HELD and roll.passed
        case e.Pushed(_, path, _, driven):
            return goal is Goal.DRIVEN and driven and bool(path)
        case e.Slammed(who):
            return goal is Goal.SLAMMED and who == PARTNER
        case e.GaveGround():
            return goal is Goal.GAVE_GROUND
        case e.GroundChanged(fixtures):
            return goal is Goal.SPRUNG and Fixture.OPEN_TRAPDOOR in dict(fixtures).values()
    return False


def _in_danger(bout: Bout) -> bool:
    return (answer := reply(bout)) is not None and answer.openings.best is not None


def shows_his_blow(bout: Bout, tile: Tile | None) -> bool:
    """Whether pointing at the tile brings up a blow that the partner could strike there."""
    return tile is not None and tile in reachable(bout) and _in_danger(bout.with_fighter(YOU, at=tile))
