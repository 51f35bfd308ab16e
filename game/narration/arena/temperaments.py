"""What to expect of each level and temperament of the computer."""

from game.rules.arena.terms import Temperament

SKILLS = {
    "novice": "He thinks one blow ahead, and his moods get the better of him.",
    "veteran": "He plans his whole turn, and punishes a careless one.",
    "champion": "He weighs every blow, and your answer to it.",
}
TEMPERAMENTS = {
    Temperament.PLAIN: "The computer plays him to win, and has no other opinion.",
    Temperament.BRAWLER: "He gets close and hits hard, and leaves his guard to look after itself.",
    Temperament.COUNTER_FIGHTER: "He strikes carefully, keeps his guard up and lets you make the mistakes.",
    Temperament.CRIPPLER: "He takes a man apart by the limb, even when a plain blow would be quicker.",
    Temperament.SHOWMAN: "He taunts, kicks and floors his man, because the cheap seats can see that.",
}
