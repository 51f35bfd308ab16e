"""A battle told to one man, event by event: which pool of the prose each happening draws on."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from game.narration.english import capital, definite
from game.narration.hoplite import news
from game.narration.hoplite.news import ASIDE, COLOUR, NEWS, ONCE, ROOM, VITAL, Cue
from game.narration.hoplite.outlook import Outlook
from game.narration.hoplite.picker import Picker, Used
from game.narration.hoplite.wordings import pools, true_of
from game.narration.hoplite.words import CHANCES
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.events import Event, Strike, Struck
from game.rules.phalanx.hoplite.events import Chose, Earned, PassedSpear, Reranked, Threw, Throw
from game.rules.phalanx.hoplite.needs import OUT_OF_LINE
from game.rules.phalanx.hoplite.offers import SPOILS
from game.rules.phalanx.positions import Spot, find
from game.rules.phalanx.terms import OPPOSITE, Choice, Effect, Order, Reason

_BEHIND_A_DIE = {
    Choice.STRIKE_HIGH,
    Choice.STRIKE_LOW,
    Choice.THRUST,
    Choice.LEAN,
    Choice.PUSH,
    Choice.STEADY,
}
"""Choices that the die after them tells well enough."""


class Part(Enum):
    TABLE = auto()
    """The table's line. It does not give the follow-up away."""
    CHANCE = auto()
    """The offer of a quick chance, before its die. Empty unless the chance is his."""
    FOLLOW_UP = auto()
    """Empty where the line has none."""


def his_strikes(event: Struck, man: int) -> list[Strike]:
    """His own, and then any at him. An order that went by their results would give those away."""
    his = (it for it in event.strikes if man in (it.attacker.man, it.target.man))
    return sorted(his, key=lambda it: it.target.man == man)


