"""What one man can do to another without taking a step, and the best ways to spend AP on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.kit import taking
from game.ai.arena.pairing import FOE, MAN, Pairing, shots
from game.ai.arena.race import Race
from game.ai.arena.toll import Toll
from game.ai.arena.worth import Effect, blow_effects, effect_of, punch, stake, winding, worth
from game.rules.arena.action import Action, Scene
from game.rules.arena.attacks import Attack, Expose, arms, styles_of
from game.rules.arena.blow import STYLES, weigh
from game.rules.arena.bout import Bout, Lying
from game.rules.arena.equipment import PickUp
from game.rules.arena.gear import Weapon
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, Throw
from game.rules.arena.strikes import exposure_styles, swung_weapon
from game.rules.arena.terms import LIMBS, Part, Style
from game.rules.arena.turns import TURN_AP
from game.rules.dice import Dice, outcomes

RELOAD_AP = 1
"""To notch the next arrow, or draw the next javelin."""
NET_WORTH = 2.0
"""A netted man is easier to hit, and makes no free attack."""
CHINK_BLOWS, USUAL_HEALTH = 1.5, 16
"""How often he expects to use a chink, and the health of the man when he does."""


class Stroke(NamedTuple):
    action: Action
    ap: int
    chance: float
    effects: tuple[Effect, ...]
    styles: frozenset[Style] = frozenset()
    missile: Weapon | None = None
    opens: bool = False
    """It is made once, and before the others, which it helps."""
    reserve: int = 0
    """The AP that he must have left to follow it up, if it works."""


class Volley(NamedTuple):
    """Strokes at one foe, one after another."""

    worth: float = 0.0
    ap: int = 0
    styles: frozenset[Style] = frozenset()
    shoots: bool = False
    first: Action | None = None
    standing: float = 1.0
    """The chance that the foe is still in the fight afterwards."""


def aimed(action: Action, target: int) -> Action:
    """An action of a pairing's own bout, turned on a real foe."""
    return replace(action, target=target) if isinstance(action, Attack | Expose | Grapple) else action


@lru_cache(maxsize=16384)
def volleys(pairing: Pairing, health: int, race: Race | None = None) -> tuple[Volley, ...]:
    """For each exposure that he might be left with, the best volley at each price. Cheapest first."""
    fresh = Toll(race.stake if race else stake, {(health, 1.0): 1.0})
    strokes, whole = _shortlist(_strokes(pairing), fresh), fresh.worth
    found: list[Volley] = []

    def extend(so_far: Volley, toll: Toll, spent: int, start: int, loosed: tuple[Weapon, ...]) -> None:
        for index, stroke in enumerate(strokes[start:], start):
            again = loosed.count(stroke.missile) if stroke.missile else 0
            ap = spent + max(1, stroke.ap) + RELOAD_AP * (again > 0)
            needed = max(so_far.ap, ap + stroke.reserve)
            if needed > TURN_AP or (stroke.missile and again >= shots(pairing.man, stroke.missile)):
                continue
            then = toll.after(stroke.chance, stroke.effects)
            shoots = so_far.shoots or stroke.missile is not None
            styles, first = so_far.styles | stroke.styles, so_far.first or stroke.action
            found.append(Volley(whole - then.worth, needed, styles, shoots, first, then.standing))
            thrown = (*loosed, stroke.missile) if stroke.missile else loosed
            extend(found[-1], then, ap, index + stroke.opens, thrown)

    extend(Volley(), fresh, 0, 0, ())
    best: dict[tuple[frozenset[Style], bool], float] = {}
    kept = []
    for volley in sorted(found, key=lambda it: (it.ap, -it.worth)):
        if volley.worth > best.get((volley.styles, volley.shoots), -1):
            best[volley.styles, volley.shoots] = volley.worth
            kept.append(volley)
    return tuple(kept)


def _shortlist(strokes: tuple[Stroke, ...], fresh: Toll) -> list[Stroke]:
    """Without any stroke that a like one beats for no more AP, in the order that he would make them."""
    cheapest: dict[object, int] = {}
    kept = []
    for stroke in sorted(strokes, key=lambda it: (not it.opens, fresh.after(it.chance, it.effects).worth)):
        kind = stroke.styles, stroke.missile, stroke.opens, stroke.reserve
        if stroke.ap < cheapest.get(kind, TURN_AP + 1):
            cheapest[kind] = stroke.ap
            kept.append(stroke)
    return kept


@lru_cache(maxsize=4096)
def _strokes(pairing: Pairing) -> tuple[Stroke, ...]:
    return tuple(_each_stroke(pairing, pairing.bout()))


def _each_stroke(pairing: Pairing, bout: Bout) -> Iterator[Stroke]:
    ready = [weapon for item, weapon in arms(bout).items() if Attack(FOE, item).refusal(bout) is None]
    armed = any(weapon != bout.unarmed and not weapon.missile for weapon in ready)
    for weapon in ready:
        # With something better to swing, a fist is only a use for spare AP.
        styles = (Style.BASIC,) if armed and weapon == bout.unarmed else styles_of(weapon)
        yield from _attacks(pairing, bout, weapon, styles)
        if pairing.anatomy and not weapon.missile and Style.TARGETED in styles:
            yield from _disarming(pairing, bout, weapon)
        if weapon.handling.exposes and Expose(FOE, weapon.name).refusal(bout) is None:
            yield _exposing(pairing, bout, weapon)
    works = (*map(BreakBone, LIMBS), Choke(), Gouge(), Throw()) if pairing.foe.held_by is not None else ()
    for action in (Grapple(FOE), *works):
        if action.refusal(bout) is None:
            effects = tuple(effect_of(pairing, then, chance) for then, chance in sequels(bout, action))
            yield Stroke(action, action.cost, 1, effects, opens=isinstance(action, Grapple))
            if pairing.anatomy and isinstance(action, BreakBone | Choke):
                yield _twice(pairing, bout, action)


