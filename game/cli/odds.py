"""`harena odds`: every legal action of the fighter to move, with exact odds."""

import json
from argparse import Namespace
from fractions import Fraction

from game.cli.arguments import BOUT_HELP, Commands, add_json
from game.cli.own_content import content_with_warnings
from game.cli.phalanx import print_hoplite_odds
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Expose, Hostile
from game.rules.arena.bout import Bout
from game.rules.arena.effects import Effects
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.footwork import Move
from game.rules.arena.forecast import Odds, forecast
from game.rules.arena.match import Match
from game.rules.arena.resolve import legal_actions
from game.storage.bouts import read_bout


def add_to(commands: Commands) -> None:
    about = "list every legal action of the fighter to move, with exact odds"
    parser = commands.add_parser("odds", help=about, description=about)
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("bout", metavar="BOUT", nargs="?", help=BOUT_HELP)
    subject.add_argument(
        "--hoplite", action="store_true", help="the phalanx's strike odds, for every kind of man"
    )
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> None:
    if arguments.hoplite:
        print_hoplite_odds(arguments.json)
        return
    billing = read_bout(arguments.bout, content_with_warnings())
    bout = Match(billing.setup, billing.seed or 0).bout
    if arguments.json:
        actions = [_entry(bout, action) for action in legal_actions(bout)]
        print(json.dumps({"fighter": bout.actor.name, "ap": bout.turn.ap, "actions": actions}))
    else:
        from game.cli.odds_table import print_odds

        print_odds(bout)


def _entry(bout: Bout, action: Action) -> dict[str, object]:
    ahead = forecast(bout, action)
    entry: dict[str, object] = {"action": action.name, "ap": ahead.ap}
    if isinstance(action, Attack):
        entry["style"] = action.style
        if action.part:
            entry["part"] = action.part
    if isinstance(action, Hostile):
        entry["target"] = bout.fighters[action.target].name
        entry["exposure"] = ahead.then.actor.exposure - bout.actor.exposure
    if isinstance(action, Attack | Expose | Draw | Sheathe | Drop | PickUp):
        entry["item"] = action.item
    elif isinstance(action, Notch) and bout.actor.main:
        entry["item"] = bout.actor.main.name
    if isinstance(action, Move):
        entry["to"] = action.to
    if isinstance(action, Move | Hostile):
        entry["provokes"] = [bout.fighters[attack.foe].name for attack in ahead.provokes]
    if ahead.provokes:
        entry["free_attacks"] = [
            {"by": bout.fighters[it.foe].name, "at": it.at, **_odds(bout, it.odds)} for it in ahead.provokes
        ]
    return entry | _odds(bout, ahead.odds)


def _odds(bout: Bout, odds: Odds) -> dict[str, object]:
    names = [man.name for man in bout.fighters]
    counters = [
        {"by": names[it.blow.attacker], "target": names[it.blow.target], "chance": str(it.chance)}
        for it in odds.counters
    ]
    touched = {names[who]: found for who, it in odds.fighters.items() if (found := _effects(it))}
    return _present(
        chance=odds.chance is not None and str(odds.chance),
        damage=_spread(odds.damage),
        tiles=_spread(odds.metres),
        counter_blows=counters,
        fighters=touched,
    )


def _effects(effects: Effects) -> dict[str, object]:
    return _present(
        damage=_spread(effects.damage),
        wounded=effects.wounds and str(effects.wounds),
        down=effects.downs and str(effects.downs),
        conditions={name: str(share) for name, share in effects.conditions.items()},
        lands=[{"at": tile, "chance": str(share)} for tile, share in effects.lands.items() if share < 1],
    )


def _spread(shares: dict[int, Fraction]) -> dict[str, str]:
    return {str(amount): str(share) for amount, share in shares.items()}


def _present(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
