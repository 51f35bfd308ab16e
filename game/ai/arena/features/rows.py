"""A bout's features: one row for each pair of foes, the one who acts sooner first."""

from math import log, sqrt

from msgspec.structs import astuple

from game.ai.arena.features.matchups import FAR, Matchup, Matchups
from game.ai.arena.features.men import Men, Stance, rearmed
from game.ai.arena.features.names import USUAL_DAMAGE, NextRound, Overall, Row, squashed
from game.ai.arena.features.tables import Tables
from game.ai.arena.features.threats import Threat
from game.grid.terrain import Grid
from game.rules.arena.appeals import CallForWeapon, SecondWind, missing_weapons, wind_left
from game.rules.arena.bout import Bout
from game.rules.arena.gear import Weapon
from game.rules.arena.turns import allowance
from game.rules.arena.victory import LAST_ROUND

Pair = tuple[int, int]
Against = dict[int, dict[int, Matchup]]
"""Each man's matchup with each of his foes."""

OVERKILL = 2
"""The last blow is partly wasted, so a man lasts as if he had this much more health."""
SCREENED = 0.5
"""The share of a threat that counts, when the man must first break away from another."""


class Features:
    """For the bouts on one ground."""

    def __init__(self, grid: Grid, unarmed: Weapon) -> None:
        tables = Tables(unarmed)
        self._men, self._matchups = Men(tables), Matchups(grid, tables)

    def rows(self, bout: Bout) -> dict[Pair, Row]:
        """As a turn starts."""
        men, turn = bout.fighters, bout.turn
        start = bout.order.index(turn.fighter)
        stances: dict[int, Stance] = {}
        own: dict[int, Row] = {}
        rearming = set()
        for who in bout.order[start:] + bout.order[:start]:
            man, ap = men[who], turn.ap if who == turn.fighter else None
            if man.fighting:
                if not man.main and (armed := rearmed(bout, who)):
                    man, ap = armed[0], max(0, (allowance(man) if ap is None else ap) - armed[1])
                    rearming.add(who)
                stances[who], own[who] = self._men.read(man, ap)
        against: Against = {who: {} for who in stances}
        for who, stance in stances.items():
            for other, foe in stances.items():
                if men[who].side != men[other].side:
                    against[who][other] = self._matchups.read(bout.grid, bout.marked, stance, *foe[:3])
        next_rounds = self._next_rounds(bout, stances, against, rearming)
        totals = _Totals(bout, against, next_rounds)
        rows: dict[Pair, Row] = {}
        for who, matchups in against.items():
            for other, matchup in matchups.items():
                if (other, who) not in rows:
                    his = own[who] + matchup.row + astuple(next_rounds[who])
                    theirs = own[other] + against[other][who].row + astuple(next_rounds[other])
                    overall = totals.of(men[who].side, matchup, bout.order.index(other) < start)
                    rows[who, other] = his + theirs + astuple(overall)
        return rows

    def threat(self, bout: Bout, foe: int, in_place: bool) -> Threat:
        """What the actor can still do to him this turn."""
        stance, _ = self._men.read(bout.actor, bout.turn.ap)
        target = bout.fighters[foe]
        if in_place:
            return self._matchups.threat_in_place(
                bout.grid, bout.marked, stance, self._men.read(target, None)[0]
            )
        # One who has had his free attack, or been slipped, is as easy to go round as a staggered one.
        target = target.changed({"staggered": True}) if foe in bout.turn.passed else target
        return self._matchups.threat(bout.grid, bout.marked, stance, *self._men.read(target, None)[0][:3])[0]

    def _next_rounds(
        self, bout: Bout, stances: dict[int, Stance], against: Against, rearming: set[int]
    ) -> dict[int, NextRound]:
        men = bout.fighters
        shares = {who: _attention(who, against) for who in against} if len(against) > 2 else None
        next_rounds = {}
        for who, matchups in against.items():
            health = men[who].health
            threat = threat_share = kill = charge = incoming = death = pinned = pinners = salvage = 0.0
            for other, matchup in matchups.items():
                his, theirs, victim = matchup.threat, against[other][who], men[other].health
                if his.damage > threat:
                    threat, charge = his.damage, his.charge
                threat_share = max(threat_share, his.damage / (victim + 2 * OVERKILL))
                kill = max(kill, his.kills(victim))
                share = shares[other][who] if shares else 1.0
                incoming += share * theirs.threat.damage
                death += (1 - death) * share * theirs.threat.kills(health)
                pinned += theirs.free_attack
                pinners += theirs.free_attack > 0
            if bout.sand:
                profiles = stances[who].profile.steady, stances[min(matchups)].profile.steady
                salvage = self._matchups.salvage(*profiles, men[who].at, bout.sand)
            wind, favour = wind_left(bout, who) / USUAL_DAMAGE, men[who].favour
            next_rounds[who] = NextRound(
                threat / USUAL_DAMAGE,
                threat_share,
                kill,
                charge,
                incoming / USUAL_DAMAGE,
                log((max(0.0, health - incoming) + 2 * OVERKILL) / (2 * USUAL_DAMAGE)),
                death,
                2 * pinned / USUAL_DAMAGE,
                max(0.0, pinners - 1),
                salvage,
                wind * max(0.0, min(1.0, favour / SecondWind.price)),
                favour >= CallForWeapon.price and bool(missing_weapons(bout, who)),
                wind * (favour >= SecondWind.price),
                who in rearming,
            )
        return next_rounds


