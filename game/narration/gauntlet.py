"""What each reward does to a man, and how a run ended."""

from collections.abc import Iterator

from game.narration.arena.descriptions import describe_item
from game.narration.arena.tooltips import ATTRIBUTES
from game.narration.arena.wording import signed
from game.narration.english import counted, listed, sentence
from game.rules.arena.appeals import SecondWind
from game.rules.arena.blow import TO_HIT_PER_POINT, WOUND_CHANCE_PER_PERCEPTION
from game.rules.arena.fighter import BELT_PLACES, Fighter
from game.rules.arena.terms import Harm
from game.rules.arena.trait import created
from game.rules.gauntlet.rewards import SURGEON, Reward
from game.rules.gauntlet.run import Foe, Run

Effect = tuple[str, str, bool]
"""What changes, what comes of that, and whether he is the better for it."""

_TAKEN = "{less} damage from each blow."
_WORTH = (
    "{more} damage, except with a bow.",
    "{aim} to hit in melee, and {dodge} to hit him.",
    "{aim} to hit with a missile, and {wound} to wound.",
    _TAKEN,
    _TAKEN,
)


def billing(foe: Foe) -> str:
    return f"{foe.man.name} {foe.epithet}"


def effects(reward: Reward, before: Fighter, after: Fighter) -> Iterator[Effect]:
    """`before` and `after` are the man without it and with it."""
    if reward.kind == SURGEON:
        yield from _mending(before, after)
    if weapon := reward.weapon:
        yield "In hand:", describe_item(weapon), True
        if before.main:
            yield "", f"His {before.main.name} goes to his belt.", True
        if before.main and len(before.belt) == BELT_PLACES:
            yield "", f"His {before.belt[-1].name} is left behind.", False
    names = *(it.title for it in ATTRIBUTES), "Armour"
    figures = zip(
        names, (*before.attributes, before.armour), (*after.attributes, after.armour), _WORTH, strict=True
    )
    for name, old, new, worth in sorted(figures, key=lambda it: it[1] - it[2]):
        if gain := new - old:
            aim, wound = gain * TO_HIT_PER_POINT, gain * WOUND_CHANCE_PER_PERCEPTION
            blanks = {"more": gain, "less": -gain, "aim": aim, "dodge": -aim, "wound": wound}
            yield (
                f"{name} {old} → {new}:",
                worth.format_map({k: signed(it) for k, it in blanks.items()}),
                gain > 0,
            )
    for trait in created(after.traits):
        if trait.name in dict(reward.traits):
            yield "", sentence(trait.description), True
    if reward.favour:
        worth = f"he begins every bout with it. A second wind costs {SecondWind.price}."
        yield f"Favour {before.favour} → {after.favour}:", worth, True
    if reward.health:
        now = f"He would have {after.health} now." * (after.health < after.full_health)
        yield f"Full health {before.full_health} → {after.full_health}.", now, reward.health > 0


def _mending(before: Fighter, after: Fighter) -> Iterator[Effect]:
    if before.health < after.health:
        yield f"Health {before.health} → {after.health}.", "", True
    if mended := [part for part, _ in before.wounds if not after.wounded(part)]:
        yield "Mends:", f"{listed(mended)}.", True
    if lost := [part for part, harm in after.wounds if harm is Harm.SEVERED]:
        yield "Past mending:", f"{listed(lost)}.", False
    if before == after:
        yield "", "There is nothing for him to mend.", False


def standing(run: Run) -> str:
    if run.freed:
        return "Won the wooden sword"
    return f"Lost to {billing(run.stop.foe)}" if run.finished else f"Faces {billing(run.stop.foe)}"


def last_words(run: Run) -> str:
    """His epitaph, or what is said as he is freed."""
    foe, wins, left = billing(run.stop.foe), run.wins, len(run.road) - run.wins
    if run.freed:
        first = f"He beat all {wins}, and {foe} last. He takes a sword of wood, and need never hold another."
    elif not run.outcomes[-1].fell:
        first = f"He outlasted {foe}, but not the crowd’s patience. He died many years later, of oysters."
    elif not wins:
        return f"He met {foe}, who was as surprised as anyone. May the earth lie lightly on him."
    elif left == 1:
        first = f"He beat {wins}, and had seen the wooden sword on its cushion. {foe} stood in front of it."
    elif wins < left:
        first = f"He won {counted(wins, 'bout')}, and showed promise. {foe} did not wait to see it kept."
    else:
        first = f"He beat {wins} men, and the crowd had learnt his name. {foe} has taught it another."
    spared = sum(it.won and it.spared_foe for it in run.outcomes)
    mercy = {0: "Nobody whom he beat lived to speak of it.", 1: "One man lay at his feet and lived."}
    return f"{first} {mercy.get(spared, f'Of those who lay at his feet, {spared} lived.')}"
