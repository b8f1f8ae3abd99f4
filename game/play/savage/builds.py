"""Whether a build is legal and why not, and the character file that it makes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs
from msgspec.structs import replace

from game.content.reading.toml_table import TomlTable
from game.content.savage.builds import read_build
from game.content.savage.catalogue import Catalogue, Item
from game.content.savage.characters import read_character
from game.content.savage.edge_names import in_order, split_name
from game.content.savage.requirements import read_needs
from game.core.dice.notation import Die
from game.rules.savage.character import creation, requirements
from game.rules.savage.character.advances import RANKS, Advance, Career, describe, rank_at
from game.rules.savage.character.body import MOST_LOADS, load_limit, starting_load
from game.rules.savage.character.creation import Budget, Build, career_of
from game.rules.savage.character.sheet import ATTRIBUTES, Character, Edge, Power
from game.rules.savage.character.stats import size

_BUDGETS = {
    "hindrance points": ("Hindrances", "Hindrance point"),
    "attributes": ("Traits", "attribute point"),
    "skills": ("Traits", "skill point"),
    "edges": ("Edges", "Edge"),
    "powers": ("Powers", "power"),
    "funds": ("Gear", "$"),
}


class Fault(NamedTuple):
    page: str
    about: str
    text: str
    by: float = 1  # how far past the limit the build is


def counted(count: int, noun: str) -> str:
    return f"${count:,}".replace("$-", "−$") if noun == "$" else f"{count} {noun}{'s' * (count != 1)}"


def gear_of(character: Character) -> list[Item]:
    return [*character.weapons, *filter(None, [character.shield]), *character.worn]


def finished(build: Build, catalogue: Catalogue) -> Character:
    rationed = frozenset(name for name, terms in catalogue.edges.items() if terms.needs.repeat == "each_rank")
    return tidied(creation.with_past(career_of(build), rationed))


def tidied(character: Character) -> Character:
    return replace(character, edges=in_order(character.edges))


def wealth_die(character: Character, catalogue: Catalogue) -> Die:
    dice = (terms.wealth for terms in map(catalogue.terms, character.edges) if terms and terms.wealth)
    return max(dice, key=creation.rung_of, default=Die(6))


def budgets(build: Build, catalogue: Catalogue) -> dict[str, Budget]:
    known = [terms for terms in map(catalogue.terms, career_of(build).base.edges) if terms]
    shares = [1.0, *(terms.funds for terms in known)]
    funds = creation.FUNDS * (max(shares) * min(shares) + 2 * build.bought.get("funds", 0))
    cost = build.other_gear + sum(catalogue.prices.get(item) or 0 for item in gear_of(build.kit))
    return {
        "hindrance points": creation.hindrance_budget(build),
        "attributes": creation.attribute_budget(build),
        "skills": creation.skill_budget(build),
        "edges": creation.edge_budget(build),
        "powers": Budget(sum(terms.powers for terms in known), len(build.powers)),
        "funds": Budget(0, 0) if build.wealth else Budget(int(funds), cost),
    }


def unspent(build: Build, catalogue: Catalogue) -> list[str]:
    left = {kind: budget.left for kind, budget in budgets(build, catalogue).items() if kind != "funds"}
    spare = build.made_with + build.earned - career_of(build).count
    texts = [counted(count, _BUDGETS[kind][1]) for kind, count in left.items() if count > 0]
    return texts + [counted(spare, "Advance")] * (spare > 0)


def faults(build: Build, catalogue: Catalogue) -> list[Fault]:
    found = [*_ancestry(build), *_hindrances(build, catalogue)]
    for kind, budget in budgets(build, catalogue).items():
        page, noun = _BUDGETS[kind]
        if budget.left < 0:
            given = counted(budget.given, noun)
            text = f"It has {given}, and spends {'$' * (noun == '$')}{budget.spent:,}."
            found.append(Fault(page, kind, text, -budget.left))
    for trait in build.steps:
        if (over := build.rung(trait) - creation.rung_of(most := build.ancestry.most(trait))) > 0:
            found.append(Fault("Traits", trait, f"{trait.title()} cannot go past {most}.", over))
    return [*found, *_edges(build, catalogue), *_gear(build, catalogue), *_advances(build, catalogue)]


def _ancestry(build: Build) -> Iterator[Fault]:
    ancestry, wanted = build.ancestry, creation.ANCESTRY_POINTS
    if ancestry.points != wanted:
        yield Fault("Ancestry", "net", f"The ancestry's abilities net to {ancestry.points}, not {wanted}.")
    for ability, count in Counter(ancestry.abilities).items():
        if count > ability.most:
            times = "once" if ability.most == 1 else f"{ability.most} times"
            yield Fault("Ancestry", ability.name, f"An ancestry has {ability.name} at most {times}.", count)
    if (own := size(career_of(build).character)) not in creation.SIZES:
        yield Fault("Ancestry", "size", f"Size must be from −1 to 3, not {own}.", abs(own))


def _hindrances(build: Build, catalogue: Catalogue) -> Iterator[Fault]:
    inborn = [each.edge for each in build.ancestry.abilities if each.edge]
    counts = Counter(split_name(edge.name)[0] for edge in (*build.hindrances, *inborn))
    for edge in build.hindrances:
        (name, severity), terms = split_name(edge.name), catalogue.terms(edge)
        if counts[name] > 1:
            yield Fault("Hindrances", name, f"It has {name} already.", counts[name])
        elif terms and severity not in terms.severities:
            yield Fault("Hindrances", name, f"{name} is not a {severity} Hindrance.")


def edge_lack(career: Career, edge: Edge, catalogue: Catalogue) -> str:
    """Why the Edge cannot be taken, if so. An Edge that is not in the library has no requirements."""
    terms = catalogue.terms(edge)
    if terms is None:
        return requirements.edge_lack(career, edge, requirements.Needs())
    if terms.kind != "edge":
        return "This is not an Edge."
    if not terms.of_a_weapon:
        return requirements.edge_lack(career, edge, terms.needs)
    named = split_name(edge.name)[1].casefold()
    weapon = next((each for each in career.base.weapons if each.name.casefold() == named), None)
    if weapon is None:
        return "Needs the weapon: buy it under Gear."
    return requirements.edge_lack(career, edge, read_needs(terms.entry, weapon.skill))


def _edges(build: Build, catalogue: Catalogue) -> Iterator[Fault]:
    base = career_of(build).base
    for place, edge in enumerate(build.edges):
        others = replace(base, edges=base.edges[:place] + base.edges[place + 1 :])
        if lack := edge_lack(Career(others), edge, catalogue):
            yield Fault("Edges", edge.name, f"{edge.name}: {lack}")
    repeats = len(build.powers) - len({power.effect for power in build.powers})
    further = (t.powers for t in map(catalogue.terms, build.edges) if t and t.needs.repeat == "always")
    if repeats > sum(further):
        yield Fault("Powers", "repeats", "A second Trapping of a power needs New Powers.", repeats)
    for power in build.powers:
        if lack := _power_lack(Career(base), power, catalogue):
            yield Fault("Powers", power.effect, f"{power.name}: {lack}")


def _power_lack(career: Career, power: Power, catalogue: Catalogue) -> str:
    rank = catalogue.rank_of(power)
    return "This power is not in the library." if rank is None else requirements.rank_lack(career, rank)


def _gear(build: Build, catalogue: Catalogue) -> Iterator[Fault]:
    for item in gear_of(build.kit):
        if catalogue.prices.get(item) is None:
            yield Fault("Gear", item.name, f"{item.name} has no price in the library.")
    character = career_of(build).character
    load, most = starting_load(character, build.armor_weighs), MOST_LOADS * load_limit(character)
    if build.encumbrance and load > most:
        yield Fault("Gear", "load", f"It can carry {most} lb at most, not {load:g}.", load - most)


def _advances(build: Build, catalogue: Catalogue) -> Iterator[Fault]:
    career = Career(career_of(build).base)
    for advance in build.advances:
        if lack := _advance_lack(career, advance, career.count < build.made_with, catalogue):
            title = f"Advance {career.count + 1}"
            yield Fault("Advances", title, f"{title}, {describe(advance, career.character)}: {lack}")
        career = career.plus(advance)
    if career.count > (given := build.made_with + build.earned):
        yield Fault("Advances", "count", f"It has {counted(given, 'Advance')}, and spends {career.count}.")


def _advance_lack(career: Career, advance: Advance, at_creation: bool, catalogue: Catalogue) -> str:
    character = career.character
    if advance.edge:
        terms = catalogue.terms(advance.edge)
        if len(advance.powers) > (granted := terms.powers if terms else 0):
            return f"This Edge brings {counted(granted, 'power')}."
        known = [(power.effect, power.trapping) for power in (*character.powers, *advance.powers)]
        for power in advance.powers:
            if known.count((power.effect, power.trapping)) > 1:
                return f"{power.name} is already known, with that Trapping."
        lacks = (_power_lack(career, power, catalogue) for power in advance.powers)
        return edge_lack(career, advance.edge, catalogue) or next(filter(None, lacks), "")
    if advance.hindrance:
        if not any(edge.name == advance.hindrance for edge in character.edges):
            return "The character has no such Hindrance."
        terms = catalogue.terms(advance.lessened) if advance.lessened else None
        if terms and "Minor" not in terms.severities:
            return "This Hindrance has no Minor form."
        return "A new character may not buy off its Hindrances." * at_creation
    if not set(advance.traits) & set(ATTRIBUTES):
        return requirements.skills_lack(career, advance.traits)
    if len(advance.traits) > 1:
        return "An attribute takes a whole Advance."
    return requirements.attribute_lack(career, advance.traits[0])


def differences(written: Character, made: Character) -> list[str]:
    """A sentence for each way that a hand-edited file's numbers differ from its build's."""
    found = [
        f"{trait.title()} is {written.traits.get(trait, 'unskilled')}, "
        f"but its build gives {made.traits.get(trait, 'none')}."
        for trait in creation.TRAITS
        if written.traits.get(trait) != made.traits.get(trait)
    ]
    ours, theirs = structs.asdict(written), structs.asdict(made)
    return found + [
        f'Its "{key}" is not what its build gives.'
        for key in ours
        if key != "traits" and _unordered(ours[key]) != _unordered(theirs[key])
    ]


def _unordered(value: object) -> object:
    return Counter(value) if isinstance(value, Sequence) and not isinstance(value, str) else value


def rank_name(character: Character) -> str:
    return RANKS[rank_at(character.advances)]


def faults_in(entry: TomlTable) -> list[str] | None:
    """The faults in a character file's build; None if the file has no build."""
    if "build" not in entry:
        return None
    character, catalogue = read_character(entry.without_warnings()), Catalogue()
    build = read_build(entry, character)
    texts = [fault.text for fault in faults(build, catalogue)]
    return list(dict.fromkeys(texts + differences(character, finished(build, catalogue))))
