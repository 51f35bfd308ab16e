"""How idle men stand: who is on guard, who is winded, and how ragged the ranks are."""

import numpy as np

from game.rules.phalanx.battle import Battle, Contingent
from game.rules.phalanx.terms import Troops
from game.stage.phalanx.actors import CLIP, Actors
from game.stage.phalanx.positions import AHEAD, SPEAR_ROOM, Floats, Ids, Mask, Ranks

WAVERING = 2
"""With this much cohesion or less, a contingent is shown as about to break."""
LEVELLING_RANKS = 3
_SCATTER, _GAPS, _SKULKING = 0.4, 0.36, 2.6
"""The most metres that a man strays, that a file leans from its neighbour, and that a rear man edges back."""


def disorder(it: Contingent) -> float:
    """From 0, with all its cohesion, to 1."""
    lost = 1 - max(0, it.cohesion - 1) / max(1, it.full_cohesion - 1)
    return max(lost, 0.8 * (it.cohesion <= WAVERING))


def pose(actors: Actors, battle: Battle, men: Ranks, at_once: bool = False) -> None:
    ids, whose, quirk = men.ids, men.contingents, actors.quirk[men.ids]
    contingents = battle.contingents
    fighting = men.fighting & (men.ranks == 0)
    beset, turned = _beset(men, fighting)
    actors.heading[ids] = men.headings
    actors.heading[ids[beset]] = turned
    fighting[beset] = True

    def any_of(chosen: Ids) -> Mask:
        return np.bincount(whose[chosen], minlength=len(contingents))[whose] > 0

    engaged, hemmed_in = any_of(np.flatnonzero(fighting)), any_of(beset)
    actors.shaded[ids] = engaged & ~fighting

    fear = np.array([0 if battle.winner == it.side else disorder(it) for it in contingents])[whose]
    breath = np.array([it.breath for it in contingents])[whose]
    pursuing = np.array([it.pursuing for it in contingents])[whose]
    spears = np.array([it.troops is Troops.HOPLITES and battle.round >= -1 for it in contingents])[whose]
    rearness = men.ranks / np.array([max(1, it.plan.depth - 1) for it in contingents])[whose]
    # Fear begins at the back, where nobody is watching.
    afraid = ~fighting & (quirk < fear**2 * (0.2 + rearness) - 0.05)
    winded = quirk * 7 % 1 < np.select([breath == 0, breath == 1], [0.85, 0.2])
    guarding = fighting | (spears & ~engaged & (men.ranks < LEVELLING_RANKS))
    won = np.array([it.side == battle.winner for it in contingents])[whose]
    clips = "cheer", "waver", "flag", "guard", "pant"
    chosen = [won, afraid, guarding & winded, guarding, winded]
    actors.rest[ids] = np.select(chosen, [CLIP[it] for it in clips], CLIP["stand"])
    actors.wary[ids] = afraid * rearness * fear * 0.55

    ahead = AHEAD[men.headings]
    loose = np.maximum(fear**1.5, 1.5 * pursuing) * np.where(fighting, 0.25, 1)
    gaps = _GAPS * np.sin(men.files * 1.9 + whose)
    skulking = _SKULKING * afraid * ~hemmed_in * rearness**2 * abs(actors.whim[ids, 0])
    astray = _SCATTER * actors.whim[ids] + ahead[:, ::-1] * gaps[:, None] - ahead * skulking[:, None]
    actors.stray(ids, astray * loose[:, None], at_once)


def _beset(men: Ranks, fronts: Mask) -> tuple[Ids, Ids]:
    """Who has a spear at his side or his back, as indices into `men`; and the heading that would meet it."""

    def cells(places: Floats) -> Ids:
        return np.asarray(np.rint(np.add(places, (0.5, 0))) @ (4096, 1), np.intp)

    headings = men.headings[fronts]
    aimed_at = cells(men.places[fronts] + AHEAD[headings] * (1 + SPEAR_ROOM))
    others = np.flatnonzero(~fronts)
    _, beset, by = np.intersect1d(cells(men.places[others]), aimed_at, return_indices=True)
    return others[beset], headings[by] ^ 1
