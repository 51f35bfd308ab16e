"""What a series shows of itself: the score, each stable, and the bouts so far."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.engine.theme import (
    BRASS,
    DIM,
    FAINT,
    GOLD,
    INK,
    PANEL,
    RAISED,
    RED,
    TEXT,
    Colour,
    colour_of,
    livery_of,
    mix,
)
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import figure, label, panel, plate, pressable, prose, shade
from game.engine.widgets.widget import Face, Widget, face
from game.figures.sprite_spec import Look
from game.narration.arena.descriptions import describe_traits
from game.narration.english import commas
from game.narration.series import progress, prompt
from game.rules.arena.fighter import Fighter
from game.rules.series import PLAYERS, Both, Picks, Step
from game.screens.base import App
from game.screens.common.arena_hud.ailments import wounds
from game.screens.common.arena_hud.cards import bust, diagram, health_bar, likeness, wounds_tip
from game.screens.common.arena_hud.fighter_details import figures, kit_words, word_rows
from game.screens.common.small_widgets import player_name
from game.stage.arena.actor import look_of
from game.storage.replays.replay import HUMAN
from game.storage.series import SavedSeries
from game.tip import Tip

_BUST, _MOST_BOUTS = 60, 8


@face
def _player(pen: Pen, name: str, colour: Colour, note: str, wins: tuple[int, int], way: int) -> None:
    """A lozenge for each win that he needs. `way` is 1 from the left edge, or −1 from the right."""
    (won, needed), width = wins, pen.box.width
    edge, align = (2.0, "left") if way > 0 else (width - 2, "right")
    pen.text(name, (edge, 18), 28, colour, align, title=True, fit=width - 4)  # type: ignore[arg-type]
    for place in range(needed):
        pen.diamond((edge + way * (10 + 22 * place), 48), 9, GOLD if place < won else RAISED)
    used = 22 * needed + 6
    if width - used > 60:
        pen.text(note, (edge + way * used, 48), 17, DIM, align, fit=width - used - 4)  # type: ignore[arg-type]


@face
def _score(pen: Pen, wins: Both[int], colours: Both[Colour], size: float) -> None:
    x, y = pen.box.centre
    pen.text(str(wins[0]), (x - size / 2, y), size, colours[0], "right", title=True)
    pen.diamond((x, y), size / 9, GOLD)
    pen.text(str(wins[1]), (x + size / 2, y), size, colours[1], title=True)


@face
def _vacancy(pen: Pen, words: str, next_up: bool) -> None:
    pen.fill(pen.box, mix(PANEL, INK, 0.5))
    pen.frame(pen.box, GOLD if next_up else RAISED, 2 if next_up else 1)
    pen.text(words, pen.box.centre, 19, GOLD if next_up else DIM, "centre")


@face
def _struck_out(pen: Pen) -> None:
    box = pen.box.inset(9)
    for colour, width in (INK, 7), (RED, 4):
        pen.line((box.x, box.y), (box.right, box.bottom), colour, width)
        pen.line((box.right, box.y), (box.x, box.bottom), colour, width)


@face
def _bout(pen: Pen, heading: str, colour: Colour, men: str, played: bool) -> None:
    if played:
        plate(pen, mix(PANEL, colour, 0.12))
    else:
        pen.fill(pen.box, mix(PANEL, INK, 0.5))
        pen.frame(pen.box, RAISED)
    x, room = pen.box.width / 2, pen.box.width - 12
    pen.text(heading, (x, 14 if men else pen.box.height / 2), 19, colour, "centre", fit=room)
    pen.text(men, (x, 34), 16, DIM, "centre", fit=room)


@face
def _laurel(pen: Pen, wins: Both[int], colour: Colour) -> None:
    x, y = pen.box.centre
    radius = min(x, y) - 16
    for way in -1, 1:
        for place in range(9):
            stem = Vector2(0, 1).rotate(way * (10 + 16 * place))
            for lean, tone in (-48, GOLD), (-122, mix(GOLD, BRASS, 0.55)):
                root, leaf = Vector2(x, y) + stem * radius, stem.rotate(-way * lean) * radius * 0.36
                across = leaf.rotate(90) * 0.2
                corners = root, root + leaf * 0.45 + across, root + leaf, root + leaf * 0.45 - across
                pen.polygon([(it.x, it.y) for it in corners], tone)
    pen.text(f"{wins[0]}–{wins[1]}", (x, y), radius * 0.62, colour, "centre", title=True)


class Boards:
    def __init__(self, app: App, saved: SavedSeries) -> None:
        self._app, self._saved, self._series = app, saved, saved.series
        self.names = saved.people[0].name, saved.people[1].name
        self.colours = colour_of(saved.people[0]), colour_of(saved.people[1])

    def dressed(self, player: int, man: Fighter) -> Fighter:
        return replace(man, side=player + 1, colour=self._saved.people[player].colour)

    def _player(self, player: int) -> Node:
        series, level, handicap = (
            self._series,
            self._saved.players[player],
            self._saved.people[player].handicap,
        )
        note = commas([player_name(level)] * (level != HUMAN) + [f"Handicap +{handicap}"] * bool(handicap))
        wins = series.wins(player), series.wins_needed
        return (
            _player(self.names[player], self.colours[player], note, wins, 1 - 2 * player).sized(100).grown()
        )

    def score(self) -> Node:
        series = self._series
        middle = column(
            _score((series.wins(0), series.wins(1)), self.colours, 48).sized(height=42),
            label(progress(series), 18, DIM, "centre"),
            gap=0,
        )
        return panel(row(self._player(0), middle.sized(300), self._player(1)), edge=GOLD, pad=(16, 7))

    def picks(self) -> Node:
        """In place of the score while a type is being named: who is to name one, and who has whom."""
        series, player = self._series, self._series.due.player or 0
        middle = column(
            label(prompt(series, self.names), 27, self.colours[player], "centre", title=True),
            label(progress(series), 18, DIM, "centre"),
            gap=2,
        )
        left, right = (
            row([self._player(it), *self._places(it)][:: 1 - 2 * it], gap=4).sized(0).grown()
            for it in PLAYERS
        )
        return panel(row(left, middle.sized(380), right).sized(height=_BUST), edge=GOLD, pad=(12, 9))

    def _places(self, player: int) -> Iterator[Node]:
        series, drafting = self._series, self._series.picks is Picks.DRAFT
        his_turn, men = (
            series.due.player == player,
            series.stables[player] if drafting else series.team(player),
        )
        for place in range(series.stable_size if drafting else 1):
            if place < len(men):
                man = self.dressed(player, men[place])
                tip = Tip(f"{man.name}, {man.type}", describe_traits(man.traits))
                yield Widget(self._bust(man), f"{player} pick {place}", tip=tip).sized(_BUST)
            else:
                next_up = his_turn and place == len(men) and series.due.step is not Step.BAN
                yield _vacancy("?", next_up).sized(_BUST)

    def _bust(self, man: Fighter, out: bool = False) -> Face:
        return bust(likeness(self._app.sprites, man, _BUST), livery_of(man), out)

    def stable(self, player: int, shown: int | None, press: Callable[[int], None] | None) -> Node:
        """`press` is given the place of the man whom he would send in."""
        series, men = self._series, self._series.stables[player]
        foot: list[Node]
        if series.picks is Picks.DRAFT:
            places = list(range(len(men)))
            banned = next(kind for kind in series.bans if series.taken[kind] == player)
            foot = [label(f"Banned: {banned}", 17, DIM, "centre")]
        else:
            places, foot = list(series.sent[player] or series.results[-1].sent[player]), []
        if len(places) == 1:
            man = men[places[0]]
            kind = self._app.players_content.types.get(man.type)
            foot = [prose(kind.about, 18)] if kind else []
            foot += [figures(man, f"{player} figure"), *word_rows(kit_words(man), f"{player} word", 17)]
        cards = (self._card(player, it, it == shown and len(places) > 1, press) for it in places)
        return panel(cards, foot, edge=self.colours[player], pad=(8,), gap=4)

    def _card(self, player: int, place: int, shown: bool, press: Callable[[int], None] | None) -> Node:
        series, man = self._series, self.dressed(player, self._series.stables[player][place])
        out = series.picks is not None and place not in series.unbeaten(player)
        hurts = commas(it.tip.title for it in wounds(man))
        lines = column(
            row(
                label(man.name, 20, DIM if out else TEXT if shown else colour_of(man)),
                SPRING,
                label(man.type.capitalize(), 16, TEXT if shown else DIM),
            ),
            label("Beaten", 18, RED)
            if out
            else health_bar(man.health, man.full_health, (0, 0)).sized(height=18),
            prose(hurts, 15, GOLD) if hurts and not out and len(man.wounds) < 4 else None,
            label(f"{len(man.wounds)} wounds", 16, GOLD) if len(man.wounds) >= 4 and not out else None,
            gap=0,
        )
        head = stack(self._bust(man, out), _struck_out() if out else None).sized(_BUST, _BUST).anchored()
        body = (
            self._app.sprites.art(diagram, _BUST, Look(harm=look_of(man).harm)) if hurts and not out else None
        )
        parts = row(
            head, lines.sized(0).anchored(None).grown(), figure(body).sized(38) if body else None, gap=6
        )
        tip = (
            wounds_tip(man) if hurts else Tip(man.type.capitalize() or man.name, describe_traits(man.traits))
        )
        card = Widget(pressable(shown) if shown or (press and not out) else shade(), f"{player} man {place}")
        card.tip, card.caption = tip if tip.text else None, man.name
        card.press = partial(press, place) if press and not out else None
        return card.holding(parts, pad=(6, 6))

    def placard(self) -> Node:
        """Who has won the last bout, or the series."""
        series, last = self._series, self._series.results[-1]
        assert last.winner is not None
        colour, wins = self.colours[last.winner], (series.wins(last.winner), series.wins(1 - last.winner))
        over = series.victor is not None
        return panel(
            _laurel(wins, colour).sized(height=190) if over else None,
            label(self.names[last.winner], 38, colour, "centre", title=True).sized(0),
            label(
                "Victor of the series" if over else f"Victor of bout {len(series.results)}",
                22,
                TEXT,
                "centre",
            ),
            edge=GOLD,
            pad=(14,),
            gap=2,
        )

    def bouts(self, watch: Callable[[int], None]) -> Node:
        """Those fought, and then as many as there may yet be."""
        series, cells = self._series, []
        for number, result in enumerate(series.results):
            winner, title = result.winner, f"Bout {number + 1}"
            heading = f"{title}: a draw" if winner is None else f"{title}: {self.names[winner]}"
            drawn = _bout(heading, TEXT if winner is None else self.colours[winner], result.arena, True)
            teams = (commas(series.stables[it][place].name for place in result.sent[it]) for it in PLAYERS)
            tip = Tip(title, "{} against {}. Press to watch it.".format(*teams))
            cells.append(Widget(drawn, f"bout {number + 1}", partial(watch, number), tip=tip))
        left = 0 if series.victor is not None else series.best_of - series.wins(0) - series.wins(1)
        for number in range(len(cells), len(cells) + left):
            colour = TEXT if number == len(series.results) else FAINT
            cells.append(Widget(_bout(f"Bout {number + 1}", colour, "", False)))
        shown = cells[max(0, len(series.results) + 1 - _MOST_BOUTS) :][:_MOST_BOUTS]
        return row((it.sized(0, 46) for it in shown), gap=4, even=True)
