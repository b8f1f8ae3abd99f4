import pytest

from game.content.reading.errors import BadFileError
from game.content.savage.imports.importing import import_file, import_text
from game.rules.savage.character import stats
from game.rules.savage.character.body import armor_at
from tests.support.sheets import ATTRIBUTES, SHEETS, block, in_a_fight, one, sample


@pytest.mark.parametrize(("file", "expected"), sample("expected.json").items())
def test_each_sample_gives_its_expected_values(file, expected):
    (imported,) = import_file(SHEETS / file)
    for key, value in expected.items():
        found = imported.table[key]
        assert ({name: found[name] for name in value} if isinstance(value, dict) else found) == value


def test_a_page_of_three_blocks():
    hound, marshal, gaunt = import_text(sample("bestiary.txt"))
    assert hound.table["abilities"] == ["Immunity (fire)", "Weakness (cold)"]
    assert (hound.character.running, hound.character.miniature) == (10, "wolf")
    bite, breath = hound.character.weapons
    assert (bite.natural, breath.template, breath.evadable, breath.damage_type) == (
        True,
        "cone",
        True,
        "fire",
    )

    assert (marshal.character.name, marshal.character.wild_card) == ("Marshal Ida Vane-Orr", True)
    assert [(each.name, each.skill, each.uses) for each in marshal.character.weapons] == [
        ("Colt .45", "shooting", None),
        ("Scattergun", "shooting", None),
        ("Grenades", "athletics", 3),
        ("Knife", "fighting", None),
        ("Knife (thrown)", "athletics", 1),
    ]
    assert marshal.table["edges"] == ["Brawny", "Improved Level Headed", "Rock and Roll", "Salt Sense"]
    assert set(marshal.kept) >= {"Skill: Knowledge (Law) d6", "Edge: Salt Sense", "Gear: 1,200 scrip"}
    assert in_a_fight(marshal.character)["figures"] == (6, 5, 9)

    assert gaunt.table["abilities"] == ["Flight (12)", "Undead"]
    assert [weapon.name for weapon in gaunt.character.weapons] == ["Claws"]
    assert (gaunt.character.size, stats.toughness(gaunt.character), armor_at(gaunt.character)) == (-1, 8, 2)
    assert "Poison (−2): A victim takes 2d6 damage each dawn." in gaunt.character.notes


@pytest.mark.parametrize(
    ("head", "name", "wild"),
    [
        ("W Old Meg", "Old Meg", True),
        ("W\nOld Meg", "Old Meg", True),
        ("★ Old Meg", "Old Meg", True),
        ("Old Meg [WC]", "Old Meg", True),
        ("Wild Card: Old Meg", "Old Meg", True),
        ("Old Meg – Wild Card", "Old Meg", True),
        ("Old Meg\nWild Card", "Old Meg", True),
        ("Old Meg (wild card) Sells eels.", "Old Meg", True),
        ("Old Meg\nShe is a Wild Card, and sells eels.", "Old Meg", True),
        ("Old Meg\nShe fears any Wild Card in a hat.", "Old Meg", False),
        ("Old Meg (Extra)", "Old Meg", False),
        ("Old Meg She sells eels.", "Old Meg", False),
        ("Old Meg Eels are her trade.", "Old Meg", False),
        ("Old Meg\nNovice Human Fishwife", "Old Meg", False),
        ("112\nOLD MEG", "OLD MEG", False),
        ("Keeper of the\nSalt Gate", "Keeper of the Salt Gate", False),
        ("Wolf", "Wolf", False),
        ("W. H. Pike", "W. H. Pike", False),
        ("Bandit (Veteran)", "Bandit (Veteran)", False),
        ("Eel-wife, elder", "Eel-wife, elder", False),
        ("W 影の侍", "影の侍", True),
        ("[bold]Meg[/bold] <b>&amp;", "[bold]Meg[/bold] <b>&amp;", False),
        ("**Meg**", "**Meg**", False),
    ],
)
def test_names_and_wild_card_marks(head, name, wild):
    character = one(block(head=head)).character
    assert (character.name, character.wild_card) == (name, wild)


