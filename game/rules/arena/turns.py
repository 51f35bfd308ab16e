"""Turn order, the start and end of a turn, the lash and yielding."""

from itertools import groupby

from game.grid.facing import bearing
from game.grid.terrain import distance
from game.rules.arena import crowd
from game.rules.arena.action import Action, Acts, Scene
from game.rules.arena.bout import Bout
from game.rules.arena.events import Ordered, TurnBegan, Yielded
from game.rules.arena.fighter import Fighter
from game.rules.arena.ground import burn, shift_ground
from game.rules.arena.strikes import face
from game.rules.arena.terms import Cause
from game.rules.arena.victory import WAYS_TO_WIN
from game.rules.arena.wounds import drop_arms, hurt, release

TURN_AP = 8
LASH_DAMAGE = 3


def open_bout(scene: Scene, first: int | None) -> None:
    def quickness(who: int) -> tuple[bool, int]:
        return who == first, scene[who].dexterity + scene[who].perception

    order: list[int] = []
    for _, equals in groupby(sorted(range(len(scene.bout.fighters)), key=quickness, reverse=True), quickness):
        tied = list(equals)
        while len(tied) > 1:
            order.append(scene.dice.pick(tied))
            tied.remove(order[-1])
        order += tied
    scene.tell(Ordered(tuple(order)))
    for who in order:
        face_nearest_foe(scene, who)
    begin_turn(scene, order[0], 1)


def face_nearest_foe(scene: Scene, who: int) -> None:
    """Of several as near, one whom he faces already."""
    man = scene[who]
    tiles = [other.at for other in scene.bout.fighters if other.side != man.side and other.fighting]
    if len(tiles) > 1:
        tiles.sort(key=lambda tile: (distance(man.at, tile), bearing(man.at, tile) != man.facing))
    if tiles:
        face(scene, who, tiles[0])


def allowance(man: Fighter) -> int:
    """The AP that his next turn brings."""
    return max(0, TURN_AP - man.stats.ap_lost - man.dazed)


def begin_turn(scene: Scene, who: int, in_round: int) -> None:
    scene.tell(TurnBegan(who, in_round, allowance(scene[who])))
    for trait in scene.bout.traits_of(who):
        if isinstance(trait, Acts):
            trait.on_turn_start(scene)


def lash_due(bout: Bout) -> bool:
    """Whether the actor would be lashed if his turn ended now."""
    man = bout.actor
    if bout.turn.attacked or not man.stats.can_be_lashed:
        return False
    for foe in bout.fighters:
        if foe.side != man.side and foe.fighting:
            metres = distance(man.at, foe.at)
            if metres < 2 or metres < distance(bout.turn.start, foe.at):
                return False
    return True


def advance(scene: Scene, turn_over: bool) -> None:
    """After any action: end the bout if it is decided, or else pass the turn if it is spent."""
    bout = scene.bout
    following, next_round = _next_turn(bout) if turn_over or not bout.actor.fighting else (None, bout.round)
    if _ended(scene, next_round) or following is None:
        return
    if next_round > bout.round:
        shift_ground(scene)
        if scene.bout.fighters is not bout.fighters:
            if _ended(scene, next_round):
                return
            following = next(who for who in bout.order if scene[who].fighting)
    begin_turn(scene, following, next_round)


def _ended(scene: Scene, next_round: int) -> bool:
    for way_to_win in WAYS_TO_WIN:
        if ended := way_to_win(scene.bout, next_round):
            scene.tell(ended)
            crowd.judge(scene)
            return True
    return False


def _next_turn(bout: Bout) -> tuple[int | None, int]:
    """Whose it is, and in which round."""
    waiting = bout.order[bout.order.index(bout.turn.fighter) + 1 :]
    for who in waiting + bout.order:
        if bout.fighters[who].fighting:
            return who, bout.round + (who not in waiting)
    return None, bout.round


class EndTurn(Action, frozen=True):
    name = "end turn"

    def perform(self, scene: Scene) -> None:
        face_nearest_foe(scene, scene.me)
        if lash_due(scene.bout):
            hurt(scene, scene.me, LASH_DAMAGE, Cause.LASH)
            crowd.add_favour(scene, scene.me, crowd.FOR_BEING_LASHED)
        burn(scene)
        for trait in scene.bout.traits_of(scene.me):
            if isinstance(trait, Acts) and scene.bout.actor.fighting:
                trait.on_turn_end(scene)


class Yield(Action, frozen=True):
    name = "yield"

    def perform(self, scene: Scene) -> None:
        release(scene, scene.me)
        scene.tell(Yielded(scene.me))
        drop_arms(scene, scene.me)
