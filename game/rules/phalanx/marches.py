"""The movement of a round: turns and wheels, then steps to the side, then everyone forward together."""

from game.rules.phalanx.block import Block
from game.rules.phalanx.events import Drifted
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.orders import ADVANCE, EDGE_LEFT, EDGE_RIGHT, FACE_ABOUT, HOLD, RALLY, RUN, WHEEL
from game.rules.phalanx.terms import OPPOSITE, RIGHT_HAND, SIDES, Facing, Feat, Gait, Pace, Reason, rightward
from game.rules.phalanx.terrain import ROUGH, STREAM
from game.rules.phalanx.wheel import about, route

PACES = {ADVANCE: 8, RUN: 12, EDGE_LEFT: 6, EDGE_RIGHT: 6}
"""Metres forward in a round. In the charge, twice that."""
EDGING = 3
MARCHING = 8
"""Metres in a round, on the way to a flank."""
PURSUIT = 8
UNWIELDY = 10
"""Metres of length that cost a point in a turn, from the third such on."""
BAD_GROUND = {STREAM: Reason.STREAM, ROUGH: Reason.ROUGH}


def march(fray: Fray) -> None:
    gaits: dict[int, Gait] = {}
    mired: dict[Block, Reason] = {}
    fighting = fray.fighting()
    free = [block for block in fray.standing if block not in fighting]
    # Where both armies manoeuvre, the later sees where the earlier went. So lots decide which that is.
    racing = len({block.side for block in free if block.order is not HOLD}) > 1 and fray.round > 0
    if racing and fray.d6() > 3:
        free.reverse()
    for block in free + [block for block in fray.standing if block in fighting]:
        if block.order is WHEEL:
            _wheel(fray, block, block in free, gaits, mired)
        elif block.order is FACE_ABOUT:
            _face_about(fray, block, block in free, gaits)
        elif block.order is RALLY:
            if fray.passes(block, Feat.RALLY):
                fray.set_pursuing(block, False)
            else:
                chase(fray, block)
                gaits[block.index] = Gait.PURSUE
        elif block.order is HOLD and fray.round == 0 and not block.archers and block.pace is not Pace.RESERVE:
            fray.sway(block, Reason.HUNG_BACK, -1)

    marchers = [block for block in free if block.order in PACES]
    for block in marchers:
        gaits[block.index] = Gait.RUN if block.order is RUN else Gait.WALK
        if block.order is RUN:
            fray.breathe(block, -1)
    if marchers:
        _sidestep(fray, marchers, mired)
        _advance(fray, marchers, mired)
    if gaits:
        fray.moved(gaits)
    for block, reason in mired.items():
        fray.sway(block, reason, -2 if block.order is RUN else -1)


def chase(fray: Fray, block: Block) -> None:
    block.step(block.facing, fray.room(block, block.facing, PURSUIT))


def _go(fray: Fray, block: Block, way: Facing, wanted: int, mired: dict[Block, Reason]) -> int:
    """As far as there is room. It is noted if its leading edge comes into bad ground."""
    metres, survey = fray.room(block, way, wanted), fray.survey
    for kind, reason in BAD_GROUND.items() if fray.terrain.cells else ():
        if survey.count(kind, *block.strip(way, 0, metres)) and not survey.covers(
            kind, *block.strip(way, -1, 0)
        ):
            strips = (block.strip(way, at, at + 1) for at in range(metres))
            if any(survey.covers(kind, *strip) for strip in strips):
                mired[block] = reason
    block.step(way, metres)
    return metres


def _handiness(block: Block, facing: Facing) -> int:
    """Added to the roll for a quarter turn, in which the far end of a long line or column has far to go."""
    if facing in (block.facing, OPPOSITE[block.facing]):
        return 0
    return min(0, 2 - max(block.files, block.depth) // UNWIELDY)


def _wheel(fray: Fray, block: Block, free: bool, gaits: dict[int, Gait], mired: dict[Block, Reason]) -> None:
    if not free:
        if fray.passes(block, Feat.WHEEL):
            block.lapping, gaits[block.index] = True, Gait.WHEEL
    elif way := route(fray, block):
        if way.legs:
            left, gaits[block.index] = MARCHING, Gait.WALK
            for heading, metres in way.legs:
                left -= _go(fray, block, heading, min(left, metres), mired)
        elif fray.passes(block, Feat.WHEEL, _handiness(block, way.facing)):
            block.stand(way.area, way.facing)
            gaits[block.index] = Gait.WHEEL


def _face_about(fray: Fray, block: Block, free: bool, gaits: dict[int, Gait]) -> None:
    if (turned := about(fray, block)) and (
        free or fray.passes(block, Feat.FACE_ABOUT, _handiness(block, turned[1]))
    ):
        block.stand(*turned)
        gaits[block.index] = Gait.FACE_ABOUT


def _sidestep(fray: Fray, marchers: list[Block], mired: dict[Block, Reason]) -> None:
    drifts = {side: _drift(fray, side, marchers) for side in SIDES}
    steps = []
    for block in marchers:
        metres = drifts[block.side] + EDGING * ((block.order is EDGE_RIGHT) - (block.order is EDGE_LEFT))
        if metres:
            hand = RIGHT_HAND[block.facing]
            steps.append((block, hand if metres > 0 else OPPOSITE[hand], abs(metres)))
    # The furthest along goes first, so that a whole line can edge together.
    for block, way, metres in sorted(steps, key=lambda step: step[0].gap(step[1], fray.blocks[0])):
        _go(fray, block, way, metres, mired)


def _drift(fray: Fray, side: int, marchers: list[Block]) -> int:
    """Each man edges toward the shield on his right, unless the right wing keeps them straight."""
    army = [block for block in marchers if block.side == side]
    if fray.round > 0 or not army:
        return 0
    drill, face = max(army, key=lambda it: it.left * rightward(side)).drill, fray.d6()
    drifted = Drifted(side, face, drill, int(face >= drill))
    fray.tell(drifted)
    return drifted.metres


def _advance(fray: Fray, marchers: list[Block], mired: dict[Block, Reason]) -> None:
    left = {block: PACES[block.order] * (2 if fray.round == 0 else 1) for block in marchers}
    # Two that come on against each other share the ground between them by their paces.
    shares = dict(left)
    for block, pace in left.items():
        foe, gap = fray.ahead(block, block.facing, pace + 2 * PACES[RUN])
        if foe in left and foe.facing is OPPOSITE[block.facing]:
            shares[block] = min(pace, gap * pace // (pace + left[foe]))
    for block, metres in shares.items():
        left[block] -= _go(fray, block, block.facing, metres, mired)
    for block in sorted(left, key=lambda it: it.pace is Pace.RESERVE):
        if left[block]:
            _go(fray, block, block.facing, left[block], mired)
