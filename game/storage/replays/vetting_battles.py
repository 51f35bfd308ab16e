"""Whether a battle's replay holds together."""

from collections.abc import Iterable

from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import FULL_BREATH, Battle, Contingent, Man, Plan
from game.rules.phalanx.blow import Modifier
from game.rules.phalanx.hoplite import events as his
from game.rules.phalanx.muster import GREATEST_DEPTH
from game.rules.phalanx.positions import find
from game.rules.phalanx.scenario import Notes
from game.rules.phalanx.terms import DOWN, SIDES, Effect, Facing, FollowUp, Phase, Reason, Weapon, forward
from game.rules.phalanx.terrain import OPEN, ROUGH, STREAM, WALL, Area, Terrain
from game.storage.battles import LONGEST_BRIEFING, MOST_CONTINGENTS, MOST_MEN, WIDEST_FIELD
from game.storage.replays.replay import LONGEST_TITLE, BattleReplay
from game.storage.replays.vetting import at, require, require_text, vet_recording

MOST_EVENTS = 5_000
_FURTHEST = 4 * WIDEST_FIELD
"""Metres from the middle of the field."""
_LARGEST_NUMBER = 100
_MOST_CELLS = 500_000
_MOST_NOTES, _LONGEST_NOTE = 100, 4_000
_MOST_RENOWN, _LONGEST_STORY = 10_000, 200
_PROGRESS = "phase", "statuses", "own", "generals", "hoplite", "winner"
_MUSTERING = ev.Formed | ev.Appointed | ev.Enlisted | ev.Drank | ev.Mustered


def vet_battle(replay: BattleReplay) -> None:
    battle = replay.setup.battle
    with at("the set-up"):
        vet_recording(replay, len(SIDES), replay.setup.map)
        require_text(replay.setup.title, LONGEST_TITLE)
        require_text(replay.setup.briefing, LONGEST_BRIEFING)
        _vet_notes(replay.setup.notes)
        _vet_terrain(battle.terrain)
        _vet_setup(battle)
    require(len(replay.events) <= MOST_EVENTS, f"it has more than {MOST_EVENTS:,} events")
    for number, event in enumerate(replay.events):
        with at(f"event {number}"):
            require(_in_season(battle, event), "something happens out of turn")
            if isinstance(event, ev.RoundBegan):
                _vet_playable(battle)
            _vet_muster(battle, event)
            _vet_movement(battle, event)
            _vet_fighting(battle, event)
            _vet_morale(battle, event)
            _vet_hoplite(battle, event)
            battle = event.apply(battle)
    with at("the sealed decisions"):
        require(not replay.events or battle.phase is not Phase.MUSTER, "the muster is half done")
        _vet_playable(battle)
        require(None in replay.sealed.musters, "both armies have mustered, and nothing came of it")
        chooses = battle.hoplite and not battle.over and None not in replay.sealed.orders
        require(chooses or not replay.sealed.choices, "a choice is made, and nobody was asked")
        _small(len(replay.sealed.choices))
        if any(replay.sealed.musters) or replay.sealed.orders != (None, None):
            replay.resumed()


def _small(*numbers: int) -> None:
    require(all(abs(number) <= _LARGEST_NUMBER for number in numbers), "a number is out of range")


def _faces(faces: Iterable[int]) -> None:
    require(all(1 <= face <= 6 for face in faces), "a die shows a face that it has not got")


def _contingent(battle: Battle, index: int) -> Contingent:
    require(index in range(len(battle.contingents)), "a contingent is unknown")
    return battle.contingents[index]


def _foes(battle: Battle, one: int, two: int) -> None:
    require(_contingent(battle, one).side != _contingent(battle, two).side, "a friend is attacked")


def _man(battle: Battle, post: ev.Post) -> Man:
    man = _contingent(battle, post.contingent).files[post.file].men[post.rank]
    require(min(post.file, post.rank) >= 0 and man.id == post.man, "a man is not at his post")
    return man


def _near(*metres: int) -> None:
    require(all(abs(it) <= _FURTHEST for it in metres), "something is far off the field")


def _vet_area(area: Area, facing: Facing, files: int) -> None:
    _near(*area)
    width, height = area.right - area.left, area.bottom - area.top
    front, depth = (width, height) if facing <= DOWN else (height, width)
    require(front == files and 0 < depth <= GREATEST_DEPTH, "a contingent does not fit its ground")


def _vet_shape(battle: Battle, it: Contingent, plan: Plan, lengths: list[int], area: Area, full: int) -> None:
    require(0 <= plan.column <= battle.width - len(lengths), "a contingent is off the field")
    whole = sum(lengths) == it.size > 0 and min(lengths) > 0
    require(whole and max(lengths) <= plan.depth <= GREATEST_DEPTH, "a contingent's files do not add up")
    _vet_area(area, it.facing, len(lengths))
    require(0 < full <= _LARGEST_NUMBER, "a contingent's cohesion is out of range")


