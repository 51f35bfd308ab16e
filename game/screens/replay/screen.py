"""The replay viewer."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.canvas import Canvas
from game.engine.input import Commanded, Input, Moved, Pressed, direction, gives, with_keys
from game.engine.page import page
from game.engine.theme import Point
from game.engine.widgets.layout import SPRING, Node, column, row
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, panel
from game.engine.widgets.widget import Widget
from game.input_map import Cmd
from game.rules.phalanx.battle import Battle
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.dialogs import ControlsPage
from game.screens.common.hud import hud, top_strip
from game.screens.common.small_widgets import zoom_buttons
from game.screens.replay.base_playback import Playback
from game.screens.replay.battle_playback import BattlePlayback
from game.screens.replay.battle_summary import BattleSummary
from game.screens.replay.export_dialog import ExportDialog
from game.screens.replay.playback_buttons import transport
from game.screens.replay.replay_player import ReplayPlayer
from game.screens.replay.summary_charts import Summary
from game.screens.replay.take_over_dialog import TakeOver
from game.screens.replay.timeline_bar import draw_playhead, legend, track_face, track_of
from game.stage.camera_control import CameraControl
from game.stage.hud_bands import hud_zoom
from game.storage.replays.replay import BattleReplay, BoutReplay, Replay
from game.storage.replays.timeline import timeline_of
from game.tip import Tip

_DESK_PAD = 9
_CONTROLS = (
    ("Play or pause", "The red button", "{play}"),
    ("Step", "The wheel, on the timeline", "{left} and {right}"),
    ("Go to any moment", "Drag the timeline", "{round back|round on|start|end}"),
    ("Speed", "The double arrows", "{slower|faster}"),
    ("Look about", "Drag the ground", "{look}"),
    ("Zoom", "The wheel", "{zoom in|zoom out}"),
    ("Follow a man", "Click him", "{follow}, then {shift} and {arrows}"),
    ("Give the camera back", "Camera", "{camera}"),
    ("Every roll and its odds", "Click the log", "{log}"),
    ("Any button", "Click it", "{focus next}, then {confirm}"),
)


_BATTLE_CONTROLS = (
    ("The map, or the field", "Map", "{map}"),
    ("Names on the field", "Names", "{names}"),
    ("A man’s battle, from inside", "Click him, then In the line", "{in the line}"),
)


def _summary(app: App, playback: Playback) -> Summary:
    return BattleSummary(app, playback) if isinstance(playback, BattlePlayback) else Summary(app, playback)


def summarise(app: App, replay: Replay) -> None:
    app.open(_summary(app, ReplayPlayer(timeline_of(replay), app.sprites).playback))


class ReplayScreen(Screen):
    commands = Cmd.ROUND_BACK, Cmd.ROUND_ON

    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self.replay_player = ReplayPlayer(timeline_of(replay), app.sprites)
        self.playback = self.replay_player.playback
        self.speaker = self.playback.speaker
        self._track = track_of(self.playback)
        self._timeline = Widget(
            track_face(self._track), "timeline", adjust=self.replay_player.step_by, drag=self._scrub
        )
        self._camera_control = CameraControl(self.playback.camera)
        self._news: object = None

    def step(self) -> None:
        player = self.replay_player
        player.step()
        if not self.playback.mapped and self.playback.camera.steer(self.app.controls.held):
            player.follow(None)
        if self._news != (news := (self.playback.news, player.ended, player.steered, self.playback.followed)):
            self._news = news
            self.refresh()

    @property
    def playing(self) -> bool:
        return self.replay_player.playing and not self.replay_player.ended

    # Input

    def handle(self, given: Input) -> None:
        if (
            isinstance(given, Commanded)
            and given.shift
            and (way := direction(given))
            and not self.playback.mapped
        ):
            self.replay_player.follow(self.playback.man_beside(way))
        else:
            super().handle(given)
        if isinstance(given, Moved | Pressed):
            # Left and Right would otherwise move on from the last thing clicked, and not step.
            self.focus = ""

    def take(self, given: Input) -> None:
        camera = self.playback.camera
        before = camera.goal
        if gives(given, Cmd.ROUND_BACK, Cmd.ROUND_ON):
            self.replay_player.skip_rounds(1 if gives(given, Cmd.ROUND_ON) else -1)
        elif self.playback.mapped:
            return
        elif click := self._camera_control.take(given, self.app.pointer):
            man = self.playback.man_at(click.at)
            if man is not None or self.playback.followed is not None:
                self.replay_player.follow(man)
        elif camera.goal.zoom != before.zoom:
            self.replay_player.steered = True
        elif camera.goal != before:
            self.replay_player.follow(None)

    def back(self) -> None:
        if self.app.by_keyboard and self.named(self.focus):
            self.focus = ""
        elif self.playback.followed is not None:
            self.replay_player.follow(None)
        elif self.app.by_keyboard:
            super().back()

    def _scrub(self, point: Point) -> None:
        player = self.replay_player
        box, zoom = self._timeline.box, self._timeline.zoom
        stop = player.timeline.stops[self._track.stop_at(box.width / zoom, (point[0] - box.x) / zoom)]
        player.playing = False
        if stop != self.playback.moment or self.playback.busy:
            player.seek(stop)

    def _follow(self) -> None:
        self.replay_player.follow(
            self.playback.man_beside((1, 0)) if self.playback.followed is None else None
        )

    def _zoom(self, notches: int) -> None:
        self.playback.camera.zoom_by(notches)
        self.replay_player.steered = True

    def _label(self) -> None:
        self.playback.labelled = not self.playback.labelled

    @property
    def _man(self) -> int | None:
        """The one who is followed, or else the player's own."""
        battle = self.replay_player.timeline.states[-1]
        own = battle.own if isinstance(battle, Battle) else ()
        return next((it for it in (self.playback.followed, *own) if it is not None), None)

    def _enter_line(self) -> None:
        replay = self.replay_player.timeline.replay
        if isinstance(replay, BattleReplay) and self._man is not None:
            self.replay_player.playing = False
            self.app.go(routes.WatchMan(replay, self._man))

    # Drawing

    def layout(self) -> Iterator[Node]:
        app, player = self.app, self.replay_player
        panels = self.playback.panels(app, lambda: app.open(self.playback.full_log(app)))
        bout = isinstance(player.timeline.replay, BoutReplay)
        words = ("Wound", "Down", "Yield") if bout else ("Wounds", "Deaths", "Break")
        best = partial(app.go, routes.Highlights(player.timeline.replay))
        highlights = button("Highlights", best, Cmd.HIGHLIGHTS, size=19)
        views = highlights.anchored() if bout else self._views()
        desk = panel(
            row(self._timeline.grown(), legend(words).sized(84, 48), views, gap=10),
            row(transport(player), SPRING, self._camera_buttons(), SPRING, self._deeds(), gap=3).sized(
                height=32
            ),
            pad=(12, _DESK_PAD),
            gap=5,
        )
        table = _CONTROLS if bout else (*_BATTLE_CONTROLS, *_CONTROLS)
        controls = button("Controls", partial(app.open, ControlsPage(app, table)), Cmd.CONTROLS, size=19)
        leave = button("Leave", partial(app.close, self), Cmd.BACK, size=19)
        leave.command = None
        middle = column(top_strip(controls, panels.heading, leave), panels.middle, gap=6)
        yield hud(
            panels.left,
            middle,
            panels.right,
            panels.side_width,
            desk.padded(0, panels.caption / hud_zoom(), 0, 0),
        )
        yield from panels.over

    def _views(self) -> Node:
        playback = self.playback
        about = "Blocks, names and arrows, large enough for a classroom. Press again for the field."
        switch = self.replay_player.switch_view
        names = Tip("Names", "Each contingent’s name on its standard.")
        inside = Tip("In the line", "The battle as the man whom you follow lived it, die by die.")
        nobody = with_keys("Pick a man first: click him on the field, or press {follow}.")
        return row(
            button(
                "In the line",
                self._enter_line,
                Cmd.IN_THE_LINE,
                size=19,
                tip=inside,
                refusal=nobody * (self._man is None),
            ),
            button(
                "Names",
                self._label,
                Cmd.NAMES,
                size=19,
                chosen=playback.labelled,
                tip=names,
                refusal="The map always has them." * playback.mapped,
            ),
            button("Map", switch, Cmd.MAP, size=19, chosen=playback.mapped, tip=Tip("The map", about)),
            gap=3,
        ).anchored()

    def _camera_buttons(self) -> Iterator[Widget]:
        if self.playback.mapped:
            return
        yield from zoom_buttons(self._zoom)
        tip = Tip(
            "Follow a man",
            with_keys("Keeps him in view, and shows his dice. Click any man, or use {shift} and {arrows}."),
        )
        following = self.playback.followed is not None
        yield button(
            "Follow",
            self._follow,
            Cmd.FOLLOW,
            size=19,
            chosen=following,
            tip=tip,
        )
        tip = Tip("The replay’s own camera", "Lit while the replay chooses the shots. Press to give it back.")
        yield button(
            "Camera",
            self.replay_player.direct,
            Cmd.CAMERA,
            size=19,
            chosen=self.replay_player.directing,
            tip=tip,
        )

    def _deeds(self) -> Iterator[Widget]:
        def opens(name: str, key: Cmd, dialog: Callable[[], Screen], about: str) -> Widget:
            return button(name, lambda: self.app.open(dialog()), key, size=19, tip=Tip(name, about))

        app, player, luck = self.app, self.replay_player, "How it went and why, and how lucky each side was."
        replay = player.timeline.replay
        if isinstance(replay, BoutReplay) and not replay.outdated:
            tip = Tip("Review", "The chance of winning, what moved it, and where to try again.")
            yield button("Review", partial(app.go, routes.Review(replay)), Cmd.SUMMARY, size=19, tip=tip)
        else:
            yield opens("Summary", Cmd.SUMMARY, partial(_summary, app, self.playback), luck)
        yield opens("Export", Cmd.EXPORT, partial(ExportDialog, app, player), "As a GIF or a PNG.")
        yield opens("Take over", Cmd.TAKE_OVER, partial(TakeOver, app, player), "Play on from here.")

    def draw_world(self, canvas: Canvas, between: float) -> None:
        self.playback.foot = page().height - self._timeline.box.y + _DESK_PAD * self._timeline.zoom
        self.playback.draw(canvas.bare(), between)

    def draw_over(self, canvas: Canvas) -> None:
        box, zoom = self._timeline.box, self._timeline.zoom
        draw_playhead(
            Pen(canvas.bare(), self.app.window.scale),
            box,
            self._track.x(box.width / zoom, self.replay_player.progress) * zoom,
        )
