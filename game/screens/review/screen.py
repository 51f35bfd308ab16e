"""The screen on which a bout is reviewed."""

from collections.abc import Iterator
from itertools import chain

from game.engine import live_settings
from game.engine.canvas import Canvas
from game.engine.input import Input, Pressed, direction, gives
from game.engine.theme import DIM, GOLD, TEXT, Point, livery_of
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.standard import button, label, panel, prose
from game.engine.widgets.widget import Widget
from game.grid.terrain import distance
from game.input_map import Cmd
from game.narration.arena.verdict import verdict
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.arena_hud.cards import CARD_WIDTH, card, side_name
from game.screens.common.arena_hud.fighter_details import FighterDetails
from game.screens.common.hud import GAP, MARGIN
from game.screens.common.replay_maps import arena_of
from game.screens.common.taking_over import take_over
from game.screens.review import panels
from game.screens.review.analysis import Analysis, turn_starts
from game.screens.review.graph import Bars, Graph, graph_face, turn_at
from game.screens.review.ways import Ways
from game.stage.arena.actor import centre
from game.stage.arena.director import figures
from game.stage.arena.presenter import Presenter
from game.stage.arena.stage import Stage, backdrop_for
from game.stage.hud_bands import LEAST_HUD, REVIEW
from game.storage.replays.replay import HUMAN, BoutReplay, Replay
from game.storage.replays.timeline import BoutTimeline

_GRAPH = "graph"


def open_review(app: App, replay: Replay) -> None:
    if not isinstance(replay, BoutReplay) or replay.outdated:
        app.go(routes.Summary(replay))
    elif len(turn_starts(timeline := BoutTimeline(replay))) < 2:
        app.notify("There is nothing to review until a turn has ended.")
    else:
        app.open(ReviewScreen(app, timeline))


