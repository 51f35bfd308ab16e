"""The chapters on the arena."""

from game.engine import live_settings
from game.figures.market_pictures import ware
from game.figures.sprites import icon, showcase
from game.grid.movement import CHARGE_METRES
from game.grid.terrain import Terrain
from game.narration.arena.descriptions import describe_item, describe_traits, wound_effects
from game.narration.arena.tooltips import ATTRIBUTES, COMMANDS, FIXTURES, REASONS, TERMS, TERRAINS
from game.narration.arena.wording import signed
from game.narration.english import sentence
from game.rules.arena import crowd, wounds
from game.rules.arena.action import Action
from game.rules.arena.appeals import CallForWeapon, SecondWind
from game.rules.arena.attacks import Expose, Push
from game.rules.arena.blow import (
    BASE_CHANCE,
    FLANK_DAMAGE,
    LEAST_CHANCE,
    MOST_CHANCE,
    SMALL_PART_TO_HIT,
    STYLES,
    WOUND_CHANCE_PER_PERCEPTION,
)
from game.rules.arena.content import Content, FighterType
from game.rules.arena.equipment import Draw, Drop, PickUp, Sheathe
from game.rules.arena.fighter import BELT_PLACES
from game.rules.arena.footwork import Disengage, Stand, Untangle
from game.rules.arena.gear import Armour, Item
from game.rules.arena.grapple import BreakBone, Choke, Gouge, Grapple, Throw
from game.rules.arena.guards import GUARDS
from game.rules.arena.strikes import WINDED_AP, exposure, exposure_styles
from game.rules.arena.terms import Part, Reason, Style
from game.rules.arena.traits.reactions import FreeAttack
from game.rules.arena.traits.wound_effects import MOST_AIM_PENALTY
from game.screens.rulebook.facing_diagram import SWORDSMAN, arcs
from game.screens.rulebook.pages import Chapter, Row, Table, entries
from game.stage.arena.actor import look_of
from game.stage.sprite_cache import SpriteRequest

_ICON, _ICON_ROOM = (58, 52), (70, 56)


def chapters(content: Content) -> list[Chapter]:
    return [
        _turns(),
        _grid(),
        _flanks(),
        _strikes(),
        _guards(),
        _shoves(),
        _ground(),
        _wounds(content),
        _weapons(content),
        _types(content),
        _grapple(),
        _crowd(),
    ]


def _icon(name: str) -> SpriteRequest:
    return icon, name, SWORDSMAN, _ICON


def _actions(*actions: type[Action] | Action) -> Table:
    pictures = {Throw.name: "hurl"}
    rows = [
        Row(
            (COMMANDS[it.name].title, str(it.cost), COMMANDS[it.name].text),
            _icon(pictures.get(it.name, it.name)),
        )
        for it in actions
    ]
    return Table((150, 50), rows, ("Action", "AP", ""), _ICON_ROOM)


def _turns() -> Chapter:
    turns = {
        "Winning": "A side wins when every opponent is down or has yielded.",
        "Rounds": f"{TERMS['round'].text} The highest DEX + PER goes first.",
        "AP": TERMS["ap"].text,
        "The lash": TERMS["lash"].text,
        "Kit": f"Drawing costs {Draw.cost} AP, sheathing {Sheathe.cost}, dropping {Drop.cost} and picking up "
        f"{PickUp.cost}. A belt holds {BELT_PLACES} weapons.",
    }
    man = entries(dict([TERMS["health"], *ATTRIBUTES, TERMS["armour"]]))
    return Chapter("Turns", [entries(turns), man._replace(heads=("A fighter", ""))])


def _grid() -> Chapter:
    moving = {
        "Steps": "A tile is a metre, and a diagonal step is one metre too. Nobody walks through a fighter.",
        "Threat": TERMS["threat"].text,
        "Free attack": TERMS["free attack"].text,
        "Prone, netted": f"{TERMS['prone'].text} Standing up costs {Stand.cost} AP, and getting out of a net "
        f"{Untangle.cost}.",
    }
    return Chapter("The grid", [entries(moving), _actions(Disengage)])


