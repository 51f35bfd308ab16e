"""The battle as a whole: a line or a few for each event.

A contingent's name may be one or many ("The Sacred Band", "Thebans"), so it is followed only by verbs
that suit both, or by a colon. An army's name may have its own article, so it always begins a sentence.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.narration import numbers
from game.narration.english import commas, counted, definite
from game.narration.phalanx.strikes import REASONS, dice_line, pick, signed, strike_words
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Effect, Order, Pace, other

_FORMED = {
    Pace.WALK: "{c}: {men} in {files}, {depth} deep, at a walk.",
    Pace.RUN: "{c}: {men} in {files}, {depth} deep, at a run.",
    Pace.HANG_BACK: "{c}: {men} in {files}, {depth} deep, hanging back.",
}
_ADVANCES = {
    Pace.WALK: "{c}: shield to shield and in step, the spears come down.",
    Pace.RUN: "{c}: down come the spears, and up goes the war cry.",
    Pace.HANG_BACK: "{c}: hanging back, with spears at the shoulder.",
}
_DRIFTS = (
    "each man edges behind his neighbour’s shield, and the line slides a metre to its right",
    "nobody wants his spear side bare, and the whole line creeps a metre to its right",
    "the right wing sidles outward, and the rest follow it a metre",
)
_STRAIGHT = ("the line comes on straight", "the right wing holds its course", "not a file strays")
_BREAKS = (
    "The rear ranks of {c} melt away, and then all of them are running.",
    "A shield is thrown down among {c}, then ten, then all.",
    "Someone among {c} cries that the day is lost, and is believed.",
)
_SWEPT_AWAY = (
    "There is no line left for {c} to hold, and they run.",
    "The panic reaches {c}.",
    "Seeing the field lost, the men of {c} turn and run.",
)
_VICTORIES = (
    "{w} won the field. {l} sent heralds to ask for their dead.",
    "{w} won! A trophy of captured bronze goes up where the line turned.",
    "It is over. {w} won, and the paean is sung.",
)


def called(battle: Battle, contingent: int) -> str:
    """Its name inside a sentence."""
    return definite(battle.contingents[contingent].name)


def array_line(battle: Battle) -> str:
    return " ".join(f"{battle.army_name(side)}: {battle.tally(side).men:,} shields." for side in SIDES)


def advance_line(battle: Battle, contingent: int) -> str:
    it = battle.contingents[contingent]
    return _ADVANCES[it.plan.pace].format(c=it.name)


def nerve_line(battle: Battle, nerve: ev.Nerve) -> str:
    items = commas(f"{REASONS[item.reason]} {signed(item.amount)}" for item in nerve.items)
    name, total = battle.contingents[nerve.contingent].name, numbers.number(nerve.total)
    if nerve.shaken:
        return f"{name}: nerve {total}, below {nerve.need} ({items})."
    return f"{name}: nerve {total} ({items})."


def tally_line(battle: Battle, side: int) -> str:
    tally = battle.tally(side)
    return f"{battle.army_name(side)}: {tally.standing} standing, {tally.dead} dead, {tally.fled} fled."


def tell(battle: Battle, event: ev.Event, seed: int = 0) -> list[str]:
    """`battle` is the state just before the event. Strikes are summed up: see `strike_words` for each."""

    def name(contingent: int) -> str:
        return battle.contingents[contingent].name

    match event:
        case ev.Formed(contingent, plan, lengths):
            men, width = counted(sum(lengths), "man", "men"), counted(len(lengths), "file")
            return [_FORMED[plan.pace].format(c=name(contingent), men=men, files=width, depth=lengths[0])]
        case ev.Enlisted(post, man):
            return [
                f"{man.name} takes his place in rank {post.rank + 1} of {called(battle, post.contingent)}."
            ]
        case ev.Drank(contingent, _, drunk):
            return [f"Wine goes round {called(battle, contingent)}, and leaves {len(drunk)} drunk."]
        case ev.Followed(_, man):
            return [f"{find(battle, man).man.name} steps up. You follow him now."]
        case ev.RoundBegan(number):
            return [
                f"Round {number}." if number else "The charge. The trumpets sound, and the spears come down."
            ]
        case ev.Shifted(side, face, drill, columns):
            # In turn, so that the two armies are never told of in the same words.
            wordings = _DRIFTS if columns else _STRAIGHT
            words = wordings[(seed + side) % len(wordings)]
            return [f"{battle.army_name(side)}: {words} (rolled {face} against drill {drill})."]
        case ev.Advanced(setbacks) if battle.round:
            return [f"At last the men of {called(battle, index)} come up." for index, _ in setbacks]
        case ev.Ran(contingent, _, faces, ragged) if faces:
            kept, files_run = len(faces) - len(ragged), counted(len(faces), "file")
            return [f"{name(contingent)}: in at a run, with {kept} of {files_run} in order to strike."]
        case ev.Ordered(orders):
            return list(_ordered(battle, orders))
        case ev.Struck():
            return [_struck(battle, event)]
        case ev.Shoved():
            return list(_shoved(battle, event))
        case ev.Wheeled(contingent, files):
            return [
                f"The flank of {called(battle, target)} is turned by "
                f"{counted(number, 'file')} of {called(battle, contingent)}."
                for target, number in Counter(flank.target for _, flank in files).items()
            ]
        case ev.StatusCalled(faces):
            rolls = (
                f"{battle.army_name(side)} rolled {a} + {b}."
                for side, (a, b) in zip(SIDES, faces, strict=True)
            )
            return [f"The status of the battle. {' '.join(rolls)}"]
        case ev.Counted(nerves):
            return [nerve_line(battle, nerve) for nerve in nerves]
        case ev.Broke(contingent, nerve):
            words = pick(_SWEPT_AWAY if nerve is None else _BREAKS, seed, "break", contingent)
            return [words.format(c=called(battle, contingent))]
        case ev.Fled(contingent, _):
            survivors = counted(battle.contingents[contingent].living, "man", "men")
            return [f"{name(contingent)}: gone from the field, with {survivors} alive."]
        case ev.Stood(leader) if leader is not None:
            return [f"Both armies hold. {battle.army_name(leader)} had the better of it."]
        case ev.Stood():
            return ["Both armies hold, and neither has the better of it."]
        case ev.Ended(winner):
            return [_ending(battle, winner, seed), *(tally_line(battle, side) for side in SIDES)]
    return []


def _ordered(battle: Battle, orders: tuple[Order | None, ...]) -> Iterator[str]:
    """An order is stored even for those who cannot obey it, because they hang back or are all dead."""
    for side in SIDES:
        given = [
            f"{it.name} {order.word if it.engaged else 'hang back'}"
            for at, it in battle.army(side).items()
            if (order := orders[at]) and it.standing
        ]
        if given:
            yield f"{battle.army_name(side)} gave orders: {commas(given)}."


def _struck(battle: Battle, event: ev.Struck) -> str:
    killed = [strike.target.contingent for strike in event.strikes if strike.blow.effect is Effect.DEAD]
    if event.rout:
        fleeing = called(battle, event.strikes[0].target.contingent)
        if not killed:
            return f"The pursuit cuts down none of {fleeing} as they turn."
        return f"The pursuit cuts down {len(killed)} of {fleeing} as they turn."
    strikes = counted(len(event.strikes), "strike")
    sides = {battle.contingents[strike.attacker.contingent].side for strike in event.strikes}
    if len(sides) == 1:
        army = battle.army_name(sides.pop())
        return (
            f"{army}: {strikes}, killing {len(killed)}." if killed else f"{army}: {strikes}, killing nobody."
        )
    dead = Counter(battle.contingents[index].side for index in killed)
    toll = " ".join(f"{battle.army_name(side)} lost {dead[side]}." for side in SIDES if dead[side])
    if toll:
        return f"Both sides at once: {strikes}. {toll}"
    return f"Both sides at once: {strikes}, killing nobody."


def _shoved(battle: Battle, event: ev.Shoved) -> Iterator[str]:
    driven: Counter[tuple[int, int]] = Counter()
    for push in event.pushes:
        if push.gain:
            winner, loser = (push.first, push.second)[:: push.gain]
            driven[winner.contingent, loser.contingent] += 1
    if not driven:
        yield "Shield grinds on shield, and nobody gives a step."
    for (strong, weak), files in driven.items():
        pushing, giving = called(battle, strong), called(battle, weak)
        yield f"The weight of {pushing} drives back {counted(files, 'file')} of {giving}."


def _ending(battle: Battle, winner: int | None, seed: int) -> str:
    if winner is None:
        return "Both armies are spent. Each gathers its dead, and neither raises a trophy."
    return pick(_VICTORIES, seed, "end").format(w=battle.army_name(winner), l=battle.army_name(other(winner)))


def whole_account(battle: Battle, events: Iterable[ev.Event], seed: int = 0) -> Iterator[str]:
    """From the set-up's state: every event, every strike, and the dice."""
    for event in events:
        yield from tell(battle, event, seed)
        if isinstance(event, ev.Struck):
            for strike in event.strikes:
                yield f"  {strike_words(battle, strike, seed)} [{dice_line(battle, strike)}]"
        elif isinstance(event, ev.Shoved):
            rolls = (
                f"{battle.contingents[index].name} {face}{f' {signed(bonus)}' if bonus else ''}"
                for index, face, bonus in event.rolls
            )
            yield f"  [shove: {commas(rolls)}]"
        battle = event.apply(battle)
