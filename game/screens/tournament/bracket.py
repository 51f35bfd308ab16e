"""The bracket as a picture: a frieze of the men, and over them the lines that lead up to the wreath."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.theme import Box, Colour, Point, livery_of, mix
from game.engine.widgets.layout import Node
from game.engine.widgets.pen import Pen
from game.engine.widgets.widget import Widget, face
from game.figures.sprite_spec import Look, Sprite
from game.narration import tournament as words
from game.rules.arena.fighter import Fighter
from game.rules.tournament import Bracket
from game.screens.tournament import brushwork as brush
from game.screens.tournament.brushwork import BLACK, FADED, GLOW, GREEN, OCHRE, RED, SKETCH, WHITEWASH
from game.stage.arena.actor import look_of
from game.stage.sprite_cache import SpriteCache
from game.storage.tournament import Entrant, Tournament
from game.tip import Tip

_LEAST, _MOST = (1200, 590), (1560, 840)
_WREATH, _NAME, _NOTICE = (290, 186), (220, 46), (400, 150)
_CAPTION = 66
"""The height of the words under a man."""


class _Line(NamedTuple):
    corners: tuple[Point, ...]
    won: bool
    """A victor has gone along it."""


class _Figure(NamedTuple):
    sprite: Sprite | None
    feet: Point
    way: int
    out: bool
    ringed: bool


def crowned(man: Fighter) -> Look:
    look = look_of(man)
    return replace(look, armour=(*(it for it in look.armour if it != "helmet"), "laurel"))


@face
def _caption(pen: Pen, name: str, about: str, colour: Colour, out: bool) -> None:
    middle, room = pen.box.width / 2, pen.box.width - 14
    written = brush.signature(pen, name, colour, FADED if out else BLACK)
    if out:
        brush.strike_out(pen, written, RED)
    brush.weather(pen)
    pen.text(about, (middle, 52), 18, BLACK, "centre", fit=room)


@face
def _frieze(
    pen: Pen, men: tuple[_Figure, ...], tall: float, lines: tuple[_Line, ...], byes: tuple[Point, ...]
) -> None:
    for corners, won in sorted(lines, key=lambda it: it.won):
        brush.stroke(pen, corners, RED if won else SKETCH, 5.5 if won else 2.4)
    for at in byes:
        pen.surface.fill((0, 0, 0, 0), pen.pixels(Box.around(at, 20, 26)))
        brush.letter(pen, "Bye", at, 22, BLACK, 60)
    for x, y in (it.feet for it in men if it.ringed):
        for less, colour in (0, RED), (2, WHITEWASH), (5, GLOW):
            pen.disc((x, y - 0.46 * tall), 0.46 * tall - less, colour)
    for sprite, (x, y), way, out, _ in men:
        brush.stand(pen, sprite, (x - way * tall * 0.05, y), tall, 195 if out else 255)
    brush.weather(pen)


@face
def _victor(pen: Pen, name: str, out: bool) -> None:
    x, y = pen.box.centre
    if pen.lit:
        brush.stroke(pen, [(14, y), (pen.box.width - 14, y)], GLOW, 36, 0.1)
    written = brush.letter(pen, name, (x - 10, y), 32, mix(RED, WHITEWASH, 0.25 * out), pen.box.width - 42)
    brush.palm(pen, (written.right + 11, pen.box.height - 3), 42)
    if out:
        brush.strike_out(pen, written, BLACK)
    brush.weather(pen)


@face
def _tablet(pen: Pen, text: str) -> None:
    """With a dovetailed handle at each end, as on a Roman notice."""
    (x, y), colour = pen.box.centre, mix(RED, OCHRE, 0.3 * pen.lit)
    board = Box.around((x, y), 108, 38)
    for way in -1, 1:
        pen.polygon([(x + way * 48, y), (x + way * 70, y - 15), (x + way * 70, y + 15)], colour)
    pen.fill(board, colour)
    pen.frame(board.inset(3), OCHRE, 1.4)
    brush.letter(pen, text, (x, y), 27, (252, 240, 212), board.width - 16)
    brush.weather(pen)


@face
def _unknown(pen: Pen) -> None:
    x, y = pen.box.centre
    for aside in -16, 0, 16:
        pen.diamond((x + aside, y + 4), 3.5, SKETCH)


@face
def _prize(pen: Pen, champion: str) -> None:
    ring = Box(34, 20, pen.box.width - 68, pen.box.height - 46)
    if pen.lit:
        pen.disc(ring.centre, ring.height / 2 - 14, GLOW)
    brush.wreath(pen, ring, GREEN if champion else mix(GREEN, WHITEWASH, 0.3), RED)
    brush.letter(
        pen,
        champion or "Victor",
        ring.centre,
        52 if champion else 36,
        RED if champion else SKETCH,
        ring.width - 52,
    )
    brush.weather(pen)


@face
def _notice(pen: Pen, heading: str, size: float, *lines: str) -> None:
    middle, room = pen.box.width / 2, pen.box.width - 8
    brush.letter(pen, heading, (middle, 46), size, RED, room)
    for number, line in enumerate(lines):
        brush.letter(pen, line, (middle, 100 + 30 * number), 26, BLACK, room)
    brush.weather(pen)


class BracketPicture(Node):
    """It fills its box, whatever the interface size."""

    grow = 1

    def __init__(
        self,
        tournament: Tournament,
        sprites: SpriteCache,
        press: Callable[[int], None],
        inspect: Callable[[int], None],
    ) -> None:
        """`press` is given the number of a bout that is fought or next, and `inspect` an entrant's."""
        self._entrants, self._bracket, self._arena = tournament.entrants, tournament.bracket, tournament.arena
        self._sprites, self._press, self._inspect = sprites, press, inspect
        self._names = [it.man.name for it in self._entrants]
        self._lost = {self._bracket.outcome(it)[1] for it in range(len(self._bracket.results))}

    def place(self, box: Box, zoom: float) -> Iterator[Node]:
        zoom = min(box.width / _LEAST[0], box.height / _LEAST[1])
        width, height = min(_MOST[0], box.width / zoom), min(_MOST[1], box.height / zoom)
        whole = Box.around(box.centre, width * zoom, height * zoom)
        for node, its in self._parts(width, height):
            yield from node.place(whole.part(*(it * zoom for it in its)), zoom)

    def _parts(self, width: float, height: float) -> Iterator[tuple[Node, Box]]:
        bracket, count = self._bracket, self._bracket.entrants
        pitch = min(width / count, 330)
        tall = min(1.08 * pitch, (height - _WREATH[1] - _CAPTION) * (0.5 if bracket.rounds == 3 else 0.68))
        heads = height - _CAPTION - tall - 8
        rise = (heads - 8 - _WREATH[1] - 8) / (bracket.rounds - 1)
        # Each place's top, from which its line goes on up.
        tops = [(width / 2 + pitch * (it - (count - 1) / 2), heads + 6) for it in range(count)]
        lines: list[_Line] = []
        bouts: list[tuple[Node, Box]] = []
        for bout, pairing in enumerate(bracket.pairings):
            final, bar = bout == count - 2, heads - 8 - rise * pairing.round
            x = width / 2 if final else mean(tops[it][0] for it in pairing.places)
            for side, place in enumerate(pairing.places, 1):
                won = bout < len(bracket.results) and bracket.results[bout].side == side
                lines.append(_Line((tops[place], (tops[place][0], bar), (x, bar)), won))
            size = _WREATH if final and bracket.next != bout else _NAME
            bouts.append((self._bout(bout), Box(x - size[0] / 2, bar - size[1] - 3, *size)))
            tops.append((x, bar - size[1] - 3))
        byes = tuple((tops[it][0], heads - 8 - _NAME[1] / 2) for it in bracket.byes)
        men = tuple(self._figure(who, (tops[who][0], height - _CAPTION - 12)) for who in range(count))
        yield _frieze(men, tall, tuple(lines), byes), Box(0, 0, width, height)
        if bracket.next == count - 2:
            yield _prize(""), Box(width / 2 - _WREATH[0] * 0.39, 0, _WREATH[0] * 0.78, tops[-1][1])
        margin = (width / 2 - _WREATH[0] / 2 - _NOTICE[0]) / 2
        yield _notice("Munus", 88, *words.bill(count, self._arena)), Box(margin, 4, *_NOTICE)
        heading, *news = words.news(bracket, self._names)
        yield _notice(heading, 62, *news), Box(width - margin - _NOTICE[0], 4, *_NOTICE)
        for who, entrant in enumerate(self._entrants):
            yield (
                self._caption(who, entrant),
                Box(tops[who][0] - pitch / 2, height - _CAPTION, pitch, _CAPTION),
            )
        yield from bouts

    def _figure(self, who: int, feet: Point) -> _Figure:
        bracket, man = self._bracket, self._entrants[who].man
        way = 1 if any(it.places[0] == who for it in bracket.pairings) else -1
        look, clip, frame = look_of(man), "kneel" if who in self._lost else "idle", 0
        if who == bracket.champion:
            look, clip, frame = crowned(man), "cheer", 2
        ringed = bracket.champion == who if bracket.next is None else who in bracket.men(bracket.next)
        sprite = self._sprites.art(brush.painted, look, clip, frame, way)
        return _Figure(sprite, feet, way, who in self._lost, ringed)

    def _caption(self, who: int, entrant: Entrant) -> Widget:
        man, bye = entrant.man, who in self._bracket.byes
        handicap = entrant.person.handicap if entrant.person else None
        about, tip = (
            words.kind(man, entrant.player, handicap),
            Tip(man.name, words.entrant(man, entrant.player, handicap, bye)),
        )
        look = _caption(man.name, about, livery_of(man).mark, who in self._lost)
        return Widget(look, f"entrant {who + 1}", partial(self._inspect, who), tip=tip, caption=man.name)

    def _bout(self, bout: int) -> Node:
        bracket, final = self._bracket, bout == self._bracket.entrants - 2
        name, press, title = f"bout {bout + 1}", partial(self._press, bout), words.round_name(bracket, bout)
        if bout == bracket.next:
            return Widget(
                _tablet("Next"), name, press, tip=Tip(title, words.billing(bracket, self._names, bout))
            )
        if bout > len(bracket.results):
            return _prize("") if final else _unknown()
        victor = self._names[bracket.outcome(bout)[0]]
        look = _prize(victor) if final else _victor(victor, _beaten_next(bracket, bout))
        told = words.result(bracket, self._names, bout)
        return Widget(look, name, press, tip=Tip(title, f"{told} Press to watch it."))


def _beaten_next(bracket: Bracket, bout: int) -> bool:
    """Its victor lost the bout that it led to."""
    fought = zip(bracket.pairings, bracket.results, strict=False)
    return any(pairing.places[2 - result.side] == bracket.entrants + bout for pairing, result in fought)
