"""Nothing in the rulebook is useless: each action and style has a position in which the champion picks it."""

import pytest
from msgspec.structs import replace

from game.ai.arena.hint import hint
from game.narration.arena.hint import reason
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Attack
from game.rules.arena.bout import Lying
from game.rules.arena.grapple import LAST_CHOKE
from game.rules.arena.terms import LEGS, Harm, Part, Style
from tests.sketch import CONTENT, OPEN_SAND, A, b, bout, holding, man, netted, wounded
from tools.random_play import WEIGHTS


def beside(position, item):
    return replace(position, sand=(Lying(position.actor.at, CONTENT.items[item]),))


def hold(foe, wrestler="pancratiast", **state):
    return holding(bout("Ab", A=wrestler, b=foe), A, b).with_fighter(b, **state)


SWORDSMEN = bout("Ab", A=man("sword"), b=man("sword"))
IRONCLAD = man("sword", armour=3, CON=4)
ARCHER = man("bow", belt=["dagger"], DEX=5, PER=5)
IN_FIRE = holding(bout("*.A\n.b.", A="pancratiast", b="murmillo").with_fighter(A, at=(0, 0), health=3), A, b)
DISARMED = bout(OPEN_SAND, A=man("sword", STR=1), b=man("sword")).with_fighter(A, main=None)
NO_ARROWS = replace(CONTENT.items["bow"], arrows=0)

BEST = {
    "move": bout("A..b", A=man("sword"), b=man("sword")),
    "basic": SWORDSMEN.with_fighter(b, health=4).with_turn(ap=3),
    "aggressive": bout("Ab", A="murmillo", b="retiarius")
    .with_fighter(b, health=6)
    .with_fighter(A, health=1)
    .with_turn(ap=4),
    "restrained": SWORDSMEN.with_fighter(b, health=1).with_turn(ap=4),
    "targeted": bout("Ab", A=man("axe"), b=man("sword")).with_turn(ap=5),
    "charge": bout("A...b", A=man("sword"), b=man("sword")).with_turn(ap=5),
    "push": bout("Ab.^", A=man("dagger", "parma"), b=IRONCLAD).with_fighter(b, health=3).with_turn(ap=3),
    "expose": bout(OPEN_SAND, A=man("dagger", "parma", STR=2), b=man("sword", STR=5, armour=1)).with_turn(
        halted=True
    ),
    "grapple": bout("Ab", A="pancratiast", b="malleator"),
    "break": hold("malleator"),
    "choke": hold("murmillo", chokes=LAST_CHOKE - 1).with_turn(ap=3),
    "gouge": wounded(hold("sagittarius"), b, *LEGS, Part.SHIELD_ARM, harm=Harm.BROKEN).with_turn(ap=6),
    "throw": hold("murmillo", health=6),
    "let go": IN_FIRE.with_fighter(b, prone=True).with_turn(ap=1),
    "disengage": bout(OPEN_SAND, A="sicarius", b="malleator").with_turn(ap=6),
    "stand": SWORDSMEN.with_fighter(A, prone=True),
    "untangle": netted(bout("A..b", A=man("sword"), b=man("sword")), A),
    "notch": bout("A" + "." * 18 + "b", A=ARCHER, b=man()).with_fighter(b, health=8),
    "draw": bout("Ab", A=man(belt=["sword"], STR=1), b=man("sword", STR=5)),
    "sheathe": bout("Ab", A=ARCHER, b=man(CON=1, STR=5)).with_fighter(A, main=NO_ARROWS),
    "drop": beside(bout("Ab", A=man("parma"), b="murmillo"), "hammer"),
    "pick up": beside(bout("Ab", A=man("scutum"), b="murmillo"), "sword"),
    "end turn": bout("A.b", A="hoplomachus", b="murmillo").with_turn(ap=0, attacked=True),
    "parry": bout("A..b", A=man("sword"), b=man("sword")).with_turn(ap=2, attacked=True),
    "give ground": bout("....Ab", A=man("sword"), b=man("sword")).with_turn(ap=1, attacked=True),
    "taunt": SWORDSMEN.with_fighter(A, health=14).with_turn(ap=1, attacked=True),
    "second wind": SWORDSMEN.with_fighter(A, health=5, favour=SecondWind.price).with_turn(ap=1),
    "call for weapon": DISARMED.with_fighter(A, favour=CallForWeapon.price)
    .with_fighter(b, health=2)
    .with_turn(ap=4),
    "yield": SWORDSMEN.with_fighter(A, health=2, bleeding=3).with_turn(ap=0),
}


def test_every_action_and_style_has_a_position():
    assert BEST.keys() == {kind.name for kind in WEIGHTS if kind is not Attack} | set(Style)


@pytest.mark.parametrize("name", BEST)
def test_it_is_the_best_move_there_and_the_hint_says_why(name):
    advice = hint(BEST[name])
    assert (advice.action.style if isinstance(advice.action, Attack) else advice.action.name) == name
    assert reason(BEST[name], *advice).endswith(".")


def test_he_takes_a_sure_end_before_a_likely_one():
    by_the_spikes = holding(bout("Ab^", A=man(belt=["sword"]), b="murmillo"), A, b).with_fighter(b, health=1)
    assert hint(by_the_spikes).action.name == "throw"
