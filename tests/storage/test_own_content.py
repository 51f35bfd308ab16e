import pytest
from msgspec.structs import replace

from game.storage.errors import FileError
from game.storage.own_content import players_content
from tests.sketch import SHIPPED

FALX = '[weapons.falx]\nlike = "axe"\nhands = 2\ndamage = [6, 9]\n'
DACIAN = '[dacian]\nlike = "gallus"\nstr = 5\nhands = ["falx"]\n'


@pytest.fixture
def content(home):
    def read(gear="", types="", **options):
        home.mkdir(exist_ok=True)
        for name, text in ("gear.toml", gear), ("types.toml", types):
            (home / name).write_bytes(text.encode())
        return players_content(**options)

    return read


def test_no_files_or_empty_ones_change_nothing(content):
    assert players_content() == content() == SHIPPED


def test_a_weapon_takes_what_it_leaves_out_from_its_model(content):
    expected = replace(SHIPPED.items["axe"], name="falx", hands=2, damage=(6, 9), look="axe")
    assert content(FALX).items == {**SHIPPED.items, "falx": expected}


def test_a_shipped_entry_changes_only_where_it_is_told_to(content):
    changed = content("[weapons.sword]\nto_hit = 33\n[armour.helmet]\nvalue = 4", "[thraex]\ncon = 1")
    assert changed.items["sword"] == replace(SHIPPED.items["sword"], to_hit=33)
    assert changed.armour["helmet"].value == 4
    before, after = SHIPPED.types["thraex"], changed.types["thraex"]
    assert after.build.attributes == (*before.build.attributes[:3], 1)
    assert (after.about, after.build.hands, after.look) == (before.about, before.build.hands, "")


def test_a_type_is_dressed_as_its_model_and_carries_the_players_gear(content):
    own = content(FALX, DACIAN)
    man = own.equip("Decebalus", 1, (0, 0), "dacian", own.types["dacian"].build)
    assert (man.look, man.strength, man.main.name) == ("gallus", 5, "falx")


@pytest.mark.parametrize(
    ("keys", "look"),
    [
        ("", "sword"),
        ("hands = 2", "hammer"),
        ("reach = 2", "spear"),
        ("range = 9", "javelin"),
        ("range = 9\narrows = 5\nhands = 2", "bow"),
        ("range = 3\nentangles = true", "net"),
        ('look = "Dagger"', "dagger"),
    ],
)
def test_a_new_weapon_is_drawn_as_one_that_is_used_alike(content, keys, look):
    damage = "" if look == "net" else "damage = [1, 2]"
    assert content(f"[weapons.new]\nap = 3\n{damage}\n{keys}").items["new"].shape == look


def test_traits_are_inherited_changed_and_taken_off_by_name(content):
    gear = '[weapons.pick]\nlike = "axe"\nSevers = false\narmour_counts = 1\nignores_percent = 30'
    assert dict(content(gear).items["pick"].traits) == {"ignores_percent": 30, "targeted_percent": 150}


def test_a_type_a_shield_and_armour_carry_traits_too(content):
    gear = "[shields.scutum]\ndex_penalty = 1\n[armour.helmet]\nper_penalty = 2"
    own = content(
        gear, '[star]\nlike = "murmillo"\ndex = 3\nper = 3\nfavour_percent = 200\n[heir]\nlike = "star"'
    )
    man = own.equip("Verus", 1, (0, 0), "heir", own.types["heir"].build)
    assert dict(man.traits) == dict(SHIPPED.types["murmillo"].traits) | {"favour_percent": 200}
    assert (man.attributes.dexterity - man.dexterity, man.attributes.perception - man.perception) == (1, 2)


def test_the_traits_of_the_shipped_types_can_be_given_and_taken_off(content):
    gear = "[weapons.sword]\nhooks = true\n[armour.helmet]\nsheds_nets = 5"
    own = content(gear, "[murmillo]\nshield_bash = 0\nbatters = true\nretreats = 3")
    assert own.types["murmillo"].traits == (("batters", 1), ("retreats", 3))
    assert ("hooks", 1) in own.items["sword"].traits
    assert own.armour["helmet"].traits == (("sheds_nets", 5),)


@pytest.mark.parametrize(
    ("entry", "thraex_holds"),
    [
        ("[weapons.NAME]\nap = 2\ndamage = [2, 5]", "sica"),
        ('[weapons.NAME]\nlike = "dagger"', "sica"),
        ('[weapons.NAME]\nlike = "axe"\nhands = 2', "sword"),
        ("[weapons.NAME]\nap = 2\ndamage = [2, 5]\nrange = 5", "sword"),
        ("[weapons.NAME]\nap = 2\nrange = 3\nentangles = true", "sword"),
        ("[shields.NAME]\nblock = 5", "sword"),
    ],
)
def test_a_sica_of_the_players_own_is_what_it_would_be_by_any_other_name(content, entry, thraex_holds):
    own, other = (content(entry.replace("NAME", name)) for name in ("sica", "other"))
    assert own.items["sica"] == replace(other.items["other"], name="sica")
    assert own.types["thraex"].build.hands[0] == thraex_holds


def test_a_secutor_of_the_players_own_takes_nothing_from_the_shipped_one(content):
    own = content("", '[secutor]\nhands = ["axe"]\n[other]\nhands = ["axe"]').types
    assert own["secutor"] == replace(own["other"], name="secutor")


