"""`harena odds`: every legal action of the fighter to move, with exact odds."""

import json
from argparse import Namespace
from fractions import Fraction

from game.cli.arguments import BOUT_HELP, CommandError, Commands, add_json
from game.cli.odds_questions import GUARDS, slam_chance, supposing
from game.cli.own_content import content_with_warnings
from game.cli.phalanx_reports import print_hoplite_odds
from game.grid.facing import Arc
from game.rules.arena.action import Action
from game.rules.arena.attacks import Attack, Expose, Hostile
from game.rules.arena.bout import Bout
from game.rules.arena.equipment import Draw, Drop, Notch, PickUp, Sheathe
from game.rules.arena.footwork import Move
from game.rules.arena.forecast import CounterBlow, Odds, forecast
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
    for flag, name, choices, about in (
        ("--from", "arc", [it.value for it in Arc], "suppose that he stands to this side of every foe"),
        ("--guard", "guard", list(GUARDS), "suppose that every foe is on this guard"),
    ):
        parser.add_argument(flag, dest=name, type=str.lower, choices=choices, help=about)
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> None:
    if arguments.hoplite:
        if arguments.arc or arguments.guard:
            raise CommandError('--from and --guard go with a bout. See "harena odds --help".')
        print_hoplite_odds(arguments.json)
        return
    billing = read_bout(arguments.bout, content_with_warnings())
    bout = Match(billing.setup, billing.seed or 0).bout
    bout = supposing(bout, arguments.arc and Arc(arguments.arc), GUARDS.get(arguments.guard))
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
    touched = {
        bout.fighters[who].name: found for who in odds.fighters if (found := _effects(bout, odds, who))
    }
    blow = odds.blow
    return _present(
        chance=odds.chance is not None and str(odds.chance),
        arc=blow and blow.arc is not Arc.FRONT and blow.arc,
        damage=_spread(odds.damage),
        bonus=blow and blow.force and blow.force.bonus,
        tiles=_spread(odds.metres),
        counter_blows=[_counter(bout, it) for it in odds.counters],
        fighters=touched,
    )


def _counter(bout: Bout, counter: CounterBlow) -> dict[str, object]:
    blow = counter.blow
    return {
        "by": bout.fighters[blow.attacker].name,
        "target": bout.fighters[blow.target].name,
        "chance": str(counter.chance),
        "hits": str(Fraction(blow.chance, 100)),
    }


def _effects(bout: Bout, odds: Odds, who: int) -> dict[str, object]:
    effects, slammed = odds.on(who), slam_chance(bout, odds, who)
    # Where the actor is sure to end goes without saying.
    lands = {tile: it for tile, it in effects.lands.items() if it < 1 or who != bout.turn.fighter}
    return _present(
        damage=_spread(effects.damage),
        wounded=effects.wounds and str(effects.wounds),
        slammed=slammed and str(slammed),
        down=effects.downs and str(effects.downs),
        conditions={name: str(share) for name, share in effects.conditions.items()},
        lands=[{"at": tile, "chance": str(share)} for tile, share in lands.items()],
    )


def _spread(shares: dict[int, Fraction]) -> dict[str, str]:
    return {str(amount): str(share) for amount, share in shares.items()}


def _present(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
