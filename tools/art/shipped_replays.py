"""Makes the replays that come with the game: python -m tools.art.shipped_replays

Each is the best show among many games. They need not be made again when the rules change.
"""

from datetime import UTC, datetime

from msgspec.structs import replace

from game.ai.arena import playout
from game.ai.phalanx import generals
from game.rules.arena import events as arena
from game.rules.arena.match import Match as BoutMatch
from game.rules.phalanx import events as phalanx
from game.rules.phalanx.match import Match as BattleMatch
from game.rules.phalanx.terms import Face, Order
from game.storage.battles import read_battle
from game.storage.bouts import read_bout
from game.storage.content import load_content
from game.storage.places import shipped
from game.storage.replays.file import SUFFIX, write_replay
from game.storage.replays.library import CHARGE
from game.storage.replays.replay import of_battle, of_bout

_LEVELS = "veteran", "veteran"
_SEEDS = range(1, 25)
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def _battle_appeal(match: BattleMatch) -> tuple[int, ...]:
    """Everyone meets in the charge, and the Spartans run; then a flank turned, and much else to see."""
    charge = next(it for it in match.rounds if it.after.round == 0)
    met = {it.attacker for it in charge.events if isinstance(it, phalanx.Met)}
    ran = any(it.city == "sparta" and it.orders[-1] is Order.RUN for it in charge.after.contingents)
    flanked = any(isinstance(it, phalanx.Met) and it.face is not Face.FRONT for it in match.events)
    return len(met), ran, flanked, len(set(map(type, match.events))), -match.battle.round


def _bout_appeal(match: BoutMatch) -> int:
    """Many kinds of thing happen, it is close, and it does not drag."""
    wounds = sum(isinstance(event, arena.Wounded) for event in match.events)
    left = max(man.health for man in match.bout.fighters)
    return 2 * len(set(map(type, match.events))) + wounds - left - 3 * max(0, match.bout.round - 7)


def main() -> None:
    scenario, billing = read_battle(), read_bout(None, load_content())
    battles = (generals.play_out(scenario.setup(seed), _LEVELS, seed) for seed in _SEEDS)
    bouts = (playout.play_out(billing.setup, _LEVELS, seed) for seed in _SEEDS)
    for name, replay in (
        (CHARGE, of_battle(max(battles, key=_battle_appeal), _LEVELS)),
        ("duel", of_bout(max(bouts, key=_bout_appeal), billing.map, _LEVELS)),
    ):
        write_replay(shipped("assets") / "replays" / f"{name}{SUFFIX}", replace(replay, began=_DATE))


if __name__ == "__main__":
    main()
