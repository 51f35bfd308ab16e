"""The charge, and a round of close combat, from start to end."""

from collections.abc import Mapping

from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.clash import ORDERS, PACES, Aims, exchange, shove
from game.rules.phalanx.events import Advanced, Ordered, Ran, RoundBegan, Scene, Shifted
from game.rules.phalanx.line import Place, contacts
from game.rules.phalanx.status import take_status
from game.rules.phalanx.terms import SIDES, Order, Pace, rightward
from game.rules.phalanx.wheel import wheel

ROUNDS_TO_A_STATUS = 5
LATECOMERS_ROUND = 6
HANGING_BACK = 7
"""Metres short of the line."""


def rounds_to_status(battle: Battle) -> int:
    """Rounds of close combat still to play before the next status."""
    return ROUNDS_TO_A_STATUS - battle.round % ROUNDS_TO_A_STATUS


def acts_next_round(battle: Battle, contingent: Contingent) -> bool:
    """Whether its next order can make any difference."""
    return bool(contingent.standing) and (contingent.engaged or battle.round + 1 >= LATECOMERS_ROUND)


def obeyed(contingent: Contingent) -> tuple[Order, ...]:
    """Its orders so far, without those that it was given while it hung back."""
    return contingent.orders[LATECOMERS_ROUND - 1 if contingent.plan.pace is Pace.HANG_BACK else 0 :]


def charge(scene: Scene, aims: Aims) -> None:
    scene.tell(RoundBegan(0))
    for side in SIDES:
        _drift(scene, side)
    paces = dict(enumerate(contingent.plan.pace for contingent in scene.battle.contingents))
    scene.tell(Advanced(tuple((at, 0 if pace in PACES else HANGING_BACK) for at, pace in paces.items())))
    ragged = {place for index, pace in paces.items() if pace is Pace.RUN for place in _run(scene, index)}
    stances = {index: PACES[pace] for index, pace in paces.items() if pace in PACES}
    exchange(scene, stances, aims, ragged)
    shove(scene, stances)


def _drift(scene: Scene, side: int) -> None:
    army = scene.battle.army(side).values()
    drill = max(army, key=lambda it: it.plan.column * rightward(side)).drill
    face = scene.d6()
    scene.tell(Shifted(side, face, drill, 0 if face < drill else rightward(side)))


def _run(scene: Scene, index: int) -> list[Place]:
    """Returns the files that lose their strike."""
    drill = scene.battle.contingents[index].drill
    meeting = [place.file for pair in contacts(scene.battle) for place in pair if place.contingent == index]
    faces = tuple((file, scene.d6()) for file in meeting)
    ragged = tuple(file for file, face in faces if face > drill)
    scene.tell(Ran(index, drill, faces, ragged))
    return [Place(index, file) for file in ragged]


def close_combat(scene: Scene, orders: Mapping[int, Order], aims: Aims) -> None:
    """`orders` has one for each contingent, by index. Those of contingents that have fled are ignored."""
    scene.tell(RoundBegan(scene.battle.round + 1))
    present = {index: it for index, it in enumerate(scene.battle.contingents) if not it.fled}
    late = tuple((index, 0) for index, contingent in present.items() if contingent.setback)
    if late and scene.battle.round >= LATECOMERS_ROUND:
        scene.tell(Advanced(late))
    contingents = scene.battle.contingents
    scene.tell(Ordered(tuple(orders[at] if at in present else None for at in range(len(contingents)))))

    stances = {index: ORDERS[orders[index]] for index in present}
    exchange(scene, stances, aims)
    shove(scene, stances)
    wheel(scene, [index for index in present if orders[index] is Order.WHEEL and contingents[index].engaged])
    if scene.battle.round % ROUNDS_TO_A_STATUS == 0:
        take_status(scene, aims)
