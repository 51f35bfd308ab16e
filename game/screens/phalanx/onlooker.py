"""The half of the battle's screen that only looks on: the speed, the log, captions, and any man's story."""

from collections.abc import Iterator
from functools import partial

from game.engine import live_settings
from game.engine.input import Input, direction, with_keys
from game.engine.theme import GOLD, INK, TEXT
from game.engine.widgets.layout import SPRING, Node, column, row, stack
from game.engine.widgets.pen import Pen
from game.engine.widgets.standard import button, label, panel, prose, turned
from game.engine.widgets.widget import face
from game.input_map import Cmd
from game.narration.phalanx.stories import full_name, kit_words
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event, Strike
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES
from game.screens.base import App
from game.screens.common.phalanx_hud import man_panels
from game.screens.phalanx.base_screen import FieldScreen
from game.screens.phalanx.battle_log import BattleLog
from game.screens.phalanx.current_battle import CurrentBattle
from game.stage.camera import middle
from game.stage.phalanx import colours
from game.stage.presenter import SPEEDS
from game.tip import Tip


@face
def _caption(pen: Pen, text: str, size: float, title: bool) -> None:
    """On a band that fades into the field: at the top for a title, or else at the foot."""
    pen.shade(*(255, 0) if title else (0, 255))
    at = pen.box.width / 2, 26 if title else pen.box.height - 28
    pen.text(
        text, at, size, GOLD if title else TEXT, "centre", title=title, outline=True, fit=pen.box.width - 340
    )


class Onlooker(FieldScreen):
    def __init__(self, app: App, current_battle: CurrentBattle) -> None:
        super().__init__(app, current_battle)
        self.speaker = self.stage.speaker
        self.match = match = current_battle.match
        self.battle_log = BattleLog(match.setup.battle, match.events, current_battle.seed)
        self.inspected: int | None = None
        self._charging, self._subtitle = False, ""
        self._set_speed()
        self._log, self._story = man_panels.Scroll(), man_panels.Scroll()
        self.presenter.seek(match.battle)
        self.presenter.told, self.presenter.landed, self.presenter.directing = self._told, self._landed, True

    @property
    def asking(self) -> int | None:
        """The person whose orders are on the screen."""
        raise NotImplementedError

    def _set_speed(self) -> None:
        """The setting is where the speed button starts from."""
        self._speed_setting, self._instant = live_settings.current.speed, live_settings.instant()
        self.presenter.speed = live_settings.pace()
        self.refresh()

    def _change_speed(self) -> None:
        self.presenter.speed = 1 if self._instant else turned(tuple(SPEEDS), self.presenter.speed, 1)
        self._instant = False

    def step(self) -> None:
        if self._speed_setting != live_settings.current.speed:
            self._set_speed()
        if self._instant and self.presenter.busy:
            self.presenter.skip()
        super().step()
        if (self._charging, self._subtitle) != (now := (self.presenter.charging, self.presenter.subtitle)):
            self._charging, self._subtitle = now
            self.refresh()

    def _told(self, before: Battle, event: Event) -> None:
        self.battle_log.told(before, event)
        self._log.back = 0
        self.refresh()

    def _landed(self, before: Battle, strike: Strike) -> None:
        if self.battle_log.landed(before, strike):
            self.refresh()

    # Looking

    def steered(self) -> None:
        self.presenter.directing = False

    def clicked(self, man: int | None) -> None:
        self._look_at(man)

    def _look_at(self, man: int | None) -> None:
        self.inspected, self._story.back, self.focus = man, 0, ""
        self._mark()

    def _mark(self) -> None:
        own = (self.match.battle.own_man(side) for side in ([self.asking] if self.asking else SIDES))
        self.stage.marked = {man: GOLD for man in own if man is not None}
        if self.inspected is not None:
            self.stage.marked[self.inspected] = TEXT

    def _inspect(self) -> None:
        nearest = self.stage.man_at(middle(), anywhere=True)
        self._look_at(nearest if self.inspected is None else None)

    def take(self, given: Input) -> None:
        if way := direction(given):
            if self.inspected is None:
                self._inspect()
            else:
                self._look_at(man := self.stage.neighbour(self.inspected, way))
                self.stage.keep_in_view(self.stage.actors.place(man))
        super().take(given)

    def back(self) -> None:
        if self.inspected is None:
            super().back()
        else:
            self._look_at(None)

    def _find_own(self, man: int) -> None:
        self.stage.look(self.stage.actors.place(man, 0.8), max(1.5, self.stage.camera.zoom))
        self.steered()

    # The panels

    def _skip_button(self) -> Node:
        return button("Skip", self.presenter.skip, Cmd.SKIP, size=19)

    def _film(self) -> Node:
        """All that stands over the charge."""
        title, subtitle = _caption(self.match.setup.title, 26, True), _caption(self._subtitle, 25, False)
        skip = self._skip_button().sized(150, 34).padded(10).anchored(0, 1)
        note = self._authors_note(self.presenter.battle) or Node()
        foot = stack(subtitle.sized(height=124), skip, note.padded(0, 0, 0, 52).anchored(None, 1))
        return column(title.sized(height=124), SPRING, foot)

    def _authors_note(self, battle: Battle) -> Node | None:
        """The battle file's captions for a round stay up until the next is played."""
        texts = [it.text for it in self.match.setup.notes.captions if it.round == battle.round]
        lines = (prose(it, 18, align="centre") for it in texts)
        return panel(lines, ground=INK, pad=(12, 6), gap=2).at_most(640) if texts else None

    def _log_panel(self) -> Node:
        return panel(self._log.widget("log", self.battle_log.log), pad=(11,))

    def _tools(self, own: int | None) -> Iterator[Node]:
        tip = Tip(
            "Any man", with_keys("His kit and his story. Click him, or move from man to man with {arrows}.")
        )
        yield button(
            "Inspect", self._inspect, Cmd.INSPECT, size=18, chosen=self.inspected is not None, tip=tip
        )
        speed = "Instant" if self._instant else f"Speed {SPEEDS[self.presenter.speed]}"
        yield button(speed, self._change_speed, Cmd.SPEED, size=18).sized(110)
        if own is not None:
            yield button("Your man", partial(self._find_own, own), Cmd.OWN_MAN, size=18)

    def _inspection(self, battle: Battle) -> Node | None:
        if self.inspected is None:
            return None
        spot = find(battle, self.inspected)
        side = battle.contingents[spot.contingent].side
        look = man_panels.standing(
            man_panels.likeness_of(self.app, battle, spot),
            spot.man.kit,
            colours.ground(battle, side),
            spot.dead,
        )
        close = button("×", partial(self._look_at, None), name="close").sized(30, 26)
        words = column(
            row(label(full_name(spot.man), 22, colours.ink(battle, side)).grown(), close),
            prose(kit_words(spot.man), 17, GOLD),
            self._story.widget("story", [((line, TEXT),) for line in self.battle_log.story(self.inspected)]),
            gap=2,
        )
        return panel(row(look.sized(112, 162), words.grown(), gap=10), pad=(10,)).at_most(720)
