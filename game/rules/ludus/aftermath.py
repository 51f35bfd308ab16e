"""What a finished bout does to a career: purse and fame, wounds and deaths, records and rivals."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.arena.events import Event
from game.rules.arena.match import Setup
from game.rules.arena.terms import Fate, Harm
from game.rules.ludus.arrival import VENGEANCE
from game.rules.ludus.bill import Booked, booked, stakes
from game.rules.ludus.career import Career, Outcome, Report, Rival
from game.rules.ludus.circuit import Circuit
from game.rules.ludus.deeds import Deeds
from game.rules.ludus.man import Injury, Man, Record, epithet, refitted
from game.rules.ludus.restock import restocked
from game.rules.ludus.road import in_rome
from game.rules.ludus.terms import Ending, Grudge, Slot

CLOSE_CALL = 5
"""The health, or less, with which a win counts as one."""


def settle(circuit: Circuit, career: Career, events: Sequence[Event], setup: Setup | None = None) -> Career:
    """`events` are those of the booked bout, from first to last. A resumed one has its recorded `setup`."""
    bout = booked(circuit, career)
    bout = bout._replace(setup=setup or bout.setup)
    deeds = Deeds(bout.setup.bout, events)
    if not deeds.end.over or career.engagement is None:
        raise ValueError("the bout is not over")
    fortunes = [_fortune(circuit, bout, deeds, who) for who in range(len(bout.setup.fighters))]
    ours, theirs = tuple(fortunes[: len(bout.men)]), tuple(fortunes[len(bout.men) :])
    won, staked = deeds.end.winner == 1, stakes(circuit, career, bout.offer, bout.men)
    # The crowd has only so much love to give, however many men are sent to win it.
    favour = max(0, sum(it.favour for it in ours) // len(bout.offer.foes))
    report = Report(
        career.festival,
        career.engagement.offer,
        bout.offer.kind,
        deeds.end.winner,
        deeds.end.round,
        ours,
        theirs,
        purse=staked.purse * won,
        gifts=favour * circuit.festivals[career.festival].favour_pays,
        fame=staked.fame * won + favour // circuit.customs.favour_a_fame,
        prize=bout.offer.prize if won else "",
    )
    career = replace(
        career.paying(-report.purse - report.gifts).storing(*filter(None, [report.prize])),
        fame=career.fame + report.fame,
        engagement=None,
        chronicle=(*career.chronicle, report),
        rivals=_rivals(circuit, career, report, deeds),
    )
    for fortune in ours:
        career = _home(circuit, career, fortune, won)
    career = restocked(circuit, career)
    if in_rome(circuit, career):
        return replace(career, ending=Ending.WOODEN_SWORD if won else Ending.BEATEN)
    return career


def freed(career: Career) -> Man:
    """Who has the wooden sword: the crowd's favourite among those left standing in the final."""
    return max(
        career.chronicle[-1].ours, key=lambda it: (it.fate is Fate.FIGHTING, it.renown + it.favour)
    ).man


def _fortune(circuit: Circuit, bout: Booked, deeds: Deeds, who: int) -> Outcome:
    man, end = [*bout.men, *bout.offer.foes][who], deeds.end.fighters[who]
    old = {(it.part, it.harm): it for it in man.injuries}
    injuries = tuple(old.get(wound) or Injury(*wound) for wound in end.wounds)
    renown = bout.setup.fighters[who].favour
    favour = end.favour - renown + deeds.favour_spent[who]
    record = _record(circuit, bout, deeds, who, man.record, favour)
    # A second wind is no cure.
    health = max(1, min(end.health, man.health))
    after = replace(man, health=health, injuries=injuries, record=record, busy=True)
    # A missile that he found on the sand was never his.
    own, thrown = list(man.kit.values()), deeds.thrown[who]
    spent = (name for name in dict.fromkeys(thrown) for _ in range(min(thrown.count(name), own.count(name))))
    return Outcome(
        after,
        end.fate,
        end.spared is False,
        favour,
        tuple(it for it in injuries if it not in man.injuries),
        tuple(spent),
        epithet(circuit, after) != epithet(circuit, man),
        renown,
        deeds.favour_spent[who],
    )


def _record(circuit: Circuit, bout: Booked, deeds: Deeds, who: int, was: Record, favour: int) -> Record:
    man = deeds.end.fighters[who]
    won = deeds.end.winner == man.side
    return Record(
        bouts=was.bouts + 1,
        wins=was.wins + won,
        kills=was.kills + len(deeds.killed(who)),
        maimings=was.maimings + sum(maimer == who for maimer, _ in deeds.maimings),
        reprieves=was.reprieves + bool(man.spared),
        close_calls=was.close_calls + (won and man.fighting and man.health <= CLOSE_CALL),
        upsets=was.upsets + (won and 2 * len(deeds.foes(who)) > len(deeds.end.fighters)),
        brawls=was.brawls + (won and circuit.kinds[bout.offer.kind].fists),
        revenges=was.revenges + (won and man.side == 1 and bout.offer.kind == VENGEANCE),
        limbs_lost=sum(harm is Harm.SEVERED for _, harm in man.wounds),
        best_favour=max(was.best_favour, favour),
    )


def _home(circuit: Circuit, career: Career, fortune: Outcome, won: bool) -> Career:
    """What he threw is gone, from his belt first. The victors keep a dead man's kit."""
    kit, thrown = dict(fortune.man.kit), dict(fortune.man.thrown)
    for name in fortune.spent:
        slot = next(slot for slot in reversed(Slot) if kit.get(slot) == name)
        thrown[slot] = kit.pop(slot)
    if fortune.died:
        living = tuple(man for man in career.men if man.name != fortune.man.name)
        return replace(career, men=living).storing(*(kit.values() if won else ()))
    man, put_down = refitted(circuit, replace(fortune.man, kit=kit, thrown=thrown))
    return career.with_man(man).storing(*put_down)


def _rivals(circuit: Circuit, career: Career, report: Report, deeds: Deeds) -> tuple[Rival, ...]:
    """One opponent who walks away will be back: one who killed, or else the foremost."""
    met, fortunes = {it.man.name for it in report.theirs}, (*report.ours, *report.theirs)
    others = tuple(rival for rival in career.rivals if rival.man.name not in met)
    walking = [who for who in deeds.foes(0) if not fortunes[who].died and not fortunes[who].man.crippled]
    if not walking or circuit.kinds[report.kind].rabble:
        return others
    who = max(walking, key=lambda it: bool(deeds.killed(it)))
    foe, (grudge, against) = fortunes[who], _quarrel(deeds, who)
    rival = Rival(refitted(circuit, foe.man.mended)[0], grudge, fortunes[against].man.name, report.festival)
    # A death is not forgotten until it is avenged.
    if (was := career.rival(foe.man.name)) and was.grudge is Grudge.KILLED and grudge is Grudge.WON:
        rival = replace(was, man=rival.man)
    return *others, rival


def _quarrel(deeds: Deeds, who: int) -> tuple[Grudge, int]:
    """What an opponent remembers, and of whom."""
    if killed := deeds.killed(who):
        return Grudge.KILLED, killed[0]
    if maimers := [maimer for maimer, maimed in deeds.maimings if maimed == who]:
        return Grudge.MAIMED, maimers[0]
    if deeds.end.winner == 1:
        return Grudge.LOST, deeds.beaten_by(who)
    return Grudge.WON, (deeds.beat(who) or deeds.foes(who))[0]
