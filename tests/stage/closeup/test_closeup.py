from concurrent.futures import Future

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.ai.phalanx.generals import choose_orders
from game.engine import live_settings
from game.engine.worker import Worker
from game.figures.closeup.drawing import Likeness, figure, portrait
from game.figures.hoplite.dyeing import Hoplite
from game.figures.palette import MATERIALS, TONES
from game.rules.phalanx.events import Fled, Struck
from game.rules.phalanx.hoplite.lived import UndecidedError
from game.rules.phalanx.positions import find
from game.rules.phalanx.terms import Choice, Effect, FollowUp, Result
from game.stage.closeup import acts, debris
from game.stage.closeup.choices import BEARINGS
from game.stage.closeup.closeup import CloseUp, Part
from game.stage.phalanx.ground import DEFAULT_FIELD, read_field
from game.stage.sprite_cache import SpriteCache
from tools.art.closeup_strips import every_blow, staged
from tools.tour.line import joined


@pytest.fixture(autouse=True)
def _window(pilot):
    """Pictures are converted to its format."""


def watching(battle, man, worker=None):
    return CloseUp(battle, man, read_field(DEFAULT_FIELD), SpriteCache(worker or Worker(inline=True)))


def blow_with(sequel):
    return next(it for it in every_blow() if it.sequel is sequel)


def test_every_line_and_follow_up_is_acted_in_a_way_of_its_own():
    blows = every_blow()
    assert {it.result for it in blows} == set(Result)
    assert {it.sequel for it in blows} == {None, *FollowUp}
    played = [
        (
            *acts.line(it.result, it.weapon.word, "spear"),
            *(acts.follow_up(it.sequel, it.weapon.word, "spear") if it.sequel else ()),
        )
        for it in blows
    ]
    assert len(set(played)) == len(blows)


@pytest.mark.parametrize("at_him", [False, True])
def test_a_strike_leaves_both_men_as_the_rules_do(at_him):
    close_up = None
    for blow in every_blow():
        battle, strike, hero = staged(blow, at_him)
        close_up = close_up or watching(battle, hero)
        close_up.show(battle)
        close_up.act(battle, Struck((strike,)))
        close_up.skip()
        attacker, target = (close_up.stage.men.held(it.man).stance for it in (strike.attacker, strike.target))
        assert attacker.holds == blow.weapon_left.word, blow
        assert (abs(target.pose.pitch) > 60) == (blow.effect is Effect.DEAD), blow


def test_the_line_of_a_table_does_not_give_away_its_follow_up():
    held = []
    for sequel in FollowUp.SPEAR_PULLED_FREE, FollowUp.SPEAR_SMASHED:
        battle, strike, hero = staged(blow_with(sequel), at_him=False)
        close_up = watching(battle, hero)
        close_up.strike(battle, strike, Part.LINE)
        close_up.skip()
        held.append(close_up.stage.men.held(hero))
    assert held[0] == held[1]
    assert held[0].stance.holds == "buried"


def test_the_next_man_steps_over_the_one_whom_he_kills():
    battle, strike, hero = staged(blow_with(FollowUp.CHEST_MORTAL), at_him=False)
    close_up = watching(battle, hero)
    assert close_up.stage.opposite == strike.target.man
    close_up.act(battle, Struck((strike,)))
    close_up.skip()
    assert (
        close_up.stage.opposite
        == battle.contingents[strike.target.contingent].files[strike.target.file].men[1].id
    )


