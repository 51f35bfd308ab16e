"""Animations of blows, and of being hit."""

import math

from game.engine import live_settings
from game.engine.theme import GOLD, GREEN, RED, Point
from game.engine.timestep import STEP
from game.figures.clips import FALLS
from game.figures.sprites import item_sprite, missile_sprite
from game.grid.facing import Arc
from game.grid.terrain import distance
from game.narration.arena.account import blocked, parried
from game.narration.arena.wording import signed, wound_name
from game.rules.arena import events as e
from game.rules.arena.blow import Blow
from game.rules.arena.bout import Bout
from game.rules.arena.fighter import Fighter
from game.rules.arena.gear import Weapon
from game.rules.arena.terms import LEGS, OUT_OF_TURN, Cause, Hand, Harm, Part, Purpose, Style, Work
from game.stage.arena import sounds
from game.stage.arena.actor import Actor, bearing
from game.stage.arena.animations.movement import pause, say, still, until_impact
from game.stage.arena.stage import Missile, Stage
from game.stage.particles import CHEST, CORDS
from game.stage.presenter import Script
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_PURPOSE_CLIPS = {Purpose.PUSH: "kick", Purpose.GRAPPLE: "seize", Purpose.EXPOSE: "expose"}
_WORK_CLIPS = {Work.BREAK: "break", Work.CHOKE: "choke", Work.GOUGE: "gouge", Work.THROW: "hurl"}
_UNBIDDEN = {Purpose.FREE: "Free attack", Purpose.RIPOSTE: "Riposte"}
_FLANKS = {Arc.SIDE: "Flank hit", Arc.REAR: "Rear hit"}
_OVERHEAD = 5
"""The frame of a throw at which the man is highest."""
_LYING = 14
"""How high a prone man's chest is, in art pixels."""


def _clip(man: Fighter, weapon: Weapon | None, blow: Blow) -> str:
    if man.prone:
        return "lie use" if weapon and weapon.missile else "lie attack"
    if man.grappling:
        return "held strike" if man.holding is None else "hold punch"
    if weapon and weapon.missile:
        return "shoot" if weapon.bow else "throw"
    if weapon and blow.purpose is Purpose.RIPOSTE:
        return "riposte"
    return _PURPOSE_CLIPS.get(blow.purpose) or (blow.style.value if weapon else "punch")


def strike(stage: Stage, struck: e.Struck) -> Script:
    """Up to the instant that it lands or goes by."""
    blow = struck.blow
    man, foe = stage.bout.fighters[blow.attacker], stage.bout.fighters[blow.target]
    actor, target = stage.actors[blow.attacker], stage.actors[blow.target]
    weapon = next((held for held in man.weapons if held.name == blow.weapon), None)
    near, faced = distance(man.at, foe.at) <= 2, actor.toward
    actor.toward = (foe.at[0] - man.at[0], foe.at[1] - man.at[1]) if near else bearing(man.at, foe.at)
    target.struck_from, target.struck_in = bearing(foe.at, man.at), blow.arc
    # A man with a facing keeps it until the rules turn him, unless it is his own turn.
    if not foe.prone and not foe.grappling:
        if foe.facing is None or blow.purpose in OUT_OF_TURN:
            target.toward = target.struck_from
        target.prepare(_answer(target, struck))
    stage.follow(actor.place)
    stage.feature(blow.attacker, blow.target)
    if blow.purpose in _UNBIDDEN:
        say(stage, blow.attacker, _UNBIDDEN[blow.purpose], GOLD)
    left = man.hand_of(blow.weapon) is Hand.OFF
    actor.act(_clip(man, weapon, blow), low=foe.prone, left=left, keep_look=True)
    if man.facing and blow.purpose in OUT_OF_TURN:
        actor.toward = faced
    sounds.wind_up(stage, blow.attacker, weapon)
    if weapon and weapon.missile:
        flying = missile_sprite, _flown(weapon), _heading(actor, target)
        actor.sprites.foresee((*flying, spin) for spin in range(4))
    yield from until_impact(actor)
    if weapon and weapon.missile:
        yield from _flight(stage, weapon, blow, struck.landing.to_hit.passed or blocked(struck))


def _flown(weapon: Weapon) -> str:
    return "arrow" if weapon.bow else weapon.shape


def _heading(thrower: Actor, target: Actor) -> int:
    (x, y), (to_x, to_y) = thrower.place, target.place
    return round(math.atan2((to_y - y) * TILE_HEIGHT, (to_x - x) * TILE_WIDTH) / math.tau * 16) % 16


