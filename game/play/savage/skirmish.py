"""A quick skirmish: foes are drawn from a warband until their strength matches the difficulty."""

import math
import random
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from game.content.reading.bundled import MAPS
from game.content.savage.warbands import Warband, with_forces
from game.content.scenario.scenarios import Scenario
from game.model.setup import PERSON, Side
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.worth import Scales

OURS, THEIRS = "blue", "red"
DIFFICULTIES = {"Easy": 0.7, "Fair": 0.9, "Tough": 1.1, "Deadly": 1.4}  # the foes' worth over ours
MOST_FOES = 16
_DRAWS, _NEAR_ENOUGH = 40, 0.06


class Skirmish(NamedTuple):
    scenario: Scenario
    ratio: float  # the foes' worth over ours, counting only the figures that found room
    wanted: float

    @property
    def doubt(self) -> str:
        if self.ratio < self.wanted * 0.85:
            return "Even in full strength these foes fall short of that difficulty."
        return "Even one of these foes is over that difficulty." * (self.ratio > self.wanted * 1.18)


def skirmish_maps() -> list[Path]:
    return sorted(MAPS.glob("*.tmx"))


def draw_foes(ours: Warband, kind: Warband, wanted: float, seed: int) -> list[Character]:
    """Random foes. Extras repeat freely, in the warband's proportions; Wild Cards only as listed."""
    chance, scales = random.Random(seed), Scales()
    tried: list[tuple[float, list[Character]]] = []
    for _ in range(_DRAWS):
        pool, foes, ratio = list(kind.members), list[Character](), 0.0
        while pool and len(foes) < MOST_FOES and ratio < wanted:
            place = chance.randrange(len(pool))
            foes = [*foes, pool.pop(place) if pool[place].wild_card else pool[place]]
            ratio = scales.ratio(foes, ours.members)
            tried.append((abs(math.log(ratio / wanted)), foes))
    near = [foes for miss, foes in tried if miss <= _NEAR_ENOUGH]
    foes = chance.choice(near) if near else min(tried, key=lambda pair: pair[0])[1]
    return sorted(foes, key=kind.members.index)


def build_skirmish(
    ground: Scenario, ours: Warband, kind: Warband, wanted: float, level: str, seed: int
) -> Skirmish:
    rivals = f"{kind.name} (rivals)" if kind.name == ours.name else kind.name
    scenario = with_forces(
        ground,
        (Side(OURS, ours.name, "players", PERSON), ours.members),
        (Side(THEIRS, rivals, "gm", level), draw_foes(ours, kind, wanted, seed)),
    )
    setup = structs.replace(scenario.setup, name=f"Skirmish: {ground.setup.name}")
    foes, friends = ([r.character for r in scenario.recruits if r.side == side] for side in (THEIRS, OURS))
    return Skirmish(replace(scenario, setup=setup), Scales().ratio(foes, friends), wanted)