@pytest.mark.parametrize("gore", [True, False])
def test_blood_is_shown_only_with_gore(gore, monkeypatch):
    monkeypatch.setattr(live_settings, "current", replace(live_settings.current, gore=gore))
    battle, strike, hero = staged(blow_with(FollowUp.ARM_HEWN_OFF), at_him=True)
    close_up, sprayed = watching(battle, hero), False
    close_up.speed, stage = 4, close_up.stage
    close_up.strike(battle, strike, Part.FOLLOW_UP)
    while close_up.busy:
        close_up.step()
        sprayed |= any(it.stuff is debris.BLOOD for it in stage.debris.pieces)
    corpse = figure(*stage.painter.drawing(stage.view(), hero, stage.men.held(hero).stance, 20))
    assert sprayed == gore
    assert (MATERIALS["blood"] in np.frombuffer(corpse.indices, np.uint8) // TONES) == gore


def test_every_choice_has_a_bearing():
    assert set(BEARINGS) == set(Choice)


@pytest.mark.parametrize(("seed", "rank"), [(1, 0), (2, 1), (4, 5)])
def test_he_is_in_the_picture_through_a_whole_battle(seed, rank):
    match = joined(seed, rank)
    battle, first, hero = match.battle, len(match.events), match.battle.hoplite.man
    while not match.battle.over:
        for side in match.waiting_for:
            match.order(side, choose_orders("novice", match.battle, side, seed))
        try:
            match.advance()
        except UndecidedError as undecided:
            offers = undecided.question.offers
            match.choose(offers[len(match.events) % len(offers)].choice)
    close_up = watching(battle, hero)
    stage = close_up.stage
    for event in match.events[first:]:
        close_up.act(battle, event)
        close_up.skip()
        battle = event.apply(battle)
        if isinstance(event, Struck | Fled):
            assert hero in [it.man for it in stage.painter.sightings(stage.view())]
            assert stage.men.dead[hero] == find(battle, hero).dead
    assert stage.men.dead.sum() == sum(it.dead for it in battle.contingents)


class _Stalled(Worker):
    def start(self, work, *args):
        return Future()


@pytest.mark.parametrize("size", [(800, 300), (400, 500)])
def test_nobody_is_missing_and_play_goes_on_though_the_worker_never_answers(size):
    battle, strike, hero = staged(blow_with(FollowUp.SPEAR_SMASHED), at_him=False)
    close_up, picture = watching(battle, hero, _Stalled()), pygame.Surface(size)
    close_up.strike(battle, strike, Part.LINE)
    for _ in range(900):
        close_up.step()
    assert not close_up.busy
    close_up.draw(picture)
    pixels = pygame.surfarray.array3d(picture)[:, size[1] // 3 :].astype(int)
    assert (pixels[..., 2] > pixels[..., 0] + 40).any(), "his side's blue"
    assert (pixels[..., 0] > pixels[..., 1] + 90).any(), "the enemy's red"


def test_men_in_the_same_kit_have_faces_of_their_own():
    kit = Hoplite("athens", "blue", "none", "linen")
    assert len({portrait(Likeness(kit, face=it), 48, False).rgba for it in range(4)}) == 4


def test_no_picture_is_kept_for_a_man_who_has_left_the_view():
    battle, _, hero = staged(blow_with(FollowUp.SPEAR_SMASHED), at_him=False)
    close_up, picture = watching(battle, hero, _Stalled()), pygame.Surface((400, 225))
    stage = close_up.stage
    stage.painter.draw(picture, stage.view(), 0, 0)
    crowd = set(stage.painter._kept) - set(stage.painter.leads)
    stage.men.present[list(crowd)] = False
    stage.painter.draw(picture, stage.view(), 0, 0)
    assert crowd and not crowd & {*stage.painter._kept, *stage.painter.pictures._last}


def test_he_is_brought_face_to_face_with_a_man_whom_he_takes_in_the_flank():
    battle, strike, hero = staged(every_blow()[0], at_him=False)
    close_up, foe = watching(battle, hero), strike.target.man
    men = close_up.stage.men
    men.headings[foe] = (men.headings[hero] + 90) % 360
    close_up.confront(None, foe)
    close_up.skip()
    assert (men.headings[foe] - men.headings[hero]) % 360 == 180
    assert close_up.stage.heading == men.headings[hero]
