"""Animations of blows, and of being hit."""

import math

from game.engine import live_settings
from game.engine.theme import GOLD, GREEN, RED
from game.engine.timestep import STEP
from game.figures.clips import CLIPS, FALLS
from game.figures.contact import mark_on
from game.figures.items import Kind, item
from game.figures.pose_choice import AIMED
from game.figures.sprite_spec import Shot
from game.figures.sprites import item_sprite, missile_sprite
from game.grid.facing import Arc
from game.grid.terrain import Fixture, distance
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
from game.stage.arena.animations.movement import come_down, pause, say, still, until_impact
from game.stage.arena.idle_poses import lies
from game.stage.arena.stage import Missile, Stage
from game.stage.particles import CORDS
from game.stage.presenter import Script
from game.stage.projection import TILE_HEIGHT, TILE_WIDTH

_PURPOSE_CLIPS = {Purpose.PUSH: "kick", Purpose.GRAPPLE: "seize", Purpose.EXPOSE: "expose"}
_WORK_CLIPS = {Work.BREAK: "break", Work.CHOKE: "choke", Work.GOUGE: "gouge", Work.THROW: "hurl"}
_UNBIDDEN = {Purpose.FREE: "Free attack", Purpose.RIPOSTE: "Riposte"}
_FLANKS = {Arc.SIDE: "Flank hit", Arc.REAR: "Rear hit"}
_OVERHEAD = 5
"""The frame of a throw at which the man is highest."""
_HEFT: dict[Kind, float] = {"dagger": 0, "fist": 0.15, "bow": 0.15, "axe": 0.65, "hammer": 1}
_USUAL_HEFT = 0.4
_WAIST = 38
"""In art pixels."""
_LIMP_AT = 5
"""The frame of "death prone" by which his last spasm is over."""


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
    free = not foe.prone and not foe.grappling
    if free and (foe.facing is None or blow.purpose in OUT_OF_TURN):
        target.toward = target.struck_from
    mark = mark_on(_met_in(foe, target, struck), _part(foe, struck))
    target.struck_at, target.struck_with = target.point(mark), _heft(weapon)
    if free:
        target.prepare(_answer(target, struck))
    stage.follow(actor.place)
    stage.feature(blow.attacker, blow.target)
    if blow.purpose in _UNBIDDEN:
        say(stage, blow.attacker, _UNBIDDEN[blow.purpose], GOLD)
    left, clip = man.hand_of(blow.weapon) is Hand.OFF, _clip(man, weapon, blow)
    actor.act(clip, low=foe.prone, left=left, keep_look=True, mark=mark if clip in AIMED else None)
    if man.facing and blow.purpose in OUT_OF_TURN:
        actor.toward = faced
    if weapon and weapon.missile:
        sounds.wind_up(stage, blow.attacker, weapon)
        flying = missile_sprite, _flown(weapon), _heading(actor, target)
        actor.sprites.foresee((*flying, spin) for spin in range(4))
        yield from until_impact(actor)
        yield from _flight(stage, weapon, blow, struck.landing.to_hit.passed or blocked(struck))
        if not struck.hit:
            _flinch(stage, blow.target, _answer(target, struck))
    else:
        yield from _swing(stage, struck, weapon)
    if struck.hit or parried(struck) or blocked(struck):
        target.pin(_met_in(foe, target, struck))


def _swing(stage: Stage, struck: e.Struck, weapon: Weapon | None) -> Script:
    """A heavy weapon is slow to raise and a light one quick, but both come down at the same pace."""
    blow = struck.blow
    actor, target = stage.actors[blow.attacker], stage.actors[blow.target]
    impact, pace = CLIPS[actor.acting or ""].impact or 0, 1.45 - 0.87 * _heft(weapon)
    actor.pace = pace if weapon else 1
    while actor.busy and actor.frame < impact - 2:
        yield STEP
    sounds.wind_up(stage, blow.attacker, weapon)
    while actor.busy and actor.frame < impact - 1:
        yield STEP
    actor.pace = 1
    if not struck.hit:
        # He is already moving as the blow comes.
        _flinch(stage, blow.target, _answer(target, struck))
    yield from until_impact(actor)
    actor.pace = max(pace, 0.85) if weapon else 1


def _heft(weapon: Weapon | None) -> float:
    return _HEFT.get(item(weapon.shape if weapon else None).kind, _USUAL_HEFT)


def _part(foe: Fighter, struck: e.Struck) -> str:
    """What the blow meets, or would have met."""
    blow = struck.blow
    if parried(struck):
        return "blade"
    if blocked(struck):
        return "shield"
    if foe.prone and not struck.hit:
        return "sand"
    if part := struck.landing.wounds or blow.part:
        return part.value
    if not struck.hit and blow.arc is not Arc.FRONT:
        return "head"
    return "belly" if blow.purpose in (Purpose.PUSH, Purpose.EXPOSE) else "chest"


