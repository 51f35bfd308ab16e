"""How well a man stands if his turn ends on a given tile: the reply he invites, and his own next turn."""

from functools import lru_cache

from game.ai.arena.ground import at_a_brink, view, walk
from game.ai.arena.menace import menace
from game.ai.arena.pairing import Pairing, crippled, form
from game.ai.arena.volleys import Volley
from game.ai.arena.wits import Wits
from game.ai.arena.worth import ready_ap, stake
from game.grid.terrain import Tile, distance
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.strikes import EXPOSURE
from game.rules.arena.terms import Style
from game.rules.arena.turns import LASH_DAMAGE, TURN_AP, lash_due

REPLY = 0.8
NEXT_TURN = 0.4
"""What a foe's reply and his own next turn count for, beside what he does now."""
EAGERNESS = 0.25
"""For each AP of walking that is left between him and the nearest foe."""
BOWSHOT, SHYNESS = 16, 0.1
"""An archer likes each metre this much, up to that many."""
CORNERED = 1.0
"""For standing where a foe's kick would send him into a wall or a hazard."""
IDLING = 2.0
"""For a turn with no attack and no headway. It takes him round a wall when the lash would hold him at it."""
_BEYOND_A_TURN = 2 * TURN_AP


def exposure(styles: frozenset[Style]) -> int:
    return sum(EXPOSURE[style] for style in styles)


class Outlook:
    def __init__(self, bout: Bout, wits: Wits) -> None:
        self._heed = REPLY * wits.caution
        self._cornered = CORNERED * wits.footwork
        self._bout = bout
        self._form = form(bout.actor)
        self._foes = {foe: bout.fighters[foe] for foe in bout.foes(bout.turn.fighter)}
        self._friends = [
            man.at
            for man in bout.fighters
            if man.fighting and man.side == bout.actor.side and man is not bout.actor
        ]
        self._archer = _archer(bout.actor)
        self._known: dict[tuple[Tile, frozenset[Style], int | None], float] = {}

    def at(self, tile: Tile, styles: frozenset[Style], fallen: int | None = None) -> float:
        """`styles` are those that he would have added to his exposure."""
        if (case := (tile, styles, fallen)) not in self._known:
            self._known[case] = self._judge(tile, exposure(self._bout.actor.styles | styles), fallen)
        return self._known[case]

    def after(self, tile: Tile, target: int, volley: Volley, styles: frozenset[Style] = frozenset()) -> float:
        """With the volley's own worth. A foe who falls to it makes no reply."""
        styles |= volley.styles
        felled = (1 - volley.standing) * self.at(tile, styles, target) if volley.standing < 1 else 0
        return volley.worth + volley.standing * self.at(tile, styles) + felled

    def idling(self, tile: Tile) -> float:
        """What it costs to end there with no further attack."""
        bout, man = self._bout, self._bout.actor
        if bout.turn.attacked:
            return 0.0
        lashed = lash_due(bout.with_fighter(bout.turn.fighter, at=tile))
        headway = self._nearest(tile) < max(2, self._nearest(bout.turn.start))
        return (stake(man.health) - stake(man.health - LASH_DAMAGE)) * lashed + IDLING * (not headway)

    def _nearest(self, tile: Tile) -> int:
        return min(walk(self._bout.grid, tile, foe.at) for foe in self._foes.values())

    def _judge(self, tile: Tile, exposed: int, fallen: int | None) -> float:
        grid = self._bout.grid
        replies, chances, pulls = 0.0, [], []
        for foe in (foe for who, foe in self._foes.items() if who != fallen):
            metres, on_foot = distance(tile, foe.at), walk(grid, tile, foe.at)
            seen, cover = view(grid, tile, foe.at)
            pairing = Pairing(form(foe), self._form, self._bout.unarmed, metres, exposed, cover)
            reply, answer = _exchange(pairing, min(on_foot, _BEYOND_A_TURN), seen)
            if metres == 1 and self._cornered and at_a_brink(grid, foe.at, tile, ()):
                reply += self._cornered
            # He has only one turn to share among all who are as near to him.
            replies += reply / (1 + sum(distance(friend, foe.at) <= metres + 1 for friend in self._friends))
            chances.append(answer)
            pulls.append(
                (on_foot, SHYNESS * min(metres, BOWSHOT) if self._archer and seen else -EAGERNESS * on_foot)
            )
        return NEXT_TURN * max(chances) - self._heed * replies + min(pulls)[1] if pulls else 0.0


@lru_cache(maxsize=32768)
def _exchange(theirs: Pairing, on_foot: int, seen: bool) -> tuple[float, float]:
    """The foe's reply and the answer to it, if he takes his best choice: to strike, run in or wait."""
    foe, metres = theirs.man, theirs.metres

    def answer(apart: int) -> float:
        mine = Pairing(theirs.foe, foe, theirs.unarmed, apart, cover=theirs.cover and apart == metres)
        return (menace(mine, on_foot, seen) if apart == metres else menace(mine, apart)).worth

    strike = menace(theirs, on_foot, seen)
    choices = [(0.0, answer(metres)), (strike.worth, answer(strike.metres))]
    if not crippled(foe) and not foe.grappling and theirs.foe.threat < 2:
        choices.append((0.0, answer(min(metres, max(1, on_foot - ready_ap(foe))))))
    return min(choices, key=lambda choice: NEXT_TURN * choice[1] - REPLY * choice[0])


def _archer(man: Fighter) -> bool:
    return any(isinstance(item, Weapon) and item.arrows for item in (man.main, *man.belt))
