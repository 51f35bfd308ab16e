"""The record's screen: a player's rivals, best types, luck and skill, and games."""

import os
from collections.abc import Iterator
from functools import partial

from game.engine.input import Input
from game.engine.theme import BRASS, DIM, FAINT, GOLD, GREEN, RED, TEXT, Box, Colour, colour_of, livery_of
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.scrolling import ScrollingList
from game.engine.widgets.standard import button, dial, label, panel, plate, prose, turned
from game.engine.widgets.widget import Widget, face
from game.figures.sprites import showcase
from game.input_map import Cmd
from game.narration.english import capital, commas, counted, listed
from game.narration.numbers import number
from game.screens import routes
from game.screens.base import App
from game.screens.common.arena_hud.cards import bust, likeness
from game.screens.common.arena_hud.fighter_details import plinth
from game.screens.common.menu_screen import MenuScreen, full_page
from game.screens.hotseat.evening import Evening
from game.screens.hotseat.standings import Played, Score, best_types, by_rival, games_of, margin, score
from game.stage.arena.actor import look_of
from game.storage.person import Person
from game.storage.replays import library
from game.storage.replays.record import read_record
from game.tip import Tip

_RIVALS, _TYPES, _GAMES = 8, 3, 8
_FULL_BAR = 4
"""Health, unless a bar needs more."""
_MARGINS = {
    "Skill": "What this player’s blows were worth by their odds, less what the foe’s were worth.",
    "Luck": "What the dice added to that, or took away.",
    "Handicap": "What handicaps added to it, or took away.",
}


@face
def _rivalry(pen: Pen, name: str, so_far: Score, own: Colour, his: Colour, chosen: bool) -> None:
    plate(pen, chosen=chosen)
    width = pen.box.width
    room = pen.text(f"{so_far.won} – {so_far.lost}", (width - 10, 18), 24, TEXT, "right")
    pen.text(name, (10, 18), 21, his, fit=width - room - 30)
    games = sum(so_far)
    spans = (1, his), (1 - so_far.lost / games, FAINT), (so_far.won / games, own)
    pen.meter(Box(8, pen.box.height - 16, width - 16, 10), *spans)


@face
def _margin(pen: Pen, name: str, health: float, full: float) -> None:
    """A bar that grows either way from its middle."""
    colour, y = GREEN if health > 0 else RED if health < 0 else DIM, pen.box.height / 2
    pen.text(name, (0, y), 20)
    pen.text(number(health, ".1f", plus=health > 0), (pen.box.width - 2, y), 21, colour, "right", fit=52)
    bar = Box(86, y - 7, pen.box.width - 144, 14)
    pen.meter(bar)
    middle, length = bar.centre[0], (bar.width / 2 - 1) * abs(health) / full
    pen.fill(Box(middle - length * (health < 0), bar.y + 2, length, bar.height - 4), colour)
    pen.line((middle, bar.y - 3), (middle, bar.bottom + 2), BRASS)


@face
def _game(
    pen: Pen, result: tuple[str, Colour], rival: tuple[str, Colour], how: str, date: str, link: str
) -> None:
    plate(pen, enabled=link == "Watch")
    width = pen.box.width
    x = 15 + pen.text(result[0], (10, 16), 20, result[1])
    pen.text(rival[0], (x, 16), 20, rival[1], fit=width - x - 124)
    pen.text(date, (width - 10, 16), 17, DIM, "right")
    pen.text(how, (10, 38), 17, DIM, fit=width - 110)
    pen.text(link, (width - 10, 38), 17, GOLD if link == "Watch" else FAINT, "right")