class Teller:
    """For one man in one battle. The same calls in the same order give the same words.

    `before` is always the state just before the event.
    """

    def __init__(self, seed: int, gore: bool, used: Iterable[int] = ()) -> None:
        self._picker, self._gore = Picker(seed, used), gore
        self._told: list[str] = []
        self._told_last_round: set[str] = set()
        self._told_earlier: set[str] = set()
        self._friends: set[int] = set()
        self._opposite: int | None = None
        self._slain: int | None = None
        """The last man whom he killed."""
        self._choice: Choice | None = None
        self._running: set[int] = set()

    @property
    def used(self) -> Used:
        return self._picker.used

    def tell(self, before: Battle, event: Event, man: int) -> list[str]:
        """For every event, once its dice are shown. It leaves `his_strikes` to `blow`, which goes first."""
        if isinstance(event, ev.RoundBegan):
            self._told_earlier.update(self._told)
            self._told_last_round, self._told, self._choice = set(self._told), [], None
        elif before.round < -APPROACH_MOVES:
            return []
        view = Outlook(before, man)
        if isinstance(event, ev.Ended):
            fate = "dead" if view.me.dead else "fled" if view.own.fled else "standing"
            outcome = "drawn" if event.winner is None else "won" if event.winner == view.own.side else "lost"
            return self._lines(view, [Cue(f"end {fate} {outcome}", VITAL)])
        if view.gone:
            return []
        if not self._friends and isinstance(event, ev.RoundBegan):
            his = view.hoplite.friends if view.hoplite else [it.man.id for it in view.neighbours().values()]
            self._friends = set(his)
        lines = self._lines(view, self._cues(view, event))
        if isinstance(event, ev.Moved | Struck | ev.Shot | Reranked):
            after = Outlook(event.apply(before), man)
            facing = self._lines(after, self._facing(view, after, event))
            # The man who steps over a body follows the blow that felled it, before any word of a friend.
            lines = facing + lines if isinstance(event, Struck) and view.me.rank == 0 else lines + facing
        return lines

    def blow(self, before: Battle, strike: Strike, man: int, part: Part) -> str:
        """One part of a strike by him or at him. It is empty where there is nothing new to say."""
        view, blow, by_him = Outlook(before, man), strike.blow, strike.attacker.man == man
        foe, who = (strike.target.man, "by") if by_him else (strike.attacker.man, "at")
        cues = []
        if part is Part.TABLE:
            if preface := self._preface(view, find(before, foe), by_him):
                cues.append(Cue(f"{who} {preface}", VITAL if preface == "dying" else NEWS, foe))
            weight = VITAL if blow.sequel or blow.effect is not Effect.NONE else NEWS
            cues.append(Cue(f"{who} {blow.result.word}", weight, foe))
        elif part is Part.CHANCE and not by_him and blow.result in CHANCES:
            cues.append(Cue(f"chance {blow.result.word}", VITAL, foe))
        elif part is Part.FOLLOW_UP and blow.sequel and not by_him and foe == self._slain:
            # The two struck together, and this man does nothing more.
            cues.append(Cue(f"at dying {blow.effect.word}", VITAL, foe))
        elif part is Part.FOLLOW_UP and blow.sequel:
            weight = NEWS if blow.effect is Effect.NONE else VITAL
            cues.append(Cue(f"{who} {blow.sequel.word}", weight, foe, strike.backer if by_him else None))
        if by_him and blow.effect is Effect.DEAD:
            self._slain = foe
        return " ".join(filter(None, (self._say(view, cue) for cue in cues)))

    def _preface(self, view: Outlook, foe: Spot, by_him: bool) -> str:
        """The tables have two men face to face, so it must first be told how they came to be."""
        if not by_him and foe.man.id == self._slain:
            return "dying"
        if (foe if by_him else view.me).contingent in self._running:
            return "" if self._choice in (Choice.STAND, Choice.GO_BACK) else "running"
        in_line = self._running.isdisjoint((foe.contingent, view.me.contingent))
        return "unawares" if in_line and foe.facing is not OPPOSITE[view.me.facing] else ""

    def _lines(self, view: Outlook, cues: Iterable[Cue]) -> list[str]:
        due = (it for it in cues if it.weight is VITAL or it.pool not in self._told)
        return [line for cue in due if (line := self._say(view, cue))]

    def _has_room(self, cue: Cue) -> bool:
        stale = {ONCE: self._told_earlier, COLOUR: self._told_last_round}.get(cue.weight, ())
        return cue.weight not in ROOM or (len(self._told) < ROOM[cue.weight] and cue.pool not in stale)

    def _say(self, view: Outlook, cue: Cue) -> str:
        if not self._has_room(cue):
            return ""
        battle = view.battle
        foe = view.nearest_enemy() if cue.foe is None else find(battle, cue.foe)
        friend = None if cue.friend is None else find(battle, cue.friend)
        about = foe.contingent if foe and cue.about is None else cue.about
        blanks = {
            "foe": foe.man.name if foe and foe.man.id == self._opposite else "the man",
            "friend": friend.man.name if friend else "",
            "home": view.hoplite.story.home if view.hoplite else "",
            "them": "" if about is None else definite(battle.contingents[about].name),
            "side": cue.side if cue.about is None else view.hand_of(battle.contingents[cue.about]),
        }
        facts = view.facts(foe, friend) | {name for name, word in blanks.items() if word}
        if self._gore:
            facts.add("gore")
        if view.me.contingent in self._running:
            facts.add("running")
        if any(not find(battle, it).dead for it in self._friends):
            facts.add("friends")
        if self._choice:
            facts.add(f"chose-{self._choice.name.lower()}")
        wordings = true_of(cue.pool, facts)
        if not (
            wording := self._picker.pick(wordings) if cue.weight is VITAL else self._picker.fresh(wordings)
        ):
            return ""
        self._told.append(cue.pool)
        return wording.format(**blanks, **{capital(name): capital(word) for name, word in blanks.items()})

    def _cues(self, view: Outlook, event: Event) -> Iterator[Cue]:
        own, me = view.me.contingent, view.me.man.id
        match event:
            case ev.RoundBegan(round=number) if number < 0:
                yield Cue("far off" if number == -APPROACH_MOVES else "song", VITAL)
                if number == -APPROACH_MOVES:
                    yield Cue("nerves", friend=view.neighbour_id("left"))
            case ev.Ordered(orders=orders):
                yield from news.of_order(view, orders[own])
            case ev.Drifted(side=side, metres=metres) if metres and side == view.own.side:
                yield from [] if Order.HOLD in view.own.orders[-1:] else [Cue("drift", ONCE)]
            case ev.Moved(moves=moves):
                yield from (cue for it in moves if it.contingent == own for cue in news.of_move(view, it))
            case ev.Met():
                yield from news.of_meeting(view, event)
            case ev.Shot():
                yield from self._shot(view, event)
            case Struck():
                yield from self._struck(view, event)
            case Chose(choice=choice, other=friend):
                self._choice = choice
                if (pool := f"chose {choice.word}") in pools():
                    yield Cue(pool, ONCE if choice in _BEHIND_A_DIE else NEWS, friend=friend)
            case Threw():
                yield from self._threw(view, event)
            case PassedSpear(taker=taker):
                yield Cue("passed spear", VITAL, friend=taker.man)
            case Reranked(post=post) if post.man == me:
                yield Cue("stepped up", VITAL, friend=view.own.files[post.file].men[0].id)
            case Reranked(post=post) if self._choice is Choice.DRAG:
                yield Cue("dragged", VITAL, friend=post.man)
            case Earned(spoils=spoils) if self._choice is Choice.PURSUE and spoils == SPOILS[Choice.PURSUE]:
                yield Cue("spoils")
            case ev.Broke(contingent=index):
                self._running.add(index)
                yield news.of_break(view, event)
            case ev.Fled(contingent=index) if index == own:
                ways = Choice.STAND, Choice.GO_BACK, Choice.FLEE
                yield Cue(f"away {self._choice.word}" if self._choice in ways else "away", VITAL)
            case ev.Shoved(heaves=heaves):
                yield from (cue for it in heaves if it.contingent == own for cue in self._shoved(view, it))
            case _:
                yield from news.of_status(view, event)

    def _shoved(self, view: Outlook, heave: ev.Heave) -> Iterator[Cue]:
        pool = "shove won" if heave.gain > 0 else "shove lost" if heave.gain else "shove even"
        if view.hoplite and any(it.reason is Reason.ONE_MAN for it in heave.items):
            yield Cue(f"helped {pool}")
        if view.station.fighting and f"helped {pool}" not in self._told:
            # A change of fortune is news, and more of the same is not.
            yield Cue(pool, ASIDE if heave.gain and pool not in self._told_last_round else COLOUR)

    def _facing(self, view: Outlook, after: Outlook, event: Event) -> Iterator[Cue]:
        """Who is before him once the files have closed up."""
        if after.me.rank != 0 or after.me.contingent in self._running:
            return
        if view.me.rank and not isinstance(event, Reranked):
            yield Cue("now front", VITAL)
        foe, last = after.opposite(), self._opposite
        if not foe or foe.man.id == last or foe.contingent in self._running:
            return
        if foe.rank == 0 and foe.facing is OPPOSITE[after.me.facing]:
            self._opposite = foe.man.id
            was = None if last is None else find(after.battle, last)
            heir = was and was.dead and (was.contingent, was.file) == (foe.contingent, foe.file)
            if was and was.man.name == foe.man.name:
                yield Cue("opposite namesake", VITAL, foe.man.id)
            else:
                yield Cue("opposite next" if heir else "opposite", foe=foe.man.id)
            yield Cue("looks", ASIDE if was else NEWS, foe.man.id)

    def _threw(self, view: Outlook, event: Threw) -> Iterator[Cue]:
        came, foe = event.came_about, event.other
        pool = f"{event.throw.word} {'came' if came else 'failed'}"
        if event.throw is Throw.NEIGHBOUR and self._choice is Choice.FLEE and view.hoplite:
            yield Cue("abandoned came" if came else "abandoned failed", friend=view.hoplite.friends[0])
        elif event.throw is Throw.NEIGHBOUR:
            yield Cue(pool, COLOUR, friend=view.neighbour_id("left"))
        elif event.throw in (Throw.OPENING, Throw.GUARD):
            if self._choice in OUT_OF_LINE:
                yield Cue(f"loose {pool}", NEWS if came else ASIDE, foe)
            elif foe == self._opposite or event.throw is Throw.OPENING:
                yield Cue(pool, COLOUR if came or event.throw is Throw.GUARD else NEWS, foe)
        elif pool in pools():
            yield Cue(pool)

    def _shot(self, view: Outlook, event: ev.Shot) -> Iterator[Cue]:
        dead = [it.man for it in event.killed]
        if event.contingent == view.me.contingent:
            yield Cue("shooting")
        elif view.me.man.id in dead:
            yield from (Cue("shot", VITAL), Cue("death", VITAL))
        elif event.target == view.me.contingent:
            yield Cue("arrows")
            yield from (Cue("friend shot", VITAL, friend=it) for it in dead if it in self._friends)

    def _struck(self, view: Outlook, event: Struck) -> Iterator[Cue]:
        me, rank = view.me.man.id, view.me.rank or 0
        dead = {it.target.man for it in event.strikes if it.blow.effect is Effect.DEAD}
        if me in dead:
            yield Cue("death", VITAL)
            return
        ahead = {view.own.files[view.me.file].men[0].id} - {me}
        near = self._friends | ahead | {it.man.id for it in view.neighbours().values()}
        running, cues = view.me.contingent in self._running, []
        for it in event.strikes:
            man, foe, effect = it.attacker.man, it.target.man, it.blow.effect
            if it.killer == me != man:
                cues.append(Cue("second rank kill", VITAL, foe, man))
            elif foe in self._friends and effect is Effect.DEAD:
                cues.append(Cue("friend cut down" if running else "friend dies", VITAL, man, foe))
            elif foe in self._friends and self._choice is Choice.FLEE and not event.rout:
                cues.append(Cue("friend escapes", NEWS, man, foe))
            elif event.rout:
                continue
            elif foe in near and effect is Effect.DEAD:
                cues.append(Cue("file dies" if foe in ahead else "neighbour dies", ASIDE, man, foe))
            elif foe in near and effect is Effect.HURT:
                cues.append(Cue("friend hurt", NEWS if foe in self._friends else ASIDE, man, foe))
            elif "neighbour came" in self._told and foe == view.neighbour_id("left"):
                cues.append(Cue("friend spared", ASIDE, man, foe))
            elif man in near - dead and effect is not Effect.HURT:
                pool = {Effect.DEAD: "friend kills", Effect.RUINED: f"friend loses {it.blow.weapon.word}"}
                news = man in self._friends and effect in pool
                cues.append(Cue(pool.get(effect, "friend strikes"), ASIDE if news else COLOUR, foe, man))
        cues.sort(key=lambda it: -it.weight.value)
        # Every death of a friend, or else the one thing that matters most.
        yield from [it for it in cues if it.weight is VITAL] or cues[:1]
        if event.rout:
            if any(
                it.killer is not None and it.attacker.contingent == view.me.contingent for it in event.strikes
            ):
                yield Cue("slaughter", ASIDE)
        elif not cues and rank and view.station.fighting and not his_strikes(event, me):
            yield Cue("rear rank", COLOUR)