def test_the_shipped_sica_and_secutor_can_be_changed_like_any_other(content):
    own = content("[weapons.sica]\nto_hit = 33", "[secutor]\ncon = 1")
    assert own.items["sica"] == replace(SHIPPED.items["sica"], to_hit=33)
    assert own.types["secutor"].traits == SHIPPED.types["secutor"].traits


def test_files_that_made_the_sword_two_handed_before_there_was_a_secutor_still_load(content):
    own = content("[weapons.sword]\nhands = 2", '[murmillo]\nhands = ["sword"]\n[thraex]\nhands = ["sword"]')
    assert own.types["secutor"].build.hands == ("sword",)


NET = '[weapons.bolas]\nlike = "net"\n'
IDLE = [
    (NET, "damage = [2, 3]"),
    (NET, "severs = true"),
    (NET, "armour_counts = 0"),
    (NET, "targeted_percent = 200"),
    (NET, "ignores_percent = 50"),
    (NET, "favour_percent = 200"),
    ("[weapons.unarmed]\n", 'look = "sword"'),
]


@pytest.mark.parametrize(("entry", "line"), IDLE)
def test_a_key_that_could_have_no_effect_is_refused(content, entry, line):
    with pytest.raises(FileError, match=f'"{line.split()[0]}" has no effect'):
        content(entry + line)


@pytest.mark.parametrize(("entry", "line"), IDLE)
def test_a_file_with_such_a_key_can_still_be_played_with_a_warning(content, entry, line):
    warnings = []
    assert content(FALX + entry + line, on_idle=warnings.append) == content(FALX + entry)
    assert len(warnings) == 1


def test_a_net_made_from_a_damaging_weapon_keeps_nothing_that_needs_damage(content):
    net = content('[weapons.bolas]\nlike = "throwing axe"\nentangles = true').items["bolas"]
    assert (net.damage, net.traits) == ((0, 0), (("entangles", 1),))


def test_a_two_handed_net_takes_both_hands(content):
    own = content(NET + "hands = 2", '[fisher]\nhands = ["bolas"]')
    assert own.equip("Verus", 1, (0, 0), "fisher", own.types["fisher"].build).free_hands == []


@pytest.mark.parametrize(
    ("key", "cure"),
    [
        ("ignores_shield", "Use one of"),
        ("ignores_armour", "Use one of"),
        ("damage_percent", "Use one of"),
        ("ignore_percent", 'Did you mean "ignores_percent"'),
        ("armor_counts", 'Did you mean "armour_counts"'),
        ("tohit", 'Did you mean "to_hit"'),
    ],
)
def test_a_key_is_suggested_only_for_a_misspelling_of_it(content, key, cure):
    with pytest.raises(FileError, match=cure):
        content(f"{FALX}{key} = 1")


def test_files_as_people_type_them_read_like_clean_ones(content):
    def untidy(text):
        return "\ufeff" + text.upper().replace('"AXE"', '" Axe "').replace("\n", "  \r\n\t")

    assert content(untidy(FALX), untidy(DACIAN)) == content(FALX, DACIAN)


@pytest.mark.parametrize(
    ("gear", "types", "message"),
    [
        (FALX + "raech = 2", "", r'gear.toml: weapon "falx": .*"raech".*Did you mean "reach"'),
        (FALX + "ap = 9", "", r'weapon "falx": "ap" must be a whole number from 1 to 8'),
        (FALX.replace("6, 9", "9, 6"), "", "runs backwards"),
        (FALX + "arrows = 3", "", 'no "range"'),
        (FALX + 'look = "bow"', "", '"bow" is unknown in "look"'),
        ("[weapons.falx]\nap = 3", "", 'needs "ap" and "damage"'),
        ("[weapon.falx]", "", 'Did you mean "weapons"'),
        ("[weapons]\nap = 3", "", "not under the heading of any weapon"),
        ("[weapons.parma]", "", "a shield has that name"),
        ("[shields.buckler]", "", 'needs "block"'),
        ("[armour.helmit]", "", 'Did you mean "helmet"'),
        ('[weapons."a/b"]', "", "cannot have that name"),
        ("[weapons.sword]\nhands = 2", "", "gear.toml: the shipped type .* can no longer carry his kit"),
        (FALX, DACIAN.replace("falx", "flax"), r'types.toml: type "dacian": .*Did you mean "falx"'),
        (FALX, DACIAN.replace("5", "6"), '"str" must be a whole number from 1 to 5'),
        (FALX, DACIAN.replace('"falx"', '"falx", "parma"'), "no hand left"),
        ("", "".join(f"[kind-{number}]\n" for number in range(51)), "Keep 50 at most"),
        ("", "[dacian", "types.toml: it is not valid TOML"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_fault_is_named_with_its_file_and_entry(content, gear, types, message):
    with pytest.raises(FileError, match=message):
        content(gear, types)


def test_a_section_may_be_spelt_two_ways_but_nothing_given_twice(content):
    spear = "[Weapons.spear]\nap = 2\n"
    assert content(FALX + spear) == content(FALX + spear.lower())
    with pytest.raises(FileError, match="give nothing twice"):
        content(spear + spear.lower())


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("severs=True", "small letters"),
        ("damage = 6-9", "as a list"),
        ("like=axe", "Put words in quotes"),
        ('like = "C:\\Users"', "Use / between folders"),
        ("[weapons.war club]", "a name with a space in quotes"),
    ],
)
def test_a_common_slip_in_typing_toml_has_its_cure(content, line, cure):
    with pytest.raises(FileError, match=cure):
        content(f"[weapons.falx]\n{line}\n")
