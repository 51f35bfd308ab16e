"""The `[goal]` that makes a bout file a trial."""

from game.rules.arena.goal import FEATS, Goal, Trial
from game.rules.arena.match import Setup
from game.storage.positions import inner, named, tiles
from game.storage.toml_table import Table, quoted

MOST_TURNS = 4
_KEPT = "standing", "unhurt"
_ASKS = *FEATS, "reach", "favour", *_KEPT


def read_goal(bout: Table, setup: Setup) -> Goal:
    table, start = inner(bout, "goal", "[goal], on a line of its own"), setup.bout
    table.allow(("title", "text", "moral", "turns", *_ASKS))

    def men(key: str, side: int) -> tuple[int, ...]:
        found = named(table, key, start.fighters)
        for man in (start.fighters[who] for who in found):
            if man.side != side:
                raise table.fault(f'"{key}" is for men of side {side}, and {quoted(man.name)} is not one.')
        return found

    goal = Goal(
        table.line("title", 40),
        table.line("text", 120),
        table.line("moral", 240),
        table.number("turns", 1, MOST_TURNS) or 1,
        tuple((feat, who) for feat in FEATS for who in men(feat, 2)),
        tiles(table, "reach", start.grid),
        table.number("favour", 1, 1000) or 0,
        *(men(key, 1) for key in _KEPT),
    )
    if not (goal.title and goal.text):
        raise table.fault('it needs a "title", and a "text" that tells the player what to do.')
    if goal.only_to_last and not (goal.standing or goal.unhurt):
        raise table.fault(f"it asks for nothing. Add one of: {', '.join(_ASKS)}.")
    if start.actor.side != 1:
        raise table.fault('the player has side 1, so one of its men must be "first".')
    if Trial(start, goal).verdict(start) is not None:
        raise table.fault("it is settled before anybody moves. Ask for something that is not so already.")
    return goal
