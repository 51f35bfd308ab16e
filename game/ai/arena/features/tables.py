"""What one man's blows can do to another. Each answer comes from the rules, and is kept for the bout."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.arena.branches import branches
from game.grid.terrain import Grid
from game.rules.arena.action import rooted
from game.rules.arena.attacks import Attack, Push, styles_of
from game.rules.arena.blow import STYLES, Force, weigh
from game.rules.arena.bout import Bout, Turn
from game.rules.arena.equipment import Notch, cannot_take
from game.rules.arena.fighter import HEALTH, Fighter
from game.rules.arena.footwork import Disengage
from game.rules.arena.gear import Item, Weapon
from game.rules.arena.terms import Part, Purpose, Style
from game.rules.arena.turns import TURN_AP

FURTHEST = 30
_GRAIN = 0.05
_OPEN = Grid(("." * (FURTHEST + 1),))
_BEHIND_COVER = Grid((".=" + "." * (FURTHEST - 1),))
_PLAIN_STYLES = Style.BASIC, Style.AGGRESSIVE, Style.RESTRAINED


class Strike(NamedTuple):
    ap: int
    hit: float
    spread: tuple[int, ...]
    """The damage for each face of the die."""
    mean: float
    """Misses included."""

    def at_least(self, damage: int) -> float:
        return self.hit * sum(it >= damage for it in self.spread) / len(self.spread)


class Kick(NamedTuple):
    chance: float
    metres: float
    """On average, misses included."""


class Combo:
    """The best that some AP can buy from a choice of strikes. With `then`, these are only for the first."""

    def __init__(self, strikes: tuple[Strike, ...], then: "Combo | None" = None) -> None:
        self.basic, self._then = strikes[0], then or self
        self._strikes = [it for it in strikes if it.mean]
        rates = [max(it.spread) / it.ap for it in self._strikes]
        self.fastest: float = max([*rates, then.fastest if then else 0.0])
        """The most damage for each AP."""
        self._kills: dict[tuple[int, int], float] = {}
        self.damage: list[float] = [0.0]
        """By AP."""
        for ap in range(1, TURN_AP + 2):
            buys = [it.mean + self._then.damage[ap - it.ap] for it in self._strikes if it.ap <= ap]
            self.damage.append(max(buys, default=0.0))

    def kills(self, ap: int, health: int) -> float:
        if health > self.fastest * ap:
            return 0.0
        if (ap, health) not in self._kills:
            tries = [self._kills_by(it, ap - it.ap, health) for it in self._strikes if it.ap <= ap]
            self._kills[ap, health] = max(tries, default=0.0)
        return self._kills[ap, health]

    def _kills_by(self, first: Strike, ap: int, health: int) -> float:
        kills = self._then.kills
        after = sum([1.0 if damage >= health else kills(ap, health - damage) for damage in first.spread])
        return first.hit * after / len(first.spread) + (1 - first.hit) * kills(ap, health)


class Profile:
    """A man without what has no bearing on a blow: his name, place, health and so on.

    There is one of each in a set of tables, so that looking it up is quick.
    """

    def __init__(self, man: Fighter, unarmed: Weapon, profile: Callable[[Fighter], "Profile"]) -> None:
        self.man, self._unarmed, self._profile = man, unarmed, profile
        self.threat = man.threat

    @cached_property
    def _staged(self) -> Bout:
        return staged(self.man, self.man, self._unarmed)

    @cached_property
    def rooted(self) -> bool:
        return rooted(self._staged) is not None

    @cached_property
    def _recovery(self) -> Bout:
        bout = self._staged
        for remedy in (condition.remedy for condition in self.man.stats.conditions):
            if remedy and not remedy.refusal(bout):
                bout = max((outcomes := branches(bout, remedy, _GRAIN)), key=outcomes.__getitem__)
        return bout

    @cached_property
    def recovered(self) -> "Profile":
        """As he will be when he strikes: up and out of any net, if he can be."""
        return self._profile(replace(self._recovery.actor, exposure=0, guard=None, staggered=False))

    @cached_property
    def unguarded(self) -> "Profile":
        return self._profile(replace(self.man, guard=None))

    @cached_property
    def recovery_ap(self) -> int:
        return TURN_AP - self._recovery.turn.ap

    @cached_property
    def steady(self) -> "Profile":
        """As he will be for most of the bout: recovered, and in no hold."""
        return self._profile(replace(self.man, holding=None, held_by=None, chokes=0, notched=False)).recovered

    @cached_property
    def unhurt(self) -> "Profile":
        return self._profile(replace(self.steady.man, wounds=(), chink=False, prone=False))

    @cached_property
    def in_hand(self) -> list[Weapon]:
        """What he can swing at once. Fists count when there is nothing else."""
        swung = (it for it in self.man.weapons if not it.missile)
        return [it for it in swung if not Attack(1, it.name).obstacle(self._staged)] or [self._unarmed]

    @cached_property
    def on_belt(self) -> list[Weapon]:
        return [it for it in self.man.belt if isinstance(it, Weapon) and not it.missile and self.can_use(it)]

    @cached_property
    def missiles(self) -> list[Weapon]:
        """In hand first."""
        carried = (it for it in (*self.man.weapons, *self.man.belt) if isinstance(it, Weapon))
        return [it for it in carried if it.missile and it.arrows != 0 and self.can_use(it)]

    def is_loaded(self, missile: Weapon) -> bool:
        return self.man.notched if missile.bow else missile in self.man.weapons

    def can_use(self, item: Item) -> bool:
        return not cannot_take(replace(self.man, main=None, off=None), item)


def staged(man: Fighter, foe: Fighter, unarmed: Weapon, metres: int = 1, cover: bool = False) -> Bout:
    """The two alone on the sand, at the start of the first one's turn."""
    fighters = _placed(man, 0, 0), _placed(foe, 1, min(metres, FURTHEST))
    return Bout(_BEHIND_COVER if cover else _OPEN, unarmed, fighters, (0, 1), 1, Turn(0, TURN_AP))


