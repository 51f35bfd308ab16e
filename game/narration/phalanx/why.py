"""Why a battle went as it did, in a few sentences. Each says only what the events show."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.narration.english import capital, counted, definite, listed
from game.narration.phalanx.causes import Cause, Fortunes, blame, chief, fortunes
from game.rules.phalanx.battle import Battle
from game.rules.phalanx.events import Event
from game.rules.phalanx.rout import BEATEN
from game.rules.phalanx.scenario import THE_APPROACH
from game.rules.phalanx.terms import Face, Pace, Reason, Troops, other

MOST_SENTENCES = 5
_FILLER = 4
"""The worth of what is said only when there is little else to say."""
_AS_GOOD = 0.6
"""A cause with this share of the greatest is worth naming too."""

_NAMES = {
    Cause.DEPTH: "depth",
    Cause.RESERVE: "the weight of a second line",
    Cause.RUN: "a charge at the run",
    Cause.SHOVING: "hard shoving",
    Cause.BREATH: "fresher men",
    Cause.SLOPE: "the higher ground",
    Cause.STREAM: "the stream",
    Cause.ROUGH: "rough ground",
    Cause.ARMOUR: "heavier armour",
    Cause.DICE: "luck in the shove",
    Cause.DRILL: "drill",
    Cause.SPEARS: "spear work",
    Cause.FLANK: "a turned flank",
    Cause.REAR: "an attack from behind",
    Cause.ARROWS: "archery",
    Cause.GENERAL: "the loss of the enemy’s general",
    Cause.DISORDER: "the enemy’s ragged run",
    Cause.NERVE: "luck with the dice for nerve",
    Cause.WEARINESS: "endurance",
}
_BREAKS = {
    Cause.DEPTH: "{foe}, {foe_ranks} deep against {ranks}, won {metres} from {them}, who broke in {when}.",
    Cause.RESERVE: "{foe}, with friends at their backs, won {metres} from {them}, who broke in {when}.",
    Cause.RUN: "{foe} came in at a run and threw back {them}, who broke in {when}.",
    Cause.SHOVING: "{foe} leaned on their shields, and {them} gave {metres} and broke in {when}.",
    Cause.BREATH: "{them} had spent their breath: they gave {metres} to {foe}, and broke in {when}.",
    Cause.SLOPE: "{foe} had the slope with them, and won {metres} from {them}, who broke in {when}.",
    Cause.STREAM: "{them} floundered in the stream, and broke in {when}.",
    Cause.ROUGH: "Rough ground spoiled the ranks of {them}, who broke in {when}.",
    Cause.ARMOUR: "{them} were too lightly armed to bear the weight of {foe}, and broke in {when}.",
    Cause.DICE: "The dice of the shove fell {foe_dice} to {dice} against {them}, who broke in {when}.",
    Cause.DRILL: "{foe}, with drill {foe_drill} against {drill}, outlasted {them}, who broke in {when}.",
    Cause.SPEARS: "{foe} killed {dead} of {them}, who broke in {when}.",
    Cause.FLANK: "{foe} came in on the flank of {them}, who broke in {when}.",
    Cause.REAR: "{foe} got behind {them}, who broke in {when}.",
    Cause.ARROWS: "The arrows of {foe} shook {them}, who broke in {when}.",
    Cause.GENERAL: "{them} lost heart without their general, and broke in {when}.",
    Cause.PANIC: "{them} saw {foe} run, and followed them in {when}.",
    Cause.DISORDER: "{them} lost their order at the run, and broke in {when}.",
    Cause.NERVE: "A roll of only {roll} for nerve shook {them}, who broke in {when}.",
    Cause.WEARINESS: "{them} stood until {when}, when they were too worn to stand longer.",
}
_AGAIN = {
    Cause.DEPTH: "{them} were outweighed too, by {foe}, and broke in {when}.",
    Cause.DRILL: "{them} also met better drilled men in {foe}, and broke in {when}.",
    Cause.SPEARS: "{them} lost {men} to {foe}, and broke in {when}.",
    Cause.PANIC: "The panic spread to {them}, who broke in {when}.",
    Cause.FLANK: "{them} were outflanked too, by {foe}, and broke in {when}.",
}
_LAPPED = "The overlapping files of {foe} wrapped round the flank of {them}, who broke in {when}."
_SECOND_ACT = {
    Cause.FLANK: "With {beaten} gone, {foe} were free to turn on the flank of {them}, who broke in {when}.",
    Cause.REAR: "With {beaten} gone, {foe} were free to fall on the backs of {them}, who broke in {when}.",
}
_OUTSTRUCK = "{foe}, better drilled, struck {foe_blows} blows to the {blows} of {them}, who broke in {when}."
_THINNED = "{them} had fewer sound men in their files than {foe}: they gave {metres}, and broke in {when}."
_PLAIN = "{them} broke in {when}."


class _Point(NamedTuple):
    worth: float
    """Only those that are worth most are told."""
    round: float
    words: str
    cause: Cause | None = None


def why(battle: Battle, events: Iterable[Event]) -> list[str]:
    """From the state before the events. What decided it comes first, and then the story in its order."""
    telling = _Telling(*fortunes(battle, events), migrated=battle.round >= THE_APPROACH)
    points = [*telling.breaks(), *telling.setbacks(), *telling.generals(), *telling.idle(), *telling.end()]
    kept = sorted(points, key=lambda it: -it.worth)[: MOST_SENTENCES - 1]
    kept = [it for place, it in enumerate(kept) if it.worth > _FILLER or place < 3]
    verdict = list(telling.verdict({_NAMES.get(it.cause) for it in kept if it.cause}))
    story = [it.words for it in sorted(kept, key=lambda it: it.round)]
    return [capital(it) for it in verdict + story]


def _when(round: int) -> str:
    return f"round {round}" if round > 0 else "the approach" if round else "the charge"


def _within(name: str) -> str:
    """As it is spelt inside a sentence."""
    return name[0].lower() + name[1:] if name.startswith("The ") else name


class _Telling:
    def __init__(self, battle: Battle, stories: list[Fortunes], migrated: bool) -> None:
        """A `migrated` battle had no cohesion when it was fought, so none was ever near to running out."""
        self._battle, self._stories, self._migrated = battle, stories, migrated
        self._of = {it.index: it for it in stories}
        self._beaten = [it for it in stories if it.spent and not self._won(it)]
        shares = defaultdict[str, float](float)
        for it in self._beaten:
            points = blame(battle, it)
            # Panic only spreads what something else began.
            for cause in points.keys() - {Cause.PANIC}:
                shares[_NAMES[cause]] += self._men([it]) * points[cause] / sum(points.values())
        ranked = sorted(shares, key=lambda it: (-shares[it], it))[:2]
        self._decisive = [it for it in ranked if shares[it] >= _AS_GOOD * shares[ranked[0]]]

    def _won(self, it: Fortunes) -> bool:
        return self._battle.contingents[it.index].side == self._battle.winner

    def _name(self, index: int) -> str:
        return _within(definite(self._battle.contingents[index].name))

    def _names(self, stories: Iterable[Fortunes]) -> str:
        return listed([self._name(it.index) for it in stories])

    def _army(self, side: int) -> str:
        return _within(self._battle.army_name(side))

    def _men(self, stories: Iterable[Fortunes]) -> int:
        return sum(self._battle.contingents[it.index].size for it in stories)

    def verdict(self, told: set[str | None]) -> Iterator[str]:
        """A second cause is named only if the story tells of it."""
        if self._battle.winner is None:
            yield "Neither army could keep the field." if self._battle.over else "Nothing is decided yet."
        elif self._decisive:
            causes = self._decisive[:1] + [it for it in self._decisive[1:] if it in told]
            yield f"{listed(causes)} won it for {self._army(self._battle.winner)}."

    def breaks(self) -> Iterator[_Point]:
        """The losers' first, and the largest two of the rest."""
        told = self._beaten[:1] + sorted(self._beaten[1:], key=lambda it: -self._men([it]))[:2]
        used: list[Cause | None] = []
        for it in self._beaten:
            if it.broke and it in told:
                points = blame(self._battle, it)
                causes = [cause for cause in points if points[cause] >= _AS_GOOD * max(points.values())]
                cause = min(
                    causes, key=lambda x: (used.count(x), _NAMES.get(x) not in self._decisive), default=None
                )
                words = self._break(it, it.broke, cause, used.count(cause))
                used.append(cause)
                yield _Point((9, 7.5, 5.5)[told.index(it)], self._time_of(it.index), words, cause)

    def _break(self, it: Fortunes, then: Battle, cause: Cause | None, times_told: int) -> str:
        them, when = self._name(it.index), _when(then.round)
        if cause is None:
            return _PLAIN.format(them=them, when=when)
        face = {Cause.FLANK: Face.FLANK, Cause.REAR: Face.REAR}.get(cause)
        met = max((x for x in it.flankers if x.face is face), key=lambda x: x.files, default=None)
        foe = {
            Cause.ARROWS: chief(it.archers),
            Cause.PANIC: next(iter(it.frightened_by), None),
            Cause.DRILL: chief(it.struck),
            Cause.SPEARS: chief(it.killed),
        }.get(cause, met.attacker if met else chief(it.outweighed[cause]))
        if foe is None:
            return (_PLAIN if times_told or "{foe}" in _BREAKS[cause] else _BREAKS[cause]).format(
                them=them, when=when, dice=it.dice[0], foe_dice=it.dice[1], roll=it.bad_roll
            )
        ours, theirs = then.contingents[it.index], then.contingents[foe]
        ranks, foe_ranks = (-(-each.size // len(each.files)) for each in (ours, theirs))
        blows, foe_blows = self._of[foe].struck[it.index], it.struck[foe]
        beaten = [x for x in self._of[foe].routed if it.first_met.get(foe, -9) > self._broke_in(x)]
        if met and beaten and not met.lapped and times_told < 2:
            words = _SECOND_ACT[cause]
        elif times_told:
            words = _AGAIN.get(cause, _PLAIN) if times_told == 1 else _PLAIN
        elif met and met.lapped:
            words = _LAPPED
        elif cause is Cause.DRILL and not it.flankers and foe_blows > 1.25 * blows > 1.25:
            words = _OUTSTRUCK
        else:
            words = _THINNED if cause is Cause.DEPTH and foe_ranks <= ranks else _BREAKS[cause]
        return words.format(
            them=them, when=when, foe=self._name(foe), beaten=self._name(beaten[-1]) if beaten else "",
            ranks=ranks, foe_ranks=foe_ranks, drill=ours.drill, foe_drill=theirs.drill,
            dice=it.dice[0], foe_dice=it.dice[1], blows=blows, foe_blows=foe_blows,
            metres=counted(it.driven[foe], "metre"), dead=it.killed[foe],
            men=counted(it.killed[foe], "man", "men"),
        )  # fmt: skip

    def _broke_in(self, index: int) -> int:
        return (self._of[index].broke or self._battle).round

    def _time_of(self, index: int) -> float:
        """Of its breaking, so that those of one round are told in their order."""
        return self._broke_in(index) + list(self._of).index(index) / 1000

    def setbacks(self) -> Iterator[_Point]:
        """One at most: a wing of the beaten army that won its own fight, and what came of it."""
        winner, points = self._battle.winner, []
        for it in self._stories:
            if winner is None or self._won(it) or not it.routed:
                continue
            at, time = self._broke_in(it.routed[-1]), self._time_of(it.routed[-1])
            them, beaten, when = self._name(it.index), self._name(it.routed[-1]), _when(at)
            if it.lost[Reason.CAUGHT_PURSUING]:
                words = f"{them} routed {beaten} in {when}, but were caught in the disorder of pursuit."
                points.append(_Point(7, time, words))
            elif it.fought == it.pursued == at < self._battle.round - 1:
                words = f"{them} routed {beaten} in {when}, but ran on after them and never fought again."
                points.append(_Point(7, time, words))
            else:
                words = (
                    f"{them} routed {beaten} in {when}, but that did not save {self._army(other(winner))}."
                )
                points.append(_Point(6, time, words))
        yield from sorted(points, key=lambda it: (-it.worth, it.round))[:1]

    def generals(self) -> Iterator[_Point]:
        for it in self._stories:
            if it.general_fell is not None:
                side = self._battle.contingents[it.index].side
                name = self._battle.general_names[side - 1] or f"the general of {self._army(side)}"
                words = f"{name} fell among {self._name(it.index)} in {_when(it.general_fell)}."
                yield _Point(5 if self._won(it) else 8, it.general_fell - 0.5, words)

    def idle(self) -> Iterator[_Point]:
        battle = self._battle
        if battle.winner is None:
            return
        idle = [
            it
            for it in self._stories
            if it.fought is None and not it.spent and battle.contingents[it.index].troops is Troops.HOPLITES
        ]
        if wasted := [it for it in idle if not self._won(it)]:
            words = f"{self._names(wasted)}, {counted(self._men(wasted), 'man', 'men')}, never came to blows."
            yield _Point(6.5, battle.round + 0.1, words)
        refused = [it for it in idle if battle.contingents[it.index].plan.pace is Pace.HANG_BACK]
        if refused := [it for it in refused if self._won(it)]:
            yield _Point(
                6.2, battle.round + 0.1, f"{self._names(refused)} hung back, and were never reached."
            )

    def end(self) -> Iterator[_Point]:
        battle, after = self._battle, self._battle.round + 0.2
        if not battle.over:
            shaken = [it for it in battle.contingents if not it.fled and it.cohesion < it.full_cohesion]
            if worst := min(shaken, key=lambda it: it.cohesion, default=None):
                them, full = _within(definite(worst.name)), worst.full_cohesion
                yield _Point(
                    8.5, after, f"{them} are down to {worst.cohesion} of their {full} points of cohesion."
                )
        if battle.winner is None:
            return
        loser, ran = other(battle.winner), [it for it in self._stories if it.broke and not it.spent]
        if ran and (then := ran[0].broke):
            tally = then.tally(loser)
            army, gone = self._army(loser), tally.dead + tally.fled
            words = f"{army} had lost {gone} men of {tally.men}, dead or fled, and the rest ran."
            yield _Point(_FILLER, after, words)
        if self._beaten and not self._migrated and (then := self._beaten[-1].broke):
            tally = then.tally(battle.winner)
            close = {
                at: it for at, it in then.army(battle.winner).items() if not it.fled and it.cohesion <= 1
            }
            if (
                close
                and tally.dead + tally.fled + sum(it.living for it in close.values()) >= BEATEN * tally.men
            ):
                names = self._names(self._of[at] for at in close)
                yield _Point(
                    6.8,
                    after + 0.1,
                    f"It was very close: {names} had all but broken, and that would have lost it.",
                )