class Record(MenuScreen):
    commands = Cmd.START, Cmd.END

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening = evening
        self._games, faults = read_record()
        if faults:
            app.notify(str(faults[0]))
        recorded = (it for game in reversed(self._games) for side in game.sides for it in side.people)
        self._people = {it.id: it for it in (*recorded, *evening.company.everyone)}
        """Each as he is called today."""
        self._show(evening.company.playing[0])
        self.focus = "player"

    def _show(self, person: Person) -> None:
        self._person, self._played = person, games_of(self._games, person.id)
        self._rivals, self._top = by_rival(self._played), 0
        self._against(None)

    def _against(self, rival: str | None) -> None:
        """With none, all his games are shown."""
        self._rival, self._scroll = rival, ScrollingList(_GAMES)

    def _more_rivals(self) -> None:
        self._top = self._top + _RIVALS if self._top + _RIVALS < len(self._rivals) else 0

    def take(self, given: Input) -> None:
        self._scroll.take(given)

    def _named(self, ids: list[str], computer: str) -> tuple[str, Colour]:
        if people := [self._people[it] for it in ids if it]:
            return listed([it.name for it in people]), colour_of(people[0])
        return computer, DIM

    def layout(self) -> Iterator[Node]:
        played = self._played if self._rival is None else self._rivals[self._rival]
        everyone = self._evening.company.everyone
        player = dial(
            "",
            self._person.name,
            lambda way: self._show(turned(everyone, self._person, way)),
            name="player",
            size=26,
        )
        won, drawn, lost = score(played)
        head = row(
            label("The record", 30, GOLD, title=True).sized(300),
            SPRING,
            player.sized(360),
            SPRING,
            label(f"Won {won}, drawn {drawn}, lost {lost}", 22, TEXT, "right").sized(300),
        )
        columns = self._head_to_head().sized(310), self._form(played).sized(420), self._list(played).grown()
        back = button("Back", self.back, Cmd.BACK, size=20).sized(160)
        foot = row(back, SPRING, self._scroll.page_buttons("Newer", "Older"))
        yield full_page(panel(head, pad=(18, 8)), row(columns).grown(), panel(foot, pad=(10, 7)))

    def _head_to_head(self) -> Node:
        lines = []
        for id, played in list(self._rivals.items())[self._top : self._top + _RIVALS]:
            (name, colour), chosen = self._named([id], "The computer"), id == self._rival
            look = _rivalry(name, score(played), colour_of(self._person), colour, chosen)
            tip = Tip(name, "Press to see every game." if chosen else "Press to see only these games.")
            press = partial(self._against, None if chosen else id)
            lines.append(Widget(look, f"rival {id}", press, tip=tip, caption=name).sized(height=50))
        more = button("More", self._more_rivals, "more", size=18) if len(self._rivals) > _RIVALS else None
        nobody = prose("Every bout and battle between named players is counted here.", 19, DIM, "centre")
        return panel(lines or nobody, more, heading="Head to head", gap=4)

    def _form(self, played: list[Played]) -> Node:
        person, sprites, found = self._person, self.app.sprites, margin(played)
        full = max(_FULL_BAR, *(abs(round(it, 1)) for it in found))
        best = list(best_types(played, person.id).items())[:_TYPES]
        men = [self._evening.man(person, kind) for kind, _ in best] or [self._evening.man(person)]
        kinds = (
            row(
                bust(likeness(sprites, man, 52), livery_of(person)).sized(52, 52),
                column(label(kind.capitalize(), 21), label(f"Won {it.won} of {sum(it)}", 18, DIM), gap=0)
                .sized(100)
                .grown(),
            )
            for man, (kind, it) in zip(men, best, strict=False)
        )
        figure = plinth(sprites.art(showcase, look_of(men[0]), 110), livery_of(person)).sized(206, 268)
        beside = column(kinds if best else prose("No bouts yet.", 19, DIM), gap=12).grown()
        bars = (
            Widget(_margin(name, round(health, 1), full), name.lower(), tip=Tip(name, about)).sized(height=30)
            for (name, about), health in zip(_MARGINS.items(), found, strict=True)
            if round(health, 1) or name != "Handicap"
        )
        about = label("Damage dealt less damage taken, in an average bout", 17, DIM, "centre").sized(100)
        return column(
            panel(row(figure, beside, gap=12).grown(), heading="Best types").grown(),
            panel(bars, about, heading="Luck against skill", pad=(16, 10), gap=2),
        )

    def _list(self, played: list[Played]) -> Node:
        lines = [self._line(place, it) for place, it in enumerate(self._scroll.shown(played, self._words), 1)]
        games = self._scroll.with_bar(column(lines, gap=3)).grown()
        return panel(games, self._scroll.filter_field(), heading=counted(len(played), "game"))

    def _words(self, played: Played) -> str:
        """What the filter looks through."""
        rival, _ = self._named([it.id for it in played.foe.people], "the computer")
        return " ".join([rival, *(kind for it in (played.own, played.foe) for _, kind in it.men)])

    def _line(self, place: int, played: Played) -> Node:
        game, path = played.game, library.folder() / played.game.replay
        result = ("Beat", GREEN) if played.won else ("Lost to", RED) if played.lost else ("Drew with", DIM)
        own, foe = (commas(kind for _, kind in it.men) for it in (played.own, played.foe))
        how = f"{own} against {foe}" if game.kind == "bout" else f"Phalanx: {own} against {foe}"
        day, kept = game.began.astimezone(), os.path.isfile(path)  # noqa: PTH113
        rival = self._named([it.id for it in played.foe.people], "the computer")
        look = _game(result, rival, capital(how), f"{day.day} {day:%b %Y}", "Watch" if kept else "No replay")
        refusal = "" if kept else "Its replay has been deleted. The game still counts."
        watch = partial(self.app.go, routes.Watch(path))
        return Widget(look, f"game {place}", watch, refusal=refusal).sized(height=51)
