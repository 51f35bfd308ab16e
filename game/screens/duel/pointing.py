"""The tile that the pointer means, where a man's figure covers the ground behind him."""

from game.grid.terrain import Tile
from game.rules.arena.footwork import reachable
from game.screens.duel.intent import Intent
from game.stage.arena.picking import Pick, Touch


def tile_meant(intent: Intent, ground: Tile, pick: Pick | None) -> Tile:
    """`ground` is the tile under the pointer, and `pick` the figure that is drawn over it."""
    if pick is None or ground in intent.landings or intent.placing_waypoint:
        return ground
    bout = intent.bout
    man = bout.fighters[pick.who]
    taken = ground in bout.blocked()
    if not taken and ground not in reachable(bout, intent.waypoints):
        return man.at
    if man.side == bout.actor.side:
        # No order is given on a friend, so he is never in the way of a step.
        return man.at if taken and pick.touch is Touch.CHEST else ground
    # A foe's edges are his only if the pointer came to them from him.
    return ground if pick.touch is Touch.EDGE and intent.cursor != man.at else man.at