def _met_in(foe: Fighter, target: Actor, struck: e.Struck) -> Shot:
    """The target's pose at the instant of contact."""
    if (parried(struck) or blocked(struck)) and not foe.prone and not foe.grappling:
        return target.pose(_answer(target, struck), 1)
    return target.pose()


def _flown(weapon: Weapon) -> str:
    return "arrow" if weapon.bow else weapon.shape


def _heading(thrower: Actor, target: Actor) -> int:
    (x, y), (to_x, to_y) = thrower.place, target.place
    return round(math.atan2((to_y - y) * TILE_HEIGHT, (to_x - x) * TILE_WIDTH) / math.tau * 16) % 16


def _hit(actor: Actor) -> str:
    """How he takes a blow from where the last one came, and as high as it landed."""
    (east, south), (across, down) = actor.toward, actor.struck_from
    if actor.struck_in is Arc.SIDE:
        return "hit right" if east * down > south * across else "hit left"
    return (
        "hit behind" if actor.struck_in is Arc.REAR else "hit low" if actor.struck_at[1] < _WAIST else "hit"
    )


def _answer(target: Actor, struck: e.Struck) -> str:
    if struck.hit:
        return _hit(target)
    if parried(struck):
        return "deflect"
    return "block" if blocked(struck) else "dodge" if struck.blow.arc is Arc.FRONT else "duck"


def _flight(stage: Stage, weapon: Weapon, blow: Blow, on_target: bool) -> Script:
    (x, y), ((to_x, to_y), ends_at) = stage.actors[blow.attacker].place, stage.actors[blow.target].struck_at
    metres = math.hypot(to_x - x, to_y - y)
    flown, heading = _flown(weapon), _heading(stage.actors[blow.attacker], stage.actors[blow.target])
    steps = round(4 + metres * (1.4 if weapon.bow else 2.6 if weapon.damaging else 5))
    for step in range(1, steps + 1):
        share = step / steps
        height = 70 + (ends_at - 70) * share + min(40, 4 * metres) * math.sin(math.pi * share)
        place = x + (to_x - x) * share, y + (to_y - y) * share
        spin = step // 2 % 4 * (flown == "throwing axe") if weapon.damaging else min(3, int(4 * share))
        stage.missile = Missile(flown, heading, place, height, spin)
        stage.follow(place)
        yield STEP
    stage.missile = None
    if not on_target and weapon.damaging:
        beyond = to_x + (to_x - x) / metres * 0.7, to_y + (to_y - y) / metres * 0.7
        stage.effects.dust(beyond, 8)
        if weapon.bow:
            stage.debris.append(((item_sprite, flown, "red", len(stage.debris) % 8), beyond))


def work(stage: Stage, worked: e.Worked, aimed: bool) -> Script:
    """An `aimed` throw stops with the man overhead, and `shoving` does the rest."""
    holder, held = stage.actors[worked.holder], stage.actors[worked.held]
    prone = stage.bout.fighters[worked.held].prone
    holder.act(_WORK_CLIPS[worked.work], low=prone)
    if worked.work is Work.THROW:
        held.act("hurled", low=prone)
        held.keep_time_with(holder)
        come_down(stage, held)
    if aimed:
        held.prepare("flung")
    while not holder.past_impact and not (aimed and holder.frame >= _OVERHEAD):
        yield STEP
    held.struck_at, held.struck_with = held.spot("eyes" if worked.work is Work.GOUGE else "chest"), 0


def await_hurt(stage: Stage, hurt: e.Hurt) -> Script:
    """Bleeding comes at the turn's end, in its own time."""
    if hurt.cause is Cause.BLEEDING:
        yield from still(stage)
        yield from pause(8)


