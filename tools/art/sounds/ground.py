"""Trapdoors, spikes and fire."""

from tools.art.sounds import arms
from tools.art.sounds.matter import blade, board, burst, grit, plate, rattle, scrape, thud, whoosh
from tools.art.sounds.waves import Luck, Wave, arrange, curve, mix, noise


def warning(luck: Luck) -> Wave:
    """A winch takes up its chain, and the boards jump in their frame."""
    pawl = [(0.055 * tooth, 0.45 * plate(luck, 1100 + 35 * tooth, 0.012, 4500, 8)) for tooth in range(10)]
    boards = [(at + luck.uniform(0, 0.03), 0.7 * board(luck, 200)) for at in (0.12, 0.24, 0.33, 0.5)]
    return mix(arrange(pawl), arrange(boards), 0.25 * rattle(luck, 0.6, 12))


def trapdoor(luck: Luck) -> Wave:
    """The bolt, the doors banging open, and iron running up to its stop."""
    iron = blade(luck, 0.1)
    return arrange(
        [
            (0, 0.5 * plate(luck, 900, 0.015, 4000, 10)),
            (0.04, mix(board(luck, 150), 0.6 * thud(luck, 90, 0.05), 0.5 * burst(luck, 400, 2500, 0.015))),
            (0.05, 0.55 * scrape(luck, 0.12, iron)),
            (0.16, mix(0.7 * plate(luck, 430, 0.07, 3500), 0.35 * iron)),
        ]
    )


def spikes(luck: Luck) -> Wave:
    """Several points go home, one after another."""
    points = [
        (at + luck.uniform(0, 0.015), size * arms.flesh(luck))
        for at, size in ((0, 1), (0.05, 0.7), (0.11, 0.5))
    ]
    return mix(arrange(points), 0.3 * scrape(luck, 0.1, blade(luck, 0.06)))


def flare(luck: Luck) -> Wave:
    """Pitch catches with a gust, and crackles."""
    roar = noise(luck, 1, 200, 1400) * curve(1, (0, 0), (0.12, 1), (0.4, 0.45), (1, 0))
    return arrange(
        [
            (0, whoosh(luck, 0.5, luck.uniform(550, 750), 0.25)),
            (0, 0.22 * roar),
            (0.1, 0.8 * grit(luck, 1.1, 1400, 6500, 70)),
        ]
    )
