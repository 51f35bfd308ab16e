"""The shipped content, as somebody might tune it."""

from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.arena.fighter import Attributes
from tests.school import CIRCUIT


def customs(**changes):
    return lambda it: replace(it, customs=replace(it.customs, **changes))


def weapon(name, **changes):
    def tune(it):
        items = {**it.content.items, name: replace(it.content.items[name], **changes)}
        # The shipped types must still be able to carry their kits.
        types = {
            key: replace(type, build=replace(type.build, hands=(name,)))
            if items[name].hands == 2 and name in type.build.hands
            else type
            for key, type in it.content.types.items()
        }
        return replace(it, content=replace(it.content, items=items, types=types))

    return tune


def attributes(name, values):
    def tune(it):
        type = it.content.types[name]
        type = replace(type, build=replace(type.build, attributes=Attributes(*values)))
        return replace(it, content=replace(it.content, types={**it.content.types, name: type}))

    return tune


def sides(name, ours, theirs):
    return lambda it: replace(
        it,
        kinds={
            key: replace(kind, ours=ours, theirs=theirs) if key == name else kind
            for key, kind in it.kinds.items()
        },
    )


def road(change):
    return lambda it: replace(it, festivals=tuple(change(it.festivals)))


def every_festival(**changes):
    return road(lambda all: [replace(it, **changes) for it in all])


def only_duels_in_the_pit(it):
    kinds = {name: it.kinds[name] for name in ("duel", "grudge", "vengeance")}
    it = replace(it, kinds=kinds, grounds={"pit": it.grounds["pit"]})
    return every_festival(bill=(("duel",),) * 2, arenas=("pit",))(it)


def without_finds(it):
    goods = {name: good for name, good in it.goods.items() if not good.one_handed}
    items = {name: item for name, item in it.content.items.items() if name in goods}
    return customs(prizes=("sword",))(replace(it, goods=goods, content=replace(it.content, items=items)))


DRASTIC = {
    "two recruits": customs(recruits=2),
    "one bed": customs(beds=1, bouts_a_festival=1),
    "a longer bill": road(lambda all: [replace(it, bill=(*it.bill, ("duel",))) for it in all]),
    "a two-handed spear": weapon("spear", hands=2),
    "a two-handed javelin": weapon("javelin", hands=2),
    "a new first town": road(lambda all: [replace(all[0], town="Massilia"), *all]),
    "a short road": road(lambda all: [all[0], all[-1]]),
    "only duels in the pit": only_duels_in_the_pit,
    "no finds": without_finds,
    "one difficulty": lambda it: replace(it, difficulties={"fair": next(iter(it.difficulties.values()))}),
    "few names": lambda it: replace(it, names=it.names[:7]),
}
_SMALL = st.integers(1, 4)
TUNINGS = st.lists(
    st.sampled_from(list(DRASTIC.values()))
    | st.builds(customs, beds=st.integers(1, 8), recruits=st.integers(0, 4), bouts_a_festival=_SMALL)
    | st.builds(weapon, st.sampled_from(["sword", "axe", "dagger"]), ap=_SMALL, hands=st.integers(1, 2))
    | st.builds(attributes, st.sampled_from(list(CIRCUIT.content.types)), st.tuples(*[_SMALL] * 4))
    | st.builds(sides, st.sampled_from(list(CIRCUIT.kinds)), _SMALL, _SMALL)
    | st.builds(every_festival, toll=st.integers(0, 50), grade=st.integers(-3, 3)),
    min_size=1,
    max_size=4,
)
