"""The player's own gear and types, for a command that plays with them."""

from pathlib import Path

from game.cli.map_making import warn
from game.rules.arena.content import Content
from game.storage.own_content import players_content


def content_with_warnings() -> Content:
    return players_content(lambda idle: warn(Path(idle.path), (idle.problem,)))
