"""The computer uses abilities that it knows only from their outcomes."""

from msgspec.structs import replace

from game.rules.savage.abilities.ability_action import UseAbility
from game.rules.savage.attacks.attack import Attack
from tests.ai.watching import first, stage, turn
from tests.support.abilities import EXAMPLES, ability, having
from tests.support.cast import CLAWS, blue, extra, red, wild


def test_it_prefers_the_venomous_one_of_two_like_weapons():
    bite = replace(CLAWS, name="Bite", abilities=(EXAMPLES["venom"],))
    scene = stage(blue("bot", (4, 5), extra(CLAWS, bite, strength="d10")), red("orc", (5, 5), wild()))
    assert first(turn(scene), Attack).weapon == 1


def test_it_uses_an_action_on_a_crowd():
    orcs = [red(f"orc{n}", (5, 4 + n)) for n in range(3)]
    scene = stage(blue("bot", (4, 5), having(extra(CLAWS), "shriek")), *orcs)
    assert first(turn(scene), UseAbility) == UseAbility(0)


def test_it_heals_the_ally_that_is_hurt():
    mend = ability(
        'on = "action"\ntarget = { who = "ally", within = 20 }\neffects = [{ do = "heal", wounds = 2 }]'
    )
    allies = (blue("well", (1, 1), wild()), blue("hurt", (1, 3), wild(), wounds=2))
    scene = stage(blue("bot", (1, 2), having(wild(), mend)), red("orc", (22, 5)), *allies)
    assert first(turn(scene), UseAbility) == UseAbility(0, "hurt")
