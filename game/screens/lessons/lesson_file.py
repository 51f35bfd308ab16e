"""The lessons as `assets/lessons` describes them."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.grid.terrain import Tile
from game.rules.arena import crowd
from game.rules.arena.appeals import SecondWind
from game.rules.arena.content import Content
from game.rules.arena.events import Event, Marked
from game.rules.arena.fighter import Attributes, Fighter
from game.rules.arena.match import Match, Setup
from game.rules.arena.terms import Guard, Harm, Part
from game.rules.dice import SeededDice
from game.screens.lessons.partner import HITS_BACK, WAITS
from game.storage.places import shipped
from game.storage.reading import convert, read_toml
from game.storage.tiled.layout import read_layout, shipped_maps

YOU, PARTNER = 0, 1
"""Their places among a drill's fighters."""


class Goal(StrEnum):
    """What ends a step."""

    # By a move.
    BESIDE = "beside"
    AT_HIS_FLANK = "at his flank"
    BEHIND_HIM = "behind him"
    PROVOKED = "provoked"
    OUT_OF_REACH = "out of reach"
    """Of the partner's next turn, and with no lash due."""
    OFF_THE_MARK = "off the mark"

    # By a command.
    DONE = "done"
    """The step's own command was given, and did not miss."""
    HURT = "hurt"
    FLANKED = "flanked"
    PAST_HIS_GUARD = "past his guard"
    OUTREACHED = "outreached"
    HIT_HELPLESS = "hit helpless"
    SLIPPED = "slipped"
    DRIVEN = "driven"
    SLAMMED = "slammed"
    ON_A_HAZARD = "on a hazard"
    WOUNDED = "wounded"
    HELD = "held"
    NETTED = "netted"

    # In the partner's turn, or as it ends.
    TURN_ENDED = "turn ended"
    ANSWERED = "answered"
    """He struck at a pupil whose exposure counted."""
    FREE_ATTACK = "free attack"
    RIPOSTE = "riposte"
    GAVE_GROUND = "gave ground"
    SPRUNG = "sprung"
    """A trapdoor, and not under the pupil."""

    # By looking.
    POINTED = "pointed"
    """At a tile where the partner could strike him."""
    INSPECTED = "inspected"

    # In the phalanx.
    DEEPENED = "deepened"
    MUSTERED = "mustered"
    LINES_MET = "lines met"
    SHOVED = "shoved"
    ROUND_PLAYED = "round played"
    WHEELED = "wheeled"
    STATUS_SEEN = "status seen"


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    task: str
    goal: Goal
    command: str = ""
    """The button that the coach points at. With none, he points at a tile."""
    weapon: str = ""
    """What the command is to be given with, if it matters."""
    sums: bool = False
    """The coach speaks of the forecast's sums, so they are shown whether or not they were asked for."""
    again: str = "No luck that time. Once more."
    """The task, once the command has been given in vain."""


class Role(Struct, frozen=True, forbid_unknown_fields=True):
    """A man of a type. Whatever the drill depends on is given here, so that tuning the type leaves it."""

    type: str
    at: Tile
    hands: tuple[str, ...] | None = None
    armour: tuple[str, ...] | None = None
    attributes: Attributes | None = None
    guard: Guard | None = None
    losing: bool = False
    """He has half his health and a wounded arm, and is one taunt short of a second wind."""
    marked: bool = False
    """The ground under him turns as the first round ends."""

    def cast(self, content: Content, name: str, side: int) -> Fighter:
        given = {"hands": self.hands, "armour": self.armour, "attributes": self.attributes}
        changes = {key: value for key, value in given.items() if value is not None}
        build = replace(content.types[self.type].build, **changes)
        man = replace(content.equip(name, side, self.at, self.type, build), guard=self.guard)
        if self.losing:
            favour = max(0, SecondWind.price - crowd.FOR_TAUNTING_FROM_BEHIND)
            wounds = ((Part.WEAPON_ARM, Harm.WOUNDED),)
            return replace(man, health=man.health // 2, wounds=wounds, favour=favour)
        return man


class Drill(Struct, frozen=True, forbid_unknown_fields=True):
    """One position and the steps played from it: two men on a `map`, or a `battle` of this folder."""

    steps: tuple[Step, ...] = field(name="step")
    moral: str
    """What the coach says once it is done."""
    map: str = ""
    you: Role | None = None
    partner: Role | None = None
    hits_back: bool = False
    battle: str = ""

    @property
    def level(self) -> str:
        return HITS_BACK if self.hits_back else WAITS

    def match(self, content: Content, seed: int, so_far: Sequence[Sequence[Event]] = ()) -> Match:
        assert self.you and self.partner
        men = self.you.cast(content, "Verus", 1), self.partner.cast(content, "Priscus", 2)
        setup = Setup(read_layout(shipped_maps()[self.map]).grid, content.unarmed, men, first=YOU)
        opening = Match(setup, seed).opening
        if marked := tuple(role.at for role in (self.you, self.partner) if role.marked):
            opening.append(Marked(marked))
        return Match.resumed(setup, so_far or [opening], SeededDice(seed))


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    about: str
    picture: str
    """An icon of the action bar."""
    drills: tuple[Drill, ...] = field(name="drill")
    first: bool = False
    """It is one of those to take before a first bout."""


def lesson_file(name: str) -> Path:
    return shipped("assets") / "lessons" / f"{name}.toml"


def read_lessons() -> list[Lesson]:
    path = lesson_file("lessons")
    return [convert(path, name, {"name": name, **it}, Lesson) for name, it in read_toml(path).items()]
