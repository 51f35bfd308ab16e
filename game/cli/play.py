"""The commands that open the window: `harena` alone, `duel`, `phalanx` and `gauntlet`."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.arguments import (
    BOUT_HELP,
    COMPUTERS,
    CommandError,
    Commands,
    add_players,
    add_seed,
    seed_from,
    whole_number,
)
from game.cli.own_content import content_with_warnings
from game.rules.gauntlet import LARGEST_SEED
from game.rules.phalanx.hoplite.joining import LEAST_FILES
from game.rules.series import LENGTHS
from game.rules.war.placing import open_to_him
from game.storage.battles import read_battle
from game.storage.bouts import read_bout

_ROLES = "general", "hoplite"
_COMMANDERS = "human", "veteran"


def add_to(commands: Commands) -> None:
    about = "go straight into a bout"
    parser = commands.add_parser("duel", help=about, description=about)
    parser.add_argument("bout", metavar="BOUT", nargs="?", help=f"{BOUT_HELP} (default: duel)")
    parser.add_argument("--map", help="a shipped map's name, or the path of a Tiled map, to fight on instead")
    add_players(parser, ("human", *COMPUTERS), ("human", "veteran"))
    add_seed(parser)
    clock = "limit each turn of a person to so many seconds"
    parser.add_argument("--clock", metavar="S", type=whole_number(5, 3600), default=0, help=clock)
    parser.add_argument("--best-of", metavar="N", type=_length, help="make it a series of 3, 5 or 7 bouts")
    parser.set_defaults(run=_duel)

    about = "go straight into a phalanx battle"
    parser = commands.add_parser("phalanx", help=about, description=about)
    battle = "a shipped battle's name, or the path of a battle file (default: sparta)"
    parser.add_argument("battle", metavar="BATTLE", nargs="?", help=battle)
    add_players(parser, ("human", *COMPUTERS), _COMMANDERS)
    add_seed(parser)
    role = "general, or hoplite to be one man in the line of a short war (default: general)"
    parser.add_argument("--as", dest="role", metavar="ROLE", type=str.lower, choices=_ROLES, help=role)
    # With no defaults, it can be told whether the players were named.
    parser.set_defaults(run=_phalanx, p1=None, p2=None)

    about = "choose a man for the gauntlet"
    parser = commands.add_parser("gauntlet", help=about, description=about)
    road = "fixes the foes, the arenas and the rewards on offer"
    parser.add_argument("--seed", metavar="N", type=whole_number(0, LARGEST_SEED), help=road)
    parser.set_defaults(run=_gauntlet)


def _length(text: str) -> int:
    if text.strip() not in map(str, LENGTHS):
        raise ArgumentTypeError("a series is the best of 3, 5 or 7 bouts. Give one of those")
    return int(text)


def title() -> None:
    from game.app import launch

    with needing_a_display():
        launch.title()


def _duel(arguments: Namespace) -> None:
    billing = read_bout(arguments.bout, content_with_warnings(), arguments.map)
    from game.app import launch

    players, seed = (arguments.p1, arguments.p2), seed_from(arguments.seed, billing.seed)
    with needing_a_display():
        if arguments.best_of:
            launch.series(billing, players, seed, arguments.best_of, clock=arguments.clock)
        else:
            launch.duel(billing, players, seed, clock=arguments.clock)


def _phalanx(arguments: Namespace) -> None:
    scenario = read_battle(arguments.battle)
    seed, as_hoplite = seed_from(arguments.seed, scenario.seed), arguments.role == "hoplite"
    if as_hoplite and (arguments.p1 or arguments.p2):
        raise CommandError('with "--as hoplite" the computer commands both armies. Leave out --p1 and --p2.')
    if as_hoplite and not open_to_him(scenario):
        wanted = f"a contingent of hoplites at least {LEAST_FILES} files wide"
        raise CommandError(f'this battle has no place for him: he needs {wanted}. Raise some "men".')
    from game.app import launch

    with needing_a_display():
        if as_hoplite:
            launch.war(scenario, seed)
        else:
            launch.phalanx(scenario, (arguments.p1 or _COMMANDERS[0], arguments.p2 or _COMMANDERS[1]), seed)


def _gauntlet(arguments: Namespace) -> None:
    from game.app import launch

    with needing_a_display():
        launch.gauntlet(arguments.seed)


@contextmanager
def needing_a_display() -> Iterator[None]:
    from game.app.launch import NoDisplayError

    try:
        yield
    except NoDisplayError as error:
        raise CommandError(str(error)) from error