def _vet_notes(notes: Notes) -> None:
    texts = notes.history, *notes.sources, *(it.text for it in notes.captions)
    require(len(texts) <= _MOST_NOTES, "the notes are too many")
    for text in texts:
        require_text(text.replace("\n", " "), _LONGEST_NOTE)
    _near(*(it.round for it in notes.captions))


def _vet_terrain(terrain: Terrain) -> None:
    for grid, marks in (terrain.cells, OPEN + STREAM + ROUGH + WALL), (terrain.heights, "0123456789"):
        columns = max(map(len, grid), default=0)
        _near(terrain.left, terrain.top, terrain.left + columns, terrain.top + len(grid))
        require(columns * len(grid) <= _MOST_CELLS, "the ground is too large")
        require(all(len(row) == columns for row in grid), "the ground is not a rectangle")
        require(set("".join(grid)) <= set(marks), "the ground is of no known kind")


def _vet_setup(battle: Battle) -> None:
    fresh = Battle(battle.width, battle.armies, battle.contingents)
    begun = any(getattr(battle, it) != getattr(fresh, it) for it in _PROGRESS)
    require(not begun and fresh.round <= battle.round < 0, "the battle has already begun")
    require(battle.width <= WIDEST_FIELD, "the field is too wide")
    sides = [it.side for it in battle.contingents]
    in_order = sides == sorted(sides) and set(sides) == set(SIDES)
    require(in_order and max(map(sides.count, SIDES)) <= MOST_CONTINGENTS, "the armies are impossible")
    raised, names = 0, {*battle.armies, *battle.general_names}
    for it in battle.contingents:
        men = [man for file in it.files for man in file.men]
        ids = raised, raised + len(men)
        require(it.ids == ids and [man.id for man in men] == list(range(*ids)), "a man is lost or doubled")
        raised += len(men)
        lengths, facing, full = [len(file.men) for file in it.files], forward(it.side), it.full_cohesion
        _vet_shape(battle, it, it.plan, lengths, it.area, full)
        files = ev.deal(men, it.area, facing, lengths)
        who = it.name, it.city, it.side, it.drill, ids
        unused = Contingent(*who, it.plan, files, it.area, facing, full, full, it.troops)
        require(it == unused, "a contingent has already fought")
        require(0 <= it.drill <= 6, "a contingent's drill is out of range")
        names |= {it.name, it.city, *(word for man in men for word in (man.name, man.father))}
    require(raised <= MOST_MEN, f"there are more than {MOST_MEN:,} men")
    for name in names:
        require_text(name)


def _in_season(battle: Battle, event: ev.Event) -> bool:
    if isinstance(event, _MUSTERING):
        return battle.phase is Phase.MUSTER
    if isinstance(event, ev.RoundBegan):
        return battle.phase is Phase.ORDERS and event.round == battle.round + 1 <= _LARGEST_NUMBER
    return battle.phase is Phase.ORDERS


def _vet_playable(battle: Battle) -> None:
    """Play may go on from the start of any round."""
    sides = {it.side for it in battle.contingents if not it.fled}
    require(battle.over or len(sides) == len(SIDES), "an army has fled, and the battle goes on")


