"""What maps cost to load as they grow, and to refuse once they are past the limits."""

import base64
import struct
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import psutil

from game.grid.terrain import Grid
from game.rules.arena.content import Content
from game.stage.scenery.backdrop import Backdrop
from game.storage.bouts import read_bout
from game.storage.content import load_content
from game.storage.errors import FileError
from game.storage.places import shipped
from game.storage.tiled import limits
from game.storage.tiled.amphitheatre import Amphitheatre
from game.storage.tiled.layout import shipped_maps
from game.storage.tiled.playability import read_arena
from tools.art.scenery.sheet import write_xml
from tools.bench.measure import Measure, milliseconds

_SIDES = limits.MAX_SIDE // 4, limits.MAX_SIDE // 2, limits.MAX_SIDE
_STANDS, _TRIES = 5, 5
_SECOND, _JUMP = 1000, 50
"""In milliseconds and megabytes."""
_SWOLLEN = 1_000_000_000


def _load(path: Path, content: Content) -> float:
    """The quickest of a few, from the file to scenery that is ready to draw."""
    return min(milliseconds(lambda: Backdrop(read_arena(path, content)[1])) for _ in range(_TRIES))


def _amphitheatre(folder: Path, side: int) -> Path:
    """A map of this size all told, with its stands, its crowd and a floor of every terrain."""
    floor = side - 2 * _STANDS
    rows = [("..#..=..~..^" * side)[row % 12 :][:floor] if row % 2 else "." * floor for row in range(floor)]
    arena = Amphitheatre(Grid(tuple(rows)), (_STANDS, _STANDS, _STANDS, _STANDS))
    arena.seat_crowd(1, _STANDS)
    for number, column in (1, 0), (2, floor - 1):
        arena.draft.spawn(number, arena.on_map((column, 0)))
    root, path = arena.draft.xml(), folder / f"{side}.tmx"
    for tileset in root.findall("tileset"):
        tileset.set("source", str(shipped("maps") / tileset.attrib["source"]))
    write_xml(root, path)
    return path


def loading() -> list[Measure]:
    content = load_content()
    arenas = {name: _load(path, content) for name, path in shipped_maps().items()}
    slowest = max(arenas, key=arenas.__getitem__)
    with TemporaryDirectory() as folder:
        costs = [_load(_amphitheatre(Path(folder), side), content) for side in _SIDES]
    note = "; ".join(f"{side} by {side}: {cost:.0f} ms" for side, cost in zip(_SIDES, costs, strict=True))
    # The last doubling, because the fixed cost of the tilesets flatters the smaller maps.
    growth = costs[-1] / costs[-2]
    return [
        Measure("Loading the slowest shipped arena", arenas[slowest], _SECOND, "ms", note=f"The {slowest}."),
        Measure("Load time for four times the area", growth, 4, "times", note=f"{note}."),
    ]


def _map(more: str = "", side: int = 4, image: str = "") -> str:
    sheet = f'<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{image}"/></tileset>'
    floor = f'<layer><data encoding="csv">{",".join("1" * side**2)}</data></layer>'
    ends = "".join(
        f'<object type="spawn" x="{16 * team}"><properties><property name="side" value="{team}"/>'
        "</properties></object>"
        for team in (1, 2)
    )
    size = f'width="{side}" height="{side}" tilewidth="16" tileheight="16"'
    return f"<map {size}>{sheet * bool(image)}{floor}<objectgroup>{ends}</objectgroup>{more}</map>"


