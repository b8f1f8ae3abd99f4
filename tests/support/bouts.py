"""Bouts with scripted dice, and random tables that are full of them."""

from msgspec.structs import replace

from game.core.dice.notation import parse_die
from game.core.dice.rng import Rng
from game.engine.contracts.bouts import CALL, STANCE
from game.engine.decisions import Choose
from game.engine.ruleset import bout_on
from game.rules.duel.rolls import combat_fitness
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.character.body import sheet
from tests.support import cast
from tests.support.cast import blue, red
from tests.support.scene import Scene, lay
from tests.support.script import Script

STYLES = ("aggressive_style", "deceptive_style", "defensive_style")


def bluffer(character=None, die="d6"):
    character = character or cast.extra()
    return replace(character, traits=character.traits | {"bluff": parse_die(die)})


def facing(hero=None, orc=None, *others, orc_is=(), melee="duel", **setup):
    """The hero acts first, next to the orc. With d6 everywhere, each has Fitness 2 and a weapon of 7."""
    return Scene(blue("hero", (4, 5), hero), red("orc", (5, 5), orc, *orc_is), *others, melee=melee, **setup)


def bout(scene):
    return bout_on(scene.table)


def pools(scene):
    return tuple(fighter.pool for fighter in bout(scene).fighters)


def choose(scene, key, *dice):
    return scene.do(Choose(str(key)), *dice)


def keys(scene):
    return [option.key for option in scene.battle.pending.options]


def odds_of(scene, key):
    preview = scene.battle.preview(Choose(str(key)))
    return {chance.label: chance.chance for chance in (*preview.chances, *preview.outcomes)}


def strike_with(scene, *then, bluffs=(), style=Style(), **wanted):  # noqa: B008
    """The hero attacks the orc, and the Strike comes with these pools. `then` are the dice that follow.

    Every fighter must have Fitness 2, and be named in the order of the bout. Each Threshold is 4.
    """
    table = scene.table

    def dice(who, value):
        assert combat_fitness(sheet(table, who)) == 2
        return [*[6] * (value // 6), value % 6, *[1] * sheet(table, who).wild_card]

    by_side = sorted(wanted, key=lambda who: table.side(who).id)
    first = {who: 3 if (pool + 2) % 6 == 0 else 2 for who, pool in wanted.items()}
    script = table.rng = Script(
        *(face for who in by_side for face in dice(who, 2)),
        *(face for who in wanted for face in dice(who, first[who])),
        *(face for who, pool in wanted.items() for face in dice(who, pool + 4 - first[who])),
        *then,
    )
    scene.battle.submit(Attack(0, "orc", style))
    while scene.asked and scene.asked[0] in (STANCE, CALL):
        kind, who = scene.asked
        scene.battle.submit(Choose("press" if kind == CALL else "bluff" if who in bluffs else "art"))
    script.finish()
    return scene


def duelling_table(rng, **options):
    """Two to five fighters at close quarters, with all that a bout can ask about."""

    def fighter():
        dice = {trait: rng.choice(("d6", "d10", "d12")) for trait in ("vigor", "smarts", "spirit", "agility")}
        character = cast.extra(
            rng.choice((cast.SWORD, cast.SWORD, cast.CLAWS, cast.PROD, cast.PISTOL)),
            wild_card=rng.random() < 0.7,
            fighting=rng.choice((None, "d4", "d8", "d12+2")),
            edges=rng.sample((*STYLES, "frenzy", "all_thumbs"), rng.randint(0, 3)),
            **dice,
        )
        return bluffer(character, "d8") if rng.random() < 0.6 else character

    cells = [(1, 1), (2, 1), (2, 0), (2, 2), (1, 2)][: rng.choice((2, 2, 2, 3, 4, 5))]
    sides = ["blue", "red", *rng.choices(("blue", "red", "red", "green"), k=3)]
    figures = [
        cast.figure(
            side,
            f"{side}{number}",
            cell,
            fighter(),
            *[condition for condition in ("shaken", "prone", "stunned") if rng.random() < 0.1],
            bennies=rng.choice((0, 0, 2)),
        )
        for number, (side, cell) in enumerate(zip(sides, cells, strict=False))
    ]
    options = {"melee": rng.choice(("duel", "bouts")), "fog": rng.random() < 0.3, "max_rounds": 6} | options
    mud = [cast.patch("difficult", 2, 0, 3, 2)] * (rng.random() < 0.3)
    return lay(figures, Rng(rng.getrandbits(64)), mud, (4, 3), rng.choice(("day", "dim")), **options)