def _flinch(stage: Stage, who: int, clip: str) -> None:
    man, actor = stage.bout.fighters[who], stage.actors[who]
    if actor.acting in FALLS:
        return
    if man.prone:
        actor.act("lie hit")
    elif man.held_by is not None:
        actor.act("held hit")
    elif man.holding is None:
        actor.act(clip)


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
            _die(stage, actors[who], before.fighters[who].prone)
            stage.frozen += 8
            stage.rouse(1)
        case e.Fell(who) if actors[who].acting not in FALLS:
            actors[who].act("fall")
            come_down(stage, actors[who])
        case e.Stood(who):
            actors[who].act("rise")
        case e.Ended():
            for actor, man in zip(actors, stage.bout.fighters, strict=True):
                if man.prone and not lies(stage.bout, man):
                    actor.act("rise")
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
                actors[holder].act("let go", low=before.fighters[held].prone)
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
    back, target = (x - to_x, y - to_y), stage.actors[blow.target]
    (met, height), heft = target.struck_at, target.struck_with
    if blow.purpose is Purpose.GRAPPLE and not landing.to_hit.passed:
        stage.actors[blow.attacker].act("let go", low=stage.bout.fighters[blow.target].prone)
    if blow.style is Style.CHARGE:
        stage.effects.dust((to_x, to_y), 14)
    if struck.hit and blow.arc in _FLANKS:
        say(stage, blow.target, _FLANKS[blow.arc], GOLD)
    if parried(struck):
        say(stage, blow.target, "Parried")
        stage.effects.sparks(met, back, height, 22)
        stage.frozen, stage.camera.tremor = 6, 2
    elif blocked(struck):
        say(stage, blow.target, "Blocked")
        stage.effects.sparks(met, back, height)
        stage.frozen = 2 + round(4 * heft)
        _knock_back(stage, blow.target)
    elif not struck.hit:
        say(stage, blow.target, "Miss")
        stage.effects.dust(met, round(4 + 12 * heft) * stage.bout.fighters[blow.target].prone)
    elif blow.force and not landing.effect:
        say(stage, blow.target, "Stands firm" if blow.purpose is Purpose.PUSH else "No damage")
        _flinch(stage, blow.target, _hit(target))
        stage.effects.sparks(met, back, height)
        stage.frozen = 2 + round(4 * heft)
    elif blow.purpose is Purpose.PUSH:
        stage.frozen, stage.camera.tremor = 4, 3


def _knock_back(stage: Stage, who: int) -> None:
    man, actor = stage.bout.fighters[who], stage.actors[who]
    (x, y), (east, south), heft = actor.place, actor.struck_from, actor.struck_with
    if heft > _USUAL_HEFT:
        stage.effects.dust(actor.place, round(16 * heft))
    if not man.prone and not man.grappling:
        actor.jolt((-east, -south), 0.03 + 0.32 * heft**2)
        if heft >= _USUAL_HEFT:
            stage.tracks.skid((x, y), (x - east * 0.45 * heft, y - south * 0.45 * heft))


def _die(stage: Stage, actor: Actor, prone: bool) -> None:
    if prone:
        # A man whom his fall has killed does not sit up again.
        actor.act("death prone", start=_LIMP_AT if actor.acting in FALLS else 0)
        stage.effects.pool(actor.spot("chest")[0], 24)
    else:
        actor.act("death")
        come_down(stage, actor, dead=True)


def _suffer(stage: Stage, hurt: e.Hurt) -> None:
    who, actor = hurt.fighter, stage.actors[hurt.fighter]
    ground = " Fire" if stage.bout.grid.fixture(stage.bout.fighters[who].at) is Fixture.FIRE else " Spikes"
    cause = {Cause.LASH: " Lash", Cause.BLEEDING: " Bleeding", Cause.HAZARD: ground}.get(hurt.cause, "")
    # A slam has had a word of its own.
    cause = "" if actor.acting in FALLS else cause
    say(stage, who, signed(-hurt.damage) + cause, RED, 22 if cause else 34)
    _flinch(stage, who, {Cause.LASH: "lashed", Cause.BLOW: _hit(actor)}.get(hurt.cause, "hit"))
    actor.flash = 3
    if hurt.cause in (Cause.BLOW, Cause.HOLD) and actor.acting not in FALLS:
        place, height = actor.struck_at
    else:
        wounds = stage.bout.fighters[who].wounds
        place, height = actor.spot(
            wounds[-1][0].value if wounds and hurt.cause is Cause.BLEEDING else "chest"
        )
    east, south = actor.struck_from if hurt.cause is Cause.BLOW else actor.toward
    stage.effects.blood(place, (-east, -south), 4 + 3 * hurt.damage + 30 * (not hurt.health), height)
    if hurt.cause is Cause.BLEEDING or hurt.damage >= 5:
        stage.effects.pool(place, 2 + hurt.damage * 2 // 3)
    if hurt.cause in (Cause.BLOW, Cause.HOLD):
        stage.frozen = 2 + round(6 * actor.struck_with) + min(4, hurt.damage // 3)
        stage.camera.tremor = min(7, hurt.damage * 0.7)
    if hurt.cause is Cause.BLOW:
        _knock_back(stage, who)


def _sever(stage: Stage, who: int, part: Part) -> None:
    actor = stage.actors[who]
    way = -actor.struck_from[0], -actor.struck_from[1]
    lands = actor.place[0] + 0.3 * way[0] + 0.25, actor.place[1] + 0.3 * way[1] + 0.3
    stage.debris.append(((item_sprite, "leg" if part in LEGS else "arm", actor.look.colour, who), lands))
    stage.effects.blood(actor.struck_at[0], way, 40, actor.struck_at[1])
    stage.effects.pool(lands, 9)
