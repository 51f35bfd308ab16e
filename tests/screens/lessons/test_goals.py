"""Every arena drill, played by the rules alone."""

import pytest

from game.rules.arena.footwork import Move
from game.rules.arena.match import Match
from game.rules.arena.turns import EndTurn
from game.rules.dice import Dice
from game.screens.duel.click_plans import plan_action
from game.screens.duel.commands import commands, usual_weapon
from game.screens.lessons.goals import met
from game.screens.lessons.lesson_file import PARTNER, YOU, Goal, read_lessons
from game.screens.lessons.lookahead import tile_for
from game.screens.lessons.partner import oblige
from tests.sketch import SHIPPED

DRILLS = {
    f"{lesson.name} {number}": drill
    for lesson in read_lessons()
    for number, drill in enumerate(lesson.drills, 1)
    if not drill.battle
}
_NO_LUCK_NEEDED = "notch", "throw", "taunt", "second wind", "give ground", "end turn", ""


class Loaded(Dice):
    """Every check passes, or every check fails."""

    rolls = 0

    def __init__(self, passing):
        self.passing = passing

    def roll(self, low, high):
        return low if self.passing else high


def obeyed(drill, match: Match, step, lucky):
    """Whether the step is met by doing as it says, with the dice for the pupil or against him."""
    bout, start = match.bout, len(match.decisions)
    if step.command == "end turn":
        actions = [EndTurn()]
    elif step.command:
        command = next(
            it for it in commands(bout, step.weapon or usual_weapon(bout)) if it.id == step.command
        )
        actions = plan_action(bout, command.against(bout, PARTNER)).actions
    else:
        actions = [Move(tile_for(step, drill.level, bout))]
    for action in actions:
        match.dice = Loaded(lucky and step.goal is not Goal.PROVOKED)
        match.play(action)
    match.dice = Loaded(not lucky)
    while match.bout.turn.fighter != YOU:
        match.play(oblige(drill.level, match.bout, 0, 0))
    return any(met(step, it) for it in match.decisions[start:])


@pytest.mark.parametrize("name", DRILLS)
def test_a_failed_roll_passes_no_step_and_good_rolls_pass_each_at_the_first_try(name):
    drill = DRILLS[name]
    match = drill.match(SHIPPED, 0)
    for step in drill.steps:
        if step.goal in (Goal.POINTED, Goal.INSPECTED):
            continue
        if step.command not in _NO_LUCK_NEEDED:
            assert not obeyed(drill, drill.match(SHIPPED, 0, match.steps), step, lucky=False), step.task
        assert obeyed(drill, match, step, lucky=True), step.task
