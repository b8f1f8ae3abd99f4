"""The table options, as the set-up screen offers them."""

from game.engine.ruleset import DIAGONALS, FOG, OFF_ON, REAL_DICE, ROUND_LIMIT, Setting
from game.model.setup import Options

USUAL_OPTIONS = Options(deviation_cap=True, cone_miss="fizzle")
SETTINGS = (
    REAL_DICE,
    FOG,
    DIAGONALS,
    Setting(
        "deviation_cap", "Cap deviation", "A Blast strays no further than half the distance thrown.", OFF_ON
    ),
    Setting(
        "cone_miss",
        "A missed Cone or Stream",
        "It does nothing, or swings aside unless the roll is a Critical Failure.",
        (("Fizzles", "fizzle"), ("Deviates", "deviate")),
    ),
    Setting(
        "creative_combat",
        "Creative Combat",
        "A Wild Card's raise on a Test rolls on a table of boons.",
        OFF_ON,
    ),
    Setting(
        "suppression_ammo",
        "Suppression spends",
        "Three times the Rate of Fire, or three times the rounds that a full burst takes.",
        (("3 × RoF", "rate"), ("3 × burst", "table")),
    ),
    Setting(
        "pinned_rider",
        "Pinned riders",
        "A rider that fails its roll as its mount goes down is trapped.",
        OFF_ON,
    ),
    Setting("encumbrance", "Encumbrance", "A figure over its load limit is slowed.", OFF_ON),
    Setting("armor_weighs", "Armour weighs", "Worn armour counts towards the load.", OFF_ON),
    ROUND_LIMIT,
)
