"""Forecasts against odds worked out by hand, and against what seeded dice really do."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from game.rules.arena.attacks import Attack, Expose, Push
from game.rules.arena.blow import WOUND_CHANCE_PER_PERCEPTION
from game.rules.arena.effects import Slam
from game.rules.arena.events import GaveGround, Hurt, Pushed, Slammed, Struck, after
from game.rules.arena.footwork import Disengage, Move
from game.rules.arena.forecast import forecast
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, Throw
from game.rules.arena.resolve import legal_actions, resolve
from game.rules.arena.shoves import SLAM_DAMAGE
from game.rules.arena.terms import Cause, Fate, Guard, Harm, Part, Style
from game.rules.arena.turns import LASH_DAMAGE, EndTurn
from game.rules.arena.wounds import GRAVE_DAMAGE
from game.rules.dice import SeededDice
from tests.sketch import CONTENT, A, b, bout, holding, man, wounded

THIRD, QUARTER = Fraction(1, 3), Fraction(1, 4)
SAMPLES = 1500
SPIKES = SLAM_DAMAGE[Cause.HAZARD]


def test_a_sword_stroke_worked_out_by_hand():
    now = bout("Ab", A=man("sword"), b=man("parma", armour=1)).with_fighter(b, health=6)
    ahead = forecast(now, Attack(b, "sword"))
    odds = ahead.odds
    assert (ahead.ap, odds.chance) == (3, Fraction(3, 4))
    assert odds.damage == dict.fromkeys((3, 4, 5, 6), QUARTER)
    his = odds.on(b)
    assert odds.fighters.keys() == {b}
    assert his.mean_damage == Fraction(3, 4) * Fraction(9, 2)
    grave = QUARTER * sum(damage >= GRAVE_DAMAGE for damage in odds.damage)
    wounds = Fraction(3, 4) * Fraction(3 * WOUND_CHANCE_PER_PERCEPTION, 100)
    assert (his.wounds, his.maims, his.downs) == (wounds, his.wounds * grave, Fraction(3, 16))


def test_the_spread_includes_hits_that_do_nothing():
    odds = forecast(bout("Ab", b=man(armour=1)), Attack(b, "unarmed")).odds
    assert odds.damage == {0: 2 * THIRD, 1: THIRD}


def test_a_push_shows_the_metres_really_gone_and_where_he_lands():
    odds = forecast(bout("Ab..#"), Push(b)).odds
    assert odds.metres == {1: THIRD, 2: 2 * THIRD}
    assert odds.on(b).lands == {(2, 0): odds.chance * THIRD, (3, 0): odds.chance * 2 * THIRD}
    assert (odds.damage, odds.on(b).conditions["prone"]) == ({}, Fraction(7, 10) * THIRD)


def test_a_push_onto_a_hazard_forecasts_its_damage_with_the_misses_counted():
    his = forecast(bout("Ab.^").with_fighter(b, health=3), Push(b)).odds.on(b)
    burns = Fraction(7, 10) * 2 * THIRD
    assert (his.damage, his.damage_by) == ({SPIKES: burns}, {Cause.HAZARD: {SPIKES: burns}})
    assert his.slams == {Slam((3, 0), Cause.HAZARD, SPIKES): burns}
    assert (his.lands[3, 0], his.downs) == (burns, burns)


def test_the_actor_is_forecast_as_anyone_else_is():
    assert forecast(bout("A^^.b"), Move((3, 0))).odds.on(A).damage == {6: 1}
    idle = bout("A...b").with_fighter(A, bleeding=1, health=LASH_DAMAGE + 1)
    mine = forecast(idle, EndTurn()).odds.on(A)
    assert (mine.damage_by, mine.downs) == ({Cause.LASH: {LASH_DAMAGE: 1}, Cause.BLEEDING: {1: 1}}, 1)


def test_a_counter_blow_is_forecast_exactly_and_apart_from_the_blow_that_it_answers(countering):
    now = countering(bout("Ab", A=man("sword"), b=man("sword")).with_fighter(A, health=7), b)
    odds = forecast(now, Attack(b, "sword")).odds
    assert (odds.chance, odds.damage) == (Fraction(85, 100), dict.fromkeys((4, 5, 6, 7), QUARTER))
    assert [(it.blow.attacker, it.chance) for it in odds.counters] == [(b, Fraction(15, 100))]
    each = Fraction(15, 100) * Fraction(85, 100) * QUARTER
    assert (odds.on(A).damage, odds.on(A).downs) == (dict.fromkeys((4, 5, 6, 7), each), each)
    for who in A, b:
        assert_befalls(who, now, Attack(b, "sword"), odds)


def test_getting_clean_away_means_slipping_everyone():
    assert forecast(bout("bAc"), Disengage()).odds.chance == Fraction(9, 25)


def test_a_move_shows_each_free_attack_where_it_falls():
    ahead = forecast(bout("A....\n#=b=#", b=man("sword")), Move((4, 0)))
    (free,) = ahead.provokes
    assert (free.foe, free.at, free.odds.chance) == (b, (1, 0), Fraction(85, 100))
    assert (ahead.ap, ahead.odds.chance, ahead.then.actor.at) == (4, None, (4, 0))


def test_a_charges_odds_leave_out_the_free_attack_and_show_him_exposed():
    ahead = forecast(bout("A...b", A=man("sword"), b=man("spear")), Attack(b, "sword", Style.CHARGE))
    assert [(free.foe, free.at) for free in ahead.provokes] == [(b, (2, 0))]
    assert (ahead.odds.chance, ahead.odds.damage) == (Fraction(3, 4), dict.fromkeys((5, 6, 7, 8), QUARTER))
    assert (ahead.then.actor.at, ahead.then.actor.exposure, ahead.then.turn.ap) == ((3, 0), 25, 3)


@pytest.mark.parametrize("kind", CONTENT.types)
def test_every_legal_action_has_a_forecast_that_adds_up(kind):
    now = bout("bA...c\n.E^...", A=kind, b="murmillo", c="hoplomachus")
    now = wounded(now, A, Part.WEAPON_ARM).with_fighter(A, notched=kind == "sagittarius")
    for action in legal_actions(now):
        ahead = forecast(now, action)
        odds = ahead.odds
        assert ahead.then.turn.ap == 8 - ahead.ap
        assert all(sum(spread.values()) == 1 for spread in (odds.damage, odds.metres) if spread)
        if odds.blow and not isinstance(action, Grapple):
            assert odds.chance * 100 == sum(points for _, points in odds.blow.modifiers)


def sampled(now, action):
    dice = SeededDice(1)
    for _ in range(SAMPLES):
        events = resolve(now, action, dice)
        yield events, after(now, events)


def assert_agree(seen, expected):
    """Within four standard deviations, which leaves no slack for what is certain or impossible."""
    for what in seen.keys() | expected.keys():
        chance = expected.get(what, 0)
        assert abs(seen[what] - SAMPLES * chance) <= 4 * sqrt(SAMPLES * chance * (1 - chance)), what


def assert_befalls(who, before, action, odds):
    """The forecast against what became of the man himself."""
    was, seen, expected = before.fighters[who], Counter(), Counter()
    for events, then in sampled(before, action):
        now = then.fighters[who]
        seen["wounds"] += now.wounds != was.wounds
        seen["maims"] += any(harm is not Harm.WOUNDED for _, harm in now.wounds)
        seen["floors"] += now.prone and now.fighting
        seen["downs"] += now.fate is Fate.DOWN
        seen[now.at] += now.at != was.at and who != before.turn.fighter
        seen["staggers"] += now.staggered and now.fighting
        for event in (it for it in events if getattr(it, "fighter", None) == who):
            if isinstance(event, Slammed):
                seen[Slammed, event.into] += 1
            elif isinstance(event, Pushed | GaveGround) and event.path:
                seen[type(event), event.path[-1]] += 1
        if lost := sum(it.damage for it in events if isinstance(it, Hurt) and it.fighter == who):
            seen[lost] += 1
    his = odds.on(who)
    expected.update(
        wounds=his.wounds, maims=his.maims, floors=his.conditions.get("prone", 0), downs=his.downs
    )
    expected.update(his.lands | his.damage | {"staggers": his.conditions.get("staggered", 0)})
    expected.update({(Slammed, slam.into): share for slam, share in his.slams.items()})
    expected.update({(Pushed, tile): share for tile, share in his.shoved.items()})
    expected.update({(GaveGround, tile): share for tile, share in his.gives_ground.items()})
    assert_agree(seen, expected)


HOLD = holding(bout("Ab", A="pancratiast", b="murmillo"), A, b)
SWORDS = bout("Ab..", A=man("sword"), b=man("sword", "scutum"))
BOLD = Attack(b, "sword", Style.AGGRESSIVE)
BLOWS = {
    "basic": (bout("Ab", A="murmillo", b="thraex").with_fighter(b, health=6), Attack(b, "sword")),
    "aggressive": (bout("A.b", A="hoplomachus", b="malleator"), Attack(b, "spear", Style.AGGRESSIVE)),
    "restrained": (bout("Ab", A="malleator", b="veles"), Attack(b, "hammer", Style.RESTRAINED)),
    "targeted": (bout("Ab", A="gallus", b="thraex"), Attack(b, "axe", Style.TARGETED, Part.LEFT_LEG)),
    "charge": (bout("A...b", A="thraex", b="gallus"), Attack(b, "sword", Style.CHARGE)),
    "arrow": (bout("A...=...b", A="sagittarius").with_fighter(A, notched=True), Attack(b, "bow")),
    "javelin": (bout("A......b", A="veles", b="sicarius"), Attack(b, "javelin")),
    "expose": (bout("Ab", A="sicarius", b="murmillo"), Expose(b, "dagger")),
    "push to a wall": (bout("Ab..#"), Push(b)),
    "push to a hazard": (bout("Ab.^").with_fighter(b, health=3), Push(b)),
    "break": (wounded(HOLD, b, Part.LEFT_LEG), BreakBone(Part.LEFT_LEG)),
    "choke": (HOLD, Choke()),
    "gouge": (HOLD, Gouge()),
    "throw": (HOLD, Throw()),
    "throw onto a hazard": (holding(bout("^Ab"), A, b), Throw((0, 0))),
    "rear": (SWORDS.with_fighter(b, facing=(1, 0), guard=Guard.PARRY), Attack(b, "sword")),
    "drive to a hazard": (bout("Ab^", A=man("sword")).with_fighter(b, health=12), BOLD),
    "drive or step back": (SWORDS.with_fighter(b, guard=Guard.GIVE_GROUND), BOLD),
}


@pytest.mark.parametrize(("now", "action"), BLOWS.values(), ids=BLOWS)
def test_sampled_blows_agree_with_the_forecast(now, action):
    assert_befalls(b, now, action, forecast(now, action).odds)


def test_sampled_ripostes_agree_with_the_forecast():
    now, attack = SWORDS.with_fighter(b, guard=Guard.PARRY), Attack(b, "sword")
    odds = forecast(now, attack).odds
    assert [counter.chance for counter in odds.counters] == [1 - odds.chance]
    assert_befalls(A, now, attack, odds)


def test_sampled_free_attacks_agree_with_the_forecast():
    now, move = bout(".Ab", b="malleator"), Move((0, 0))
    (free,) = forecast(now, move).provokes
    assert_befalls(A, now, move, free.odds)


@pytest.mark.parametrize(
    ("now", "action", "succeeded"),
    [
        (bout("Ab", A="pancratiast", b="thraex"), Grapple(b), lambda then: then.actor.grappling),
        (bout("A..b", A="retiarius"), Attack(b, "net"), lambda then: then.fighters[b].helpless),
        (bout("bAc", A="thraex", b="sagittarius"), Disengage(), lambda then: not then.threats),
    ],
    ids=["grapple", "net", "disengage"],
)
def test_sampled_checks_agree_with_the_forecast(now, action, succeeded):
    chance = forecast(now, action).odds.chance
    assert_agree(
        Counter(succeeded(then) for _, then in sampled(now, action)), {True: chance, False: 1 - chance}
    )


def test_the_blow_forecast_is_the_blow_struck():
    now, action = BLOWS["charge"]
    (struck,) = [event for event in resolve(now, action, SeededDice(1)) if isinstance(event, Struck)]
    assert struck.blow == forecast(now, action).odds.blow
    assert struck.landing.to_hit.need == 80 + 10 + 5 - 10 - 10
