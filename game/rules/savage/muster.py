"""Putting characters on the table: their components, Bennies and shared cards."""

from collections.abc import Sequence

from game.engine.contracts.recruits import Recruit
from game.model.components import TABLE, Figure, Mounted, Out, Position
from game.model.missions import DUE, Due
from game.model.setup import Setup
from game.model.world import Snapshot
from game.rules.savage.abilities.conditions import starting_conditions
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import footprint
from game.rules.savage.powers.power_points import full_points
from game.rules.savage.state import Bennies, Hands, Health, Initiative, Pools, PowerPoints, Speed
from game.rules.tactics.missions.arrivals import leader_of
from game.rules.tactics.systems.cover import doors_at_start

_BENNIES = {"players": 3, "gm": 2}


def muster(setup: Setup, recruits: Sequence[Recruit]) -> Snapshot:
    players = sum(r.character.wild_card and setup.side(r.side).role == "players" for r in recruits)
    pools = Pools(tuple((side.id, players) for side in setup.sides if side.role == "gm"))
    return {
        TABLE: (pools, doors_at_start(setup)),
        **{r.id: components_of(setup, r, recruits) for r in recruits},
    }


def starting_bennies(character: Character, role: str) -> int:
    return _BENNIES[role] + amount(character, "bennies") if character.wild_card else 0


def components_of(setup: Setup, recruit: Recruit, recruits: Sequence[Recruit]) -> tuple[object, ...]:
    character, state = recruit.character, recruit.state
    mount = next((other for other in recruits if other.id == recruit.rides), None)
    rider = next((other for other in recruits if other.rides == recruit.id), None)
    bennies = starting_bennies(character, setup.side(recruit.side).role)
    return (
        Figure(recruit.name, recruit.side, character.miniature),
        Position((mount or recruit).at, footprint((mount or recruit).character)),
        character,
        Health(state.get("wounds", 0), state.get("fatigue", 0)),
        starting_conditions(recruit.conditions),
        Bennies(state.get("bennies", bennies)),
        _hands(character),
        Initiative(_card_key(setup, rider or recruit, recruits)),
        *[PowerPoints(full_points(character))] * bool(character.powers),
        *([Speed(mph)] if (mph := state.get("speed")) else []),
        *([Mounted((rider or recruit).id, (mount or recruit).id)] if rider or mount else []),
        *[Due(recruit.arrives), Out(DUE, on_map=False)] * (recruit.arrives > 1),
    )


def _hands(character: Character) -> Hands:
    weapons = character.weapons
    held = 0 if weapons and not weapons[0].natural and character.off_hand != 0 else None
    empty = tuple((n, weapon.shots) for n, weapon in enumerate(weapons) if weapon.shots and not weapon.loaded)
    return Hands(held, off=character.off_hand, fired=empty)


def _card_key(setup: Setup, recruit: Recruit, recruits: Sequence[Recruit]) -> str:
    friends = {other.id: other for other in recruits if other.side == recruit.side}
    followed, recruit = recruit.leader in friends, leader_of(recruit, recruits)
    if recruit.group:
        return f"group {recruit.side} {recruit.group}"
    if (
        recruit.character.wild_card
        or followed
        or any(other.leader == recruit.id for other in friends.values())
    ):
        return f"figure {recruit.id}"
    heroes = [other for other in friends.values() if other.character.wild_card]
    if heroes and setup.side(recruit.side).role == "players":
        return _card_key(setup, heroes[0], recruits)
    return f"kind {recruit.side} {recruit.character.name}"
