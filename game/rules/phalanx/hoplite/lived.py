"""A round with the hoplite in it. It stops wherever he has a choice to make."""

from collections.abc import Sequence

from game.rules.phalanx.battle import Battle, Hoplite, Man
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.clash import is_early, opening
from game.rules.phalanx.events import Event, Post, Scene, Shot, Strike
from game.rules.phalanx.field import FRONT
from game.rules.phalanx.hoplite import offers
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
from game.rules.phalanx.hoplite.offers import Offer, Place, Question, Thrust
from game.rules.phalanx.played import Played
from game.rules.phalanx.positions import find
from game.rules.phalanx.stations import pairings
from game.rules.phalanx.terms import AHEAD, RIGHT_HAND, Aim, Choice, Effect, Feat, Helmet, Reason

ARROW, BITES_BAREHEADED = 1, 1
"""What an arrow needs, to come his way and then to kill; and what a bare head adds to the second."""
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
        """What he has chosen for this round's exchange."""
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
        friends = tuple(self._where(it) is not None for it in hoplite.friends)
        return Place(hoplite, self._man(post), post, friends) if post else None

    def _ask(self, question: Question) -> Offer:
        offered = {it.choice: it for it in question.offers}
        while self._asked < len(self._choices) and self._choices[self._asked] not in offered:
            del self._choices[self._asked]
        if self._asked == len(self._choices):
            raise UndecidedError(question, self._scene.events, self._scene.battle)
        offer = offered[self._choices[self._asked]]
        self._asked += 1
        self.tell(Chose(offer.choice, offer.other.man if offer.other else None))
        if offer.renown:
            self.tell(Earned(offer.renown))
        return offer

    def _throw(self, throw: Throw, need: Need, other: int | None = None) -> bool:
        self.tell(threw := Threw(throw, self.d6(), need, other))
        return threw.came_about

    def _thrusts(self) -> list[tuple[Thrust, bool]]:
        """Each strike that may come, by or at his contingent, and whether it is front to front."""
        thrusts = []
        for it in self.contacts:
            for pair in pairings(it) if self._block in (it.attacker, it.target) else ():
                man, foe = (
                    self._post(it.attacker, pair.attacker, 0),
                    self._post(it.target, pair.target, pair.rank),
                )
                if man and foe:
                    need = Need.of(
                        opening(it), {Because.GENERAL: self._guarded(foe, opening(it)) - opening(it)}
                    )
                    thrusts.append(
                        (Thrust(man, foe, need, 1 if is_early(it.attacker) else 2), it.face is FRONT)
                    )
        return thrusts

    def _in_line(self, place: Place) -> Place:
        block, post, thrusts = self._block, place.post, self._thrusts()
        files = self._scene.battle.contingents[block.index].files
        ours = {it.attacker.file: it for it, _ in thrusts if it.attacker.contingent == block.index}
        theirs = {
            it.target.file: it for it, frontal in thrusts if frontal and it.target.contingent == block.index
        }
        station = files[post.file].station
        across, along = AHEAD[RIGHT_HAND[station.facing]]
        near = [it for it in (post.file - 1, post.file + 1) if it in theirs]
        asides = {
            it: (files[it].station.column - station.column, files[it].station.row - station.row)
            for it in near
        }
        left = next((it for it, (x, y) in asides.items() if x * across + y * along < 0), None)
        hurt = (
            theirs[it]
            for it in (post.file, *near)
            if it in theirs and len(files[it].men) > 1 and files[it].men[0].hurt
        )
        front = Post(files[post.file].men[0].id, block.index, post.file, 0)
        return place._replace(
            own=ours.get(post.file),
            against_file=theirs.get(post.file),
            from_aside=tuple(it for it, frontal in thrusts if it.target == post and not frontal),
            at_neighbour=None if left is None else theirs[left],
            neighbours_own=None if left is None else ours.get(left),
            shoving=any(it.face is FRONT for it in self.attacks_by(block)),
            shaken=block.cohesion < block.full_cohesion,
            front_man=(front, self._man(front)) if post.rank else None,
            wounded=next(((it.target, it) for it in hurt), None),
        )

    def act_alone(self) -> list[Block]:
        place = self._place() if self.round >= 0 else None
        if place is None:
            return []
        self._offer = offer = self._ask(offers.in_the_round(self._in_line(place)))
        if offer.aim:
            self._his_aim[self._id] = offer.aim
        if offer.effort and offer.choice is not Choice.STEADY:
            self._heaved = self._throw(Throw.HEAVE, offer.effort)
        elif offer.effort and self._throw(Throw.VOICE, offer.effort):
            self.sway(self._block, Reason.ONE_MAN, 1)
            self.tell(Earned(offers.RENOWN_FOR_STEADYING))
        fallen = self._duel(offer)
        if offer.other and (post := self._where(self._id)):
            other = offer.other
            if offer.choice is Choice.PASS_SPEAR:
                self.tell(PassedSpear(post, other))
            elif offer.choice is Choice.STEP_UP:
                self.tell(Reranked(post, 0))
            elif offer.choice is Choice.DRAG:
                self.tell(
                    Reranked(
                        other, len(self._scene.battle.contingents[other.contingent].files[other.file].men) - 1
                    )
                )
        return fallen

    def _duel(self, offer: Offer) -> list[Block]:
        """Those strikes of an offer that are outside the exchange, one at a time."""
        fallen = []
        for it in filter(None, (offer.own, *offer.against)):
            man, foe = self._where(it.attacker.man), self._where(it.target.man)
            if it.tempo <= 0 and man and foe:
                mine = man.man == self._id
                if self._throw(Throw.OPENING if mine else Throw.GUARD, it.need, foe.man if mine else man.man):
                    fallen += self._land((self._strike_at(man, foe),), rout=False)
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
        if any(it.attacker.man == self._id and it.blow.effect is Effect.DEAD for it in strikes):
            in_flight = self._hoplite.last is Choice.PURSUE
            self.tell(Earned(1 if in_flight else offers.RENOWN_FOR_A_KILL, spoils=1))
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
                self._chase = self._ask(offers.when_they_break(place, *runaways[:2]))
        return self._chase

    def cut_down(self, ranks: Sequence[tuple[Contact, int]]) -> list[Block]:
        offer, place = None, self._place()
        if place and ranks and ranks[0][0].target is self._block:
            fronts = [self._post(it.attacker, pair.attacker, 0) for it, _ in ranks for pair in pairings(it)]
            if chasers := self._nearest(place.post, list(filter(None, fronts))):
                offer = self._ask(offers.when_we_break(place, chasers))
                if offer.choice is not Choice.FLEE:
                    self._apart.update(self._hoplite.friends)
        elif any(it.attacker is self._block for it, _ in ranks):
            offer, self._chase = self._they_break(ranks[0][0].target), None
        self._his_aim.clear()
        fallen = self._duel(offer) if offer else []
        if offer and offer.choice is Choice.PURSUE and self._where(self._id):
            self.tell(Earned(0, offers.SPOILS_OF_PURSUIT))
        return fallen + super().cut_down(ranks)

    def shoot(self, archers: Block, target: Block, killed: int) -> None:
        super().shoot(archers, target, killed)
        if (
            target is self._block
            and (post := self._where(self._id))
            and self._throw(Throw.ARROW, Need.of(ARROW, {}))
        ):
            bare = BITES_BAREHEADED * (self._man(post).kit.helmet is Helmet.NONE)
            if self._throw(Throw.ARROW_BITES, Need.of(ARROW, {Because.HELMET: bare})):
                self.tell(Shot(archers.index, target.index, (post,)))
                self._recount(target)
