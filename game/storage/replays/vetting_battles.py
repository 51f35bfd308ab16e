"""Whether a battle's replay holds together."""

from collections.abc import Iterable

from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Battle, Contingent, Man, Plan
from game.rules.phalanx.muster import GREATEST_DEPTH
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import SIDES, Effect, Facing, FollowUp, Phase, Weapon
from game.storage.battles import LONGEST_BRIEFING, MOST_CONTINGENTS, MOST_MEN, WIDEST_FIELD
from game.storage.replays.replay import LONGEST_TITLE, BattleReplay
from game.storage.replays.vetting import at, require, require_text, vet_recording

MOST_EVENTS = 5_000
_LARGEST_NUMBER = 2 * WIDEST_FIELD
_MUSTERING = ev.Formed | ev.Enlisted | ev.Drank | ev.Mustered


def vet_battle(replay: BattleReplay) -> None:
    battle = replay.setup.battle
    with at("the set-up"):
        vet_recording(replay, len(SIDES), replay.setup.map)
        require_text(replay.setup.title, LONGEST_TITLE)
        require_text(replay.setup.briefing, LONGEST_BRIEFING)
        _vet_setup(battle)
    require(len(replay.events) <= MOST_EVENTS, f"it has more than {MOST_EVENTS:,} events")
    for number, event in enumerate(replay.events):
        with at(f"event {number}"):
            require(_in_season(battle, event), "something happens out of turn")
            _vet_drill(battle, event)
            _vet_fighting(battle, event)
            _vet_status(battle, event)
            battle = event.apply(battle)
    with at("the sealed decisions"):
        require(not replay.events or battle.phase is not Phase.MUSTER, "the muster is half done")
        require(None in replay.sealed.musters, "both armies have mustered, and nothing came of it")
        if any(replay.sealed.musters) or replay.sealed.orders != (None, None):
            replay.resumed()


def _small(*numbers: int) -> None:
    require(all(abs(number) <= _LARGEST_NUMBER for number in numbers), "a number is out of range")


def _faces(faces: Iterable[int]) -> None:
    require(all(1 <= face <= 6 for face in faces), "a die shows a face that it has not got")


def _contingent(battle: Battle, index: int, files: Iterable[int] = ()) -> Contingent:
    require(index in range(len(battle.contingents)), "a contingent is unknown")
    its = range(len(battle.contingents[index].files))
    require(all(file in its for file in files), "a file is unknown")
    return battle.contingents[index]


def _man(battle: Battle, post: ev.Post) -> Man:
    man = _contingent(battle, post.contingent, [post.file]).files[post.file].men[post.rank]
    require(post.rank >= 0 and man.id == post.man, "a man is not at his post")
    return man


def _vet_shape(battle: Battle, plan: Plan, lengths: list[int], men: int) -> None:
    require(0 <= plan.column <= battle.width - len(lengths), "a contingent is off the field")
    whole = sum(lengths) == men > 0 and min(lengths) > 0
    require(whole and max(lengths) <= plan.depth <= GREATEST_DEPTH, "a contingent's files do not add up")


def _vet_setup(battle: Battle) -> None:
    require(battle == Battle(battle.width, battle.armies, battle.contingents), "the battle has already begun")
    require(battle.width <= WIDEST_FIELD, "the field is too wide")
    sides = [it.side for it in battle.contingents]
    in_order = sides == sorted(sides) and set(sides) == set(SIDES)
    require(in_order and max(map(sides.count, SIDES)) <= MOST_CONTINGENTS, "the armies are impossible")
    raised = 0
    for it in battle.contingents:
        men = [man for file in it.files for man in file.men]
        ids = raised, raised + len(men)
        require(it.ids == ids and [man.id for man in men] == list(range(*ids)), "a man is lost or doubled")
        raised += len(men)
        lengths = [len(file.men) for file in it.files]
        _vet_shape(battle, it.plan, lengths, len(men))
        fresh = it.files == ev.deal(men, it.plan.column, lengths) and not (it.dead or it.fled or it.orders)
        require(fresh, "a contingent has already fought")
        _small(it.drill, it.setback)
        for name in {
            *battle.armies,
            it.name,
            it.city,
            *(word for man in men for word in (man.name, man.father)),
        }:
            require_text(name)
    require(raised <= MOST_MEN, f"there are more than {MOST_MEN:,} men")


