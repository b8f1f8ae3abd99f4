"""The words that abilities are written in: what they change, when they fire, and the tags that they test."""

from typing import NamedTuple

# In a list of tags, these stand for a whole family.
TRAIT, WEAPON, DAMAGE_TYPE, CONDITION = "<trait>", "weapon:<name>", "<damage type>", "has:<condition>"

ROLL_KINDS = ("disease", "fear", "hazard", "poison")  # the tags that an ability may give its own roll
_ROLL_TAGS = (
    *(TRAIT, WEAPON, *ROLL_KINDS, "action", "attack", "soak", "recover", "shaken", "stunned", "fatigue"),
    *("incapacitation", "evasion", "shot", "unmoving", "first_action", "one_die", "far", "mechanical"),
    *("threshold", "exchange", "checked", "outmatched", "sprayed"),
)
PENALTIES = (
    *(
        "called",
        "cover",
        "gang_up",
        "illumination",
        "improvised",
        "off_hand",
        "range",
        "recoil",
        "running",
        "scale",
    ),
    *("shorting", "speed", "unstable"),
)


class Stat(NamedTuple):
    """Something that a passive effect changes."""

    text: str  # describes the effect; {n} is its number, and {signed} the same with a sign
    tags: tuple[str, ...] = ()  # those that its `when` may test
    situational: bool = False  # auras, conditions and weapons may change it too


STATS = {
    "roll": Stat("{signed} to Trait rolls", _ROLL_TAGS, situational=True),
    "ignore": Stat("ignores {n} points of penalty", _ROLL_TAGS),
    "free_reroll": Stat("{n} free rerolls of a failed roll", _ROLL_TAGS),
    "die": Stat("{signed} die types", (TRAIT,)),
    "night_sight": Stat("ignores {n} points of penalty for poor light", ("dim", "dark", "pitch")),
    "attacked": Stat("{signed} to attacks on it", ("melee", "ranged", "at_range"), situational=True),
    "damage": Stat("{signed} damage", (TRAIT, WEAPON), situational=True),
    "damaged": Stat("{signed} to damage against it", (DAMAGE_TYPE,), situational=True),
    "immune": Stat("is immune", (DAMAGE_TYPE,)),
    "parry": Stat("{signed} Parry", (WEAPON,), situational=True),
    "toughness": Stat("{signed} Toughness", situational=True),
    "armor": Stat("{signed} armour"),
    "pace": Stat("{signed} Pace"),
    "flight": Stat("flies at Pace {n}"),
    "running": Stat("{signed} die types for running"),
    "size": Stat("{signed} Size"),
    "bennies": Stat("{signed} starting Bennies"),
    "gang_up": Stat("{signed} to Gang Up against it"),
    "wound_penalty": Stat("ignores {n} points of Wound penalty"),
    "wounds": Stat("stands {n} more Wounds", ("extra",)),
    "carrying": Stat("{signed} die types of Strength for carrying"),
    "safe_withdrawals": Stat("{n} foes a turn get no free attack when it withdraws"),
    "melee_dice": Stat("{signed} Fighting dice on one attack a turn"),
    "prize": Stat("{signed} Combat Pool for winning an exchange", ("outbid",)),
    "extra_cards": Stat("chooses among {n} more Action Cards"),
    "worse_cards": Stat("draws {n} more Action Cards and keeps the lowest"),
    "redraw": Stat("draws again on a card of {n} or less"),
    "arcane": Stat("has {n} Power Points", (TRAIT,)),
    "power_points": Stat("{signed} Power Points"),
}
# Rules that `allow` switches on.
SWITCHES = {
    "attack_all_in_reach": Stat("may attack everyone in Reach with one roll"),
    "free_off_hand_attack": Stat("a blow with each hand counts as one action"),
    "ignore_second_shaken": Stat("a second Shaken never Wounds it"),
    "no_vitals": Stat("Called Shots do it no extra damage"),
    "one_armed": Stat("has the use of one arm only"),
    "breaks": Stat("a Critical Failure breaks its weapon", ("attack", "mechanical", WEAPON)),
}
PASSIVES = STATS | SWITCHES

# What `when`, `unless` and `only` may ask about a figure.
STATES = (CONDITION, "extra", "wild_card", "joker", "wounded", f"wounded_by:{DAMAGE_TYPE}")
_BLOW_FACTS = (WEAPON, f"type:{DAMAGE_TYPE}", "melee", "ranged", "raise")


class Trigger(NamedTuple):
    text: str
    facts: tuple[str, ...] = ()  # what `when` and `unless` may ask about the moment
    has_other: bool = False  # a second figure is involved


TRIGGERS = {
    "always": Trigger(""),
    "action": Trigger("as an action"),
    "turn_start": Trigger("as its turn starts"),
    "turn_end": Trigger("as its turn ends"),
    "moved": Trigger("after it moves"),
    "entered_reach": Trigger("when a foe comes into Reach", has_other=True),
    "left_reach": Trigger("when a foe leaves its Reach", has_other=True),
    "hit": Trigger("when it hits", (*_BLOW_FACTS, "free_attack"), True),
    "was_hit": Trigger("when it is hit", (*_BLOW_FACTS, "free_attack"), True),
    "missed": Trigger("when it is missed", (*_BLOW_FACTS[:-1], "free_attack"), True),
    "harmed_foe": Trigger("when it Shakes or Wounds", _BLOW_FACTS, True),
    "wounded_foe": Trigger("when it Wounds", _BLOW_FACTS, True),
    "felled_foe": Trigger("when it fells a figure", _BLOW_FACTS, True),
    "harmed": Trigger("when it is Shaken or Wounded", _BLOW_FACTS, True),
    "felled": Trigger("when it is felled", _BLOW_FACTS, True),
}
# Those that an attack fires for the attacker, in order of the harm that it takes.
ATTACKER_TRIGGERS = ("hit", "harmed_foe", "wounded_foe", "felled_foe")
