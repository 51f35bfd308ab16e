"""What a replay holds: the set-up, every event, and where the dice had got to.

These structs, and the rules' own inside them, are the file's format: `docs/players/replays.md` says how to
change one.
"""

import unicodedata
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.rules.arena import events as e
from game.rules.arena import match as arena
from game.rules.dice import SeededDice
from game.rules.phalanx import match as phalanx
from game.rules.phalanx.events import AnyEvent
from game.rules.phalanx.events import Ended as BattleEnded
from game.rules.phalanx.hoplite.events import HopliteEvent
from game.rules.phalanx.scenario import Setup as BattleSetup
from game.storage.person import People
from game.storage.places import shipped

LONGEST_TITLE = 80
LONGEST_CLOCK = 3600
HUMAN = "human"
PLAYERS = HUMAN, "random", "novice", "veteran", "champion"

BattleEvent = AnyEvent | HopliteEvent
BoutEvent = (
    e.Ordered | e.TurnBegan | e.Paid | e.Ended
    | e.Stepped | e.Halted | e.Disengaged | e.Pushed | e.Fell | e.Stood
    | e.Turned | e.Guarded | e.GaveGround | e.Staggered | e.Slammed | e.Marked | e.GroundChanged
    | e.Struck | e.Exposed | e.Hurt | e.Wounded | e.Winded | e.ChinkOpened | e.Downed
    | e.Drew | e.Sheathed | e.Dropped | e.PickedUp | e.Notched | e.Loosed | e.NetFell | e.Untangled
    | e.Seized | e.Struggled | e.Worked | e.Released
    | e.Favoured | e.Rallied | e.Gifted | e.Yielded | e.Asked | e.Pleaded | e.Judged
)  # fmt: skip


def plain(text: str) -> str:
    """Without the characters that a font cannot draw and a terminal would obey."""
    return "".join(it for it in text if unicodedata.category(it) not in ("Cc", "Cf", "Cs", "Zl", "Zp"))


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class _Recording(Struct, frozen=True, kw_only=True, tag_field="kind"):
    title: str
    began: Annotated[datetime, Meta(tz=True)] = field(default_factory=now)
    players: tuple[str, ...]
    """One of `PLAYERS` for each fighter of a bout, or each side of a battle."""
    seed: int
    rolls: Annotated[int, Meta(ge=0)]
    """With the seed, the whole state of the dice."""
    people: People = ()

    @property
    def dice(self) -> SeededDice:
        return SeededDice(self.seed, rolls=self.rolls)


class BoutReplay(_Recording, frozen=True, kw_only=True, tag="bout"):
    map: str | None
    """A shipped map's name, or the file name of the player's own. None for the default tiles."""
    setup: arena.Setup
    steps: tuple[tuple[BoutEvent, ...], ...]
    """The opening's events, and then each decision's, the victor's say included."""
    outdated: bool = False
    """It was played under earlier rules. It is watched as it is, and played on once `up_to_date`."""
    clock: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)] = 0
    """Seconds for a person's turn, if they are limited."""

    @property
    def finished(self) -> bool:
        last = self.steps[-1]
        return any(isinstance(it, e.Ended | e.Judged) for it in last) and not isinstance(last[-1], e.Asked)

    @property
    def sides(self) -> tuple[str, str]:
        return _names(self.setup, 1), _names(self.setup, 2)

    def player(self, side: int) -> str:
        return self.players[[man.side for man in self.setup.fighters].index(side)]

    def resumed(self) -> arena.Match:
        return arena.Match.resumed(self.setup, self.steps, self.dice)


class BattleReplay(_Recording, frozen=True, kw_only=True, tag="battle"):
    setup: BattleSetup
    events: tuple[BattleEvent, ...]
    sealed: phalanx.Sealed

    @property
    def finished(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], BattleEnded)

    @property
    def sides(self) -> tuple[str, str]:
        return self.setup.battle.armies

    def player(self, side: int) -> str:
        return self.players[side - 1]

    def resumed(self) -> phalanx.Match:
        return phalanx.Match.resumed(self.setup, self.events, self.dice, self.sealed)


Replay = BoutReplay | BattleReplay


def _names(setup: arena.Setup, side: int) -> str:
    first, *others = (man.name for man in setup.fighters if man.side == side)
    return f"{first} and {len(others)} more" if others else first


def of_bout(match: arena.Match, map: Path | None, players: tuple[str, ...]) -> BoutReplay:
    """A folder is never recorded: it would mean nothing on another machine, and may name its owner."""
    return BoutReplay(
        title=f"{_names(match.setup, 1)} against {_names(match.setup, 2)}"[:LONGEST_TITLE],
        players=players,
        seed=match.dice.seed,
        rolls=match.dice.rolls,
        map=plain(map.stem if map.parent == shipped("maps") else map.name) if map else None,
        setup=match.setup,
        steps=match.steps,  # type: ignore[arg-type]
    )


def of_battle(match: phalanx.Match, players: tuple[str, ...]) -> BattleReplay:
    setup = replace(match.setup, title=plain(match.setup.title), map=plain(Path(match.setup.map).name))
    return BattleReplay(
        title=setup.title,
        players=players,
        seed=match.dice.seed,
        rolls=match.dice.rolls,
        setup=setup,
        events=tuple(match.events),  # type: ignore[arg-type]
        sealed=match.sealed,
    )