def _hit(actor: Actor) -> str:
    """How he takes a blow from where the last one came."""
    (east, south), (across, down) = actor.toward, actor.struck_from
    if actor.struck_in is Arc.SIDE:
        return "hit right" if east * down > south * across else "hit left"
    return "hit behind" if actor.struck_in is Arc.REAR else "hit"


def _answer(target: Actor, struck: e.Struck) -> str:
    if struck.hit:
        return _hit(target)
    if parried(struck):
        return "deflect"
    return "block" if blocked(struck) else "dodge" if struck.blow.arc is Arc.FRONT else "duck"


def _flight(stage: Stage, weapon: Weapon, blow: Blow, on_target: bool) -> Script:
    (x, y), (to_x, to_y) = stage.actors[blow.attacker].place, stage.actors[blow.target].place
    metres = math.hypot(to_x - x, to_y - y)
    item, heading = _flown(weapon), _heading(stage.actors[blow.attacker], stage.actors[blow.target])
    steps = round(4 + metres * (1.4 if weapon.bow else 2.6 if weapon.damaging else 5))
    ends_at = _LYING if stage.bout.fighters[blow.target].prone else CHEST
    for step in range(1, steps + 1):
        share = step / steps
        height = 70 + (ends_at - 70) * share + min(40, 4 * metres) * math.sin(math.pi * share)
        place = x + (to_x - x) * share, y + (to_y - y) * share
        spin = step // 2 % 4 * (item == "throwing axe") if weapon.damaging else min(3, int(4 * share))
        stage.missile = Missile(item, heading, place, height, spin)
        stage.follow(place)
        yield STEP
    stage.missile = None
    if not on_target and weapon.damaging:
        beyond = to_x + (to_x - x) / metres * 0.7, to_y + (to_y - y) / metres * 0.7
        stage.effects.dust(beyond, 8)
        if weapon.bow:
            stage.debris.append(((item_sprite, item, "red", len(stage.debris) % 8), beyond))


def work(stage: Stage, worked: e.Worked, aimed: bool) -> Script:
    """An `aimed` throw stops with the man overhead, and `shoving` does the rest."""
    holder, prone = stage.actors[worked.holder], stage.bout.fighters[worked.held].prone
    holder.act(_WORK_CLIPS[worked.work], low=prone)
    if worked.work is Work.THROW and not prone:
        stage.actors[worked.held].act("hurled")
    if aimed:
        stage.actors[worked.held].prepare("flung")
    while not holder.past_impact and not (aimed and holder.frame >= _OVERHEAD):
        yield STEP


def await_hurt(stage: Stage, hurt: e.Hurt) -> Script:
    """Bleeding comes at the turn's end, in its own time."""
    if hurt.cause is Cause.BLEEDING:
        yield from still(stage)
        yield from pause(8)


def _flinch(stage: Stage, who: int, clip: str, way: Point | None = None) -> None:
    man, actor = stage.bout.fighters[who], stage.actors[who]
    if actor.acting in FALLS:
        return
    if man.prone:
        actor.act("lie hit")
    elif man.held_by is not None:
        actor.act("held hit")
    elif man.holding is None:
        actor.act(clip)
    if way:
        stage.effects.sparks(actor.place, way, _LYING if man.prone else CHEST)


def react(stage: Stage, before: Bout, event: e.Event) -> None:
    """What is seen at the instant that an event takes effect."""
    actors = stage.actors
    match event:
        case e.Struck():
            _meet(stage, event)
        case e.Hurt():
            _suffer(stage, event)
        case e.Wounded(who, part, harm):
            say(stage, who, wound_name(part, harm, live_settings.current.gore).capitalize(), GOLD)
            stage.rouse(0.4)
            if (
                harm is Harm.SEVERED
                and live_settings.current.gore
                and before.fighters[who].harm(part) is not harm
            ):
                _sever(stage, who, part)
        case e.Downed(who):
            actors[who].act("death prone" if before.fighters[who].prone else "death")
            stage.effects.pool(actors[who].place, 16)
            stage.frozen += 8
            stage.rouse(1)
        case e.Fell(who) if actors[who].acting not in FALLS:
            actors[who].act("fall")
            stage.effects.dust(actors[who].place, 16)
        case e.Stood(who):
            actors[who].act("rise")
        case e.Yielded(who):
            say(stage, who, "Yields")
            if not before.fighters[who].prone:
                actors[who].act("yield")
        case e.Pushed(stopped_short=True):
            stage.camera.tremor = 5
        case e.Disengaged(who, _, roll):
            say(stage, who, *(("Slips away", GREEN) if roll.passed else ("Still threatened", RED)))
            _flinch(stage, who, "dodge" if roll.passed else "block")
        case e.Seized(holder, held, roll):
            say(stage, held, "Held" if roll.passed else "Shrugs him off")
            if not roll.passed:
                actors[holder].act("let go")
                _flinch(stage, held, "block")
        case e.Struggled(_, held, roll):
            say(stage, held, *(("Breaks free", GREEN) if roll.passed else ("Still held", RED)))
            _flinch(stage, held, "hit")
        case e.Worked(_, held) if not event.succeeded:
            say(stage, held, "Resists")
        case e.NetFell(who, _, True):
            say(stage, who, "Netted", GOLD)
            _flinch(stage, who, "hit")
        case e.Untangled(who, _, True):
            say(stage, who, "Cuts the net", GREEN)
            stage.effects.spray(actors[who].place, CORDS, 30)
        case e.Winded(who):
            say(stage, who, "Winded", GOLD)
        case e.ChinkOpened(who):
            say(stage, who, "Chink opened", GOLD)
        case e.Halted(who):
            say(stage, who, "Stopped", RED)
        case e.Favoured(who, favour):
            stage.rouse(0.06 * max(0, favour - before.fighters[who].favour))


