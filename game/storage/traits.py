"""The traits that a table of TOML names, each as a key with its figure."""

from game.rules.arena.trait import Carrier, Traits, carried_by, stored
from game.storage.toml_table import Table


def read_traits(entry: Table, carrier: Carrier, inherited: Traits = ()) -> Traits:
    """`inherited` fills in those that the entry leaves out."""
    figures = dict(inherited)
    for name, kind in carried_by(carrier).items():
        figure = entry.number(name, *kind.limits) if kind.limits else entry.flag(name)
        if figure is not None:
            figures[name] = figure
    return stored(figures)
