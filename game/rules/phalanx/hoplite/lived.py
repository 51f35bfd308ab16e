"""A round with the hoplite in it. It stops wherever he has a choice to make."""

from collections.abc import Iterator, Sequence

from game.rules.phalanx.battle import Battle, Hoplite, Man
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.clash import is_early, opening
from game.rules.phalanx.events import Event, Post, Scene, Shot, Strike
from game.rules.phalanx.hoplite import needs, questions
from game.rules.phalanx.hoplite.events import (
    Because,
    Chose,
    Earned,
    Need,
    PassedSpear,
    Reranked,
    Threw,
    Throw,
)
from game.rules.phalanx.hoplite.offers import SPOILS, SPOILS_OF_A_KILL, Offer, Question, Thrust
from game.rules.phalanx.hoplite.place import Place, in_line
from game.rules.phalanx.played import Played
from game.rules.phalanx.positions import find
from game.rules.phalanx.stations import pairings
from game.rules.phalanx.terms import Aim, Choice, Effect, Feat, Reason

EXAMPLE = {Choice.PURSUE: -1, Choice.KEEP_PLACE: 1}
"""Added to his contingent's roll to keep its ranks."""


class UndecidedError(Exception):
    def __init__(self, question: Question, events: Sequence[Event], battle: Battle) -> None:
        super().__init__(question)
        self.question = question
        self.events = events
        """The round's so far. They will be the first of it when it is played again."""
        self.battle = battle


