"""The fixed words for the hoplite’s choices and dice. They suit either striker, any kit, and gore off."""

from typing import NamedTuple

from game.rules.phalanx.hoplite.events import Because, Throw
from game.rules.phalanx.hoplite.offers import Ask, Intent
from game.rules.phalanx.terms import Choice, FollowUp, Result


class Words(NamedTuple):
    label: str
    line: str


class DieWords(NamedTuple):
    label: str
    line: str
    came_about: str
    did_not: str


class Chance(NamedTuple):
    label: str
    line: str
    theirs: str
    """The label where the weapon is his own, and the chance is the other man’s."""


CHOICES = {
    Choice.STRIKE_HIGH: Words("Strike high", "Over the rim, at his head. Safest if he shoves."),
    Choice.STRIKE_LOW: Words("Strike low", "Under the rim, at his thighs. Safest if he shoves."),
    Choice.COVER: Words("Cover your neighbour", "Your shield for the man on your left. Safest if they wait."),
    Choice.LEAN: Words("Lean into the shove", "Safest if he stabs, but the man on your left goes bare."),
    Choice.PUSH: Words("Push", "Add your weight to the line’s shove. It winds you."),
    Choice.PASS_SPEAR: Words("Pass your spear", "A man in front has lost his. You will have your sword."),
    Choice.DRAG: Words("Drag him back", "Stoop among the spears for a wounded man."),
    Choice.STEP_UP: Words("Step up", "To the front rank, where any later round may kill you."),
    Choice.THRUST: Words("Thrust past him", "Over the front man’s shoulder. It may be answered."),
    Choice.STEADY: Words("Steady them", "Call to the men about you. A known voice carries."),
    Choice.BREATHE: Words("Get your breath", "Rest now, and do the next thing better."),
    Choice.STAND: Words("Stand", "Face them while your friends get away."),
    Choice.GO_BACK: Words("Go back in order", "Step by step, with whoever is left to you."),
    Choice.FLEE: Words("Drop the shield and run", "Leave your friends to it. It will be known at home."),
    Choice.PURSUE: Words("Pursue", "There are spoils out there, and men who may turn."),
    Choice.KEEP_PLACE: Words("Keep your place", "Let them go. Others may stay if you do."),
    Choice.STRIP: Words("Strip the dead", "Their bronze is lying there. You will be seen at it."),
}
ASKS = {
    Ask.FRONT: Words("In the front rank", "He is a spear’s length away. What do you do?"),
    Ask.BEHIND: Words("Behind the front", "Your file is fighting. What do you do?"),
    Ask.WAITING: Words("Nobody opposite", "No enemy is before your file. What do you do?"),
    Ask.WE_BREAK: Words("The line breaks", "They are running on both sides of you. What do you do?"),
    Ask.THEY_BREAK: Words("A chance to chase", "Some of the enemy have broken, close by. What do you do?"),
}
RENOWN = "With renown, men heed your voice and guard your side."
INTENTS = {
    Intent.STABS: "He is looking for a gap to stab through.",
    Intent.SHOVES: "He has his head down, and is shoving.",
    Intent.WAITS: "He is behind his shield, waiting for you.",
}
"""For a question's `intent`."""
THROWS = {
    Throw.OPENING: DieWords("Your opening", "Can you get past his shield?", "An opening", "No opening"),
    Throw.GUARD: DieWords("His opening", "Can he get past your shield?", "He strikes", "You keep him out"),
    Throw.NEIGHBOUR: DieWords(
        "On your left", "Can they get at your neighbour?", "He is open", "He is covered"
    ),
    Throw.HEAVE: DieWords("Your shoulder", "Does your weight tell?", "It tells", "You slip"),
    Throw.VOICE: DieWords("Your voice", "Do they heed you?", "They steady", "Nobody hears"),
    Throw.ARROW: DieWords("The arrows", "Is one of them yours?", "One is", "Not this time"),
    Throw.ARROW_BITES: DieWords("The arrow", "Does it get past your shield?", "It kills", "It is stopped"),
}
BECAUSE = {
    Because.USUAL: Words("usual", "What any man would need."),
    Because.CHOICE: Words("your choice", "What you chose to do, against what he is doing."),
    Because.SAME_AGAIN: Words("doing it again", "You did this last time, and he saw it."),
    Because.OPEN_SIDE: Words("your open side", "Your friend’s shield is gone from your right."),
    Because.HEIGHT: Words("your reach", "A tall man reaches further than a short one."),
    Because.BUILD: Words("your build", "A stout man pushes harder, and a slender one runs faster."),
    Because.HELMET: Words("your helmet", "A pilos leaves you your eyes and ears. A bare head stops nothing."),
    Because.BRONZE: Words("your bronze", "It leaves fewer gaps, and is weight in the shove and in flight."),
    Because.WINE: Words("wine", "It makes you bold."),
    Because.HURT: Words("your wound", "The wound slows you."),
    Because.BREATHED: Words("your rest", "You got your breath."),
    Because.RENOWN: Words("your renown", "Men heed your voice, and guard your side."),
    Because.FRIENDS: Words("friends", "Each is another shield."),
    Because.WINDED: Words("being winded", "You have been pushing, and have not got your breath."),
    Because.GENERAL: Words("a general", "His neighbours cover him."),
}
RESULTS = {
    Result.CLEAN_MISS: Words("Wide", "The spear goes by the head."),
    Result.GLANCES_OFF: Words("Turned aside", "The point glances off."),
    Result.STUCK_IN_SHIELD: Words("Stuck in the shield", "The spear sticks, and may be smashed."),
    Result.HELMET_KNOCKED_ROUND: Words("Blinded", "A knock on the head, and a second thrust may follow."),
    Result.CHEST_PIERCED: Words("In the chest", "Through the shield. It hurts or it kills."),
    Result.FACE_SPLIT: Words("In the face", "It kills."),
    Result.RINGS_OFF: Words("No harm", "The sword is turned."),
    Result.LODGED_IN_SHIELD: Words("Jammed in the shield", "The sword jams, and may be bent."),
    Result.SHOULDER_CUT: Words("On the shoulder", "Over the shield. It hurts or it kills."),
    Result.SKULL_CLEFT: Words("On the head", "It kills."),
    Result.BRUISED_FISTS: Words("No harm", "Fists against a shield."),
    Result.HELMET_PUNCHED_ROUND: Words("Blinded", "A fist to the head, and a throw may follow."),
    Result.STRUCK_GROUND: Words("Into the earth", "The spear digs in, and may be stamped on."),
    Result.LOW_MISS: Words("Wide", "The spear goes by the legs."),
    Result.LEG_GOUGED: Words("A graze", "It grazes the leg, and the shaft may be chopped."),
    Result.LEG_BROKEN: Words("In the leg", "Whoever falls here is killed."),
    Result.GROIN_SPEARED: Words("Under the shield", "It kills."),
    Result.WEAK_THRUST: Words("No harm", "The sword falls short."),
    Result.GROIN_STABBED: Words("Under the shield", "It kills."),
    Result.SHIELD_IN_THE_WAY: Words("No harm", "The shield is in the way."),
    Result.ANKLE_SWEPT: Words("Tripped", "Down among the feet, and slow to rise."),
    Result.KNEED_AND_THROWN: Words("Thrown down", "It kills."),
}
FOLLOW_UPS = {
    FollowUp.SPEAR_PULLED_FREE: Words("Pulled free", "The spear comes out whole."),
    FollowUp.SPEAR_SMASHED: Words("Spear smashed", "It is swords now."),
    FollowUp.SIGHT_REGAINED: Words("Sight again", "In time, and no harm done."),
    FollowUp.THROAT_SPEARED: Words("A second thrust", "It kills."),
    FollowUp.CHEST_HURT: Words("Hurt", "Not deep enough to kill."),
    FollowUp.CHEST_MORTAL: Words("Too deep", "It kills."),
    FollowUp.SWORD_PULLED_FREE: Words("Pulled free", "The sword comes out straight."),
    FollowUp.SWORD_BENT: Words("Sword bent", "It is bare hands now."),
    FollowUp.SHOULDER_HURT: Words("Hurt", "The arm still serves."),
    FollowUp.ARM_HEWN_OFF: Words("Too deep", "It kills."),
    FollowUp.WRESTLED_DOWN: Words("Wrestled down", "It kills."),
    FollowUp.SPEAR_LIFTED: Words("Lifted clear", "The spear comes up whole."),
    FollowUp.SPEAR_TRODDEN: Words("Spear stamped on", "It is swords now."),
    FollowUp.SPEAR_DRAWN_BACK: Words("Drawn back", "The spear goes back whole."),
    FollowUp.SPEAR_CHOPPED: Words("Spear chopped", "It is swords now."),
    FollowUp.BACK_ON_HIS_FEET: Words("Up again", "In time, and no harm done."),
    FollowUp.SPEARED_FROM_SECOND_RANK: Words("The second rank", "A spear from behind the striker kills."),
    FollowUp.STAMPED: Words("Underfoot", "It kills."),
}
CHANCES = {
    Result.STUCK_IN_SHIELD: Chance(
        "Smash the spear", "If you act quickly you can smash it.", "He tries to smash your spear"
    ),
    Result.STRUCK_GROUND: Chance(
        "Stamp on the spear", "If you act quickly you can stamp on it.", "He stamps at your spear"
    ),
    Result.LEG_GOUGED: Chance(
        "Chop the spear", "If you act quickly you can chop the shaft.", "He chops at your spear"
    ),
    Result.LODGED_IN_SHIELD: Chance(
        "Bend the sword", "If you act quickly you can bend it.", "He tries to bend your sword"
    ),
}
"""The results whose follow-up die is something that the man struck does."""
