"""What a character is: Traits, gear and Edges. A save carries these whole, so it needs no library."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.core.areas.templates import Shape
from game.core.dice.notation import Damage, Die, parse_die
from game.core.schema import NO_REPEATS, NOT_EMPTY, NOT_IN_FILES, Name, Word, Words, as_text, between, one_of
from game.model.record import Component, Value
from game.model.temperament import Temperament
from game.rules.savage.abilities.vocabulary import Ability, Form

ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
CORE_SKILLS = ("athletics", "common knowledge", "notice", "persuasion", "stealth")
_SKILLS_OF = {
    "agility": "athletics, boating, driving, fighting, piloting, riding, shooting, stealth, thievery",
    "spirit": "faith, focus, intimidation, performance, persuasion",
    "smarts": "academics, battle, bluff, common knowledge, electronics, gambling, hacking, healing, "
    "language, notice, occult, psionics, repair, research, science, "
    "spellcasting, survival, taunt, weird science",
}
SKILLS = {skill: attribute for attribute, skills in _SKILLS_OF.items() for skill in skills.split(", ")}


ARCANE_SKILLS = ("spellcasting", "faith", "psionics", "focus", "weird science")
# Those that need only a voice or a mind, so that the Bound can use them.
MENTAL_SKILLS = (
    "academics", "battle", "bluff", "common knowledge", "faith", "focus", "intimidation", "language",
    "notice", "occult", "performance", "persuasion", "psionics", "science", "taunt",
)  # fmt: skip

Location = Literal["torso", "arms", "legs", "head"]
Sides = Annotated[int, as_text(lambda text: parse_die(text).sides, "d{}".format)]  # of a die
Pounds = Annotated[float, between(0, 100_000)]
TraitName = Annotated[str, one_of((*ATTRIBUTES, *SKILLS))]


class Weapon(Value, frozen=True):
    name: Name
    skill: Annotated[str, one_of(SKILLS)]
    damage: Damage
    range: tuple[int, int, int] | None = None
    ap: int = 0
    reach: Annotated[int, between(0, 12)] = 0
    parry: Annotated[int, between(-9, 9)] = 0
    template: Shape | None = None
    evadable: bool = False
    two_handed: bool = False
    natural: bool = False  # always ready
    improvised: bool = False
    stun: bool = False  # a hit Stuns instead of doing damage
    uses: Annotated[int | None, between(1, 999)] = None  # how many are carried, if it is used up
    rof: Annotated[int, between(1, 6)] = 1
    recoil: bool = True
    shots: Annotated[int | None, between(1, 9999)] = None  # a full load; None never needs reloading
    loaded: bool = True  # as the battle starts
    reload: Annotated[int, between(0, 20)] = 1  # actions; 0 is free
    scope: bool = False
    shotgun: bool = False  # its damage is that of Short range, and loses a die with each band
    barrels: Annotated[int, between(1, 2)] = 1
    edged: bool = False
    mechanical: bool = False
    awkward: bool = False  # kept where drawing it is an action
    min_strength: Sides | None = None
    weight: Pounds = 0.0
    damage_type: Word = ""
    fixed_damage: int | None = None  # in a bout, Strength included
    reload_rounds: Annotated[int | None, between(1, 9999)] = None  # per reload; None fills it
    abilities: "tuple[Edge, ...]" = ()  # they apply only to blows with this weapon

    @property
    def tag(self) -> str:
        """How an ability's `when` names the weapon."""
        return f"weapon:{self.name.casefold()}"

    @property
    def is_melee(self) -> bool:
        return self.range is None and self.template is None

    @property
    def is_thrown(self) -> bool:
        return self.skill == "athletics"


class Shield(Value, frozen=True):
    name: str
    parry: int = 0
    cover: Annotated[int, between(-8, 8)] = 0  # the penalty to ranged attacks, as a positive number
    weight: Pounds = 0.0


class Armor(Value, frozen=True):
    name: str
    armor: int
    covers: Annotated[tuple[Location, ...], NOT_EMPTY, NO_REPEATS] = ("torso",)
    min_strength: Sides | None = None
    weight: Pounds = 0.0


class Effect(Value, frozen=True):
    """A passive effect in force: a number added to the stat `on` whenever all the tags in `when` hold."""

    on: str
    value: int = 1
    when: tuple[str, ...] = ()
    group: str = ""
    of: tuple[str, ...] = ()  # for "ignore": the tags of the penalties ignored
    otherwise: int = 0  # and the bonus when there are none


# The last two are not a character's own: a figure holds them for a time.
EdgeKind = Literal["edge", "hindrance", "ability", "granted", "injury"]
# A character's own kinds, with their headings, in the order that it lists them.
EDGE_KINDS: dict[EdgeKind, str] = {"edge": "Edges", "hindrance": "Hindrances", "ability": "Abilities"}


class Edge(Value, frozen=True):
    """An Edge, a Hindrance or a creature's ability; also an Injury, or a power that is on the figure."""

    name: str
    summary: str = ""
    effects: tuple[Effect, ...] = ()
    kind: EdgeKind = "edge"
    abilities: tuple[Ability, ...] = ()  # whatever has a trigger, a condition or a target


class Power(Value, frozen=True, cache_hash=True):
    name: Name
    effect: str  # which power it is, whatever its name or Trapping
    points: Annotated[int, between(1, 99)]
    forms: Annotated[tuple[Form, ...], Meta(min_length=1)]
    range: Annotated[str, one_of(("self", "touch", "cone", *ATTRIBUTES))] = "smarts"
    range_times: Annotated[int, between(1, 10)] = 1
    duration: int | None = 0  # rounds; None is the whole fight
    per_extra: int = 0  # points for each further recipient; 0 allows none
    trapping: Word = ""  # its look, and its damage type
    limitation: Word = ""  # as it was written; limitations.py reads it


class Character(Component, frozen=True):
    name: str
    traits: Annotated[dict[str, Die], NOT_IN_FILES]  # attributes and skills
    wild_card: bool = False
    size: Annotated[int, between(-4, 30)] = 0
    armor: int = 0  # everywhere, under anything worn
    parry: int | None = None  # given outright: Edges, gear and Size are already in it
    toughness: Annotated[int | None, between(-9, 199)] = None
    pace: int | None = None
    running: Sides | None = None
    footprint: Annotated[int | None, between(1, 12)] = None
    miniature: str = ""
    edges: tuple[Edge, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    shield: Shield | None = None
    worn: tuple[Armor, ...] = ()
    off_hand: int | None = None  # the place among its weapons of the one it starts with there
    load: Pounds = 0.0  # carried besides weapons, shield and armour
    mount: bool = False  # can be ridden
    powers: tuple[Power, ...] = ()
    power_points: Annotated[int | None, between(0, 999)] = None  # given outright
    temperament: Temperament = Temperament()
    notes: tuple[str, ...] = ()  # free text, which does nothing in a fight
    advances: int = 0  # those that it has taken already, which give its Rank
    taken_this_rank: Words = ()  # of what is once a Rank: "attribute", or an Edge in lower case
    maximums: dict[TraitName, Die] = field(default_factory=dict)  # Traits that may pass d12
