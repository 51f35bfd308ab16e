"""`harena sim`: the computer against itself, many times over."""

import json
import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from game.cli.arguments import (
    COMPUTERS,
    CommandError,
    Commands,
    add_json,
    add_players,
    add_seed,
    seed_from,
    whole_number,
)
from game.cli.own_content import content_with_warnings
from game.cli.phalanx_reports import sim_battle
from game.cli.sim_result import Result
from game.storage.battles import is_battle, read_battle
from game.storage.bouts import Billing, read_bout
from game.storage.replays.file import SUFFIX, record_replay
from game.storage.replays.replay import of_bout

USUAL_GAMES, MOST_GAMES = 200, 1_000_000
MOST_JOBS = 60
"""Windows can wait on no more processes than about this."""


def add_to(commands: Commands) -> None:
    about = "play the computer against itself, and count the wins"
    parser = commands.add_parser("sim", help=about, description=about)
    subject = "a shipped bout's or battle's name, the path of its file, or ludus for careers (default: duel)"
    parser.add_argument("subject", metavar="BOUT|BATTLE", nargs="?", help=subject)
    parser.add_argument(
        "-n",
        type=whole_number(1, MOST_GAMES),
        default=USUAL_GAMES,
        help=f"how many games to play (default: {USUAL_GAMES})",
    )
    add_players(parser, COMPUTERS, ("veteran", "veteran"))
    add_seed(parser)
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=whole_number(1, MOST_JOBS),
        default=min(os.cpu_count() or 1, 8),
        help="how many processes share the games (default: one a core, up to 8)",
    )
    parser.add_argument("--record", metavar="DIR", type=Path, help="write each game's replay in this folder")
    parser.add_argument(
        "--difficulty", type=str.lower, help="for ludus: easy, normal or hard (default: normal)"
    )
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> None:
    from game.ai.batch import play_games
    from game.cli.tables_and_progress import with_progress

    if (arguments.subject or "").strip().lower() == "ludus":
        from game.cli.ludus_reports import sim_careers

        sim_careers(arguments)
        return
    if arguments.difficulty:
        raise CommandError('only a career has a difficulty. Leave it out, or use "harena sim ludus".')
    levels = arguments.p1, arguments.p2
    game: Callable[[Path | None, int], Result]
    if arguments.subject and is_battle(arguments.subject):
        scenario = read_battle(arguments.subject)
        game, wished = partial(sim_battle, scenario, levels), scenario.seed
        names = [army.name for army in scenario.armies]
    else:
        billing = read_bout(arguments.subject, content_with_warnings())
        game, wished = partial(_bout, billing, levels), billing.seed
        names = [", ".join(man.name for man in billing.setup.fighters if man.side == side) for side in (1, 2)]
    seed = seed_from(arguments.seed, wished)
    batch = "-".join((Path(arguments.subject or "duel").stem[:40], *levels, str(seed)))
    games = play_games(
        partial(_play, game, arguments.record and arguments.record / batch), arguments.n, seed, arguments.jobs
    )
    results = list(with_progress(games, arguments.n))
    winners = [result.winner for result in results]
    rounds = median(result.rounds for result in results)
    if arguments.json:
        summary = {
            "games": len(results),
            "wins": {str(side): winners.count(side) for side in (1, 2)},
            "draws": winners.count(None),
            "median_rounds": int(rounds) if rounds == int(rounds) else rounds,
            "actions": sum(result.actions for result in results),
            "seed": seed,
        }
        print(json.dumps(summary))
        return
    print(f"Games: {len(results)}, from seed {seed}")
    for side, level in enumerate(levels, start=1):
        print(f"Side {side} wins: {_count(winners, side)}, {level} playing {names[side - 1]}")
    print(f"Draws: {_count(winners, None)}")
    print(f"Median rounds: {rounds:g}")


def _play(game: Callable[[Path | None, int], Result], stem: Path | None, number: int, seed: int) -> Result:
    return game(stem and stem.with_name(f"{stem.name}-{number + 1:04}{SUFFIX}"), seed)


def _bout(billing: Billing, levels: tuple[str, str], record: Path | None, seed: int) -> Result:
    from game.ai.arena.playout import play_out

    match = play_out(billing.setup, levels, seed)
    if record:
        players = tuple(levels[man.side - 1] for man in billing.setup.fighters)
        record_replay(record, of_bout(match, billing.map, players))
    return Result(match.bout.winner, match.bout.round, len(match.decisions))


def _count(winners: list[int | None], side: int | None) -> str:
    return f"{winners.count(side)} ({winners.count(side) / len(winners):.0%})"
