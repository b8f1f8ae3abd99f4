"""Imported figures attack and cast."""

import pytest
from msgspec.structs import replace

from game.content.savage.imports.importing import import_file
from game.core.dice.notation import Die
from game.rules.savage.abilities.edges import amount
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.stats import footprint, parry
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.power_points import points_left
from tests.support.cast import blue, red
from tests.support.scene import Scene
from tests.support.script import Script
from tests.support.sheets import SHEETS

SKILLED = dict.fromkeys(("fighting", "shooting", "athletics"), Die(8))
FIGURES = {
    each.character.name: each.character
    for path in sorted(SHEETS.iterdir())
    if path.name != "expected.json"
    for each in import_file(path)
}


class NearlyAces(Script):
    def roll(self, sides, *_):
        return sides - 1


def facing(character, inches):
    return Scene(blue("hero", (5, 5), character), red("orc", (5 + inches, 5)))


@pytest.mark.parametrize("name", FIGURES)
def test_every_weapon_hits_and_hurts(name):
    for weapon in FIGURES[name].weapons:
        held = replace(FIGURES[name], weapons=(weapon,), edges=(), traits=FIGURES[name].traits | SKILLED)
        gap = footprint(held) + 2 * (not weapon.is_melee)
        answer = AreaAttack(0, (5.5 + gap, 5.5)) if weapon.template else Attack(0, "orc")
        scene = facing(held, gap)
        scene.table.rng = NearlyAces()
        scene.battle.submit(answer)
        while scene.asked and scene.asked[0] != "turn":
            scene.battle.submit(scene.battle.pending.decline)
        assert scene.rolled("damage").verdict.endswith("against Toughness 5"), weapon.name


def test_a_printed_parry_and_an_edge_hold_in_a_fight():
    scene = facing(FIGURES["Toll Captain"], 2)
    assert (parry(scene.table, "hero"), scene.stat("hero", "Pace")[0]) == (8, "8")
    assert amount(FIGURES["Toll Captain"], "melee_dice") == 2
    assert scene.refusal(Attack(0, "orc")) is None  # at Reach 1


@pytest.mark.parametrize(("name", "left"), [("Hedge Witch", 9), ("Brannoch Tull", 14), ("Sister Quill", 19)])
def test_a_bolt_is_cast_with_its_own_skill_and_points(name, left):
    scene = facing(FIGURES[name], 5)
    scene.do(Cast(0, ("orc",)), 7, 1, 5, 4)
    assert (points_left(scene.table, "hero"), scene.out("orc")) == (left, "Incapacitated")
