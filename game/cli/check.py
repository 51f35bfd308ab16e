"""`harena check`: whether a file is usable, and if not, what to change."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli.arguments import Commands
from game.cli.map_making import warn
from game.cli.own_content import content_with_warnings
from game.cli.phalanx_reports import describe_battle
from game.narration.arena.hint import deed
from game.narration.arena.wording import percent
from game.narration.outcome import outcome
from game.rules.arena.goal import Trial
from game.storage.battles import is_battle, read_battle
from game.storage.bouts import read_bout
from game.storage.content import load_content
from game.storage.errors import FileError
from game.storage.own_content import GEAR, TYPES, laid_over, own_files
from game.storage.places import home
from game.storage.replays.file import is_replay, read_replay
from game.storage.replays.timeline import timeline_of

_TILED_SUFFIXES = ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".json"


def add_to(commands: Commands) -> None:
    about = "say whether a map, bout, battle, replay, save or career is usable, and if not, what to change"
    parser = commands.add_parser("check", help=about, description=about)
    parser.add_argument(
        "file", metavar="FILE", help="one of those, or gear.toml or types.toml, or a shipped one's name"
    )
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> None:
    name: str = arguments.file
    print(f"{name}: {_check_for(name)(name)}")


def _check_for(name: str) -> Callable[[str], str]:
    word, path = name.strip().lower(), Path(name)
    if word.endswith(_TILED_SUFFIXES) or (word == path.stem.lower() and _is_a_maps_name(word)):
        return _map
    if word.endswith(".ludus"):
        from game.cli.ludus_reports import describe_career

        return describe_career
    if contest := _CONTESTS.get(Path(word).suffix):
        return contest
    if is_replay(path):
        return _replay
    if path.name.lower() in (GEAR, TYPES):
        return _content
    return _battle if is_battle(name) else _bout


def _is_a_maps_name(word: str) -> bool:
    from game.storage.tiled.layout import own_maps, shipped_maps

    return word in shipped_maps() or any(word == path.stem.lower() for path in own_maps())


def _map(name: str) -> str:
    from game.storage.tiled.field import is_marked, read_field_map
    from game.storage.tiled.layout import find_map
    from game.storage.tiled.playability import read_arena

    path = find_map(name, Path())
    document = read_field_map(path)
    if is_marked(document) and not any(
        it.kind == "spawn" for layer in document.layers for it in layer.things
    ):
        return _field(path)
    layout, scenery = read_arena(path, content_with_warnings())
    warn(layout.path, scenery.ignored)
    ones, twos = layout.spawns
    size = f"{layout.grid.width} by {layout.grid.height} tiles"
    return f"a usable map of {size}, with spawns for {len(ones)} against {len(twos)}."


def _field(path: Path) -> str:
    from game.stage.phalanx.ground import read_field
    from game.storage.tiled.field import GROUND, drawn_width, survey

    document = read_field(str(path)).document
    warn(path, document.ignored)
    found = survey(document, width := drawn_width(document))
    grounds = ", ".join(word for word, number in GROUND.items() if number in found.grounds)
    return (
        f"a usable field of {width} columns, that rises to level {found.levels.max()}. Its ground: {grounds}."
    )


def _content(name: str) -> str:
    """Gear and types lean on each other, so the other file of the pair is read too."""
    path, shipped = Path(name), load_content()
    files = own_files(path.parent) | {path.name.lower(): path}
    content = laid_over(shipped, files.get(GEAR), files.get(TYPES))
    before, after = (
        ({**it.items, **it.armour, "unarmed": it.unarmed} if path.name.lower() == GEAR else it.types)
        for it in (shipped, content)
    )
    changed = ", ".join(entry for entry in after if after[entry] != before.get(entry)) or "nothing"
    where = "" if path.parent.resolve() == home().resolve() else f" The game reads it once it is in {home()}."
    return f"usable. It adds or changes {changed}.{where}"


def _bout(name: str) -> str:
    billing = read_bout(name, content_with_warnings())
    if billing.map:
        from game.storage.tiled.scenery import read_scenery

        # The rules need no images, but the window would.
        warn(billing.map, read_scenery(billing.map).ignored)
    sides = (", ".join(man.name for man in billing.setup.fighters if man.side == side) for side in (1, 2))
    if billing.goal:
        return _trial(name, Trial(billing.setup.bout, billing.goal))
    return f"a usable bout of {' against '.join(sides)}."


def _trial(name: str, trial: Trial) -> str:
    from game.ai.trials.judge import best_chance, best_line
    from game.ai.trials.search import TooLargeError

    try:
        if not (best := best_chance(trial)):
            raise FileError(Path(name), 'no plan meets its goal. Give it more "ap", or ask for less.')
        plan = (f"  {bout.actor.name}: {deed(bout, action)}" for bout, action in best_line(trial))
        return "\n".join((f"a usable trial. The best plan works {percent(best)} of the time:", *plan))
    except TooLargeError as error:
        raise FileError(Path(name), str(error)) from None


def _battle(name: str) -> str:
    from game.stage.phalanx.ground import read_field

    scenario = read_battle(name)
    document = read_field(scenario.map).document
    warn(document.path, document.ignored)
    return describe_battle(scenario)


def _tournament(name: str) -> str:
    from game.storage.tournament import TournamentFile

    bracket = TournamentFile(Path(name)).read().bracket
    return f"a usable tournament of {bracket.entrants}, with {len(bracket.results)} of its bouts fought."


def _series(name: str) -> str:
    from game.storage.series import SeriesFile

    series = SeriesFile(Path(name)).read().series
    return f"a usable best of {series.best_of}, with {len(series.results)} of its bouts fought."


def _gauntlet(name: str) -> str:
    from game.storage.gauntlet.file import RunFile

    return f"a usable run of the gauntlet, from seed {RunFile(Path(name)).read().seed}."


def _war(name: str) -> str:
    from game.storage.war.file import WarFile

    war = WarFile(Path(name)).read().war
    return f"a usable war of {' against '.join(war.armies)}, with {len(war.fought)} of its battles fought."


_CONTESTS = {".series": _series, ".tournament": _tournament, ".gauntlet": _gauntlet, ".war": _war}


def _replay(name: str) -> str:
    replay = read_replay(Path(name))
    kind, ending = "replay" if replay.finished else "save", outcome(timeline_of(replay).states[-1])
    return f"a usable {kind} of {' against '.join(replay.sides)}. {ending}."
