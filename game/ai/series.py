"""The computer's choices between the bouts of a series, and the pairings that are drawn by lot."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import TypeVar

from msgspec.structs import replace

from game.ai.ludus.bookmaker import Bookmaker
from game.ai.pairing import fair_pairing
from game.rules.arena.content import Content
from game.rules.arena.fighter import Fighter
from game.rules.series import Ground, Picks, Series, Step, engage, move_to, name_type, recruit, send

T = TypeVar("T")
Team = tuple[Fighter, ...]

_WHIMS = {"random": 100, "novice": 20, "veteran": 6, "champion": 3}
"""The most points of winning chance that each level adds to an option, so that no two drafts are alike."""


def paired(series: Series, content: Content) -> Series:
    if series.picks is Picks.HISTORICAL:
        kinds = series.historical_pair
    else:
        ground, dice = series.ground, series.dice(f"pairing {len(series.results)}")
        by_side = fair_pairing(content, ground.grid, [it[0] for it in ground.marks], dice)
        kinds = by_side[series.by_side[0]], by_side[series.by_side[1]]
    return engage(engage(series, 0, content, kinds[0]), 1, content, kinds[1])


def decided(series: Series, content: Content, level: str, grounds: Sequence[Ground]) -> Series:
    """With the choice that is due made by a computer of that level. `grounds` are the arenas on offer."""
    (step, me), bookmaker = series.due, Bookmaker()
    assert me is not None
    dice = series.dice(f"{step.name} {len(series.results)} {len(series.taken)} {me}")
    free = {kind: (recruit(content, kind),) for kind in content.types if kind not in series.taken}

    def best(options: Iterable[T], worth: Callable[[T], float]) -> T:
        return max(options, key=lambda it: 100 * worth(it) + dice.roll(0, _WHIMS[level]))

    def chance(mine: Team, foes: Iterable[Team], ground: Ground = series.ground) -> float:
        def against(foe: Team) -> float:
            teams = (foe, mine) if me else (mine, foe)
            sent = tuple(range(len(teams[0]))), tuple(range(len(teams[1])))
            bout = replace(move_to(series, ground), stables=teams, sent=sent)
            first_side = bookmaker.chance(bout.setup, "veteran")
            return first_side if bout.by_side[0] == me else 1 - first_side

        return fmean(map(against, foes))

    def likely(player: int) -> list[Team]:
        """Whom he may field next."""
        stable = series.stables[player]
        if series.sent[player]:
            return [series.team(player)]
        if series.picks is Picks.DRAFT and stable:
            return [(stable[place],) for place in series.unbeaten(player)]
        return list(free.values())

    foes = likely(1 - me)
    if step is Step.ARENA:
        if series.picks not in (Picks.DRAFT, None):
            # The men are not known yet.
            return move_to(series, dice.pick(grounds))
        return move_to(series, best(grounds, lambda it: max(chance(mine, foes, it) for mine in likely(me))))
    if step is Step.SEND:
        stable = series.stables[me]
        return send(series, me, best(series.unbeaten(me), lambda it: chance((stable[it],), foes)))
    return name_type(series, content, best(free, lambda it: chance(free[it], foes)))
