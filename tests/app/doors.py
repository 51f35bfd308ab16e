"""A way from the title to every screen: the buttons to click, and what to do where no button leads."""

import importlib
import pkgutil
from concurrent.futures import Future
from unittest.mock import patch

import pygame

import game.screens
from game.screens import routes
from game.screens.base import Screen
from game.screens.crash.screen import CrashScreen
from game.screens.lessons.welcome import welcome
from tests.forgery import SAMPLES
from tools.pilot import Pilot
from tools.tour import line, war
from tools.tour.tournament import fight_out


def name_of(screen):
    """Its class, with the folder that tells two of one name apart."""
    return f"{screen.__module__.split('.')[2]}.{screen.__name__}"


def every_screen():
    """Those that lay themselves out, and so are more than a base for others."""
    for module in pkgutil.walk_packages(game.screens.__path__, "game.screens."):
        importlib.import_module(module.name)
    found = [Screen]
    for screen in found:
        found += screen.__subclasses__()
    return {
        name_of(it) for it in found if it.layout is not Screen.layout and it.__module__.startswith("game.")
    }


def until(name):
    return lambda pilot: pilot.until(lambda: pilot.find(name), 900)


def _aim(pilot):
    pilot.key(pygame.KSCAN_4, pygame.KSCAN_RETURN)


def _space_until(pilot, name):
    for _ in range(500):
        if pilot.find(name):
            return
        # A battle may end before its first status.
        pilot.key(pygame.KSCAN_R if pilot.find("Rematch") else pygame.KSCAN_SPACE)
        pilot.wait(0.5)


def _second_person(pilot):
    while not pilot.find("change sides"):
        pilot.click("commander 2")


def _slow_general(pilot):
    with patch.object(pilot.app.ai_worker, "start", return_value=Future()):
        pilot.click("To the muster")


def _instantly(pilot):
    pilot.app.adjust(speed="instant")


def _crash(pilot):
    pilot.app.open(CrashScreen(pilot.app, ("A log is in this file:", "error.log")))


_DUEL = "Duel", "Fight", Pilot.give_word, until("End turn")
_YIELDED = _instantly, *_DUEL, "Yield", "Yield", until("Rematch")
_MUSTER = "Phalanx", "To the muster"
_EDITOR = "Phalanx", "Make a battle"
_BATTLE = _instantly, *_MUSTER, "Sound the advance", until("Play the round")
_LUDUS = "Challenges", "Ludus"
_SCHOOL = *_LUDUS, "Found", "Begin"
_TOURNAMENT = "Hotseat", "Tournament", "Make up the field"
_CHARGE = "Phalanx", "Watch a charge"
_IN_THE_LINE = *_CHARGE, "Follow", "In the line"
_WAR = "line", lambda pilot: war.leap(pilot, True)
_SKIRMISH = "Lessons", "The phalanx"

