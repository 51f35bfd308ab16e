"""Which scene he sees for each event but a strike."""

from game.rules.phalanx import events as ev
from game.rules.phalanx.battle import APPROACH_MOVES, Battle
from game.rules.phalanx.hoplite.events import Chose, PassedSpear, Reranked, Threw
from game.rules.phalanx.terms import Face
from game.stage.closeup.choices import choose, pass_spear, rerank, throw
from game.stage.closeup.marches import move, outflanked, shove, volley
from game.stage.closeup.ranks import close_up, follow, is_his, is_opposite, mood
from game.stage.closeup.rout import break_up, finish, flee
from game.stage.closeup.stage import Script, Stage
from game.stage.cues import Cue


def scene(stage: Stage, event: ev.Event, after: Battle) -> Script:
    own = stage.spot.contingent
    match event:
        case ev.RoundBegan():
            stage.bearing = stage.bearing if stage.men.loose[stage.hero] else ""
            stage.men.battle = after
            mood(stage)
        case ev.Moved():
            yield from move(stage, event, after)
        case ev.Met(face=Face.FLANK | Face.REAR) if event.target == own:
            yield from outflanked(stage, event.attacker)
        case ev.Shot() if own in (event.contingent, event.target):
            yield from volley(stage, event)
            yield from close_up(stage, after)
        case ev.Shoved() if any(it.contingent == own for it in event.heaves):
            yield from shove(stage, event)
        case ev.Swayed() | ev.Breathed() if event.contingent == own or is_opposite(stage, event.contingent):
            stage.form(after, 0.6)
            mood(stage)
            yield from follow(stage)
        case ev.GeneralFell() if event.contingent == own:
            stage.speaker.play(Cue.GASP)
        case ev.Broke():
            yield from break_up(stage, event.contingent)
        case ev.Fled():
            yield from flee(stage, event.contingent, after)
        case ev.Ended():
            yield from finish(stage, after)
        case Chose() if is_his(stage):
            yield from choose(stage, event)
        case Threw() if is_his(stage):
            yield from throw(stage, event)
        case PassedSpear():
            yield from pass_spear(stage, event, after)
        case Reranked():
            yield from rerank(stage, event, after)
        case ev.Shot() | ev.Swayed() | ev.Breathed() | ev.Tested() | ev.Ordered() | ev.Met():
            pass
        case _ if after.round < -APPROACH_MOVES:
            stage.form(after, 0)
    stage.men.battle = after