def _in_season(battle: Battle, event: ev.Event) -> bool:
    if isinstance(event, ev.RoundBegan):
        expected = {Phase.CHARGE: 0, Phase.ORDERS: battle.round + 1}
        return event.round == expected.get(battle.phase)
    return battle.phase is (Phase.MUSTER if isinstance(event, _MUSTERING) else Phase.ORDERS)


def _vet_drill(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Formed(index, plan, lengths):
            _vet_shape(battle, plan, list(lengths), _contingent(battle, index).size)
        case ev.Enlisted(post, man):
            _man(battle, post)
            require_text(man.name)
            require_text(man.father)
        case ev.Drank(index, faces, _):
            _contingent(battle, index)
            _faces(faces)
        case ev.Followed(side, man):
            require(find(battle, man).contingent in battle.army(side), "an enemy is followed")
        case ev.Shifted(side, face, drill, columns):
            require(side in SIDES and abs(columns) <= 1 and not battle.round, "an army drifts too far")
            _faces([face])
            _small(drill)
        case ev.Advanced(setbacks):
            for index, setback in setbacks:
                require(0 <= setback <= _contingent(battle, index).setback, "an advance goes backwards")
        case ev.Ran(index, drill, faces, ragged):
            _contingent(battle, index, [*dict(faces), *ragged])
            _faces(face for _, face in faces)
            _small(drill)
        case ev.Wheeled(index, files):
            side = _contingent(battle, index, dict(files)).side
            for _, flank in files:
                require(_contingent(battle, flank.target, [flank.file]).side != side, "a friend is flanked")
                beside = flank.facing in (Facing.LEFT, Facing.RIGHT)
                require(abs(flank.across) == beside, "a wheeled file faces the wrong way")
                _small(flank.behind)


def _vet_fighting(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Met(files):
            for index, file in files:
                _contingent(battle, index, [file])
        case ev.Struck(strikes, rout):
            killed = [it.target.man for it in strikes if it.blow.effect is Effect.DEAD]
            require(len(set(killed)) == len(killed), "a man dies twice")
            require(len(strikes) <= 4 * WIDEST_FIELD and (strikes or not rout), "the strikes are impossible")
            for strike in strikes:
                _vet_strike(battle, strike)
        case ev.Shoved(rolls, pushes):
            for index, face, bonus in rolls:
                _contingent(battle, index)
                _faces([face])
                _small(bonus)
            require(len(pushes) <= 2 * WIDEST_FIELD, "the pushes are too many")
            for push in pushes:
                require(abs(push.gain) <= 1, "a file is pushed too far")
                for heave in push.first, push.second:
                    _contingent(battle, heave.contingent, [heave.file])


def _vet_strike(battle: Battle, strike: ev.Strike) -> None:
    blow, post = strike.blow, strike.attacker
    _man(battle, strike.target)
    require(_man(battle, post).weapon is blow.weapon, "a man strikes with a weapon that he has not got")
    require(blow.effect is not Effect.RUINED or blow.weapon is not Weapon.UNARMED, "bare hands break")
    if strike.backer is None:
        require(blow.sequel is not FollowUp.SPEARED_FROM_SECOND_RANK, "nobody is in the second rank")
    else:
        _man(battle, ev.Post(strike.backer, post.contingent, post.file, post.rank + 1))
    for die in filter(None, (blow.aim_die, blow.table_die, blow.follow_up_die)):
        require(1 <= die.face <= 6 and abs(die.modifier) <= 6, "a die shows a face that it has not got")


def _vet_status(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.StatusCalled(faces):
            _faces(faces[0] + faces[1])
        case ev.Counted(nerves):
            require(len(nerves) <= len(battle.contingents), "a contingent is counted twice")
            for nerve in nerves:
                _contingent(battle, nerve.contingent)
                _small(nerve.need, *(item.amount for item in nerve.items))
        case ev.Broke(index):
            require(not _contingent(battle, index).fled, "a contingent breaks twice")
        case ev.Fled(index, freed):
            _contingent(battle, index)
            for freed_index, file in freed:
                _contingent(battle, freed_index, [file])
        case ev.Stood(side) | ev.Ended(side):
            require(side in (None, *SIDES), "an army is unknown")
