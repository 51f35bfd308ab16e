import json
import re
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from game.narration.hoplite import fortune, words
from game.narration.hoplite.outlook import Outlook
from game.narration.hoplite.picker import Picker
from game.narration.hoplite.teller import Part, Teller, his_strikes
from game.narration.hoplite.wordings import pools
from game.rules.dice import outcomes
from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import Kit
from game.rules.phalanx.blow import Modifier, strike
from game.rules.phalanx.hoplite.events import Because, Throw
from game.rules.phalanx.hoplite.offers import Ask
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Choice, Cuirass, Effect, FollowUp, Helmet, Reason, Result, Troops, Weapon
from game.storage.replays.file import read_replay
from game.storage.replays.replay import BattleReplay
from game.storage.replays.timeline import timeline_of
from tests.forgery import SAMPLES
from tests.narration.hoplite.lives import life_told, lived, rounds_told
from tests.narration.phalanx.test_words import GORY

WORDINGS = [it for pool in pools().values() for it in pool]
BLOWS = {
    (blow.result, blow.sequel, weapon): blow
    for weapon in Weapon
    for blow, _ in outcomes(lambda dice, weapon=weapon: strike(dice, weapon, Kit(), False, True))
}
OURS, THEIRS = 0, 3


def sentences(lines):
    return [it for line in lines for it in re.split(r"(?<=[.?])\s+", line)]


def drawn_up():
    """Each army's contingents lie side by side, in order of column."""
    return lived(0, 0).rounds[0].before


def front_man(battle, contingent, file=0):
    return ev.Post(battle.contingents[contingent].files[file].men[0].id, contingent, file, 0)


def duel(kit, troops):
    """A battle, and two men in it who are alike in kit and troops."""
    draft = ev.Draft(drawn_up().with_contingent(OURS, troops=troops).with_contingent(THEIRS, troops=troops))
    posts = front_man(draft.battle, OURS), front_man(draft.battle, THEIRS)
    for post in posts:
        draft.change_man(post, kit=kit)
    return draft.done(), *posts


def test_every_term_has_its_words():
    tables = words.CHOICES, words.ASKS, words.THROWS, words.BECAUSE, words.RESULTS, words.FOLLOW_UPS
    for terms, table in zip((Choice, Ask, Throw, Because, Result, FollowUp), tables, strict=True):
        assert set(table) == set(terms)
        assert not any(GORY.search(text) for it in table.values() for text in it)


def test_no_wording_is_gory_unless_it_says_so():
    found = {word[0].lower() for it in WORDINGS if "gore" not in it.needs for word in GORY.finditer(it.text)}
    assert found == {"red"}, "which is for Spartan cloaks"


@pytest.mark.parametrize("gore", [True, False])
def test_gory_wordings_are_told_only_with_gore_on(gore):
    gory = re.compile("|".join(re.sub(r"{\w+}", ".+", it.text) for it in WORDINGS if "gore" in it.needs))
    told = (line for seed in range(9) for it in life_told(Teller(seed, gore), lived(seed, 0)) for line in it)
    assert any(map(gory.search, told)) == gore


def test_no_sentence_is_written_twice_or_has_a_figure_or_a_straight_quote():
    counts = Counter(sentences(it.text for it in WORDINGS))
    assert [it for it, count in counts.items() if count > 1 or re.search(r"[\d'\"|]", it)] == []


@pytest.mark.parametrize("troops", Troops)
@pytest.mark.parametrize("kit", [Kit(), Kit(helmet=Helmet.PILOS, cuirass=Cuirass.LINEN)])
def test_every_line_and_follow_up_is_told_either_way_and_is_true_to_the_kit(kit, troops):
    battle, his, theirs = duel(kit, troops)
    told = []
    for blow, (attacker, target) in product(BLOWS.values(), [(his, theirs), (theirs, his)]):
        it = ev.Strike(attacker, target, blow, attacker.man + 1)
        table, chance, sequel = (Teller(0, False).blow(battle, it, his.man, part) for part in Part)
        assert table and bool(sequel) == bool(blow.sequel)
        assert bool(chance) == (target is his and blow.result in words.CHANCES)
        teller = Teller(0, gore=True)
        told += [teller.blow(battle, it, his.man, part) for part in [*Part] * 4]
    absent = "crest|cheekpiece|breastplate" + "|helmet|pilos|linen" * (kit == Kit())
    absent += "|butt-spike|the wood" if troops is Troops.ARCHERS else "|wicker|felt cap"
    assert [it for it in told if re.search(absent, it)] == []


def test_a_tables_line_does_not_give_its_follow_up_away():
    battle, his, theirs = duel(Kit(), Troops.HOPLITES)
    for posts in (his, theirs), (theirs, his):
        lines = {
            (blow.result, Teller(0, True).blow(battle, ev.Strike(*posts, blow, None), his.man, Part.TABLE))
            for blow in BLOWS.values()
        }
        assert len(lines) == len(Result)


def test_a_man_whom_he_has_just_killed_does_not_go_on_to_draw_a_sword():
    battle, his, theirs = duel(Kit(), Troops.HOPLITES)
    deadly = next(it for it in BLOWS.values() if it.effect is Effect.DEAD)
    for blow in BLOWS.values():
        both = ev.Struck((ev.Strike(theirs, his, blow, None), ev.Strike(his, theirs, deadly, None)))
        teller = Teller(0, True)
        *_, last = [
            teller.blow(battle, it, his.man, part) for it in his_strikes(both, his.man) for part in Part
        ]
        assert last in ([it.text for it in pools()[f"at dying {blow.effect.word}"]] if blow.sequel else [""])


