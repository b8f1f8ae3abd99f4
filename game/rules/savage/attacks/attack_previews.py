"""An attack's odds, as the screen shows them."""

from game.core.dice import odds
from game.engine.events import Tone
from game.engine.previews import Chance, Preview, percent
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.odds import attack_outcomes, outcome_rows
from game.rules.savage.attacks.bystanders import bystanders, stray_chance
from game.rules.savage.attacks.plans import Plan
from game.rules.savage.attacks.style import AT_WEAPON, CALLS
from game.rules.savage.attacks.targeting import BANDS
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.character.traits import describe
from game.rules.savage.harm.damage import damage_roll, describe_damage, is_immune, wounds_from
from game.rules.savage.harm.wounds import blow_outcomes, knockout_roll
from game.rules.savage.manoeuvres.disarming import limb_disarm_chance
from game.rules.savage.state import Health
from game.rules.savage.turn.rolling import trait_chances
from game.rules.tactics.systems.cover import what_hides

Row = tuple[str, str, Tone]


def summary(weapon: Weapon) -> str:
    parts = [
        "Stuns" if weapon.stun else f"{weapon.damage} {weapon.damage_type}".strip(),
        "/".join(map(str, weapon.range or ())),
        f"AP {weapon.ap}" * bool(weapon.ap),
        f"RoF {weapon.rof}" * (weapon.rof > 1),
        f"Reach {weapon.reach}" * bool(weapon.reach),
        (weapon.template or "").title() + " Blast" * (weapon.template in ("small", "medium", "large")),
        *(edge.name for edge in weapon.abilities),
    ]
    return ", ".join(part for part in parts if part)


def _effect_rows(table: Table, plan: Plan) -> list[Row]:
    mark, sight = plan.marks[0], plan.shot.sight
    blow, rows = mark.blow, list[Row]()
    if is_immune(table, blow):
        rows.append(("Damage", f"immune to {blow.weapon.damage_type}", "bad"))
    elif not blow.weapon.stun and not CALLS[blow.called].gear:
        roll = damage_roll(table, blow)
        rows.append(("Nonlethal damage" if blow.nonlethal else "Damage", describe_damage(roll), "plain"))
        rows += [
            (f"  with {m.source}", f"{m.value:+}", "plain")
            for m in roll.modifiers
            if m.source != blow.weapon.name
        ]
        if has(table, blow.target, "shaken") and wounds_from(table, blow.target, 0, shaken=True):
            rows.append(("A second Shaken", "is a Wound", "plain"))
    if blow.knockout and not blow.weapon.stun:
        spare = wounds_stood(sheet(table, blow.target)) - table.world.of(blow.target, Health).wounds
        for wounds, harm in enumerate(("Shaken", "it takes a Wound")[: 1 + (spare > 0)]):
            fails = 1 - odds.success(knockout_roll(table, blow, wounds))
            rows.append((f"Knockout if {harm}", percent(fails), "plain"))
    if sight and sight.hidden:
        rows.append(("Hidden", what_hides(table, sight), "plain"))
    if mark.obstacle:
        through = odds.trait_at_least(plan.roll, mark.goals[0]) - odds.trait_at_least(plan.roll, mark.needs)
        rows.append(("Through the cover", f"{percent(through)}, at +{mark.cover_armor} armour", "plain"))
    return rows


def _stray_rows(table: Table, plan: Plan) -> list[Row]:
    shot, chance = plan.shot, stray_chance(plan.roll, plan.marks[0])
    if shot.weapon.is_melee or not chance:
        return []
    near = {mark.blow.target: bystanders(table, shot.attacker, mark.blow.target) for mark in plan.marks}
    # Where only some targets have bystanders, how the results are shared out decides whether one is hit.
    label = "Strays into a bystander" if all(near.values()) else "A shot strays"
    at_risk: list[Row] = [
        (f"  near {table.name(target)}", ", ".join(map(table.name, others)), "bad")
        for target, others in near.items()
        if others
    ]
    return [(label, percent(chance), "bad"), *at_risk] if at_risk else []


def _hit_chances(plan: Plan) -> tuple[Chance, ...]:
    """For several dice, shared out so that the highest goes to the hardest target."""
    needs = sorted(mark.needs for mark in plan.marks)
    goals = sorted(set(needs))
    every = sum(
        chance
        for counts, chance in odds.spread(plan.roll, goals).items()
        if all(sum(counts[n:]) >= len(needs) - needs.index(goal) for n, goal in enumerate(goals))
    )
    return (
        Chance("A hit or more", odds.trait_at_least(plan.roll, goals[0]), "good"),
        Chance("All hit", every, "gold"),
    )


def preview_attack(table: Table, plan: Plan, warnings: tuple[str, ...] = ()) -> Preview:
    shot, roll, blow = plan.shot, plan.roll, plan.marks[0].blow
    marks = {mark.blow.target: mark for mark in plan.marks}
    chances, rows = trait_chances(roll, "Hit"), _effect_rows(table, plan) + _stray_rows(table, plan)
    for name, found in attack_outcomes(table, plan).items():
        rows += outcome_rows(table, found, blow.target, f"{name}: ")
    if roll.dice > 1:
        chances = _hit_chances(plan)
    if CALLS[blow.called].disarms and blow.called != AT_WEAPON and len(marks) == 1:
        chances += (Chance("Disarmed", limb_disarm_chance(table, blow, plan.ways()), "gold"),)
    if len(marks) > 1:
        best = "the best die hits" if roll.dice > 1 else "hit"
        each = [(table.name(who), odds.trait_at_least(roll, mark.needs)) for who, mark in marks.items()]
        rows[:0] = [(name, f"{best} {percent(chance)}", "plain") for name, chance in each]
    band = "Melee" if shot.band is None else f"{BANDS[shot.band].title()} range"
    return Preview(
        f"{shot.weapon.name} at {', '.join(map(table.name, marks))}",
        f"{shot.distance}″ · {band}",
        roll.modifiers,
        describe(shot.weapon.skill, roll, "" if shot.sight else "Parry"),
        chances,
        blow_outcomes(table, blow, plan.ways()) if len(marks) == 1 else (),
        tuple(rows),
        warnings,
        sight=shot.sight,
        caught=tuple(marks) if len(marks) > 1 else (),
    )