def _meet(stage: Stage, struck: e.Struck) -> None:
    blow, landing = struck.blow, struck.landing
    (x, y), (to_x, to_y) = stage.actors[blow.attacker].place, stage.actors[blow.target].place
    back = x - to_x, y - to_y
    if blow.purpose is Purpose.GRAPPLE and not landing.to_hit.passed:
        stage.actors[blow.attacker].act("let go")
    if blow.style is Style.CHARGE:
        stage.effects.dust((to_x, to_y), 14)
    answer = _answer(stage.actors[blow.target], struck)
    if struck.hit and blow.arc in _FLANKS:
        say(stage, blow.target, _FLANKS[blow.arc], GOLD)
    if parried(struck):
        say(stage, blow.target, "Parried")
        _flinch(stage, blow.target, answer)
        share = 0.5 / max(1, math.hypot(*back))
        met = to_x + back[0] * share, to_y + back[1] * share
        stage.effects.glint(met, CHEST + 10)
        stage.effects.sparks(met, back, CHEST + 10)
        stage.frozen, stage.camera.tremor = 6, 2
    elif blocked(struck):
        say(stage, blow.target, "Blocked")
        _flinch(stage, blow.target, answer, back)
        stage.frozen = 3
    elif not struck.hit:
        say(stage, blow.target, "Miss")
        _flinch(stage, blow.target, answer)
    elif blow.force and not landing.effect:
        say(stage, blow.target, "Stands firm" if blow.purpose is Purpose.PUSH else "No damage")
        _flinch(stage, blow.target, answer, back)
        stage.frozen = 3
    elif blow.purpose is Purpose.PUSH:
        stage.frozen, stage.camera.tremor = 4, 3


def _suffer(stage: Stage, hurt: e.Hurt) -> None:
    who, actor = hurt.fighter, stage.actors[hurt.fighter]
    cause = {Cause.LASH: " Lash", Cause.BLEEDING: " Bleeding", Cause.HAZARD: " Hazard"}.get(hurt.cause, "")
    # A slam has had a word of its own.
    cause = "" if actor.acting in FALLS else cause
    say(stage, who, signed(-hurt.damage) + cause, RED, 22 if cause else 34)
    _flinch(stage, who, {Cause.LASH: "lashed", Cause.BLOW: _hit(actor)}.get(hurt.cause, "hit"))
    actor.flash = 5
    height = _LYING if stage.bout.fighters[who].prone else CHEST
    east, south = actor.struck_from if hurt.cause is Cause.BLOW else actor.toward
    stage.effects.blood(actor.place, (-east, -south), 4 + 3 * hurt.damage, height)
    if hurt.cause is Cause.BLEEDING or hurt.damage >= 5:
        stage.effects.pool(actor.place, 3 + hurt.damage)
    if hurt.cause in (Cause.BLOW, Cause.HOLD):
        stage.frozen = 3 + min(6, hurt.damage // 2)
        stage.camera.tremor = min(7, hurt.damage * 0.7)


def _sever(stage: Stage, who: int, part: Part) -> None:
    actor = stage.actors[who]
    way = -actor.struck_from[0], -actor.struck_from[1]
    lands = actor.place[0] + 0.3 * way[0] + 0.25, actor.place[1] + 0.3 * way[1] + 0.3
    stage.debris.append(((item_sprite, "leg" if part in LEGS else "arm", actor.look.colour, who), lands))
    stage.effects.blood(actor.place, way, 40)
    stage.effects.pool(lands, 9)
