"""What a character is: Traits, gear and Edges. A save carries these whole, so it needs no library."""

from game.core.dice import Damage, Die
from game.core.templates import Shape
from game.model.record import Component, Value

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


class Weapon(Value, frozen=True):
    name: str
    skill: str
    damage: Damage
    range: tuple[int, int, int] | None = None
    ap: int = 0
    reach: int = 0
    parry: int = 0
    template: Shape | None = None
    evadable: bool = False
    two_handed: bool = False
    natural: bool = False  # always ready
    improvised: bool = False
    stun: bool = False  # a hit Stuns instead of doing damage
    uses: int | None = None  # how many are carried, of something that is used up

    @property
    def is_melee(self) -> bool:
        return self.range is None and self.template is None

    @property
    def is_thrown(self) -> bool:
        return self.skill == "athletics"


class Shield(Value, frozen=True):
    name: str
    parry: int = 0
    cover: int = 0  # the penalty to ranged attacks, as a positive number


class Effect(Value, frozen=True):
    """A number that an Edge adds at one hook, whenever all the tags in `when` hold."""

    on: str
    value: int = 1
    when: tuple[str, ...] = ()
    group: str = ""


class Edge(Value, frozen=True):
    """An Edge, a Hindrance or a creature's ability."""

    name: str
    summary: str = ""
    effects: tuple[Effect, ...] = ()


class Character(Component, frozen=True):
    name: str
    traits: dict[str, Die]  # attributes and skills
    wild_card: bool = False
    size: int = 0
    armor: int = 0
    parry: int | None = None  # given outright: Edges, gear and Size are already in it
    toughness: int | None = None
    pace: int | None = None
    running: int | None = None
    footprint: int | None = None
    miniature: str = ""
    edges: tuple[Edge, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    shield: Shield | None = None
