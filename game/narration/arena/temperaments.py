"""What to expect of each temperament."""

from game.rules.arena.terms import Temperament

TEMPERAMENTS = {
    Temperament.PLAIN: "The computer plays him to win, and has no other opinion.",
    Temperament.BRAWLER: "He gets close and hits hard, and leaves his guard to look after itself.",
    Temperament.COUNTER_FIGHTER: "He strikes carefully, keeps his guard up and lets you make the mistakes.",
    Temperament.CRIPPLER: "He takes a man apart by the limb, even when a plain blow would be quicker.",
    Temperament.SHOWMAN: "He taunts, kicks and floors his man, because the cheap seats can see that.",
}
