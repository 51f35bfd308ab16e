"""How a battle ended for him: his epitaph or his homecoming, his friends' fates, and the war's result."""

from game.narration.english import capital, counted, listed
from game.narration.hoplite.morning import in_turn
from game.rules.phalanx.terms import Choice, Result, Weapon
from game.rules.war.deeds import Deeds, Friend
from game.rules.war.war import Fought, War

_NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"
_CALLS = (
    "Stranger, I was a {trade}.",
    "Stop a moment. I was a {trade}.",
    "This was a {trade}, and a fair one.",
    "The city is short of a {trade}.",
    "A {trade} lies here, with work unfinished.",
)
_LAST_CHOICES = {
    Choice.COVER: "My shield was over {other} when I died.",
    Choice.DRAG: "I went forward for {other}, and did not come back.",
    Choice.STAND: "The others ran. I am still here.",
    Choice.GO_BACK: "I left the field at a walk, and got half way.",
    Choice.FLEE: "Do not ask where my shield is, or where the wound.",
    Choice.PURSUE: "They were beaten, and I wanted one more.",
    Choice.STEP_UP: "I had a place behind, and gave it up.",
    Choice.THRUST: "I reached from the second rank, and was reached.",
}
_KILLERS = {
    Weapon.SPEAR: "The spear of {killer} found me.",
    Weapon.SWORD: "{killer} did it, with a sword.",
    Weapon.UNARMED: "{killer} needed only his hands.",
    None: "An arrow came, from a man I never saw.",
}
_HELP = {
    Choice.COVER: "I kept my shield over {other}.",
    Choice.DRAG: "I dragged {other} out alive.",
    Choice.PASS_SPEAR: "I gave my spear to {other}.",
}
_RAISED = (
    "My {home} set up this stone.",
    "Tell my {home} not to wait.",
    "My {home} paid for these letters.",
    "Go and tell my {home} that you saw me.",
    "My {home} brings the oil.",
)
_TROPHY = (
    "Where they turned, you cut down an oak and dress it in a dead man’s armour.",
    "Their herald comes to ask for the bodies. That is how you know that you have won.",
    "The trophy goes up before the blood is dry. It looks like somebody.",
    "You nail their bronze to a stump, and give Zeus the credit.",
    "It is wood, so that it will rot, and the quarrel with it. That is the idea.",
)
_HOME_VICTOR = (
    "Your {home} sees the dust on the road, and counts the men in it.",
    "Your {home} asks what it was like. You say that it was hot.",
    "The whole town is at the gate. You look only for your {home}.",
    "Your {home} has kept supper, every night, just in case.",
    "You hang up the shield. Your {home} does not ask about the dents.",
)
_HOME_WITH_SHIELD = (
    "You carry the shield all the way. Your {home} looks at it, and then at you, and lets you in.",
    "Nobody sings on the road. Your {home} has heard already, and had heard worse.",
    "You come in after dark, by the small gate. Your {home} has left a lamp.",
    "The women at the gate call out names. You can answer for your {home} only.",
    "It is the same road, but longer. Your {home} heats water, and says nothing.",
)
_HOME_WITHOUT = (
    "Some other man has your shield. Your {home} looks at the empty peg, and is glad, and cannot say so.",
    "You walk lightly, with nothing on your arm. Your {home} will hear about it at the well.",
    "A shield can be bought. You explain this to your {home} several times.",
    "The boys at the gate ask where your shield is. Your {home} pulls you indoors.",
    "You left it by a bush. Your {home} tells the neighbours that it was stolen.",
)
_SCARS = {
    Result.CHEST_PIERCED: "chest",
    Result.SHOULDER_CUT: "shoulder",
}


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _told(war: War, wordings: tuple[str, ...]) -> str:
    story = war.soldier.story
    return in_turn(war, wordings, len(war.fought)).format(trade=story.trade, home=story.home)


def epitaph(war: War) -> list[str]:
    """Of the man who fell in the battle just fought."""
    return [_told(war, _CALLS), _best_deed(war), _last_deed(war.fought[-1].deeds), _told(war, _RAISED)]


def _best_deed(war: War) -> str:
    deeds = war.fought[-1].deeds
    life = [it for it in war.fought if it.soldier.number == war.soldier.number]
    slain = [name for it in life for name in it.deeds.slain]
    if len(slain) > 1:
        return f"I sent {_number(len(slain))} men ahead of me."
    if slain:
        return f"I killed {slain[0]}, whom I did not know."
    # The last may be the one that he died of, which the next line tells.
    died_helping = deeds.choices[-1:] in ((Choice.COVER,), (Choice.DRAG,))
    for choice, other in deeds.helped[:-1] if died_helping else deeds.helped:
        return _HELP[choice].format(other=other)
    if len(life) > 1:
        return f"I stood in {_number(len(life))} battles."
    if war.soldier.man.drunk:
        return "I drank what was offered."
    if deeds.death and deeds.death.round <= 0:
        return "My war was over in a morning."
    return "I asked for a place behind." if deeds.rank else "I stood in the front rank."


def _last_deed(deeds: Deeds) -> str:
    assert deeds.death
    if deeds.death.weapon and deeds.choices and (wording := _LAST_CHOICES.get(deeds.choices[-1])):
        return wording.format(other=deeds.helped[-1][1] if deeds.helped else "")
    return _KILLERS[deeds.death.weapon].format(killer=deeds.death.killer)


def trophy(war: War) -> str:
    return _told(war, _TROPHY)


def homecoming(war: War) -> str:
    deeds = war.fought[-1].deeds
    return _told(
        war, _HOME_WITHOUT if deeds.dropped_shield else _HOME_VICTOR if deeds.won else _HOME_WITH_SHIELD
    )


def winner(war: War) -> str:
    won = war.fought[-1].deeds.won
    if won is None:
        return "Neither side holds the field"
    return f"Victory over {war.armies[1]}" if won else f"Defeated by {war.armies[1]}"


def fate(friend: Friend, deeds: Deeds) -> str:
    if friend.dead:
        return "Killed"
    helped = any(name == friend.man.name for _, name in deeds.helped)
    if friend.man.hurt:
        return "Wounded, and owes you his thanks" if helped else "Wounded, and will mend"
    return "Alive, and owes you his thanks" if helped else "Alive"


def scars(wounds: tuple[Result, ...]) -> str:
    places = list(dict.fromkeys(_SCARS.get(it, "body") for it in wounds))
    return capital(listed(places)) if places else "None"


def slain(deeds: Deeds) -> str:
    return listed(deeds.slain) if 0 < len(deeds.slain) <= 2 else str(len(deeds.slain) or "Nobody")


def succession(war: War) -> str:
    heir = war.next_soldier()
    if heir.body_fixed:
        return f"{heir.man.name}, of the same file, takes up the shield."
    return f"His son {heir.man.name} takes up the shield."


def result(war: War) -> tuple[str, str]:
    """A heading, and a sentence."""
    won, lost = war.score
    if won == lost:
        return "The war is drawn", "Both sides swear to a peace of fifty years. It may last five."
    if won > lost:
        return (
            "The war is won",
            "They send to ask for terms. The border moves by the width of a barley field.",
        )
    return (
        "The war is lost",
        "The walls come down to the sound of flutes. Next spring there is ploughing to do.",
    )


def service(battles: list[Fought]) -> str:
    """Of one man, for the roll."""
    last = battles[-1]
    kills = sum(len(it.deeds.slain) for it in battles)
    end = f"Fell: {last.title}" if last.deeds.death else "Came home"
    return " · ".join((counted(len(battles), "battle"), f"{kills} slain", end))
