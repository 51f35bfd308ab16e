"""The arenas on offer, and their summaries, which are made one at a time as they are needed."""

from collections.abc import Iterable
from concurrent.futures import Future
from pathlib import Path

from game.screens.base import App
from game.screens.common.arenas.map_summary import MapSummary, survey
from game.storage.tiled.layout import own_maps, shipped_maps

SHIPPED = {
    "colosseum": "Open sand before a full house, with pillars, pits of spikes and trapdoors underfoot.",
    "yard": "Posts and barriers to fight round, and two javelins for whoever gets there first.",
    "pit": "No room to run, and spikes on every side. Mind who is pushing.",
    "night": "Marble by torchlight. Two fires part the sides, and leave less room each round.",
    "bridge": "A narrow deck over the river, where a few men can bar the way.",
    "ruin": "A wide field of broken walls, with cover for teams and long shots for archers.",
}
"""In the order in which they are offered."""
_KEPT = 16
"""Surveys, of 3 MB each."""


class ArenaList:
    def __init__(self, app: App) -> None:
        self._app = app
        shipped = shipped_maps()
        self.shipped = [shipped[name] for name in SHIPPED | shipped]
        self._saved: dict[Path, int] = {}
        """When each of the player's maps was last written."""
        self._surveys: dict[Path, MapSummary] = {}
        self._under_way: tuple[Path, Future[MapSummary]] | None = None
        self.look_again()

    @property
    def paths(self) -> list[Path]:
        return [*self.shipped, *self._saved]

    def __getitem__(self, path: Path) -> MapSummary | None:
        return self._surveys.get(path)

    def title(self, path: Path) -> str:
        found = self[path]
        return legible(found.layout.title if found and found.layout else path.stem.capitalize())

    def look_again(self) -> bool:
        """Whether a map has come, gone or been saved since the last look."""
        paths = (path for path in (*own_maps(), *self._app.dropped) if path not in self.shipped)
        before, self._saved = self._saved, {path.absolute(): _written(path) for path in paths}
        for path, _ in before.items() - self._saved.items():
            self.forget(path)
        return before != self._saved

    def forget(self, path: Path) -> None:
        self._surveys.pop(path, None)
        if self._under_way and self._under_way[0] == path:
            self._under_way = None

    def work_on(self, wanted: Iterable[Path]) -> bool:
        """Whether a survey has come in. No queue forms, since the computer thinks in the same worker."""
        wanted = list(wanted)
        if self._under_way is None and (path := next((it for it in wanted if not self[it]), None)):
            self._under_way = path, self._app.ai_worker.start(survey, path, self._app.players_content)
        if self._under_way is None or not self._under_way[1].done():
            return False
        (path, job), self._under_way = self._under_way, None
        self._surveys[path] = job.result()
        if len(self._surveys) > _KEPT:
            del self._surveys[next(it for it in self._surveys if it not in wanted)]
        return True


def legible(text: str) -> str:
    """A file's name may hold bytes that are no letter at all."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
