"""Rolling an attack on one figure, and its odds beforehand."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.notation import signed
from game.core.dice.rolls import D20, D20Roll
from game.engine.decisions import Refusal
from game.engine.events import Said, Tone
from game.engine.previews import Chance, Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.attacks.shots import PLAIN, Manner, Shot, line_up
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.harm import track
from game.rules.saga.harm.damage import (
    Harm,
    RollHarm,
    Share,
    affliction_roll,
    dealt,
    describe_damage,
    durability_of,
    harm_odds,
)
from game.rules.saga.state import counted
from game.rules.saga.turn.checks import describe, number, roll_d20
from game.rules.saga.turn.initiative import alert
from game.rules.tactics.systems.cover import what_hides
from game.rules.tactics.systems.position import in_fight
from game.rules.tactics.systems.ranges import range_penalty
from game.rules.tactics.systems.reach import Attacked

Row = tuple[str, str, Tone]


def ways_of(share: Callable[[int], Share | None]) -> dict[Share, float]:
    """The chance of each share of the damage, from what each face of the die would bring."""
    faces = Counter(map(share, range(1, D20 + 1)))
    return {way: count / D20 for way, count in faces.items() if way}


def harm_of(table: Table, shot: Shot) -> Harm:
    return harm_odds(durability_of(table, shot.line.target), shot.damage, ways_of(shot.share))


def reflex_met(roll: D20Roll, guard: Sequence[Modifier]) -> str:
    return f"Reflex {number(roll.target)}" + f" ({', '.join(map(str, guard))})" * bool(guard)


def _rows(table: Table, shot: Shot, harm: Harm) -> Iterator[Row]:
    target, sight, inflicts = shot.line.target, shot.line.sight, shot.line.weapon.inflicts
    if shot.guard:
        yield "Reflex includes", ", ".join(map(str, shot.guard)), "plain"
    if sight and sight.hidden:
        ignored = shot.line.manner.aimed
        yield "Aim ignores" if ignored else "Hidden", what_hides(table, sight), "plain"
    mean = sum(dealt(rolled, "full") * chance for rolled, chance in odds.damage_totals(shot.damage))
    yield "Damage", f"{describe_damage(shot.damage)}, {mean:.1f} on average", "plain"
    yield from ((f"  including {part.source}", signed(part.value), "plain") for part in shot.damage.modifiers)
    yield "Hit points", str(track.hit_points(table, target)), "plain"
    yield f"Passes threshold {track.threshold(table, target)}", percent(harm.passes), "plain"
    if harm.kills:
        yield "A killing blow", percent(harm.kills), "plain"
    if inflicts and (roll := affliction_roll(table, target, inflicts)):
        yield f"{inflicts.name.capitalize()}, if hurt", percent(odds.d20_success(roll)), "plain"


def preview_shot(table: Table, shot: Shot, warnings: tuple[str, ...] = ()) -> Preview:
    line, harm, hits = shot.line, harm_of(table, shot), odds.d20_success(shot.roll)
    return Preview(
        f"{line.weapon.name} at {table.name(line.target)}",
        "Melee"
        if line.band is None
        else f"{counted(line.distance, 'square')} · {range_penalty(table, line.band).source}",
        shot.roll.modifiers,
        describe(shot.roll, "Reflex"),
        (Chance("Hit", hits, "good"), Chance("Critical", ways_of(shot.share)["double"], "gold")),
        (
            Chance("Miss", 1 - hits, "quiet"),
            Chance("Hurt", harm.hurt, "gold"),
            Chance("Step down", harm.stepped, "bad"),
            Chance("Dropped", harm.dropped, "harm"),
        ),
        tuple(_rows(table, shot, harm)),
        warnings,
        sight=line.sight,
    )


class RollAttack(Step, frozen=True):
    who: str
    target: str
    weapon: SagaWeapon
    manner: Manner = PLAIN
    how: str = "attacks"

    def run(self, table: Table) -> Sequence[Step]:
        who, target, weapon = self.who, self.target, self.weapon
        if not (in_fight(table, who) and in_fight(table, target)):
            return ()
        shot = line_up(table, who, target, weapon, self.manner)
        if isinstance(shot, Refusal):
            table.emit(Said(f"{table.name(who)} cannot make the attack. {shot.reason}", "quiet"))
            return ()
        roll = shot.roll

        def verdict(face: int) -> str:
            natural = {1: "a natural 1 misses", D20: "a natural 20 hits for double"}.get(face)
            outcome = natural or ("hit" if roll.succeeds(face) else "miss")
            return f"{number(roll.total(face))} against {reflex_met(roll, shot.guard)}, {outcome}"

        table.emit(Attacked(who, target, weapon.name, self.how, not weapon.is_melee, weapon.damage_type))
        share = shot.share(roll_d20(table, who, "attack", roll, verdict))
        alert(table, target)
        return (RollHarm(who, shot.damage, ((target, share),), weapon.inflicts),) if share else ()
