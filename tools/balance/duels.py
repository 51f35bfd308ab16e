"""Duels on the colosseum between any two players, for the tools that measure them."""

import os
from argparse import ArgumentParser
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.ai.arena.players import Computer
from game.grid.walks import walk
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, arms, out_of_reach
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp
from game.rules.arena.footwork import Move, Stand, Untangle, reachable
from game.rules.arena.gear import Weapon
from game.rules.arena.match import Match, Setup
from game.rules.arena.turns import EndTurn
from game.storage.bouts import read_bout
from game.storage.content import load_content

WALKER = "walker"
Player = Callable[[Match], Action]


roster = cache(load_content)


@cache
def _colosseum() -> Setup:
    return read_bout("duel", roster()).setup


def duel(kinds: tuple[str, str], first: int | None = None) -> Setup:
    """Two types on the default duel's marks."""
    content = roster()
    fighters = tuple(
        content.equip(man.name, man.side, man.at, kind, content.types[kind].build)
        for man, kind in zip(_colosseum().fighters, kinds, strict=True)
    )
    return replace(_colosseum(), unarmed=content.unarmed, fighters=fighters, first=first)


def fight(setup: Setup, players: tuple[str | Player, str | Player], seed: int) -> Match:
    """A player may be given as a level."""
    match = Match(setup, seed)
    computer = Computer(match.bout)
    while not match.bout.over:
        player = players[match.bout.actor.side - 1]
        chosen = (
            computer.choose(player, match.bout, seed, match.decided)
            if isinstance(player, str)
            else player(match)
        )
        match.play(chosen)
    return match


def score(match: Match, side: int) -> float:
    """A draw is half a win."""
    return 0.5 if match.bout.winner is None else float(match.bout.winner == side)


def walk_up(match: Match) -> Action:
    """He walks until his weapon reaches and makes basic attacks. He also gets up, reloads and rearms."""
    bout = match.bout
    man = bout.actor
    foe = min(bout.foes(bout.turn.fighter), key=lambda it: walk(bout.grid, man.at, bout.fighters[it].at))
    wishes: list[Action] = [Untangle(), Stand(), Notch()]
    wishes += (Drop(weapon.name) for weapon in man.weapons if weapon.arrows == 0)
    if not any(weapon.damaging for weapon in man.weapons):
        near = (it for it in bout.sand if isinstance(it.item, Weapon) and it.item.arrows != 0)
        wishes += (PickUp(lying.item.name, lying.at) for lying in near)
        wishes += (Draw(item.name) for item in man.belt)
    wishes += (Attack(foe, item) for item in sorted(arms(bout), key=lambda it: arms(bout)[it].damaging))
    weapon = next(iter(arms(bout).values()))
    if out_of_reach(bout, foe, weapon) and (routes := reachable(bout)):

        def want(tile: tuple[int, int]) -> tuple[int, int]:
            there = bout.with_fighter(bout.turn.fighter, at=tile)
            short = walk(bout.grid, tile, bout.fighters[foe].at) if out_of_reach(there, foe, weapon) else 0
            return short, walk(bout.grid, man.at, tile)

        if want(tile := min(sorted(routes), key=want)) < want(man.at):
            wishes.append(Move(tile))
    return next((action for action in wishes if action.refusal(bout) is None), EndTurn())


def add_batch_options(parser: ArgumentParser, bouts: int, of: str) -> None:
    parser.add_argument("-n", type=int, default=bouts, help=f"bouts {of} (default: {bouts})")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count() or 1, 60), help="default: one a core")


def add_options(parser: ArgumentParser, bouts: int, of: str) -> None:
    add_batch_options(parser, bouts, of)
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/players/balance.md")
