"""`harena replay`: watch a replay, read it, or make a picture of it."""

import math
import os
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.cli.arguments import CommandError, Commands, whole_number
from game.cli.play import needing_a_display
from game.narration.arena.account import account
from game.narration.luck import battle_luck, bout_luck
from game.narration.outcome import outcome
from game.narration.phalanx.account import whole_account
from game.rules.phalanx.battle import APPROACH_MOVES
from game.storage.errors import FileError
from game.storage.replays.file import read_replay
from game.storage.replays.library import CHARGE, shipped_replays
from game.storage.replays.timeline import BoutTimeline, Timeline, timeline_of

_ROUNDS = -APPROACH_MOVES, 1_000_000
_WIDTHS = 160, 3840
_MOST_SECONDS = 3600


def add_to(commands: Commands) -> None:
    about = "watch a replay, print it, or export it as a picture"
    parser = commands.add_parser("replay", help=about, description=about)
    file = f"a replay or a save, or a shipped replay's name (default: {CHARGE})"
    parser.add_argument("file", metavar="FILE", nargs="?", default=CHARGE, help=file)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--text", action="store_true", help="print the whole account, dice included")
    export = "write the rounds as OUT.gif, or their last moment as OUT.png"
    instead.add_argument("--export", metavar="OUT", type=Path, help=export)
    for flag, name in ("--from", "first"), ("--to", "last"):
        about = f"the {name} round to export; the charge is round 0, and the approach comes before it"
        parser.add_argument(flag, dest=name, metavar="N", type=whole_number(*_ROUNDS), help=about)
    parser.add_argument("--map", action="store_true", help="export a battle as a map with arrows")
    width = "of the picture, in pixels (default: 640 for a GIF, 1280 for a PNG)"
    parser.add_argument("--width", metavar="N", type=whole_number(*_WIDTHS), help=width)
    for flag, about in ("--skip", "leave out a GIF's first S seconds"), ("--seconds", "keep only S seconds"):
        parser.add_argument(flag, metavar="S", type=_seconds, help=about)
    parser.set_defaults(run=_run)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= _MOST_SECONDS:
            return float(text)
    raise ArgumentTypeError(f"give a number of seconds above 0 and up to {_MOST_SECONDS}, not {text!r}")


def _run(arguments: Namespace) -> None:
    if not arguments.export and (arguments.first, arguments.last, arguments.width) != (None, None, None):
        raise CommandError('--from, --to and --width go with --export. See "harena replay --help".')
    if (arguments.skip or arguments.seconds) and Path(arguments.export or "").suffix.lower() != ".gif":
        raise CommandError('--skip and --seconds go with --export OUT.gif. See "harena replay --help".')
    if arguments.map and not arguments.export:
        raise CommandError('--map goes with --export. See "harena replay --help".')
    path = shipped_replays().get(arguments.file.strip().lower(), Path(arguments.file))
    replay = read_replay(path)
    if arguments.text:
        for line in _account(timeline_of(replay)):
            print(line)
    elif arguments.export:
        timeline = timeline_of(replay)
        if arguments.map and isinstance(timeline, BoutTimeline):
            raise FileError(path, "it is a bout, and only a battle has a map. Leave out --map.")
        rounds = _rounds(path, timeline, arguments.first, arguments.last)
        _export(timeline, rounds, arguments)
    else:
        from game.app import launch

        with needing_a_display():
            launch.replay(replay)


def _account(timeline: Timeline) -> Iterator[str]:
    replay = timeline.replay
    yield f"{replay.title}, with seed {replay.seed}"
    if isinstance(timeline, BoutTimeline):
        bout = timeline.states[0]
        for line in account(bout, timeline.events):
            notes = "; ".join(filter(None, (line.dice, line.detail)))
            yield "  " * (not line.heading) + line.words(bout) + f" [{notes}]" * bool(notes)
        luck = [bout_luck(timeline.happenings(), side) for side in (1, 2)]
    else:
        yield from whole_account(timeline.states[0], timeline.events, replay.seed)
        luck = [battle_luck(timeline.happenings(), side) for side in (1, 2)]
    yield f"{outcome(timeline.states[-1])}."
    yield from (f"{name}: {words}" for name, words in zip(replay.sides, luck, strict=True))


def _rounds(path: Path, timeline: Timeline, first: int | None, last: int | None) -> tuple[int, int]:
    """Those of the range that the replay has."""
    if first is not None and last is not None and first > last:
        raise CommandError(f"--from {first} is after --to {last}. Give the earlier round first.")
    low, high = _ROUNDS[0] if first is None else first, _ROUNDS[1] if last is None else last
    rounds = [it for it in timeline.rounds if low <= it <= high]
    if not rounds:
        had = f"it has rounds {min(timeline.rounds)} to {max(timeline.rounds)}"
        raise FileError(path, f"{had}. Give --from and --to among them.")
    return min(rounds), max(rounds)


def _export(timeline: Timeline, rounds: tuple[int, int], arguments: Namespace) -> None:
    out, width = arguments.export, arguments.width
    if out.suffix.lower() not in (".gif", ".png"):
        raise FileError(out, "only GIF and PNG can be exported. End the name in .gif or .png.")
    # The pictures are drawn as for a window, but nobody need see one.
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from game.cli.tables_and_progress import show_progress
    from game.engine.window import Window
    from game.screens.replay import export

    window, span = Window(), timeline.span(*rounds)
    try:
        if out.suffix.lower() == ".png":
            export.write_moment(out, timeline, span[1], width or export.PNG_WIDTH, arguments.map)
            print(f"{out}: the last moment of round {rounds[1]}.")
        else:
            trim = export.Trim(arguments.skip or 0, arguments.seconds or math.inf)
            shots = export.write_gif(
                out, timeline, span, width or export.GIF_WIDTH, trim=trim, mapped=arguments.map
            )
            show_progress("Drawing", (shot.share for shot in shots))
            shown = "round {}" if rounds[0] == rounds[1] else "rounds {} to {}"
            print(f"{out}: {shown.format(*rounds)}, in {out.stat().st_size / 1e6:.1f} MB.")
    finally:
        window.native.destroy()
