"""The morning of a battle. Each list has a wording for every battle of the longest war."""

from collections.abc import Sequence

from game.narration.english import definite
from game.rules.dice import SeededDice
from game.rules.war.war import War


def in_turn(war: War, wordings: Sequence[str], battle: int) -> str:
    """No two battles of a war get the same, if there are enough."""
    first = SeededDice(war.seed, wordings[0]).roll(0, len(wordings) - 1)
    return wordings[(first + battle) % len(wordings)]


_DAWN = (
    "You are awake before the trumpet. So is everyone.",
    "There is dew on your shield. You wipe it off, as though that mattered.",
    "Breakfast is barley, an onion and no talk.",
    "Their fires were many last night. You stopped counting at sixty.",
    "It will be a fine day. The crows have come early, to get good places.",
    "You tie your sandal, and untie it, and tie it again.",
)
_OMENS = (
    "The seer opens a goat and does not like it. He likes the third goat better.",
    "The liver has a lobe missing. The seer says that this is the enemy’s lobe.",
    "An eagle passes on the right. It is on their right too, if they turn round.",
    "The ram goes to the altar without being dragged. Men look at it with some fellow feeling.",
    "The smoke goes straight up, and the seer promises a great slaughter. He is not asked whose.",
    "Somebody sneezes during the prayer. It is ruled to be a good sign.",
)
_SPEECHES = (
    "“They are men. They were born, and it hurt their mothers. Keep to the right.”",
    "“Behind you are your fields, and the graves of your fathers. So do not go that way.”",
    "“Your helmet is for you. Your shield is for the man on your left.”",
    "“Few die in the line. They die running from it. I have counted.”",
    "“I had a longer speech. Give me one step forward, and then give me another.”",
    "“Whoever stands next to you today will tell your family how you did.”",
)
_HOME = (
    "Your {home} did not come to the gate. You had both agreed on that.",
    "Your {home} packed the cheese. You are saving it for afterwards.",
    "You try to call up the face of your {home}, and get only the doorway.",
    "You told your {home} that you would be back for the olives.",
    "By now your {home} will be up, and drawing water.",
    "Your {home} knows where the money is buried. You went over it twice.",
)
_NEW_FRIENDS = (
    (
        "Your shield covers {name}. He has looked at it twice.",
        "{name} owes you for a mule. Your shield is all that protects the debt.",
        "{name} was married in the spring. He keeps close under your rim.",
        "{name} cannot keep his eyes still. He asks you where to look.",
        "{name} talks when he is frightened. He is telling you about figs.",
    ),
    (
        "{name} has your open side. You have never liked him, until now.",
        "You shelter behind the shield of {name}, who is eating.",
        "{name} has done this before, and will not say what it is like.",
        "{name} guards your spear arm. As boys you broke his nose.",
        "The shield of {name} was his grandfather’s. You wish that it were newer.",
    ),
    (
        "{name} shares your file. He promises to push, whatever you say.",
        "{name} is so close that you know what he had for breakfast.",
        "{name} has agreed to carry you home, and you him. He is the heavier.",
        "{name} hums the paean, flat, a hand’s breadth from your ear.",
        "{name} knocks on your shield for luck. It is his own luck that he means.",
    ),
)
_OLD_FRIENDS = (
    (
        "{name} slides in under your shield, like a man coming home.",
        "{name} again. He has stopped asking whether you are ready.",
        "{name} says that your shield has got smaller.",
        "{name} has told his mother that he stands next to you. She was relieved.",
    ),
    (
        "{name} lifts his rim a little, to where he knows that you like it.",
        "{name} nods. After last time, that is a whole conversation.",
        "{name} no longer sleeps, but he is where he should be.",
        "You know the dents in the shield of {name} better than your own.",
    ),
    (
        "{name} is in your file again. You know him by his breathing.",
        "{name} tightens your strap without being asked.",
        "{name} has brought two onions, and one is yours.",
        "{name} says that he is used to it now. His teeth say otherwise.",
    ),
)
_REPLACEMENTS = (
    "{name} stands where {lost} stood. It is not his fault.",
    "You call him {lost} by mistake. His name is {name}.",
    "{name} has the place of {lost}, and knows better than to ask.",
    "They have sent {name} to fill the gap. {lost} took up more room.",
    "{name} is new. You look round for {lost}, to remark on it.",
    "The place of {lost} goes to {name}, who had hoped for another.",
    "{name} never met {lost}. You find that you hold it against him.",
    "{lost} used to whistle here. {name} does not.",
    "{name} asks who had this place. You say {lost}, and no more.",
    "You still have the cup that {lost} lent you. You give it to {name}.",
    "{name} sets his feet in the wrong way. {lost} never did.",
    "There was {lost}, and now there is {name}. The line looks the same.",
)
_WINE = (
    "The wineskin comes down the rank. Nobody has watered it.",
    "Somebody puts a wineskin in your hand. It is lighter than it was.",
    "The wine comes round, black and sour. The man before you took a long time over it.",
    "Here is the wineskin. Across the field they are combing their hair.",
    "The skin reaches you, warm from many hands. Yours are cold.",
)
_SURVIVOR = (
    "Your arms have been oiled and hung up. Now they come down again.",
    "The list is posted in the market, and your name is on it.",
    "You had just begun to sleep through the night.",
    "The herald comes while you are mending the roof. Three days’ rations, he says.",
)
_NEW_SHIELD = (
    "The new shield is very clean. People remark on it.",
    "The shield-maker did not ask. He gave you his regulars’ price.",
    "You have borrowed a shield. The owner would like it back.",
    "Another shield, and another chance to bring it home.",
)


def opening(war: War) -> list[str]:
    """The dawn, his thought of home, and the omens."""
    battle = len(war.fought)
    return [in_turn(war, it, battle).format(home=war.soldier.story.home) for it in (_DAWN, _HOME, _OMENS)]


def speech(war: War) -> tuple[str, str]:
    """Who speaks, and what he says."""
    return war.scenario.armies[war.side - 1].general or "The general", in_turn(
        war, _SPEECHES, len(war.fought)
    )


def neighbour(war: War, place: int) -> str:
    man, battle = war.friends[place], len(war.fought)
    assert man
    before = war.fought[-1] if war.fought else None
    was = before.deeds.friends[place] if before else None
    if was and was.dead:
        wording = in_turn(war, _REPLACEMENTS, 3 * battle + place)
        return wording.format(name=man.name, lost=was.man.name)
    known = before and was and was.man.name == man.name and not before.deeds.death
    return in_turn(war, (_OLD_FRIENDS if known else _NEW_FRIENDS)[place], battle).format(name=man.name)


def wineskin(war: War) -> str:
    return in_turn(war, _WINE, len(war.fought))


def call_up(war: War) -> str:
    """Why he is arming."""
    if not war.fought:
        return f"You are called up with {definite(war.levy.name)}. Bring your own armour."
    last, man = war.fought[-1], war.soldier.man
    if not last.deeds.death:
        return in_turn(war, _NEW_SHIELD if last.deeds.dropped_shield else _SURVIVOR, len(war.fought))
    fallen = last.soldier.man.name
    if war.soldier.body_fixed:
        return f"You are {man.name}. You stood in the file of {fallen}, and you picked up his shield."
    return f"You are {man.name}. Your father {fallen} is dead, and the shield is yours."
