"""The battle as a whole: a line or a few for each event.

A contingent's name may be one or many ("The Sacred Band", "Thebans"), so it is followed only by verbs
that suit both, or by a colon. An army's name may have its own article, so it always begins a sentence.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.narration import numbers
from game.narration.english import commas, counted, definite
from game.narration.phalanx.names import FEATS, ORDERS, REASONS, round_name
from game.narration.phalanx.one_man import deeds, throw_line
from game.narration.phalanx.strikes import dice_line, pick, signed, strike_words
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.hoplite.events import Threw
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Effect, Face, Feat, Gait, Order, Pace, Reason, other

_FORMED = {
    Pace.WALK: "{c}: {men} in {files}, {depth} deep, at a walk.",
    Pace.RUN: "{c}: {men} in {files}, {depth} deep, at a run.",
    Pace.HANG_BACK: "{c}: {men} in {files}, {depth} deep, hanging back.",
    Pace.RESERVE: "{c}: {men} in {files}, {depth} deep, in reserve.",
}
_DRIFTS = (
    "each man edges behind his neighbour’s shield, and the line slides a metre to its right",
    "nobody wants his spear side bare, and the whole line creeps a metre to its right",
    "the right wing sidles outward, and the rest follow it a metre",
)
_STRAIGHT = ("the line comes on straight", "the right wing holds its course", "not a file strays")
_MEETINGS = {
    Face.FRONT: "The shields of {a} meet those of {t}, on a front of {files}.",
    Face.FLANK: "The flank of {t} is turned by {files} of {a}.",
    Face.REAR: "The rear of {t} is attacked by {files} of {a}.",
}
_FAILURES = {
    Feat.WHEEL: "The files of {c} tangle, and do not wheel.",
    Feat.FACE_ABOUT: "The men of {c} are too hard pressed to turn.",
    Feat.RALLY: "The men of {c} hear no trumpet, and run on.",
}
_SWAYS = {
    Reason.HUNG_BACK: "The men of {c} stand and watch the charge.",
    Reason.RAGGED: "The ranks of {c} come in ragged.",
    Reason.ARROWS: "The men of {c} flinch under the arrows.",
    Reason.STREAM: "The stream breaks up the ranks of {c}.",
    Reason.ROUGH: "Rough ground breaks up the ranks of {c}.",
    Reason.FRIENDS_FLED: "The men of {c} see their friends run.",
    Reason.GENERAL_LOST: "The men of {c} hear that the general is gone.",
    Reason.CAUGHT_PURSUING: "The men of {c} are caught out of their ranks.",
}
"""The other changes of cohesion follow from something that has just been told."""
_WAVERING = 2
"""Cohesion."""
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


def _itemised(items: Iterable[Modifier]) -> str:
    return commas(f"{REASONS[item.reason]} {signed(item.amount)}" for item in items)


def nerve_line(battle: Battle, nerve: ev.Nerve) -> str:
    items = _itemised(nerve.items)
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
        case ev.Appointed(post, man):
            return [f"{man.name} commands from the ranks of {called(battle, post.contingent)}."]
        case ev.RoundBegan(0):
            return ["The charge. The trumpets sound, and the spears come down."]
        case ev.RoundBegan(number):
            return [f"{round_name(number)}."]
        case ev.Drifted(side, face, drill, metres):
            # In turn, so that the two armies are never told of in the same words.
            wordings = _DRIFTS if metres else _STRAIGHT
            words = wordings[(seed + side + battle.round) % len(wordings)]
            return [f"{battle.army_name(side)}: {words} (rolled {face} against drill {drill})."]
        case ev.Tested(contingent, feat) if feat in _FAILURES and not event.passed:
            return [_FAILURES[feat].format(c=called(battle, contingent))]
        case ev.Tested(contingent, Feat.KEEP_RANKS) if event.passed:
            return [f"The men of {called(battle, contingent)} keep their ranks, and let the beaten go."]
        case ev.Moved(moves):
            return list(_turned(battle, moves))
        # Front to front, each meets the other, and once is enough to tell it.
        case ev.Met(attacker, target, side_met, files) if side_met is not Face.FRONT or attacker < target:
            one, two = called(battle, attacker), called(battle, target)
            return [_MEETINGS[side_met].format(a=one, t=two, files=counted(files, "file"))]
        case ev.Shot(archers, target, killed):
            words = "The arrows of {a} kill {n} of {t}." if killed else "The arrows of {a} kill none of {t}."
            return [words.format(a=called(battle, archers), t=called(battle, target), n=len(killed))]
        case ev.GeneralFell(contingent):
            return [_fallen(battle, contingent)]
        case ev.Swayed():
            return list(_swayed(battle, event))
        case ev.Breathed(contingent, 0):
            return [f"The men of {called(battle, contingent)} are out of breath."]
        case ev.Pursued(contingent, True):
            return [f"The men of {called(battle, contingent)} break ranks and give chase."]
        case ev.Pursued(contingent, False):
            return [f"The men of {called(battle, contingent)} give up the chase."]
        case ev.Ordered(orders):
            return list(_ordered(battle, orders))
        case ev.Struck():
            return [_struck(battle, event)]
        case ev.Shoved():
            return list(_shoved(battle, event))
        case ev.StatusCalled() if battle.statuses:
            return ["The status of the battle. Both armies grow weary."]
        case ev.StatusCalled():
            return ["The status of the battle."]
        case ev.Counted(nerves):
            return [nerve_line(battle, nerve) for nerve in nerves]
        case ev.Broke(contingent, spent):
            words = pick(_BREAKS if spent else _SWEPT_AWAY, seed, "break", contingent)
            return [words.format(c=called(battle, contingent))]
        case ev.Fled(contingent):
            survivors = counted(battle.contingents[contingent].living, "man", "men")
            return [f"{name(contingent)}: gone from the field, with {survivors} alive."]
        case ev.Stood(leader) if leader is not None:
            return [f"Both armies hold. {battle.army_name(leader)} had the better of it."]
        case ev.Stood():
            return ["Both armies hold, and neither has the better of it."]
        case ev.Ended(winner):
            return [_ending(battle, winner, seed), *(tally_line(battle, side) for side in SIDES)]
    return list(deeds(battle, event))


def _ordered(battle: Battle, orders: tuple[Order | None, ...]) -> Iterator[str]:
    for side in SIDES:
        given = [
            f"{it.name} {ORDERS[order]}"
            for at, it in battle.army(side).items()
            if (order := orders[at]) and it.standing
        ]
        if given:
            yield f"{battle.army_name(side)} gave orders: {commas(given)}."


def _turned(battle: Battle, moves: Iterable[ev.Move]) -> Iterator[str]:
    for move in moves:
        if move.gait is Gait.FACE_ABOUT:
            yield f"The men of {called(battle, move.contingent)} face about."
        elif move.facing is not battle.contingents[move.contingent].facing:
            yield f"The whole line of {called(battle, move.contingent)} wheels."


def _fallen(battle: Battle, contingent: int) -> str:
    general = battle.generals[battle.contingents[contingent].side - 1]
    if general is None:
        return f"The general falls among {called(battle, contingent)}."
    return f"{find(battle, general).man.name}, the general, falls among {called(battle, contingent)}."


def _swayed(battle: Battle, event: ev.Swayed) -> Iterator[str]:
    it, name = battle.contingents[event.contingent], called(battle, event.contingent)
    if event.reason in _SWAYS:
        yield f"{_SWAYS[event.reason].format(c=name)} Cohesion {signed(event.amount)}."
    if 0 < (left := it.cohesion + event.amount) <= _WAVERING < it.cohesion:
        yield f"The ranks of {name} waver, with cohesion {left} of {it.full_cohesion}."


def _struck(battle: Battle, event: ev.Struck) -> str:
    killed = [strike.target.contingent for strike in event.strikes if strike.blow.effect is Effect.DEAD]
    if event.rout:
        fleeing = called(battle, event.strikes[0].target.contingent)
        if not killed:
            return f"The pursuit cuts down none of {fleeing} as they turn."
        return f"The pursuit cuts down {len(killed)} of {fleeing} as they turn."
    first = event.strikes[0]
    men = first.attacker.man, first.target.man
    if len(event.strikes) == 1 and battle.hoplite and (battle.hoplite.man in men):
        words = "{} strikes at {}, who falls." if killed else "{} strikes at {}, who lives."
        return words.format(*(find(battle, it).man.name for it in men))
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
    driven = [it for it in event.heaves if it.gain < 0]
    if not driven:
        yield "Shield grinds on shield, and no line gives way."
    for it in driven:
        yield f"The line of {called(battle, it.contingent)} is driven back {counted(-it.gain, 'metre')}."


def _ending(battle: Battle, winner: int | None, seed: int) -> str:
    if winner is None:
        return "Both armies are spent. Each gathers its dead, and neither raises a trophy."
    return pick(_VICTORIES, seed, "end").format(w=battle.army_name(winner), l=battle.army_name(other(winner)))


def whole_account(battle: Battle, events: Iterable[ev.Event], seed: int = 0) -> Iterator[str]:
    """From the set-up's state: every event, every strike, and the dice."""
    for event in events:
        yield from tell(battle, event, seed)
        yield from (f"  {line}" for line in workings(battle, event, seed))
        battle = event.apply(battle)


def workings(battle: Battle, event: ev.Event, seed: int) -> Iterator[str]:
    match event:
        case ev.Struck(strikes):
            yield from (f"{strike_words(battle, it, seed)} [{dice_line(battle, it)}]" for it in strikes)
        case ev.Shoved(heaves):
            for heave in heaves:
                name, weight = battle.contingents[heave.contingent].name, sum(it.amount for it in heave.items)
                yield f"[{name}: weight {numbers.number(weight)} ({_itemised(heave.items)})]"
        case Threw():
            yield throw_line(battle, event)
        case ev.Tested(index, feat, face, need):
            yield f"[{battle.contingents[index].name}: rolled {face} to {FEATS[feat]}, against {need}]"
        case ev.Swayed(index, reason, amount):
            it = battle.contingents[index]
            left = numbers.number(it.cohesion + amount)
            yield f"[{it.name}: {REASONS[reason]} {signed(amount)}, cohesion {left} of {it.full_cohesion}]"