class ReviewScreen(Screen):
    commands = Cmd.START, Cmd.END

    def __init__(self, app: App, timeline: BoutTimeline) -> None:
        super().__init__(app)
        self._timeline, replay = timeline, timeline.replay
        self.analysis = Analysis(timeline, app.ai_worker)
        first = self.analysis.bouts[0]
        self._people = {side for side in (1, 2) if replay.player(side) == HUMAN}
        self._side = min(self._people, default=1)
        """Whose chance the graph shows."""
        self._names, self._liveries = {}, {}
        for side in self._side, 3 - self._side:
            man, *allies = (it for it in first.fighters if it.side == side)
            self._names[side] = side_name(first, side) if allies or man.owner else man.name
            self._liveries[side] = livery_of(man)
        self.stage = Stage(first, backdrop_for(replay.setup.grid, arena_of(replay)), app.sprites)
        self.speaker, self.stage.camera.bands = self.stage.speaker, REVIEW
        self.stage.camera.walled = True
        self._presenter = Presenter(self.stage)
        self.turn, self._walked, self._changes = 0, False, 0
        self._graph = Widget()
        self._ways: Ways | None = None
        self._cut_to(0)
        self.focus = _GRAPH

    @property
    def playing(self) -> bool:
        return self._presenter.busy or not self.analysis.done

    def step(self) -> None:
        analysis, presenter = self.analysis, self._presenter
        if analysis.step():
            if analysis.mistakes and not presenter.busy:
                worst = max(analysis.mistakes, key=lambda it: analysis.mistakes[it].lost)
                self._show(self.turn if self._walked else worst)
            self.refresh()
        presenter.speed = live_settings.pace()
        presenter.step()
        if live_settings.instant():
            presenter.skip()
        if self._changes != presenter.changes:
            self._changes = presenter.changes
            self.refresh()

    @property
    def _actions_before(self) -> int:
        """The position in view is the turn's start, or else where he went wrong."""
        mistake = self.analysis.mistakes.get(self.turn)
        return self.analysis.starts[self.turn] + (mistake.step if mistake else 0)

    def _show(self, turn: int) -> None:
        self.turn, self._walked = min(max(turn, 0), self.analysis.turns), True
        self._cut_to(self._actions_before)
        if mistake := self.analysis.mistakes.get(self.turn):
            chosen = self.analysis.reviews[self.turn].actions[mistake.step]
            self._ways = Ways(self.stage.bout, chosen, mistake.better.action)

    def _cut_to(self, actions: int) -> None:
        self._ways = None
        self._presenter.seek(bout := self.analysis.after(actions))
        self._presenter.shots.give_back(cut=True)
        here, camera = bout.actor.at, self.stage.camera
        foes = (it.at for it in bout.fighters if it.side != bout.actor.side and (it.fighting or bout.over))
        foe = min(foes, key=lambda it: distance(here, it))
        camera.fit(figures([centre(here), centre(foe)]), camera.room, closest=1)
        camera.keep_in_view(centre(here))

    def _walk(self, way: int) -> None:
        self._show(self.turn + way)

    def _point(self, at: Point) -> None:
        box, zoom = self._graph.box, self._graph.zoom
        turn = turn_at((at[0] - box.x) / zoom, box.width / zoom, self.analysis.turns)
        if turn != self.turn or self.stage.bout != self.analysis.after(self._actions_before):
            self._show(turn)

    def _watch(self) -> None:
        self._walked = True
        self._cut_to(self.analysis.starts[self.turn])
        self._presenter.play(chain.from_iterable(self.analysis.steps(self.turn)))

    def _try_again(self) -> None:
        people = self._people or {self.analysis.bouts[self.turn].actor.side}
        one, other = (HUMAN if side in people else self._timeline.replay.player(side) for side in (1, 2))
        self._show(self.turn)
        moment = self._timeline.stops[self._actions_before]
        take_over(self.app, self._timeline, moment, (one, other), "{}, tried again")

    def handle(self, given: Input) -> None:
        super().handle(given)
        if isinstance(given, Pressed):
            # Left and Right would otherwise move on from the last thing clicked, and not along the graph.
            self.focus = _GRAPH

    def take(self, given: Input) -> None:
        if gives(given, Cmd.START, Cmd.END):
            self._show(0 if gives(given, Cmd.START) else self.analysis.turns)
        elif way := direction(given):
            self.focus = _GRAPH
            self._walk(way[0])

    def layout(self) -> Iterator[Node]:
        app, analysis, bout = self.app, self.analysis, self.stage.bout

        def inspect(who: int) -> None:
            app.open(FighterDetails(app, bout, who))

        one, other = (card(app.sprites, bout, self.stage.featured[side], inspect) for side in (1, 2))
        cards = row(one.sized(CARD_WIDTH), SPRING, other.sized(CARD_WIDTH), gap=0)
        desk = panel(self._verdict().sized(height=57), self._graph_widget().grown(), pad=(12, 6), gap=6)
        leave = button("Leave", self.back, Cmd.BACK, size=19)
        sidebar = column(
            panels.mistakes(analysis, self._names, self.turn, self._show, leave),
            panels.turn_card(analysis, self._names, self.turn, self._watch, self._try_again).grown(),
            panels.ledger(analysis, self._names, self._liveries),
            gap=GAP,
        )
        below = stack(panels.wall(), desk.padded(MARGIN, GAP, 0, MARGIN)).sized(height=REVIEW.bottom)
        beside = stack(panels.wall(), sidebar.padded(GAP, MARGIN, MARGIN, MARGIN)).sized(REVIEW.right)
        yield row(column(cards.padded(MARGIN), SPRING, below).grown(), beside, gap=0).sized(*LEAST_HUD)

    def _verdict(self) -> Node:
        analysis = self.analysis
        if not analysis.done:
            words = f"The champion is going over turn {len(analysis.reviews) + 1} of {analysis.turns}."
            progress = panels.progress(len(analysis.reviews) / analysis.turns)
            return column(prose(words, 21, DIM, "centre"), progress.sized(300, 10).anchored(), gap=4)
        start = {side: analysis.points(side)[0] for side in (1, 2)}
        cause, swing = verdict(analysis.swings, self._names, start, analysis.bouts[-1].winner)
        lines = label(cause, 24, GOLD, "centre"), label(swing, 19, TEXT, "centre") if swing else None
        return column(lines, gap=0).anchored(None).sized(0)

    def _graph_widget(self) -> Widget:
        analysis, bars = self.analysis, []
        for swing, bout in zip(analysis.swings, analysis.bouts, strict=False):
            sign = 1 if swing.side == self._side else -1
            bars.append(Bars(sign * swing.dice, sign * swing.choices, livery_of(bout.actor).text))
        up, down = self._names
        graph = Graph(
            (self._names[up], self._names[down]),
            (self._liveries[up], self._liveries[down]),
            tuple(analysis.points(up)),
            tuple(it.round for it in analysis.bouts[:-1]),
            tuple(bars),
            tuple(analysis.mistakes),
        )
        self._graph = Widget(graph_face(graph, self.turn), _GRAPH, adjust=self._walk, drag=self._point)
        return self._graph

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self.stage.list_on(canvas, between, self._presenter.ahead(between), self._ways)
