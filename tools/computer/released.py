"""The released computer players, run from their own commit in another process.

Both processes play the same actions with the same dice, so it works only while no rule has changed.
"""

import json
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.rules.arena.action import Action
from game.rules.arena.match import Match
from game.rules.arena.resolve import legal_actions

COMMIT = "59cfa9d"

# It runs against the released modules, which the type checker and the linters do not see.
_SERVER = """
import json, pathlib, sys
import game, msgspec
from game.ai.arena.players import choose
from game.grid.terrain import Grid
from game.rules.arena.bout import Lying
from game.rules.arena.content import Build
from game.rules.arena.footwork import Move
from game.rules.arena.match import Match, Setup
from game.rules.arena.resolve import legal_in_place
from game.storage.content import load_content

assert pathlib.Path('game/__init__.py').samefile(game.__file__), 'this is not the released game'
content = load_content()
for line in sys.stdin:
    ask = json.loads(line)
    if start := ask["start"]:
        men = tuple(
            content.equip(name, side, tuple(at), "", msgspec.convert(build, Build))
            for name, side, at, build in start["fighters"]
        )
        sand = tuple(Lying(tuple(at), content.items[item]) for at, item in start["sand"])
        setup = Setup(Grid(tuple(start["grid"])), content.unarmed, men, start["first"], sand=sand)
        match = Match(setup, start["seed"])
    for name, fields in ask["played"]:
        legal = {(it.name, msgspec.json.encode(it)): it for it in legal_in_place(match.bout)}
        match.play(Move(tuple(fields["to"])) if name == "move" else legal[name, msgspec.json.encode(fields)])
    action = choose(ask["level"], match.bout, match.dice.seed, match.decided)
    print(json.dumps([action.name, msgspec.to_builtins(action), match.dice.rolls]), flush=True)
"""


@contextmanager
def checkout() -> Iterator[Path]:
    root = Path(__file__).resolve().parents[2]
    archive = subprocess.run(["git", "archive", COMMIT], cwd=root, check=True, stdout=subprocess.PIPE).stdout
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        tarfile.open(fileobj=BytesIO(archive)) as tar,
    ):
        tar.extractall(folder, filter="data")
        yield Path(folder)


@cache
def _server(folder: Path) -> subprocess.Popen[str]:
    """It ends with this process, which closes its input."""
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", _SERVER], cwd=folder, stdin=pipe, stdout=pipe, text=True)


class Released:
    """Plays in one match."""

    def __init__(self, folder: Path, level: str) -> None:
        self._server, self._level = _server(folder), level
        self._told: int | None = None

    def __call__(self, match: Match) -> Action:
        played = [_named(decision.action) for decision in match.decisions[self._told :]]
        ask = {"level": self._level, "start": self._told is None and _start(match), "played": played}
        self._told = match.decided
        assert self._server.stdin and self._server.stdout
        print(json.dumps(ask), file=self._server.stdin, flush=True)
        name, fields, rolls = json.loads(self._server.stdout.readline())
        if rolls != match.dice.rolls:
            raise RuntimeError(f"the rules have changed since {COMMIT}, so its players cannot take part")
        wanted = name, msgspec.json.encode(fields)
        return next(it for it in legal_actions(match.bout) if (it.name, msgspec.json.encode(it)) == wanted)


def _named(action: Action) -> tuple[str, object]:
    return action.name, msgspec.to_builtins(action)


def _start(match: Match) -> dict[str, object]:
    setup = match.setup
    fighters = [
        (
            man.name,
            man.side,
            man.at,
            {
                "attributes": man.attributes,
                "hands": [item.name for item in (man.main, man.off) if item],
                "belt": [item.name for item in man.belt],
                "armour": [piece.name for piece in man.worn],
            },
        )
        for man in setup.fighters
    ]
    sand = [(lying.at, lying.item.name) for lying in setup.sand]
    seed = match.dice.seed
    return {"grid": setup.grid.rows, "fighters": fighters, "sand": sand, "first": setup.first, "seed": seed}
