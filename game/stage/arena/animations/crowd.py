"""How the crowd takes each event: it rises for boldness, and jeers at stalling."""

from collections.abc import Sequence

from game.rules.arena import events as e
from game.rules.arena.bout import Bout
from game.rules.arena.terms import Cause, Style
from game.stage.arena.stage import Stage

_BOLD = {Style.CHARGE: 1.0, Style.AGGRESSIVE: 0.6}
"""The share of his supporters who rise for each, hit or miss."""
_PER_FAVOUR = 0.12
_REFUSE = (96, 140, 60), (150, 176, 84), (104, 52, 96), (214, 128, 48)


def react(stage: Stage, before: Bout, event: e.Event, coming: Sequence[e.Event]) -> None:
    crowd, men = stage.crowd, before.fighters
    match event:
        case e.Stepped(who, _, True):
            crowd.back(men[who].side, _BOLD[Style.CHARGE])
        case e.Struck(blow) if blow.style in _BOLD:
            crowd.back(men[blow.attacker].side, _BOLD[blow.style])
        case e.Favoured(who, favour) if favour > men[who].favour:
            crowd.back(men[who].side, 0.2 + _PER_FAVOUR * (favour - men[who].favour))
        case e.Favoured() if not (coming and isinstance(coming[0], e.Rallied | e.Gifted)):
            crowd.jeer(0.4)
        case e.Rallied(who) | e.Gifted(who):
            crowd.back(men[who].side)
        case e.Hurt(who, Cause.LASH):
            crowd.jeer(0.9)
            stage.effects.pelt(stage.actors[who].place, _REFUSE, 14)