def _vet_muster(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Formed(index, plan, lengths, area, cohesion):
            _vet_shape(battle, _contingent(battle, index), plan, list(lengths), area, cohesion)
        case ev.Enlisted(post, man) | ev.Appointed(post, man):
            _man(battle, post)
            require_text(man.name)
            require_text(man.father)
        case ev.Drank(index, faces, _):
            _contingent(battle, index)
            _faces(faces)
        case ev.Followed(side, man):
            require(find(battle, man).contingent in battle.army(side), "an enemy is followed")


def _vet_movement(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Drifted(side, face, drill, metres):
            require(side in SIDES, "an army is unknown")
            _faces([face])
            _small(drill, metres)
        case ev.Tested(index, _, face, need):
            _contingent(battle, index)
            _faces([face])
            _small(need)
        case ev.Moved(moves):
            require(len({it.contingent for it in moves}) == len(moves) > 0, "the moves are impossible")
            for move in moves:
                files = len(_contingent(battle, move.contingent).files)
                require(len(move.stations) == files, "a file has no place to stand")
                _vet_area(move.area, move.facing, files)
                _near(*(metres for it in move.stations for metres in (it.column, it.row)))
        case ev.Met(attacker, target, _, files):
            _foes(battle, attacker, target)
            require(0 < files <= len(battle.contingents[attacker].files), "too many files meet")


def _vet_fighting(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Shot(archers, target, killed):
            _foes(battle, archers, target)
            require(len({_man(battle, post).id for post in killed}) == len(killed), "a man dies twice")
            require(all(post.contingent == target for post in killed), "an arrow kills the wrong man")
        case ev.Struck(strikes):
            dead = [it.target.man for it in strikes if it.blow.effect is Effect.DEAD]
            require(len(set(dead)) == len(dead), "a man dies twice")
            require(0 < len(strikes) <= MOST_MEN, "the strikes are impossible")
            for strike in strikes:
                _vet_strike(battle, strike)
        case ev.GeneralFell(index):
            _contingent(battle, index)
        case ev.Shoved(heaves):
            require(len({it.contingent for it in heaves}) == len(heaves) > 0, "the shove is impossible")
            for heave in heaves:
                _contingent(battle, heave.contingent)
                _vet_items(heave.items)
                _small(heave.gain)


def _vet_items(items: tuple[Modifier, ...]) -> None:
    require(0 < len(items) <= len(Reason) and items[0].reason is Reason.DICE, "a sum has no dice")
    _small(*(item.amount for item in items))


def _vet_strike(battle: Battle, strike: ev.Strike) -> None:
    blow, post = strike.blow, strike.attacker
    _man(battle, strike.target)
    _foes(battle, post.contingent, strike.target.contingent)
    require(_man(battle, post).weapon is blow.weapon, "a man strikes with a weapon that he has not got")
    require(blow.effect is not Effect.RUINED or blow.weapon is not Weapon.UNARMED, "bare hands break")
    if strike.backer is None:
        require(blow.sequel is not FollowUp.SPEARED_FROM_SECOND_RANK, "nobody is in the second rank")
    else:
        _man(battle, ev.Post(strike.backer, post.contingent, post.file, post.rank + 1))
    for die in filter(None, (blow.aim_die, blow.table_die, blow.follow_up_die)):
        require(1 <= die.face <= 6 and abs(die.modifier) <= 6, "a die shows a face that it has not got")


def _vet_morale(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Swayed(index, _, amount):
            it = _contingent(battle, index)
            in_range = -_LARGEST_NUMBER <= it.cohesion + amount <= it.full_cohesion
            require(in_range, "a contingent's cohesion is out of range")
        case ev.Breathed(index, breath):
            _contingent(battle, index)
            require(0 <= breath <= FULL_BREATH, "a contingent's breath is out of range")
        case ev.StatusCalled():
            require(battle.statuses < battle.round, "there are more statuses than rounds")
        case ev.Counted(nerves):
            require(len({it.contingent for it in nerves}) == len(nerves), "a contingent is counted twice")
            for nerve in nerves:
                _contingent(battle, nerve.contingent)
                _vet_items(nerve.items)
                _small(nerve.need)
        case ev.Broke(index) | ev.Fled(index) | ev.Pursued(index):
            require(not _contingent(battle, index).fled, "a contingent is still there after it has fled")
        case ev.Stood(side) | ev.Ended(side):
            require(side in (None, *SIDES), "an army is unknown")


def _vet_hoplite(battle: Battle, event: ev.Event) -> None:
    if isinstance(event, his.HopliteEvent):
        require(isinstance(event, his.Joined) == (battle.hoplite is None), "there is not one hoplite")
    match event:
        case his.Joined():
            _vet_joined(battle, event)
        case his.Chose(_, other, winded):
            _known(battle, other)
            require(0 <= winded <= 6, "a number is out of range")
        case his.Threw(_, face, need, other):
            _faces([face])
            _known(battle, other)
            require(0 < len(need.items) <= len(his.Because), "a die needs nothing")
            _small(*(amount for _, amount in need.items))
        case his.Earned(renown, spoils):
            _small(renown, spoils)
        case his.Reranked(post, rank):
            _man(battle, post)
            file = battle.contingents[post.contingent].files[post.file]
            require(rank in range(len(file.men)), "a man goes to a rank that is not there")
        case his.PassedSpear(giver, taker):
            _man(battle, taker)
            require(_man(battle, giver).weapon is Weapon.SPEAR, "a man passes a spear that he has not got")


def _known(battle: Battle, man: int | None) -> None:
    if man is not None:
        find(battle, man)


def _vet_joined(battle: Battle, joined: his.Joined) -> None:
    hoplite, ids = joined.hoplite, [_man(battle, post).id for post, _ in joined.men]
    together = len({post.contingent for post, _ in joined.men}) == 1 and len(set(ids)) == len(ids)
    require(together and ids == [hoplite.man, *hoplite.friends], "the hoplite's friends are not with him")
    require(battle.round < 0, "the hoplite joins a battle that has begun")
    require(max(map(abs, (hoplite.renown, hoplite.spoils))) <= _MOST_RENOWN, "a number is out of range")
    require(0 <= hoplite.winded <= 6, "a number is out of range")
    for text in hoplite.story.trade, hoplite.story.home:
        require_text(text, _LONGEST_STORY)
    for _, man in joined.men:
        require_text(man.name)
        require_text(man.father)
