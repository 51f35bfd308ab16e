"""A round as it is really played: man by man, with every change told as an event."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from game.rules.phalanx.battle import File
from game.rules.phalanx.block import Block, Contact
from game.rules.phalanx.blow import strike
from game.rules.phalanx.events import Event, Move, Moved, Post, Scene, Shot, Strike, Struck
from game.rules.phalanx.fray import Fray
from game.rules.phalanx.stations import is_mirrored, pairings, stations
from game.rules.phalanx.terms import OPPOSITE, RIGHT, UP, Aim, Effect, Gait, Weapon

GENERALS_OPENING = 1
"""His neighbours cover him, so the man opposite needs this to strike at all."""

Aims = Mapping[int, Aim]
"""The aim of each man, by id, for whom a player has chosen one."""


def backer(file: File, rank: int) -> int | None:
    behind = file.men[rank + 1 : rank + 2]
    return behind[0].id if behind and behind[0].weapon is Weapon.SPEAR else None


class Played(Fray):
    def __init__(self, scene: Scene, aims: Aims) -> None:
        super().__init__(scene.battle)
        self._scene, self._aims = scene, aims
        self._opening = scene.battle
        self._apart: set[int] = set()
        """Men whom a rout or a volley passes by, since they throw dice of their own."""
        self._mirrored = {
            it.index: is_mirrored(scene.battle.contingents[it.index], stations(self, it))
            for it in self.standing
        }

    def d6(self) -> int:
        return self._scene.d6()

    def tell(self, event: Event) -> None:
        self._scene.tell(event)

    def dress(self, gaits: Mapping[int, Gait]) -> None:
        moves = []
        for block in self.standing:
            was, line = self._scene.battle.contingents[block.index], stations(self, block)
            if block.facing not in (was.facing, OPPOSITE[was.facing]):
                # A line swings as one, so the file on its right hand stays there.
                self._mirrored[block.index] ^= (was.facing in (UP, RIGHT)) != (block.facing in (UP, RIGHT))
            taken = tuple(line[::-1] if self._mirrored[block.index] else line)
            same = (block.area, block.lapping) == (was.area, was.lapping)
            if not same or taken != tuple(file.station for file in was.files):
                gait = gaits.get(block.index, Gait.DRESS)
                moves.append(Move(block.index, gait, block.area, block.facing, block.lapping, taken))
        if moves:
            self.tell(Moved(tuple(moves)))

    def _file(self, block: Block, place: int) -> tuple[int, File]:
        number = block.files - 1 - place if self._mirrored[block.index] else place
        return number, self._scene.battle.contingents[block.index].files[number]

    def _post(self, block: Block, place: int, rank: int) -> Post | None:
        number, file = self._file(block, place)
        rank = len(file.men) - 1 if rank < 0 else rank
        return Post(file.men[rank].id, block.index, number, rank) if 0 <= rank < len(file.men) else None

    def _strike_at(self, attacker: Post, target: Post) -> Strike:
        contingents = self._scene.battle.contingents
        file = contingents[attacker.contingent].files[attacker.file]
        man, foe = file.men[attacker.rank], contingents[target.contingent].files[target.file].men[target.rank]
        behind = backer(file, attacker.rank)
        blow = strike(
            self._scene.dice, man.weapon, foe.kit, foe.drunk, behind is not None, self._aims.get(man.id)
        )
        return Strike(attacker, target, blow, behind)

    def strike(self, openings: Sequence[tuple[Contact, int]]) -> list[Block]:
        strikes: dict[int, Strike] = {}
        for contact, need in openings:
            for pair in pairings(contact):
                man = self._post(contact.attacker, pair.attacker, 0)
                foe = self._post(contact.target, pair.target, pair.rank)
                fresh = man and foe and foe.man not in strikes and self._led_his_file(man)
                if man and foe and fresh and self._finds_opening(man, foe, self._guarded(foe, need)):
                    strikes[foe.man] = self._strike_at(man, foe)
        return self._land(tuple(strikes.values()), rout=False)

    def _guarded(self, foe: Post, need: int) -> int:
        return GENERALS_OPENING if foe.man in self._opening.generals else need

    def _finds_opening(self, man: Post, foe: Post, need: int) -> bool:
        return need == 6 or self.d6() <= need

    def _led_his_file(self, post: Post) -> bool:
        """The man who steps over a body has no strike until the next round."""
        return self._opening.contingents[post.contingent].files[post.file].men[0].id == post.man

    def cut_down(self, ranks: Sequence[tuple[Contact, int]]) -> list[Block]:
        strikes: dict[int, Strike] = {}
        for contact, deep in ranks:
            for pair in pairings(contact):
                backs = self._outward(contact.target, pair.target)
                quarry = (it for it in backs if it.man not in strikes and it.man not in self._apart)
                for rank in range(deep):
                    man = self._post(contact.attacker, pair.attacker, rank)
                    if man and man.man not in self._apart and (foe := next(quarry, None)):
                        strikes[foe.man] = self._strike_at(man, foe)
        return self._land(tuple(strikes.values()), rout=True)

    def _outward(self, block: Block, nearest: int) -> Iterator[Post]:
        """Its men from one file outward, each file from the front."""
        for place in sorted(range(block.files), key=lambda it: abs(it - nearest)):
            for rank in count():
                if not (post := self._post(block, place, rank)):
                    break
                yield post

    def _land(self, strikes: tuple[Strike, ...], rout: bool) -> list[Block]:
        if strikes:
            self.tell(Struck(strikes, rout))
        for index in {it.target.contingent for it in strikes if it.blow.effect is not Effect.NONE}:
            self._recount(self.blocks[index])
        dead = (it.target for it in strikes if it.blow.effect is Effect.DEAD)
        return [self.blocks[post.contingent] for post in dead if post.man in self._opening.generals]

    def _recount(self, block: Block) -> None:
        now = Block.of(block.index, self._scene.battle.contingents[block.index])
        block.living, block.hurt = now.living, now.hurt

    def shoot(self, archers: Block, target: Block, killed: int) -> None:
        spared = {*self._opening.generals, *self._apart}
        posts = [it for it in self._outward(target, 0) if it.man not in spared]
        killed = min(killed, len(posts))
        hit = tuple(posts.pop(self._scene.dice.roll(0, len(posts) - 1)) for _ in range(killed))
        self.tell(Shot(archers.index, target.index, hit))
        self._recount(target)