def _placed(man: Fighter, who: int, column: int) -> Fighter:
    if man.grappling:
        holding, held_by = (None if it is None else 1 - who for it in (man.holding, man.held_by))
        man = replace(man, holding=holding, held_by=held_by)
    return man.changed({"side": who + 1, "at": (column, 0)})


class Tables:
    def __init__(self, unarmed: Weapon) -> None:
        self._unarmed = unarmed
        self._profiles: dict[Fighter, Profile] = {}
        self._strike = cache(_strike)
        self._combo = cache(Combo)
        self.combo = cache(self._weigh_combo)
        self.strike = cache(self._weigh_strike)
        self.flank, self.charge = cache(self._weigh_flank), cache(self._weigh_charge)
        self.drive, self.shove = cache(self._weigh_drive), cache(self._weigh_shove)
        self.free_attack = cache(self._weigh_free_attack)
        self.backlash = cache(self._try_backlash)
        self.push = cache(self._try_push)
        self.slip = cache(self._try_slip)

    def profile(self, man: Fighter) -> Profile:
        bare = replace(
            man,
            name="",
            side=1,
            at=(0, 0),
            health=HEALTH,
            bleeding=0,
            dazed=0,
            favour=0,
            facing=None,
            styles=frozenset(),
            main=_with_one_arrow(man.main),
        )
        if (profile := self._profiles.get(bare)) is None:
            profile = self._profiles[bare] = Profile(bare, self._unarmed, self.profile)
        return profile

    def _weigh_combo(
        self, man: Profile, foe: Profile, weapon: Weapon, metres: int = 1, cover: bool = False
    ) -> Combo:
        """A missile's price includes readying the next."""
        bout = staged(man.man, foe.man, self._unarmed, metres, cover)
        strikes = [self._weigh(bout, weapon, style) for style in _PLAIN_STYLES]
        if foe.man.chink and Style.TARGETED in styles_of(weapon):
            strikes.append(self._weigh(bout, weapon, Style.TARGETED, Part.CHINK))
        return self._combo(tuple(strikes))

    def _weigh_strike(
        self, man: Profile, foe: Profile, weapon: Weapon, style: Style, part: Part | None, flank: bool = False
    ) -> Strike:
        target = foe.man.changed({"facing": (0, 1)}) if flank else foe.man
        return self._weigh(staged(man.man, target, self._unarmed), weapon, style, part)

    def _weigh_flank(self, man: Profile, foe: Profile, weapon: Weapon) -> Combo:
        strikes = [self.strike(man, foe, weapon, style, None, True) for style in _PLAIN_STYLES]
        return self._opener(man, foe, weapon, *strikes)

    def _weigh_charge(self, man: Profile, foe: Profile, weapon: Weapon) -> Combo:
        return self._opener(man, foe, weapon, self.strike(man, foe, weapon, Style.CHARGE, None))

    def _weigh_drive(self, man: Profile, foe: Profile, weapon: Weapon, slam: int, flank: bool) -> Combo:
        ap, hit, spread, mean = self.strike(man, foe, weapon, Style.AGGRESSIVE, None, flank)
        first = Strike(ap, hit, tuple([it + slam for it in spread]), mean + hit * slam)
        return self._opener(man, foe, weapon, first)

    def _opener(self, man: Profile, foe: Profile, weapon: Weapon, *strikes: Strike) -> Combo:
        """After one of these the foe has turned, and lost his guard."""
        return self._combo(strikes, self.combo(man, foe.unguarded, weapon))

    def _weigh_shove(self, man: Profile, foe: Profile, slam: int) -> Combo:
        hit = self.push(man.unhurt, foe.unhurt).chance
        return self._combo((Strike(Push.cost, hit, (slam,), hit * slam),))

    def _weigh_free_attack(self, man: Profile, foe: Profile) -> float:
        """Its mean damage."""
        bout = staged(man.man, foe.unguarded.man, self._unarmed)
        blow = weigh(bout, 0, 1, man.in_hand[0], purpose=Purpose.FREE)
        return self._strike(1, blow.chance, blow.force).mean

    def _weigh(self, bout: Bout, weapon: Weapon, style: Style, part: Part | None = None) -> Strike:
        blow = weigh(bout, 0, 1, weapon, style, part)
        ap = weapon.ap + STYLES[style].ap + Notch.cost * weapon.missile
        return self._strike(ap, blow.chance, blow.force)

    def _try_backlash(self, man: Profile, foe: Profile, weapon: Weapon) -> float:
        """The health that one basic attack costs the man who makes it."""
        bout = staged(replace(man.man, main=weapon, off=None), foe.man, self._unarmed)
        attack = Attack(1, weapon.name)
        if attack.refusal(bout):
            return 0.0
        after = branches(bout, attack, _GRAIN)
        return sum(chance * (HEALTH - then.fighters[0].health) for then, chance in after.items())

    def _try_push(self, man: Profile, foe: Profile) -> Kick:
        after = branches(staged(man.man, foe.man, self._unarmed), Push(1), _GRAIN)
        moved = [(chance, then.fighters[1].at[0] - 1) for then, chance in after.items()]
        return Kick(sum(chance for chance, metres in moved if metres), sum(a * b for a, b in moved))

    def _try_slip(self, man: Profile, foe: Profile) -> float:
        """The chance that he disengages."""
        after = branches(staged(man.man, foe.man, self._unarmed), Disengage(), _GRAIN)
        return sum(chance for then, chance in after.items() if then.turn.passed)


def _strike(ap: int, chance: int, force: Force | None) -> Strike:
    spread = tuple(map(force.past_defence, range(force.low, force.high + 1))) if force else (0,)
    return Strike(ap, chance / 100, spread, chance / 100 * sum(spread) / len(spread))


def _with_one_arrow(item: Item | None) -> Item | None:
    return replace(item, arrows=1) if isinstance(item, Weapon) and item.arrows else item