@pytest.mark.parametrize(
    ("gear", "expected"),
    [
        ("Sword (Str+d8, +1 Parry)", {"damage": "Str+d8", "parry": 1}),
        ("Sword (Str + d8 + 2; Parry –1; 2 hands)", {"damage": "Str+d8+2", "parry": -1, "two_handed": True}),
        ("Sword (Str+d8 +1 Parry)", {"damage": "Str+d8", "parry": 1}),
        ("Sword: Str+d8, AP 1, Reach 2", {"name": "Sword", "ap": 1, "reach": 2}),
        ("Sword Str+d8", {"name": "Sword", "damage": "Str+d8"}),
        ("Sword [Str+d8, AP 1]", {"name": "Sword", "ap": 1}),
        ("Sword (d8+d6)", {"damage": "d8+d6"}),
        ("+1 sword (Str+d8+1)", {"name": "+1 sword", "damage": "Str+d8+1"}),
        ("Sword, Long (Range Melee, Damage Str+d8)", {"name": "Sword, Long", "skill": "fighting"}),
        ("Unarmed (Range Melee, Damage Str), bow and 20 arrows", {"name": "Bow"}),
        ("Unarmed (Range Melee, Damage Str+d4)", {"natural": True}),
        ("a longsword", {"name": "Long sword", "damage": "Str+d8"}),
        ("Pistol (9mm) (12/24/48, 2d6, AP1)", {"name": "Pistol (9mm)", "range": [12, 24, 48], "ap": 1}),
        (
            ".38 Special (Range: 10/20/40; Damage: 2d6−1; ROF: 2)",
            {"name": ".38 Special", "damage": "2d6-1", "rof": 2},
        ),
        ("Bow (12/24/48, 2d6) with 20 arrows", {"name": "Bow", "skill": "shooting"}),
        ("Sling (Range 4/8/16, Str+d4)", {"skill": "shooting"}),
        ("Musket (10/20/40, 2d8, Reload 3)", {"reload": 3, "shots": 1}),
        ("Throwing knives ×4 (3/6/12, Str+d4)", {"skill": "athletics", "uses": 4}),
        ("two bombs (4/8/16, 3d6, Large Burst Template)", {"template": "large", "uses": 2}),
        ("Flamer (Cone, 3d6 fire damage)", {"template": "cone", "skill": "shooting", "damage_type": "fire"}),
        ("Maul (Str+d10, AP 2 (rigid armor, doors))", {"name": "Maul", "ap": 2}),
        ("Sword (Str+d8, AP 1", {"name": "Sword", "ap": 1}),
    ],
)
def test_weapons_as_books_write_them(gear, expected):
    (weapon,) = one(block(f"Gear: {gear}.")).table["weapons"]
    assert {key: weapon.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("abilities", "expected"),
    [
        ("Armor +3: Hide.", {"armor": 3}),
        ("Armour (+3)", {"armor": 3}),
        ("Armor: +3 from its hide.", {"armor": 3}),
        ("Thick Hide: Armor +3.", {"armor": 3}),
        ("Size: +2", {"size": 2}),
        ("Size –2 (Small) A cat's size.", {"size": -2}),
        ("Large: Size 5.", {"size": 5}),
        ("Fleet-Footed: Rolls a d10 when running.", {"running": "d10", "abilities": ["Fleet-Footed"]}),
        ("Flight (Pace 24)", {"abilities": ["Flight (24)"]}),
        ("Flight: Pace 9, Climb 2.", {"abilities": ["Flight (9)"]}),
        ("Low-Light Vision. Sees at dusk.", {"abilities": ["Low Light Vision"]}),
        ("Immunity: Fire and poison.", {"abilities": ["Immunity (fire)", "Immunity (poison)"]}),
        ("Immunity: Everything but fire.", {"abilities": None}),
        ("Weakness (Head): Called Shots do +2.", {"abilities": None}),
        ("Fearless, Hardy, Size +2", {"abilities": ["Fearless", "Hardy"], "size": 2}),
        (
            "Spells: It has 15 Power Points and knows bolt and stun.",
            {"powers": ["bolt", "stun"], "power_points": 15},
        ),
        ("Swallow: The victim takes 2d6 damage a round.", {"weapons": None}),
        ("Rage: Its Strength rises a step.", {"weapons": None}),
    ],
)
@pytest.mark.parametrize("bullet", ["• ", "@", "\x84 ", "- ", "\uf0b7", ""])
def test_special_abilities(abilities, expected, bullet):
    table = one(block(f"Special Abilities:\n{bullet}{abilities}")).table
    assert {key: table.get(key) for key in expected} == expected


@pytest.mark.parametrize("attack", ["Bite: Str+d6", "Bite (Str+d6)", "Bite Str+d6", "Bite — Str+d6 damage."])
def test_natural_attacks(attack):
    (bite,) = one(block(f"Special Abilities: {attack}")).character.weapons
    assert (bite.name, str(bite.damage), bite.natural) == ("Bite", "Str+d6", True)


def test_armour_size_and_edges_count_once():
    rest = "Edges: Brawny, Block, Fleet-Footed\nGear: Mail (+3), helm (+3), buckler (+1 Parry)\n"
    rest += "Special Abilities:\n• Armor +1\n• Size +1\n• Block"
    character = one(block(rest, figures="Pace: 8; Parry: 7; Toughness: 10 (4)")).character
    fight = in_a_fight(character)
    assert (fight["figures"], fight["armor"], stats.size(character)) == ((8, 7, 10), [4, 4, 4, 4], 1)
    assert [edge.name for edge in character.edges].count("Block") == 1


@pytest.mark.parametrize(
    ("gear", "parry"), [("Staff (Str+d4, Parry +1)", 6), ("Bow (2/4/8, 2d6), staff (Str+d4, Parry +1)", 5)]
)
def test_a_second_parry_counts_while_that_weapon_is_in_hand(gear, parry):
    assert (
        one(block(f"Gear: {gear}", figures="Pace: 6; Parry: 5 (6 with staff); Toughness: 5")).table["parry"]
        == parry
    )