def _zeros(count: int) -> bytes:
    packer, block = zlib.compressobj(), bytes(1_000_000)
    return b"".join(packer.compress(block) for _ in range(count // len(block))) + packer.flush()


def _blank_png(side: int) -> bytes:
    chunks = b"IHDR" + struct.pack(">2L5B", side, side, 8, 0, 0, 0, 0), b"IDAT" + _zeros(side * (side + 1))
    framed = (
        struct.pack(">L", len(it) - 4) + it + struct.pack(">L", zlib.crc32(it)) for it in (*chunks, b"IEND")
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _past_the_limits(folder: Path) -> Iterator[tuple[str, str, Path]]:
    """Each file with what it is, and words that its refusal must have."""
    (folder / "vast.png").write_bytes(_blank_png(12_000))
    swelling = base64.b64encode(_zeros(_SWOLLEN)).decode()
    spawn = '<object id="1" name="a spawn" type="spawn" x="100" y="100"/>'
    thing, bare = '<object x="100"/>', limits.MAX_XML_PARTS // 2 - 100
    maps = {
        "a map of 1,000 by 1,000": ("1 to 100 tiles", _map(side=1000)),
        "a file of 80 MB": ("too large", _map(" " * 10 * limits.MAX_XML_BYTES)),
        "a million tags": ("XML tags", _map("<a/>" * 1_000_000)),
        "120,000 spawns": ("XML tags", _map(f"<objectgroup>{spawn * 120_000}</objectgroup>")),
        # The dearest kind of file: one that is only just small enough to be parsed.
        f"{bare:,} bare objects": ("objects, and", _map(f"<objectgroup>{thing * bare}</objectgroup>")),
        "100,000 layers": ("layers", _map("<group/>" * 100_000)),
        "a layer that swells to 1 GB": (
            "does not match",
            _map(f'<layer><data encoding="base64" compression="zlib">{swelling}</data></layer>'),
        ),
        "an image of 12,000 by 12,000": ("too large", _map(image="vast.png")),
    }
    for number, (name, (cause, text)) in enumerate(maps.items()):
        (path := folder / f"{number}.tmx").write_text(text, "utf-8")
        yield name, cause, path
    fighters = (f'[[fighter]]\nname = "{number}"\nside = {number % 2 + 1}\n' for number in range(6000))
    (path := folder / "bout.toml").write_text("".join(fighters), "utf-8")
    yield "a bout of 6,000 fighters", "at most", path


def _growth(work: Callable[[], object]) -> float:
    """Megabytes at the height of it. They are sampled, since a spawned process inherits its parent's peak."""
    me, done = psutil.Process(), Event()
    seen = [me.memory_info().rss]

    def watch() -> None:
        while not done.is_set():
            time.sleep(0.001)
            seen.append(me.memory_info().rss)

    watcher = Thread(target=watch)
    watcher.start()
    try:
        work()
    finally:
        done.set()
        watcher.join()
    return (max(seen) - seen[0]) / 1e6


def _refuse(path: Path, cause: str) -> tuple[float, float]:
    content = load_content()
    read = partial(read_arena, path) if path.suffix == ".tmx" else partial(read_bout, str(path))
    # Kept, so that all that the refusal held is still there to be measured.
    refusals: list[FileError] = []

    def attempt() -> None:
        try:
            read(content)
        except FileError as error:
            refusals.append(error)

    megabytes = _growth(attempt)
    if not refusals or cause not in refusals[0].problem:
        raise AssertionError(f"{path} was not refused for the reason meant: {refusals}")
    return milliseconds(attempt), megabytes


def refusing() -> list[Measure]:
    # Each in a new process, where no memory freed by another can hide what it takes.
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as process,
    ):
        files = _past_the_limits(Path(folder))
        costs = {name: process.submit(_refuse, path, cause).result() for name, cause, path in files}
    measures = []
    for place, (name, limit, unit) in enumerate(
        (("The slowest refusal", _SECOND, "ms"), ("The most memory that a refusal takes", _JUMP, "MB"))
    ):
        note = "; ".join(f"{file}: {cost[place]:.0f}" for file, cost in costs.items())
        worst = max(cost[place] for cost in costs.values())
        measures.append(Measure(name, worst, limit, unit, note=f"For {note}."))
    return measures
