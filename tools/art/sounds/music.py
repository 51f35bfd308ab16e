"""The tunes. All are in the Greek Dorian mode: the white notes from E, leaning on A."""

from tools.art.sounds.crowds import MARCH, PACE
from tools.art.sounds.instruments import Note, aulos, brass, lyre, notes
from tools.art.sounds.voices import voice
from tools.art.sounds.waves import Luck, Wave, arrange, band, coil, curve, faster, mix, reverb

_PAEAN = "E3 A3:2 A3 | B3 C4:.5 B3:.5 A3 G3 | A3 F3 E3:2"
_SYLLABLES = "ie", "ee", "ai", "aa", "ie", "ee", "aa", "io", "aa", "ai", "aao"
"""The vowels of "Ie Paian"."""
_PIPED = "E4 A4:1.5 G4:.5 A4 | B4 C5:.5 B4:.5 A4 G4:.5 E4:.5 | A4 F4 E4:1.5 D4:.5"


def paean(luck: Luck) -> Wave:
    def sing(note: Note, vowels: str, octave: float) -> Wave:
        seconds = note.seconds + 0.1
        tune = note.pitch * octave * luck.normal(1, 0.007) * curve(seconds, (0, 0.95), (0.08 / seconds, 1))
        force = curve(seconds, (0, 0), (0.07 / seconds, 1), (1 - 0.16 / seconds, 0.8), (1, 0))
        return voice(luck, tune, vowels, 0.35) * force

    choir = arrange(
        (note.start + luck.gamma(2, 0.016), sing(note, vowels, 1 if man % 4 else 0.5))
        for man in range(28)
        for note, vowels in zip(notes(_PAEAN, PACE), _SYLLABLES, strict=True)
    )
    return coil(reverb(luck, band(choir, 90, 3200), 1.2, 0.7), MARCH)


def pipes(luck: Luck) -> Wave:
    """Each of three pipers has two pipes, and one of them drones."""
    pipers = [
        (
            luck.uniform(0, 0.03),
            mix(aulos(luck, _PIPED, PACE), 0.45 * aulos(luck, "A3:4 E3:4 A3:2 E3:2", PACE)),
        )
        for _ in range(3)
    ]
    together = arrange((late, size * it) for (late, it), size in zip(pipers, (1, 0.5, 0.35), strict=True))
    return coil(reverb(luck, together, 1.1, 0.5), MARCH)


def _call(luck: Luck, upper: str, lower: str, bell: float) -> Wave:
    beat = luck.uniform(0.17, 0.2)
    second = faster(brass(luck, lower, beat, bell), 1.002)
    return reverb(luck, arrange([(0, brass(luck, upper, beat, bell)), (0.015, 0.6 * second)]), 1.5, 0.35)


def horn(luck: Luck) -> Wave:
    """Two cornua open a bout."""
    return _call(luck, "A3:2 A3 E4:5", "A2:2 A2 A3:5", 750)


def fanfare(luck: Luck) -> Wave:
    return _call(luck, "A3 A3 E4:2 A3 E4 A4:6", "A2 A2 A3:2 A2 A3 E4:6", 850)


def salpinx(luck: Luck) -> Wave:
    """Straight and narrow, so it is brighter."""
    return _call(luck, "E4 A4:4", "A3 E4:4", 1400)


def _piece(luck: Luck, beat: float, tune: str, bass: str, piped: str = "") -> Wave:
    parts = [lyre(luck, tune, beat), 0.55 * lyre(luck, bass, beat)]
    if piped:
        parts.append(0.22 * band(aulos(luck, piped, beat), 150, 1800))
    return reverb(luck, mix(*parts), 2.2, 0.45)


def _empty_sand(luck: Luck) -> Wave:
    """The lyre alone, in four."""
    question = "E4:1.5 A4:.5 A4 B4 | C5:1.5 B4:.5 A4:2 | G4 A4:.5 G4:.5 F4 G4 | A4:3 - |"
    answer = "E4:1.5 A4:.5 A4 B4 | D5 C5:.5 B4:.5 A4:2 | G4 F4:.5 G4:.5 A4 F4 | E4:3 - |"
    middle = "B4:1.5 C5:.5 D5 E5 | D5:1.5 C5:.5 B4:2 | C5 B4:.5 A4:.5 G4 A4 | B4:3 - |"
    under = "A2:2 E3:2 | A3:2 E3:2 | C3:2 D3:2 | A2 E3 A3:2 |"
    home = "A2:2 E3:2 | D3:2 A3:2 | C3:2 D3:2 | E3 B3 E3:2 |"
    away = "E3:2 B3:2 | G3:2 D3:2 | A2:2 E3:2 | E3 B3 E4:2 |"
    tune = f"-:4 {question} {answer} {middle} {answer} E4+B4+E5:4"
    return _piece(luck, 0.8, tune, f"A2 E3 A3 B3 {under} {home} {away} {home} E3:4")


def _olive_shade(luck: Luck) -> Wave:
    """A pipe over the lyre, in three."""
    on_a, on_g, on_d, on_e = "A3 E4 A4 |", "G3 D4 G4 |", "D3 A3 F4 |", "E3 B3 E4 |"
    verse = f"{on_a} {on_a} {on_g} {on_a} {on_d} {on_a} {on_d} {on_e}"
    turn = f"{on_g} {on_g} {on_a} {on_a} {on_d} {on_g} {on_e} {on_e}"
    air = (
        "E4:2 A4 | C5:2 B4:.5 A4:.5 | B4:2 G4 | A4:2.5 -:.5 | A4 G4 F4 | E4:2 A4 | F4:1.5 G4:.5 F4 | E4:2 - |"
    )
    rise = "G4:2 B4 | D5:2 B4 | C5 B4 A4 | E5:2.5 -:.5 | D5:2 A4 | B4:1.5 A4:.5 G4 | B4:3 | -:3 |"
    tune = f"{on_a} {on_a} {verse} {turn} {verse} E3+B3+E4:3"
    bass = "A2:6 A2:12 D3:9 E3:3 G2:6 A2:6 D3:6 E3:6 A2:12 D3:9 E3:3"
    return _piece(luck, 0.62, tune, bass, f"-:6 {air} {rise} {air}")


def _night_before(luck: Luck) -> Wave:
    """The lyre low, in the five beats of the paeonic foot: long, short, long."""
    first = "A3:2 B3 C4:2 | B3:2 A3 E4:2 | D4 C4 B3 C4:2 | A3:5 |"
    second = "E4:2 F4 E4:2 | D4:2 E4 A4:2 | G4 F4 E4 D4:2 | E4:5 |"
    third = "A4:2 B4 A4:2 | G4:2 E4 G4:2 | F4 E4 D4 C4:2 | B3:5 |"
    last = "A3:2 B3 C4:2 | D4:2 C4 B3:2 | A3 G3 A3 F3:2 | E3+B3+E4:5 |"
    low = "A2:5 E3:5 G2:5 A2:2 E3 A2:2 |"
    bass = f"{low} A2:5 D3:5 G2:5 A2:2 E3 A3:2 | D3:5 C3:5 D3:5 E3:2 B2 E3:2 | {low} A2:5 G2:5 D3:5"
    return _piece(luck, 0.52, f"{first} {second} {third} {first} {last}", bass)


PIECES = _empty_sand, _olive_shade, _night_before
