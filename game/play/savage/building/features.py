"""Choosing an ancestry, Hindrances, Edges and a creature's abilities."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.content.reading.text import printable
from game.content.savage import ancestries
from game.content.savage.catalogue import EdgeTerms
from game.content.savage.edge_names import edge_named, find_edge, hindrance_forms, split_name, with_severity
from game.core.dice.notation import signed
from game.play.savage import builds
from game.play.savage.building.draft import Owned, SavageDraft, State, without
from game.play.savage.builds import counted
from game.play.savage.training import Choice, available_first
from game.rules.savage.abilities.odds import describe_edge
from game.rules.savage.character import creation
from game.rules.savage.character.advances import Career
from game.rules.savage.character.creation import (
    ANCESTRY_POINTS,
    PRICES,
    Ability,
    Ancestry,
    Build,
    hindrance_worth,
)
from game.rules.savage.character.sheet import Edge

__all__ = ["ANCESTRY_POINTS", "PRICES"]
PURCHASES = {
    "attributes": "An attribute point",
    "edges": "An Edge",
    "skills": "A skill point",
    "funds": f"{counted(2 * creation.FUNDS, '$')} more",
}
_BY_NAME = "Kept by name, and played at the table."


def built(draft: SavageDraft) -> Build:
    assert draft.build
    return draft.build


def known_ancestries(draft: SavageDraft) -> list[Ancestry]:
    return ancestries.ancestries()


def _shipped(draft: SavageDraft) -> list[Ancestry]:
    return list(ancestries.shipped_ancestries().values())


def _composed(draft: SavageDraft, abilities: tuple[Ability, ...]) -> State:
    """The state with these ancestral abilities. A changed shipped ancestry is renamed."""
    ancestry = built(draft).ancestry
    shipped = ancestry in draft.seen(_shipped)
    return draft.having(ancestry=Ancestry(f"{ancestry.name} kin" if shipped else ancestry.name, abilities))


def name_ancestry(draft: SavageDraft, name: str) -> None:
    draft.set("ancestry", replace(built(draft).ancestry, name=name), typed=True)


def compose_afresh(draft: SavageDraft) -> None:
    draft.set("ancestry", Ancestry("New ancestry"))


def ancestral(draft: SavageDraft) -> list[Owned]:
    own = built(draft).ancestry.abilities
    return [
        Owned(
            each.name,
            each.summary,
            "",
            partial(draft.put, _composed(draft, without(own, n))),
            signed(each.points),
        )
        for n, each in enumerate(own)
    ]


def _ability_offer(draft: SavageDraft, ability: Ability) -> Choice:
    """The choice of an ability. It is allowed whatever the net points, which a later choice can fix."""
    own = built(draft).ancestry.abilities
    lack = ""
    if own.count(ability) >= ability.most:
        lack = "Already taken." if ability.most == 1 else f"At most {ability.most} times."
    take = partial(draft.put, _composed(draft, (*own, ability)))
    return Choice(ability.name, ability.summary, lack, take, signed(ability.points))


def ancestral_offers(draft: SavageDraft) -> list[Choice]:
    return [_ability_offer(draft, ability) for ability in ancestries.abilities().values()]


def own_ancestral(draft: SavageDraft, name: str) -> list[Choice]:
    return [_ability_offer(draft, ancestries.own_ability(name, points)) for points in (1, 2, 3, -1, -2)]


def _owned(draft: SavageDraft, key: str) -> list[Owned]:
    own: tuple[Edge, ...] = getattr(draft.state, key)
    return [
        Owned(
            edge.name,
            describe_edge(edge) or _BY_NAME,
            draft.fault_about(split_name(edge.name)[0] if key == "hindrances" else edge.name),
            partial(draft.set, key, without(own, place)),
            signed(hindrance_worth(edge)) * (key == "hindrances"),
        )
        for place, edge in enumerate(own)
    ]


def hindrances(draft: SavageDraft) -> list[Owned]:
    return _owned(draft, "hindrances")


def _hindrance_offer(draft: SavageDraft, edge: Edge) -> Choice:
    state = draft.having(hindrances=(*built(draft).hindrances, edge))
    return draft.offer(edge.name, describe_edge(edge) or _BY_NAME, state, signed(hindrance_worth(edge)))


def hindrance_offers(draft: SavageDraft) -> list[Choice]:
    return [_hindrance_offer(draft, edge) for edge in hindrance_forms()]


def own_hindrances(draft: SavageDraft, name: str) -> list[Choice]:
    names = dict.fromkeys(with_severity(f"{split_name(name)[0]} ({each})") for each in ("Minor", "Major"))
    return [_hindrance_offer(draft, edge_named(each)) for each in names]


def purchase(draft: SavageDraft, kind: str) -> tuple[Choice, Choice]:
    """The choices to buy one fewer and one more of something with Hindrance points."""
    build, label = built(draft), PURCHASES[kind]
    count = build.bought.get(kind, 0)
    fewer, more = (
        draft.having(bought={k: n for k, n in (build.bought | {kind: count + by}).items() if n})
        for by in (-1, 1)
    )
    idle = "The character has a Wealth die instead of funds." * (kind == "funds" and build.wealth)
    return (
        Choice(label, "Gives its points back.", "None is bought." * (not count), partial(draft.put, fewer)),
        draft.offer(label, f"For {counted(PRICES[kind], 'Hindrance point')}.", more, lack=idle),
    )


def edges(draft: SavageDraft) -> list[Owned]:
    return _owned(draft, "edges")


def _edge_offer(draft: SavageDraft, edge: Edge, terms: EdgeTerms | None) -> Choice:
    own, state = draft.state.edges, draft.having(edges=(*draft.state.edges, edge))
    summary = describe_edge(edge) or _BY_NAME
    if draft.build is None:
        again = terms is not None and terms.needs.repeat != "never"
        lack = "Already taken." * (edge in own and not again)
        return draft.offer(edge.name, summary, state, terms.kind.title() if terms else "", lack)
    lack = builds.edge_lack(Career(creation.career_of(draft.build).base), edge, draft.catalogue)
    needs = str(terms.needs).removeprefix("Novice").lstrip(", ") if terms and not terms.of_a_weapon else ""
    return draft.offer(edge.name, summary, state, "" if lack else needs, lack)


def _forms(draft: SavageDraft, terms: EdgeTerms) -> Iterator[Choice]:
    name = terms.edge.name
    if terms.of_a_weapon:
        weapons = dict.fromkeys(weapon.name for weapon in draft.character.weapons)
        yield from (_edge_offer(draft, edge_named(f"{name} ({weapon})"), terms) for weapon in weapons)
        if not weapons:
            yield draft.offer(
                name, terms.edge.summary, draft.state, lack="Needs a weapon: get one under Gear."
            )
    elif terms.takes:
        examples = (
            ("fire", "ice", "lightning")
            if terms.takes == "name"
            else (terms.edge.effects[0].value,)
            if terms.edge.effects
            else (1,) * bool(terms.edge.abilities)
        )
        for example in examples:
            offer = _edge_offer(draft, edge_named(f"{name} ({example})"), terms)
            yield offer._replace(detail=f"{offer.detail} Type “{name} (…)” above for another.")
    else:
        names = [f"{name} ({each})" for each in terms.severities] or [name]
        yield from (_edge_offer(draft, edge_named(each), terms) for each in names)


def edge_offers(draft: SavageDraft) -> list[Choice]:
    """The Edges on offer. A build lists those it qualifies for first, and a creature its abilities."""
    listed = list(draft.catalogue.edges.values())
    if draft.build is None:
        listed.sort(key=lambda terms: ("ability", "edge", "hindrance").index(terms.kind))
        return [offer for terms in listed for offer in _forms(draft, terms)]
    offers = [offer for terms in listed if terms.kind == "edge" for offer in _forms(draft, terms)]
    return sorted(offers, key=available_first)


def own_edges(draft: SavageDraft, name: str) -> list[Choice]:
    """The Edge for a typed name: the library's with its bracket filled in, or one with only a name."""
    name = " ".join(printable(name).split())
    try:
        edge = find_edge(name) or edge_named(name)
    except ValueError as error:
        return [draft.offer(name, "", draft.state, lack=f"It {error}.")]
    return [_edge_offer(draft, edge, draft.catalogue.terms(edge))]
