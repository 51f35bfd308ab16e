"""Beginning a series, and taking one up again."""

from pathlib import Path

from msgspec.structs import replace

from game.rules.arena.match import Match
from game.rules.series import PLAYERS, Both, Ground, Series
from game.screens import routes
from game.screens.base import App
from game.screens.common.company import remembered
from game.screens.common.contest import OpenContest
from game.screens.common.seeds import new_seed
from game.screens.series.grounds import ground_of
from game.screens.series.screen import SeriesScreen
from game.storage.bouts import Billing
from game.storage.person import COLOURS, Person, spare_colour
from game.storage.replays.replay import HUMAN
from game.storage.series import SavedSeries, SeriesFile
from game.storage.tiled.layout import shipped_maps


def _open(app: App, saved: SavedSeries) -> SeriesScreen:
    app.open(screen := SeriesScreen(OpenContest(app, SeriesFile(), saved)))
    return screen


def _in_colours(one: Person, other: Person) -> Both[Person]:
    """Nobody may take his colour from his side, since the sides change."""
    one = replace(one, colour=one.colour or spare_colour([other.colour]))
    if other.colour in ("", one.colour):
        other = replace(other, colour=spare_colour([one.colour], 2))
    return one, other


def begin(app: App, route: routes.Series) -> None:
    content, seed = app.players_content, new_seed()
    ground = ground_of(route.arena or shipped_maps()["colosseum"], content)
    series = Series(route.best_of, route.picks, seed, seed % 2, content.unarmed, ground)
    _open(app, SavedSeries(series, _in_colours(*route.people), route.players, route.clock))


def begin_billed(
    app: App, billing: Billing, players: Both[str], seed: int, best_of: int, clock: int = 0
) -> None:
    """Straight into the first bout, which is the bout file's as it stands."""
    setup = billing.setup
    ones, twos = (tuple(man for man in setup.fighters if man.side == side) for side in (1, 2))
    marks = tuple(man.at for man in ones), tuple(man.at for man in twos)
    ground = Ground("The sand", "", setup.grid, marks, setup.sand)
    if billing.map:
        mapped = ground_of(billing.map, app.players_content, men=())
        # Spare spawns let a larger team change ends with a smaller.
        spare = [tuple(it for it in side if it not in marks[0] + marks[1]) for side in mapped.marks]
        ground = replace(mapped, marks=(marks[0] + spare[0], marks[1] + spare[1]))
    order = [setup.fighters[who] for who in Match(setup, seed).bout.order]
    first, second = (team.index(min(team, key=order.index)) for team in (ones, twos))
    sent = tuple(range(len(ones))), tuple(range(len(twos)))
    opener = order[0].side - 1
    series = Series(best_of, None, seed, opener, setup.unarmed, ground, (ones, twos), sent, (first, second))
    red, blue = (Person(COLOURS[it].capitalize(), COLOURS[it]) for it in PLAYERS)
    people = _in_colours(*remembered(app).pair) if players == (HUMAN, HUMAN) else (red, blue)
    _open(app, SavedSeries(series, people, players, clock)).fight()


def resume(app: App, path: Path) -> None:
    app.open(screen := SeriesScreen(OpenContest(app, SeriesFile(path))))
    if screen.bout_begun:
        screen.fight()
