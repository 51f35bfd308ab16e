"""The forecast's rows for one blow: how its chance adds up, and all that may come of it."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.theme import DIM, GOLD, GREEN, RED, TEXT
from game.grid.facing import Arc
from game.narration.arena.descriptions import preview_wound
from game.narration.arena.tooltips import COMMANDS, REASONS, TERMS
from game.narration.arena.wording import damage_sum, percent, reason_name, signed, span
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import CONDITIONS
from game.rules.arena.forecast import Odds, Provoked
from game.rules.arena.terms import Purpose, Reason
from game.rules.arena.traits.conditions import Prone
from game.screens.duel.click_plans import Plan
from game.screens.duel.forecast.panel import (
    Row,
    as_sum,
    chance_row,
    heading_row,
    line,
    note,
    spread_row,
    term_row,
)
from game.screens.duel.forecast.position_rows import obstacle_name
from game.tip import Tip


def _range(spread: dict[int, Fraction]) -> str:
    return span(min(spread), max(spread))


def _sums(bout: Bout, blow: Blow | None) -> list[str]:
    return (
        [f"{reason_name(bout, blow, it)}: {signed(points)}" for it, points in blow.modifiers] if blow else []
    )


def free_attack_rows(plan: Plan, attack: Provoked) -> Iterator[Row]:
    bout, odds = plan.bout, attack.odds
    foe, chance, mine = bout.fighters[attack.foe].name, odds.chance or Fraction(0), odds.on(odds.target)
    blow, force = odds.blow, odds.blow and odds.blow.force
    damage = [f"Damage: {damage_sum(force, blow.style, arc=blow.arc, free=True)}"] if blow and force else []
    tip = Tip(f"Free attack by {foe}", "\n".join((TERMS["free attack"].text, *_sums(bout, blow), *damage)))
    yield line(f"Free attack: {foe}", f"{percent(chance)}, {_range(odds.damage)}", RED, tip)
    # The sums of a blow of his own need the room.
    if force and not plan.action and len(plan.provokes) == 1:
        yield as_sum(line("of which bonus damage", signed(force.bonus), DIM, tip))
    if mine.stops and len(plan.provokes) == 1:
        yield line("It wounds and stops you", percent(mine.stops), RED, tip)
    if mine.downs:
        yield line("It downs you", percent(mine.downs), RED, TERMS["knockout"])
    yield from _counters(bout, odds)


def _modifier_rows(bout: Bout, blow: Blow) -> Iterator[Row]:
    for reason, points in blow.modifiers:
        name = reason_name(bout, blow, reason)
        helps = (points > 0) == (blow.attacker == bout.turn.fighter)
        value, colour = (
            (str(points), TEXT) if reason == Reason.BASE else (signed(points), GREEN if helps else RED)
        )
        # A reason with no points tells why another is missing.
        yield term_row(name, value if points else "", colour, Tip(name, REASONS[reason]))


def headline_row(odds: Odds, caption: str) -> Row:
    """The chance, and beside it the damage or the metres."""
    spread = odds.damage or odds.metres
    amount = (_range(spread), "damage" if odds.damage else "metres") if spread else ()
    return chance_row(odds.chance or Fraction(0), caption, *amount)


def backlash_rows(bout: Bout, odds: Odds) -> Iterator[Row]:
    """What the action itself may bring on the man who takes it."""
    yield from _counters(bout, odds)
    if (me := bout.turn.fighter) in odds.fighters and me != odds.target:
        yield from _effects(bout, odds, me)


def outcome_rows(bout: Bout, odds: Odds) -> Iterator[Row]:
    """What it may do to its target, and then to any third man."""
    others = [who for who in odds.fighters if who not in (odds.target, bout.turn.fighter)]
    for who in others if odds.target is None else (odds.target, *others):
        yield from _effects(bout, odds, who)


def sum_rows(bout: Bout, odds: Odds) -> Iterator[Row]:
    """How the chance and the damage add up."""
    if blow := odds.blow:
        yield heading_row("The sums")
        yield from _modifier_rows(bout, blow)
    if odds.target is None or not (spread := odds.damage or odds.metres):
        return
    sums = f"{damage_sum(blow.force, blow.style, arc=blow.arc)}. " if blow and blow.force else ""
    name, unit, meaning = (
        ("Damage", "", TERMS["damage"].text) if odds.damage else ("Pushed", " m", COMMANDS["push"].text)
    )
    yield line(name, _range(spread) + unit, GOLD, Tip(name, sums + meaning), ruled=True)
    if odds.damage and blow and blow.force and blow.force.bonus:
        source, tip = (
            ("of which from your training", Tip(name, sums))
            if blow.arc is Arc.FRONT
            else ("of which from the flank", TERMS["flank"])
        )
        yield line(source, signed(blow.force.bonus), GREEN, tip)
    if len(spread) > 1:
        yield spread_row(spread, bout.fighters[odds.target].health if odds.damage else 99)


def _counters(bout: Bout, odds: Odds) -> Iterator[Row]:
    for counter in odds.counters:
        blow, mine = counter.blow, counter.blow.attacker == bout.turn.fighter
        name, he = bout.fighters[blow.attacker].name, blow.attacker == odds.target
        if blow.purpose is Purpose.RIPOSTE:
            text = "You riposte" if mine else "He ripostes" if he else f"{name} ripostes"
        elif mine:
            text = "You strike back at once"
        else:
            text = "He strikes back at once" if he else f"{name} strikes back at once"
        kind, about = TERMS["riposte" if blow.purpose is Purpose.RIPOSTE else "counter-blow"]
        meaning = "\n".join((f"{about} It then hits at {blow.chance}%.", *_sums(bout, blow)))
        yield line(text, percent(counter.chance), GREEN if mine else RED, Tip(kind, meaning))


def _effects(bout: Bout, odds: Odds, who: int) -> Iterator[Row]:
    effects, man, mine = odds.on(who), bout.fighters[who], who == bout.turn.fighter
    colour = RED if mine else TEXT

    def said(you: str, him: str, other: str, figure: str = "") -> str:
        return (you if mine else him if who == odds.target else other).format(name=man.name, n=figure)

    for cause, spread in effects.damage_by.items():
        chance = percent(sum(spread.values()))
        if who != odds.target and all(slam.cause is not cause for slam in effects.slams):
            text = said("Hurts you for {n}", "Hurts him for {n}", "Hurts {name} for {n}", _range(spread))
            yield line(text, chance, colour, TERMS["harm"])
    if who == odds.target:
        yield from _displacement(bout, odds, who)
    if effects.wounds:
        certain = f"{preview_wound(man, *effects.parts)} " if len(effects.parts) == 1 else ""
        text = said("Wounds you", "Wounds him", "Wounds {name}")
        if effects.stops:
            text = said("Wounds and stops you", "Wounds and stops him", "Wounds and stops {name}")
        yield line(text, percent(effects.wounds), colour, Tip("Wound", certain + TERMS["wound"].text))
    for ap, share in effects.winded.items():
        text = said("Winds you: {n} AP", "Winds him: {n} AP", "Winds {name}: {n} AP", signed(-ap))
        yield line(text, percent(share), colour, TERMS["winded"])
    for name, share in effects.conditions.items():
        if (words := CONDITIONS[name].inflicted) and not (name == Prone.name and effects.slams):
            yield line(said(*words), percent(share), colour, TERMS[name])
    if effects.downs or (odds.damage and who == odds.target):
        text = said("Downs you", "Downs him", "Downs {name}")
        yield line(text, percent(effects.downs), RED if effects.downs else DIM, TERMS["knockout"])


def _displacement(bout: Bout, odds: Odds, who: int) -> Iterator[Row]:
    """Where a blow sends its target, and what becomes of his guard."""
    effects, blow = odds.on(who), odds.blow
    if effects.shoved and blow and not odds.metres:
        yield line("Drives him back", percent(sum(effects.shoved.values())), TEXT, TERMS["drive"])
    for slam, share in effects.slams.items():
        into = obstacle_name(bout, slam, bare=True)
        yield line(f"Slam: {into}, {slam.damage} and a fall", percent(share), GOLD, TERMS["slam"])
    if effects.gives_ground:
        chance = percent(sum(effects.gives_ground.values()))
        yield line("He gives ground", chance, RED, TERMS["giving ground"])
    if blow and blow.arc is not Arc.FRONT and bout.fighters[who].guard:
        yield note("Hit or miss, it breaks his guard.", GREEN, TERMS["flank"])