def _attention(who: int, against: Against) -> dict[int, float]:
    """How a man's turn is shared among his foes: mostly to whom he can hurt most."""
    pinned = any(against[other][who].free_attack for other in against[who])
    wishes = {
        other: (it.threat.damage * (SCREENED if pinned and it.threat.steps else 1)) ** 2 + 0.01
        for other, it in against[who].items()
    }
    total = sum(wishes.values())
    return {other: wish / total for other, wish in wishes.items()}


class _Totals:
    """What all the rows share, as side 1 sees it."""

    def __init__(self, bout: Bout, against: Against, next_rounds: dict[int, NextRound]) -> None:
        count, health, power, blows = [0, 0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
        for place, (who, matchups) in enumerate(against.items()):
            man = bout.fighters[who]
            count[man.side - 1] += 1
            health[man.side - 1] += man.health + OVERKILL + next_rounds[who].wind * USUAL_DAMAGE / 2
            power[man.side - 1] += sum([matchup.power for matchup in matchups.values()]) / len(matchups)
            power[2 - man.side] += man.bleeding
            blows[man.side - 1] += next_rounds[who].threat * (1 - place / len(against) / 2)
        lasts, needs = health[0] / power[1], health[1] / power[0]
        self._health, self._power = log(health[0] / health[1]), log(power[0] / power[1])
        self._race = (self._health + self._power) * sqrt(min(lasts, needs, LAST_ROUND)) / 2
        self._numbers, self._crowd = log(count[0] / count[1]), log(count[0] * count[1]) / 2
        self._tempo = (blows[0] - blows[1]) * 4 * USUAL_DAMAGE / (health[0] + health[1])
        self._closing = 0.0 if bout.hold else _imminence(LAST_ROUND - bout.round)
        self._favour = self._closing * squashed((bout.favour(1) - bout.favour(2)) / USUAL_DAMAGE)
        self._hold = _imminence(bout.hold - bout.round) if bout.hold else 0.0

    def of(self, side: int, matchup: Matchup, round_ends: bool) -> Overall:
        sign, ground = 1 if side == 1 else -1, matchup.geometry
        metres = ground.metres if ground.seen else ground.on_foot
        team = 2 * sign * self._crowd
        return Overall(
            sign * self._health,
            sign * self._power,
            sign * self._race,
            sign * self._numbers,
            self._crowd,
            metres == 1,
            metres == 2,
            min(metres, FAR) / 10,
            not ground.seen,
            round_ends,
            sign * self._favour,
            self._closing,
            sign * sqrt(self._hold),
            sign * self._hold**2,
            team * self._health,
            team * self._power,
            team * self._tempo,
        )


def _imminence(rounds: int) -> float:
    """1 in the last round, and less for each round before it."""
    return float(0.75 ** max(0, rounds))