class Lived(Played):
    def __init__(self, scene: Scene, choices: list[Choice]) -> None:
        self._his_aim: dict[int, Aim] = {}
        super().__init__(scene, self._his_aim)
        self._choices, self._asked = choices, 0
        self._id = self._hoplite.man
        self._block = self.blocks[find(scene.battle, self._id).contingent]
        self._apart.add(self._id)
        self._offer: Offer | None = None
        """His latest choice in this round."""
        self._chase: Offer | None = None
        self._heaved = False

    @property
    def _hoplite(self) -> Hoplite:
        assert self._scene.battle.hoplite
        return self._scene.battle.hoplite

    def _where(self, man: int) -> Post | None:
        """None if he is dead, or has fled."""
        spot = find(self._scene.battle, man)
        gone = spot.rank is None or self.blocks[spot.contingent].fled
        return None if gone else Post(man, spot.contingent, spot.file, spot.rank or 0)

    def _man(self, post: Post) -> Man:
        return self._scene.battle.contingents[post.contingent].files[post.file].men[post.rank]

    def _place(self) -> Place | None:
        post, hoplite = self._where(self._id), self._hoplite
        friends = tuple(map(self._where, hoplite.friends))
        return Place(hoplite, self._man(post), post, friends) if post else None

    def _ask(self, question: Question) -> Offer:
        offered = {it.choice: it for it in question.offers}
        while self._asked < len(self._choices) and self._choices[self._asked] not in offered:
            del self._choices[self._asked]
        if self._asked == len(self._choices):
            raise UndecidedError(question, self._scene.events, self._scene.battle)
        self._offer = offer = offered[self._choices[self._asked]]
        self._asked += 1
        self.tell(Chose(offer.choice, offer.other.man if offer.other else None, offer.winded))
        self._earn(offer.renown)
        self._his_aim.clear()
        if offer.aim:
            self._his_aim[self._id] = offer.aim
        return offer

    def _earn(self, renown: int, spoils: int = 0) -> None:
        if renown or spoils:
            self.tell(Earned(renown, spoils))

    def _throw(self, throw: Throw, need: Need, other: int | None = None) -> bool:
        self.tell(threw := Threw(throw, self.d6(), need, other))
        return threw.came_about

    def _thrusts(self) -> Iterator[tuple[Thrust, Contact]]:
        """Each strike that may come, by or at his contingent."""
        for it in self.contacts:
            usual, tempo = opening(it), 1 if is_early(it.attacker) else 2
            for pair in pairings(it) if self._block in (it.attacker, it.target) else ():
                man = self._post(it.attacker, pair.attacker, 0)
                foe = self._post(it.target, pair.target, pair.rank)
                if man and foe:
                    need = Need.of(usual, {Because.GENERAL: self._guarded(foe, usual) - usual})
                    yield Thrust(man, foe, need, tempo), it

    def act_alone(self) -> list[Block]:
        place = self._place() if self.round >= 0 else None
        if place is None:
            return []
        # Arrows may have thinned the front since the round began, and he is offered the strikes of now.
        self._opening = self._scene.battle
        offer = self._ask(questions.in_the_round(in_line(self._opening, place, list(self._thrusts()))))
        if offer.effort:
            self._strain(offer, offer.effort)
        fallen = self._duel(offer)
        if (other := offer.other) and (post := self._where(self._id)):
            if offer.choice is Choice.PASS_SPEAR:
                self.tell(PassedSpear(post, other))
            elif offer.choice is Choice.STEP_UP:
                self.tell(Reranked(post, 0))
            elif offer.choice is Choice.DRAG:
                file = self._scene.battle.contingents[other.contingent].files[other.file]
                self.tell(Reranked(other, len(file.men) - 1))
        return fallen

    def _strain(self, offer: Offer, need: Need) -> None:
        """His shoulder, or his voice."""
        if offer.choice is not Choice.STEADY:
            told = self._heaved = self._throw(Throw.HEAVE, need)
        elif told := self._throw(Throw.VOICE, need):
            self.sway(self._block, Reason.ONE_MAN, 1)
        self._earn(offer.renown_for(effort_told=told))

    def _duel(self, offer: Offer) -> list[Block]:
        """Those strikes of an offer that are outside the exchange, one at a time."""
        fallen = []
        at_him = ((Throw.GUARD, it) for it in offer.against)
        for throw, it in (Throw.OPENING, offer.own), *at_him, (Throw.NEIGHBOUR, offer.at_neighbour):
            if it is None or it.tempo > 0:
                continue
            man, foe = self._where(it.attacker.man), self._where(it.target.man)
            if man and foe and self._throw(throw, it.need, foe.man if throw is Throw.OPENING else man.man):
                fallen += self._land((self._strike_at(man, foe),), rout=False)
        if self._where(self._id):
            self._earn(0, SPOILS.get(offer.choice, 0))
        return fallen

    def _finds_opening(self, man: Post, foe: Post, need: int) -> bool:
        offer = self._offer
        if offer is None:
            return super()._finds_opening(man, foe, need)
        if man.man == self._id:
            return bool(
                offer.own and offer.own.tempo > 0 and self._throw(Throw.OPENING, offer.own.need, foe.man)
            )
        if foe.man == self._id:
            needs = (it.need for it in offer.against if it.attacker.man == man.man and it.tempo > 0)
            return self._throw(Throw.GUARD, next(needs, Need.of(need, {})), man.man)
        if offer.choice is Choice.COVER and offer.other == foe:
            return False
        if offer.at_neighbour and (offer.at_neighbour.attacker, offer.at_neighbour.target) == (man, foe):
            return self._throw(Throw.NEIGHBOUR, offer.at_neighbour.need, man.man)
        return super()._finds_opening(man, foe, need)

    def _land(self, strikes: tuple[Strike, ...], rout: bool) -> list[Block]:
        fallen = super()._land(strikes, rout)
        if self._offer and any(
            it.attacker.man == self._id and it.blow.effect is Effect.DEAD for it in strikes
        ):
            self._earn(self._offer.renown_for(killed=True), SPOILS_OF_A_KILL)
        return fallen

    def lent_weight(self, block: Block) -> tuple[Modifier, ...]:
        return (Modifier(Reason.ONE_MAN, 1),) if self._heaved and block is self._block else ()

    def passes(self, block: Block, feat: Feat, bonus: int = 0) -> bool:
        if feat is Feat.KEEP_RANKS and block is self._block:
            broken = min((it.target for it in self.attacks_by(block)), key=lambda it: it.cohesion)
            if chase := self._they_break(broken):
                bonus += EXAMPLE[chase.choice]
        return super().passes(block, feat, bonus)

    def _nearest(self, post: Post, men: list[Post]) -> list[Post]:
        files = [it.files for it in self._scene.battle.contingents]

        def distance(it: Post) -> int:
            (x, y), (column, row) = (
                files[at.contingent][at.file].station.of_rank(at.rank) for at in (post, it)
            )
            return abs(x - column) + abs(y - row)

        return sorted((it for it in men if it.man not in self._opening.generals), key=distance)

    def _they_break(self, broken: Block) -> Offer | None:
        if self._chase is None and (place := self._place()):
            runaways = self._nearest(place.post, list(self._outward(broken, 0)))
            if len(runaways) > 1:
                self._chase = self._ask(questions.when_they_break(place, *runaways[:2]))
        return self._chase

    def _we_break(self, place: Place, contacts: Sequence[Contact]) -> Offer | None:
        fronts = [self._post(it.attacker, pair.attacker, 0) for it in contacts for pair in pairings(it)]
        if not (chasers := self._nearest(place.post, list(filter(None, fronts)))):
            return None
        offer = self._ask(questions.when_we_break(place, chasers))
        # The friend on his left has a die of his own if he is left behind.
        self._apart.update(place.hoplite.friends[: 1 if offer.choice is Choice.FLEE else None])
        if offer.choice is Choice.STAND:
            self._apart.update(it.attacker.man for it in offer.against)
        return offer

    def cut_down(self, ranks: Sequence[tuple[Contact, int]]) -> list[Block]:
        offer, place, contacts = None, self._place(), [it for it, _ in ranks]
        if place and contacts and contacts[0].target is self._block:
            offer = self._we_break(place, contacts)
        elif any(it.attacker is self._block for it in contacts):
            offer, self._chase = self._they_break(contacts[0].target), None
        fallen = self._duel(offer) if offer else []
        return fallen + super().cut_down(ranks)

    def shoot(self, archers: Block, target: Block, killed: int) -> None:
        super().shoot(archers, target, killed)
        post = self._where(self._id) if target is self._block else None
        comes = post is not None and self._throw(Throw.ARROW, Need.of(needs.ARROW, {}))
        if post and comes and self._throw(Throw.ARROW_BITES, needs.to_bite(self._man(post))):
            self.tell(Shot(archers.index, target.index, (post,)))
            self._recount(target)