def test_an_improved_edge_that_the_library_lacks_gives_the_lesser_one():
    imported = one(block("Edges: Improved Sweep, Dodge (Imp)"))
    assert imported.table["edges"] == ["Sweep", "Dodge"]
    assert imported.kept == ("Edge: Improved Sweep", "Edge: Dodge (Imp)")


def test_a_breath_with_no_template_is_a_cone_and_says_so():
    imported = one(block("Special Abilities: Frost Breath: It breathes for 3d6 damage."))
    assert imported.character.weapons[0].template == "cone"
    assert "names no template" in imported.warnings[0]


def test_a_generated_sheet_with_page_numbers_and_advances():
    imported = one(
        block(
            "Edges: Trademark Weapon (Pistol), Eel Lore\nWeapons: Pistol (9mm) (Range 12/24/48, Damage 2d6)\n"
            "Arcane Background: Magic (Core p14)\nPowers: Bolt (Core p15), Zap (Stun; Core p17)\n"
            "Advances\nEdge: Eel Lore\nRaise Attribute: Agility"
        )
    )
    assert imported.table["powers"] == ["bolt", {"power": "stun", "name": "Zap"}]
    assert imported.table["edges"] == ["Trademark Weapon (Pistol (9mm))", "Eel Lore"]
    assert dict(imported.understood)["Edges"] == "Trademark Weapon (Pistol (9mm))"


def test_powers():
    imported = one(block("Powers: Bolt (fire), boost/lower Trait, weather and stun. Power Points: 20"))
    assert imported.table["powers"] == [{"power": "bolt", "trapping": "fire"}, "boost", "stun"]
    assert (imported.table["power_points"], imported.kept) == (20, ("Power: Weather",))


@pytest.mark.parametrize(
    "text",
    [
        "## Meg\n**Attributes:** Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6\n"
        "**Skills**: Fighting d6, Shooting d6\n**Pace:** 6; **Parry:** 5; **Toughness:** 5\n"
        "**Gear:** *Axe* (Str+d6)",
        "Meg\nATTRIBUTES: AGILITY D6, SMARTS D6, SPIRIT D6, STRENGTH D8, VIGOUR D6\n"
        "SKILLS: FIGHTING D6, SHOOTING D6\nPACE: 6 PARRY: 5 TOUGHNESS: 5\nGEAR: Axe (STR+D6)",
        "Meg\nAttributes\nAgility: d6\nSmarts: d6\nSpirit: d6\nStrength: d8\nVigor: d6\nSkills\n"
        "Fighting: d6\nShooting: d6\nPace 6, Parry 5, Toughness 5\nGear\nAxe (Str+d6)",
        "Meg\nAgility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6\nSkills: Fight-\n"
        "ing d6, Shoot\xad\ning d6\nCha: –2; Pace:\xa06″; Parry: 5; Tough-\nness: 5\n"
        "Equipment: Axe (Str+\nd6)",
        "Meg\r\n\r\nAttributes: Agi d6 | Sma d6 | Spi d6 | Str d8 | Vig d6\r\n\r\n"
        "Skills: Fighting d6; Shooting d6.\r\n\r\nPace: 6\tParry: 5\tToughness: 5\r\n\r\n"
        "Hindrances: None\r\n\r\nWeapons: Axe (Str+d6)",
    ],
)
def test_other_layouts(text):
    assert in_a_fight(one(text).character) == in_a_fight(one(block("Gear: Axe (Str+d6)", "Meg")).character)


def test_what_is_not_understood_is_kept_and_listed():
    imported = one(block("Gear: Ring (+1), wand (2d6, MBT), axe (Str+d6, sings)\nTreasure: Meagre"))
    assert [weapon.name for weapon in imported.character.weapons] == ["Axe"]
    assert imported.kept == ("Gear: Ring (+1)", "Wand (2d6, MBT)", "Axe: Str+d6, sings", "Treasure: Meagre")
    assert (imported.character.notes, imported.character.armor) == (imported.kept, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "it is empty"),
        ("Eggs, milk, rope.", "no Attributes, Skills, Pace, Parry or Toughness"),
        ("Meg\nSkills: Fighting d6\nPace: 6; Parry: 5; Toughness: 5", "it has no Attributes;"),
        (f"Meg\n{ATTRIBUTES}", "no Skills, Pace, Parry or Toughness"),
        (block().replace("Vigor d6", "Vigor d7"), "for Vigor"),
        (block(figures="Pace: 600"), "pace: expected a whole number from 0 to 99"),
        (block() + block().replace(ATTRIBUTES, ""), "the block after it has Skills, but no Attributes"),
        (block() * 501, "limit of 500"),
        (block("(" * 30_000), "limit of 20,000"),
    ],
    ids=range(9),
)
def test_a_refusal_says_what_is_missing(text, cause):
    with pytest.raises(BadFileError, match=cause):
        import_text(text)