@pytest.mark.parametrize(
    ("own", "broken", "hand"), [(1, 0, "left"), (1, 2, "right"), (4, 3, "right"), (4, 5, "left")]
)
def test_news_comes_from_his_own_left_or_right(own, broken, hand):
    battle = replace(drawn_up(), round=1)
    [line] = Teller(0, True).tell(battle, ev.Broke(broken, spent=True), front_man(battle, own).man)
    assert re.findall("left|right", line) == [hand]


def test_a_friends_death_is_told_by_name():
    battle = replace(drawn_up(), round=0)
    man, friend = battle.hoplite.man, find(battle, battle.hoplite.friends[1])
    deadly = next(it for it in BLOWS.values() if it.effect is Effect.DEAD)
    post = ev.Post(friend.man.id, friend.contingent, friend.file, friend.rank)
    teller = Teller(0, True)
    teller.tell(battle, ev.RoundBegan(1), man)
    [line] = teller.tell(battle, ev.Struck((ev.Strike(front_man(battle, THEIRS), post, deadly, None),)), man)
    assert friend.man.name in line


@pytest.mark.parametrize("rank", [0, 1, 5])
def test_three_battles_do_not_repeat_a_sentence(rank):
    for first in 0, 3, 6:
        used, told = (), []
        for seed in range(first, first + 3):
            teller = Teller(seed, True, used)
            told += [line for it in life_told(teller, lived(seed, rank)) for line in it]
            used = json.loads(json.dumps(teller.used))
        assert len(told) > 30
        assert [it for it, count in Counter(sentences(told)).items() if count > 1] == []


def test_the_same_calls_give_the_same_words():
    first, again, other = (life_told(Teller(seed, True), lived(0, 0)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_picker_that_runs_out_says_nothing_or_goes_back_to_the_oldest():
    picker = Picker(0)
    first = [picker.pick("abc") for _ in range(3)]
    assert sorted(first) == ["a", "b", "c"]
    assert picker.fresh("abc") == ""
    assert [Picker(1, picker.used).pick("abc"), picker.pick("abc"), picker.pick("abc")] == [
        first[0],
        *first[:2],
    ]


def test_men_of_either_army_in_every_kept_replay_are_told_their_battle():
    replays = [it for it in map(read_replay, SAMPLES.values()) if isinstance(it, BattleReplay)]
    finished = [(it, timeline.events) for it in replays if (timeline := timeline_of(it)).states[-1].over]
    assert finished
    for replay, events in finished:
        for it in replay.setup.battle.contingents:
            told = rounds_told(Teller(0, True), replay.setup.battle, events, it.ids[0])
            assert told[0] and told[-1]
            assert not any("{" in line for lines in told for line in lines)


@pytest.mark.parametrize(("gain", "outcome"), [(1, "won"), (0, "even"), (-1, "lost")])
def test_he_is_told_what_came_of_his_weight_in_the_shove(gain, outcome):
    battle = replace(drawn_up(), round=1)
    his = find(battle, battle.hoplite.man)
    shoved = ev.Shoved((ev.Heave(his.contingent, (Modifier(Reason.ONE_MAN, 1),), gain),))
    [line] = Teller(0, True).tell(battle, shoved, his.man.id)
    assert line in [it.text for it in pools()[f"helped shove {outcome}"]]


def test_the_signs_of_the_battle_favour_the_side_that_has_kept_its_cohesion():
    battle = replace(drawn_up(), round=1).with_contingent(THEIRS, cohesion=1)
    battle = battle.with_contingent(THEIRS + 1, cohesion=1)
    his, foe = (front_man(battle, it).man for it in (OURS, THEIRS))
    assert [luck for _, luck in fortune.signs(Outlook(battle, his), foe)] == [1, 0, 1]
    assert [luck for _, luck in fortune.signs(Outlook(battle, foe), his)] == [-1, -1, 0]


def test_a_dead_mans_namesake_is_told_as_another_man():
    battle = next(it.before for it in lived(0, 0).rounds if it.before.round == 1)
    man = next(
        file.men[0].id
        for it in battle.army(1).values()
        for file in it.files
        if Outlook(battle, file.men[0].id).opposite()
    )
    his, foe = find(battle, man), Outlook(battle, man).opposite()
    file = battle.contingents[foe.contingent].files[foe.file]
    first, second = (ev.Post(file.men[it].id, foe.contingent, foe.file, it) for it in (0, 1))
    draft = ev.Draft(battle)
    draft.change_man(second, name=foe.man.name)
    battle, teller = draft.done(), Teller(0, True)
    teller.tell(battle, ev.Struck(()), man)
    deadly = next(it for it in BLOWS.values() if it.effect is Effect.DEAD)
    kill = ev.Strike(front_man(battle, his.contingent, his.file), first, deadly, None)
    told = teller.tell(battle, ev.Struck((kill,)), man)
    assert told[0] in [it.text.format(foe=foe.man.name) for it in pools()["opposite namesake"]]