DOORS = {
    "title.Title": (),
    "title.Challenges": ("Challenges",),
    "settings.SettingsScreen": ("Settings",),
    "settings.KeyBindings": ("Settings", "Keys"),
    "crash.CrashScreen": (_crash,),
    "rulebook.Rulebook": ("Lessons", "Rulebook"),
    "hotseat.Hotseat": ("Hotseat",),
    "hotseat.Players": ("Hotseat", "Add a player", "1 change"),
    "common.DeviceChoice": ("Hotseat", "1 device"),
    "tournament.Field": _TOURNAMENT,
    "tournament.Wall": (*_TOURNAMENT, "Draw the lots"),
    "tournament.Ceremony": (*_TOURNAMENT, "Draw the lots", fight_out, "The crowning"),
    "hotseat.Record": ("Hotseat", "Record"),
    "series.SeriesScreen": ("Hotseat", "Series", "Begin the series"),
    "duel_setup.DuelSetup": ("Duel",),
    "duel_setup.FighterEditor": ("Duel", "Make your own"),
    "common.ArenaPicker": ("Duel", "Arena"),
    "common.StartingPlaces": ("Duel", "Add to 1", "Fight"),
    "duel.DuelScreen": ("Duel", "Add to 1", "Add to 2", "Fight", *_DUEL[1:]),
    "duel.KitMenu": (*_DUEL, "Kit"),
    "common.FighterDetails": (*_DUEL, "side 2 portrait"),
    "common.FullLog": (*_DUEL, "Log"),
    "duel.BodyPartPicker": ("Lessons", "Wounds", _aim),
    "duel.Result": _YIELDED,
    "common.Pause": (*_DUEL, "Menu"),
    "common.ControlsPage": (*_DUEL, "Menu", "Controls"),
    "common.Confirm": (*_DUEL, "Yield"),
    "lessons.Welcome": (lambda pilot: welcome(pilot.app),),
    "lessons.Lessons": ("Lessons",),
    "lessons.ArenaDrill": ("Lessons", "Grapple"),
    "lessons.DrillMuster": _SKIRMISH,
    "lessons.DrillBattle": (*_SKIRMISH, "Sound the advance"),
    "phalanx.BattlePicker": ("Phalanx",),
    "phalanx.BattleEditor": _EDITOR,
    "phalanx.Question": (*_EDITOR, "add 1", "Back"),
    "phalanx.MusterScreen": _MUSTER,
    "phalanx.Briefing": (*_MUSTER, "Menu", "Briefing"),
    "phalanx.Forming": ("Phalanx", _slow_general, "Sound the advance"),
    "phalanx.HandOver": ("Phalanx", _second_person, "To the muster"),
    "phalanx.BattleScreen": _BATTLE,
    "phalanx.StatusScreen": (*_BATTLE, lambda pilot: _space_until(pilot, "heart 1")),
    "phalanx.BattleResult": (*_BATTLE, lambda pilot: _space_until(pilot, "Walk the field")),
    "war.Arming": ("line",),
    "war.Morning": ("line", "March out"),
    "war.Ending": _WAR,
    "war.Roll": (*_WAR, *("Walk home", "To the next battle", _WAR[1]) * 2, "Walk home", "The end of the war"),
    "hoplite.LivedScreen": (lambda pilot: line.enter(pilot, line.joined(3), line.Keeper()),),
    "hoplite.LineScreen": _IN_THE_LINE,
    "hoplite.StorySoFar": (*_IN_THE_LINE, "Story"),
    "ludus.CareerList": _LUDUS,
    "ludus.CareerHelp": (*_LUDUS, "Found"),
    "ludus.School": _SCHOOL,
    "ludus._KitPicker": (*_SCHOOL, "Man 1", "Weapon hand"),
    "ludus.LineUp": (*_SCHOOL, "Bout 1"),
    "ludus.InstantBout": (*_SCHOOL, "Bout 1", "Fight at once"),
    "ludus.Aftermath": (*_SCHOOL, "Bout 1", "Fight at once", until("Go on")),
    "ludus.Arrival": (*_SCHOOL, "Travel", "Travel"),
    "trials.Trials": ("Challenges", "Trials"),
    "trials.Attempt": ("Challenges", "Trials", "Past the spear"),
    "gauntlet.GauntletStart": ("Challenges", "Gauntlet"),
    "common.TypePicker": ("Challenges", "Gauntlet", "type"),
    "gauntlet.RunScreen": ("Challenges", "Gauntlet", "Set out"),
    "common.CommandList": (*_DUEL, lambda pilot: pilot.pad("X")),
    "common.ScreenKeyboard": ("Duel", "1 name", lambda pilot: pilot.pad("A")),
    "replay.Library": ("Replays",),
    "replay._RenameDialog": (*_YIELDED, "Leave", "Back", "Replays", "Rename 1"),
    "replay.ReplayScreen": _CHARGE,
    "replay.RoundLog": (*_CHARGE, "End", "Log"),
    "replay.HighlightsScreen": (*_YIELDED, "Highlights"),
    "review.ReviewScreen": (*_YIELDED, "Review"),
    "replay.BattleSummary": (*_CHARGE, "Summary"),
    "replay.Summary": (lambda pilot: pilot.app.go(routes.Watch(SAMPLES["melee"])), "Summary"),
    "replay.TakeOver": (*_CHARGE, "Take over"),
    "replay.ExportDialog": (*_CHARGE, "Export"),
    "replay.ExportProgress": (*_CHARGE, "Export", "This moment as a PNG"),
}


def go_through(pilot, door):
    for step in DOORS[door]:
        pilot.wait(0.5)
        pilot.click(step) if isinstance(step, str) else step(pilot)
    # InstantBout would be gone after a step, so time passes only if it must.
    pilot.until(lambda: name_of(type(pilot.app.screen)) == door)