def _flanks() -> Chapter:
    flanking = {
        "Facing": TERMS["facing"].text,
        "A flank blow": "It breaks his guard, hit or miss. He turns to face it, so your next comes from the "
        "front unless you move again. Free attacks and ripostes always come from the front.",
        "Going round": "A step beside him gives him a free attack. Take it, slip him with a disengage, or "
        "stagger him first.",
        "Your own flanks": "A wall beside you shuts one. Point at a tile to see what he could do to you "
        "there.",
    }
    return Chapter("Facing and flanks", [entries(flanking)], arcs)


def _guards() -> Chapter:
    actions = _actions(*GUARDS)
    answers = {
        "Riposte": TERMS["riposte"].text,
        "Against a guard": "Go round a parry, or risk the riposte. A man who gives ground stops short of a "
        "wall, spikes, fire or a marked tile, so corner him.",
    }
    return Chapter("Guards", [entries({"A guard": TERMS["guard"].text}), actions, entries(answers)])


def _shoves() -> Chapter:
    terms = entries(dict(TERMS[it] for it in ("stagger", "drive", "slam")))
    push = {
        "How far": "A push is rolled as an aggressive punch. Each point of its force above his CON less his "
        "armour sends him 1 m."
    }
    return Chapter("Stagger and slam", [terms, _actions(Push), entries(push)])


def _ground() -> Chapter:
    names = {Terrain.LOW: "Barrier", Terrain.HAZARD: "Spikes and fire"}
    kinds = {names.get(it, it.capitalize()): text for it, text in TERRAINS.items() if text}
    fixtures = {it.capitalize(): text for it, text in FIXTURES.items()}
    return Chapter("The ground", [entries({**kinds, **fixtures, "A marked tile": TERMS["marked"].text})])


def _strikes() -> Chapter:
    striking = {
        "To hit": f"The chance starts at {BASE_CHANCE}, and stays within {LEAST_CHANCE} to {MOST_CHANCE}. "
        f"Add or take {REASONS[Reason.DEXTERITY]} The forecast lists the rest.",
        "Damage": "The weapon’s roll plus STR, less the target’s CON and armour. A flank blow gets "
        f"{signed(FLANK_DAMAGE)}, and a free attack {signed(FreeAttack.bonus)}.",
        "Exposure": "Added to every chance of hitting you, from your strike until your next turn.",
    }
    notes = {
        Style.BASIC: COMMANDS["basic"].text,
        Style.AGGRESSIVE: "A hit staggers him and drives him back.",
        Style.RESTRAINED: "Surer, lighter, and well guarded.",
        Style.TARGETED: f"Any damage wounds. Head, eyes, hand, groin: {signed(SMALL_PART_TO_HIT)} to hit.",
        Style.CHARGE: f"A run of {CHARGE_METRES} m. A hit staggers, drives, and costs him {WINDED_AP} AP "
        "next turn.",
    }
    rows = []
    for style, it in STYLES.items():
        figures = it.ap, it.to_hit, it.damage, exposure(exposure_styles(style))
        cells = style.capitalize(), *(signed(figure) if figure else "·" for figure in figures), notes[style]
        rows.append(Row(cells, _icon(style.value)))
    heads = "Style", "AP", "To hit", "Damage", "Exposure", ""
    return Chapter(
        "Strikes and styles", [entries(striking), Table((120, 56, 72, 86, 96), rows, heads, _ICON_ROOM)]
    )


