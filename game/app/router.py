"""Opens the screen for each route."""

from collections.abc import Callable
from pathlib import Path
from typing import assert_never

from game.engine.widgets.text_editing import TextEditor
from game.screens import routes
from game.screens.base import App, Screen
from game.screens.common.dialogs import Confirm
from game.screens.common.gamepad_dialogs import CommandList, ScreenKeyboard
from game.screens.duel_config import DuelConfig
from game.screens.routes import Menu
from game.storage.contests import kind_of
from game.storage.errors import FileError
from game.storage.replays.file import read_replay
from game.storage.replays.library import Recorder
from game.storage.replays.replay import BoutReplay
from game.storage.unfinished import is_career


class Harena(App):
    """The whole game. Each screen is imported when it is first opened, so that launch is quick."""

    def go(self, route: routes.Route) -> None:
        try:
            self._follow(route)
        except FileError as error:
            self.notify(str(error))

    def _follow(self, route: routes.Route) -> None:
        match route:
            case Menu.HOTSEAT:
                from game.screens.hotseat.screen import Hotseat

                self.open(Hotseat(self))
            case Menu.DUEL_SETUP | routes.SetUp():
                from game.screens.duel_setup.screen import DuelSetup

                self.open(DuelSetup(self, route if isinstance(route, routes.SetUp) else None))
            case Menu.LUDUS:
                from game.screens.ludus.career_list import CareerList

                self.open(CareerList(self))
            case Menu.GAUNTLET:
                from game.screens.gauntlet.start import GauntletStart

                self.open(GauntletStart(self))
            case Menu.TRIALS:
                from game.screens.trials.screen import Trials

                self.open(Trials(self))
            case routes.Billed(billing) if billing.goal:
                from game.screens.trials.attempt import Attempt
                from game.storage.trials import TrialFile

                self.open(Attempt(self, TrialFile(billing.setup, billing.map, billing.goal)))
            case routes.Billed(billing, players, seed, clock):
                each = tuple(players[man.side - 1] for man in billing.setup.fighters)
                self._follow(routes.Duel(DuelConfig(billing.setup, billing.map, each, seed, clock=clock)))
            case Menu.PHALANX | routes.Phalanx():
                from game.screens.phalanx.battle_picker import BattlePicker

                self.open(BattlePicker(self, route.people if isinstance(route, routes.Phalanx) else None))
            case routes.Line(battle, keeper):
                from game.screens.hoplite.lived import LivedScreen

                self.open(LivedScreen(self, battle, keeper))
            case routes.WatchMan(recording, man):
                from game.screens.hoplite.screen import LineScreen

                self.open(LineScreen(self, recording, man))
            case routes.War(battle, war_seed):
                from game.screens.war.start import begin

                begin(self, battle, war_seed)
            case routes.Continue(path) if kind_of(path) == "war":
                from game.screens.war.start import resume

                resume(self, path)
            case Menu.LESSONS:
                from game.screens.lessons.screen import Lessons

                self.open(Lessons(self))
            case Menu.REPLAYS:
                from game.screens.replay.library import Library

                self.open(Library(self))
            case Menu.SETTINGS:
                from game.screens.settings.screen import SettingsScreen

                self.open(SettingsScreen(self))
            case routes.Rulebook(at_phalanx):
                from game.screens.rulebook.screen import Rulebook

                self.open(Rulebook(self, at_phalanx))
            case routes.Duel(config, match, recorder, host):
                from game.screens.duel.screen import DuelScreen

                self.open(DuelScreen(self, config, match, recorder, host))
            case routes.Continue(path) if kind_of(path) == "gauntlet":
                from game.screens.gauntlet.screen import open_run

                open_run(self, path)
            case routes.Series():
                from game.screens.series import start

                start.begin(self, route)
            case routes.Continue(path) if kind_of(path) == "series":
                from game.screens.series import start

                start.resume(self, path)
            case routes.Continue(path) if is_career(path):
                from game.screens.ludus.career_list import open_career

                open_career(self, path)
            case routes.Tournament(people, clock, types):
                from game.screens.tournament.field import Field

                self.open(Field(self, people, clock, types))
            case routes.Continue(path) if kind_of(path) == "tournament":
                from game.screens.tournament.screen import resume_tournament

                resume_tournament(self, path)
            case routes.Continue(path):
                recorder = Recorder()
                self._follow(routes.PlayOn(recorder.adopt(path), recorder))
            case routes.PlayOn(replay, recorder):
                if isinstance(replay, BoutReplay):
                    from game.screens.duel.screen import resume_bout

                    resume_bout(self, replay, recorder)
                else:
                    from game.screens.phalanx.start import resume_battle

                    resume_battle(self, replay, recorder)
            case routes.Watch(source):
                from game.screens.replay.screen import ReplayScreen

                self.open(ReplayScreen(self, read_replay(source) if isinstance(source, Path) else source))
            case routes.Summary(replay):
                from game.screens.replay.screen import summarise

                summarise(self, replay)
            case routes.Review(source):
                from game.screens.review.screen import open_review

                open_review(self, read_replay(source) if isinstance(source, Path) else source)
            case routes.Highlights(source):
                from game.screens.replay.highlights_screen import show_highlights

                show_highlights(self, read_replay(source) if isinstance(source, Path) else source)
            case routes.Moments(title, bouts, moments):
                from game.screens.replay.highlights_screen import HighlightsScreen

                self.open(HighlightsScreen(self, title, bouts, moments))
            case _:
                assert_never(route)

    def confirmation(self, heading: str, text: str, yes: str, then: Callable[[], object]) -> Screen:
        return Confirm(self, heading, text, yes, then)

    def open_keyboard(self, editor: TextEditor) -> None:
        self.open(ScreenKeyboard(self, editor))

    def list_commands(self) -> None:
        if isinstance(self.screen, CommandList):
            self.screen.back()
        elif (commands := CommandList(self, self.screen)).choices:
            self.open(commands)

    def take_dropped_file(self, path: Path) -> None:
        from game.app.dropped_files import take_drop

        take_drop(self, path)
