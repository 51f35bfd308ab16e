"""Series to test with."""

from msgspec.structs import replace

from game.rules.series import Ground, Series, Step, move_to, name_type, send, settle
from tests.sketch import SHIPPED, drawn


def ground(title="Strip"):
    grid, marks = drawn("........\n.A....b.\n........")
    return Ground(title, "", grid, ((marks["A"],), (marks["b"],)))


def begun(picks, best_of=3, opener=0, seed=5):
    return Series(best_of, picks, seed, opener, SHIPPED.unarmed, ground())


def chosen(series):
    """With the choice that is due made, in the first way that is open."""
    step, player = series.due
    if step is Step.ARENA:
        return move_to(series, ground("Another"))
    if step is Step.SEND:
        return send(series, player, series.unbeaten(player)[0])
    return name_type(series, SHIPPED, next(it for it in SHIPPED.types if it not in series.taken))


def ready(series):
    while series.due.step is not Step.FIGHT:
        series = chosen(series)
    return series


def won(series, player, **changes):
    """`changes` are what the bout did to the winner, or in a draw to side 1's man."""
    series = ready(series)
    side = 0 if player is None else series.by_side.index(player)
    end = series.setup.bout.with_fighter(side, **changes)
    return settle(series, replace(end, over=True, winner=None if player is None else side + 1))