def _wounds(content: Content) -> Chapter:
    again = f"A part wounded again bleeds, and a limb severed by a blade adds {wounds.STUMP_BLEEDING}."
    if not live_settings.current.gore:
        again = f"A part wounded again bleeds, and a limb lost to a blade adds {wounds.STUMP_BLEEDING}."
    wounding = {
        "Wounds": f"A targeted hit that does damage always wounds. Any other has a chance of "
        f"{WOUND_CHANCE_PER_PERCEPTION}% × PER. At {wounds.GRAVE_DAMAGE} damage or more the wound is grave. "
        f"Together, wounds take at most {MOST_AIM_PENALTY} off his chance to hit.",
        "A lost limb": f"At {wounds.MAIMING_DAMAGE} damage a limb or the hand is lost. An arm is then "
        "useless, and a leg leaves him prone for good. A second wind lifts every other lasting penalty.",
        "Bleeding": f"Comes off his health as each of his turns ends. {again}",
        "Chink": f"{COMMANDS['expose'].text} It costs {Expose.cost} AP.",
    }
    effects = {part: wound_effects(content.wound_table, part) for part in Part}
    rows = [
        Row(("Leg" if part is Part.LEFT_LEG else part.capitalize(), *map(sentence, effects[part])))
        for part in Part
        if part is not Part.RIGHT_LEG
    ]
    return Chapter("Wounds", [entries(wounding), Table((150, 370), rows, ("Part", "Any wound", "If grave"))])


def _weapons(content: Content) -> Chapter:
    def row(item: Item | Armour) -> Row:
        shape = item.name if isinstance(item, Armour) else item.shape
        picture = _icon("grapple") if item is content.unarmed else (ware, shape, 46)
        return Row((item.name.capitalize(), describe_item(item)), picture)

    kit: list[Item | Armour] = [content.unarmed, *content.items.values(), *content.armour.values()]
    return Chapter("Weapons", [Table((140,), [row(item) for item in kit], pictures=_ICON_ROOM)])


def _types(content: Content) -> Chapter:
    def row(kind: FighterType) -> Row:
        build = kind.build
        kit = {"Holds": build.hands, "Belt:": build.belt, "Wears": build.armour}
        carries = " ".join(f"{place} {', '.join(things)}." for place, things in kit.items() if things)
        look = look_of(content.equip(kind.name, 1, (0, 0), kind.name, build))
        words = f"{kind.about}\n{carries} {describe_traits(kind.traits)}".strip()
        cells = kind.name.capitalize(), *map(str, build.attributes), words
        return Row(cells, (showcase, look, 84))

    rows = [row(kind) for kind in content.types.values()]
    heads = "Type", *(it.title for it in ATTRIBUTES), ""
    return Chapter("Types", [Table((140, 46, 48, 46, 54), rows, heads, (96, 94))])


def _grapple() -> Chapter:
    holds = {
        "The held man": TERMS["held"].text,
        "The holder": f"{TERMS['holding'].text} All work but a throw needs a trial of strength, "
        "with his STR doubled. No defence reduces its damage.",
    }
    actions = _actions(Grapple, BreakBone, Choke, Gouge, Throw)
    return Chapter("Grapple", [actions, entries(holds)])


def _crowd() -> Chapter:
    deeds = {
        "A wound, a slam or a damaging charge": crowd.FEAT,
        "A taunt": crowd.FOR_TAUNTING,
        "A taunt when behind on health": crowd.FOR_TAUNTING_FROM_BEHIND,
        "Hitting a prone man": crowd.FOR_HITTING_A_PRONE_MAN,
        "Being lashed": crowd.FOR_BEING_LASHED,
    }
    verdict = {
        "Yielding": "A man may yield at any point in his turn, which takes him out of the bout.",
        "The verdict": "At the end the crowd judges each beaten man. His chance of being spared is "
        f"{crowd.MERCY_IF_YIELDED} if he yielded or {crowd.MERCY_IF_DOWN} if he went down, plus "
        f"{crowd.MERCY_PER_FAVOUR} for each point of favour, kept within {LEAST_CHANCE} to {MOST_CHANCE}.",
        "The victor’s say": "A person who wins may ask for a foe’s life or death. That moves the chance by "
        f"{crowd.LEAST_SWAY}, and by 1 more for every {crowd.FAVOUR_PER_SWAY} of the victor’s favour.",
    }
    table = Table((360,), [Row((deed, signed(favour))) for deed, favour in deeds.items()], ("Deed", "Favour"))
    appeals = _actions(SecondWind, CallForWeapon)
    return Chapter("The crowd", [entries({"Favour": TERMS["favour"].text}), table, appeals, entries(verdict)])