def _twice(pairing: Pairing, bout: Bout, work: Action) -> Stroke:
    """Work that builds on itself, as when a bone once cracked is broken."""
    effects = tuple(
        effect_of(pairing, last, chance * again)
        for then, chance in sequels(bout, work)
        for last, again in ([(then, 1.0)] if work.refusal(then) else sequels(then, work))
    )
    return Stroke(work, 2 * work.cost, 1, effects)


def _attacks(pairing: Pairing, bout: Bout, weapon: Weapon, styles: tuple[Style, ...]) -> Iterator[Stroke]:
    foe, missile = pairing.foe, weapon if weapon.missile else None
    parts = foe.stats.open_parts
    for style in styles:
        if style is Style.CHARGE:
            continue
        for part in parts if style is Style.TARGETED else [None]:
            if not weapon.damaging:
                chance = weigh(bout, MAN, FOE, weapon, style).chance / 100
                netted = effect_of(pairing, bout.with_fighter(FOE, net=weapon))
                effects: tuple[Effect, ...] = (netted._replace(delay=netted.delay + NET_WORTH),)
            else:
                chance, effects = _blow(pairing, bout, weapon, style, part)
            attack = Attack(FOE, weapon.name, style, part)
            yield Stroke(
                attack, attack.ap(bout), chance, effects, exposure_styles(style), missile, not weapon.damaging
            )


def _disarming(pairing: Pairing, bout: Bout, weapon: Weapon) -> Iterator[Stroke]:
    """A blow at the hand, with AP kept to snatch up what falls from it."""
    prize, attack = pairing.foe.main, Attack(FOE, weapon.name, Style.TARGETED, Part.HAND)
    if pairing.metres > 1 or not isinstance(prize, Weapon) or attack.refusal(bout):
        return
    at = bout.fighters[FOE].at
    ways = taking(replace(bout, sand=(Lying(at, prize),)), PickUp(prize.name, at))
    # If he must drop a weapon of his own to take it, the foe will have that one.
    costs = [TURN_AP - then.turn.ap for _, then in ways if not then.sand]
    if costs:
        blow, forgone = (
            weigh(bout, MAN, FOE, weapon, attack.style, attack.part),
            punch(pairing) * min(costs) / TURN_AP,
        )
        effects = tuple(
            effect._replace(delay=effect.delay - forgone * (effect.damage > 0))
            for effect in blow_effects(pairing, blow, weapon, snatch=True)
        )
        yield Stroke(attack, attack.ap(bout), blow.chance / 100, effects, opens=True, reserve=min(costs))


def _exposing(pairing: Pairing, bout: Bout, weapon: Weapon) -> Stroke:
    """A chink is worth what a blow at it would gain over plain blows for the same AP."""
    opened = replace(pairing, foe=replace(pairing.foe, chink=True))
    plain_blows = (weapon.ap + STYLES[Style.TARGETED].ap) / max(1, weapon.ap)
    edge = swing(opened, USUAL_HEALTH, weapon, Style.TARGETED, Part.CHINK)
    edge -= plain_blows * swing(pairing, USUAL_HEALTH, weapon)
    chance, effects = _blow(pairing, bout, weapon)
    effects = tuple(effect._replace(delay=effect.delay + CHINK_BLOWS * max(0, edge)) for effect in effects)
    return Stroke(Expose(FOE, weapon.name), Expose.cost, chance, effects, opens=True)


def _blow(
    pairing: Pairing, bout: Bout, weapon: Weapon, style: Style = Style.BASIC, part: Part | None = None
) -> tuple[float, tuple[Effect, ...]]:
    blow = weigh(bout, MAN, FOE, weapon, style, part)
    effects = blow_effects(pairing, blow, weapon)
    if style is Style.CHARGE:
        effects = tuple(it._replace(delay=it.delay + winding(pairing)) for it in effects)
    return blow.chance / 100, effects


def sequels(bout: Bout, action: Action) -> Iterable[tuple[Bout, float]]:
    """Every bout that the action can lead to, with its chance."""

    def play(dice: Dice) -> Bout:
        scene = Scene(bout, dice)
        action.perform(scene)
        return scene.bout

    merged: dict[Bout, float] = defaultdict(float)
    for then, chance in outcomes(play):
        merged[then] += float(chance)
    return merged.items()


@lru_cache(maxsize=8192)
def swing(
    pairing: Pairing, health: int, weapon: Weapon, style: Style = Style.BASIC, part: Part | None = None
) -> float:
    """The worth of one blow."""
    chance, effects = _blow(pairing, pairing.bout(), weapon, style, part)
    return chance * worth(effects, health)


@lru_cache(maxsize=8192)
def free_swing(pairing: Pairing, health: int) -> float:
    """The worth of his free attack, made from as far as he threatens."""
    if not pairing.man.threat:
        return 0.0
    return swing(pairing, health, swung_weapon(pairing.bout(), MAN, pairing.man.threat))
