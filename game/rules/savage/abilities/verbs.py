"""What each simple verb does, what may come of it, and how it reads. `running.py` lists them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.dice.notation import Damage, signed
from game.core.grid.geometry import Base, Point
from game.core.terrain import Piece
from game.engine.events import Tone
from game.engine.previews import Chance
from game.engine.steps import Moment, Step
from game.engine.table import Table
from game.model.record import Value
from game.rules.savage.abilities.conditions import has, impose, impose_briefly, impose_for, label, lift, stun
from game.rules.savage.abilities.edges import as_effect
from game.rules.savage.abilities.granted import grant_edge
from game.rules.savage.abilities.vocabulary import (
    Allow,
    Amount,
    Apply,
    Do,
    Grant,
    Harm,
    Heal,
    Lasts,
    Modify,
    Remove,
    Strike,
    Stun,
    Tire,
    amount_for,
)
from game.rules.savage.abilities.words import PASSIVES
from game.rules.savage.attacks.hitting import strike
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.targeting import Shot, line_up
from game.rules.savage.character.sheet import Edge, Weapon
from game.rules.savage.gear.weapons import current_weapon, melee_weapon, weapon_of, wield
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.fatigue import tire
from game.rules.savage.harm.healing import fresh_wounds, heal
from game.rules.savage.harm.wounds import blow_outcomes, count_wounds, land
from game.rules.savage.manoeuvres.grappling import entangle
from game.rules.tactics.active_effects import next_turn
from game.rules.tactics.systems.position import in_fight, is_decoy

D = TypeVar("D", bound=Do)


class Use(Value, frozen=True):
    """One use of an ability on one figure."""

    name: str
    owner: str
    target: str
    facts: tuple[str, ...] = ()  # about the moment that triggered it
    # Only a power has these:
    point: Point | None = None
    spell: int | None = None  # its key, if it keeps running
    trait: str = ""  # that the caster chose
    trapping: str = ""

    def amount(self, amount: Amount) -> int:
        return amount_for(amount, "raise" in self.facts)


class Outcome(NamedTuple):
    """One thing that may happen to a figure. An ability's outcomes need not exclude each other."""

    who: str
    label: str
    chance: float = 1.0
    tone: Tone = "gold"
    change: Callable[[Table], object] | None = None  # makes it happen on a fork; None for damage
    adds: Piece | Base | None = None  # terrain, or the place of a new figure


class Verb(Generic[D]):
    """The rules of one kind of effect. `who` is the figure that the effect happens to."""

    def steps(self, table: Table, use: Use, who: str, effect: D) -> Sequence[Step]:
        """Emits the effect's events, and returns the steps that finish it."""
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: D) -> Iterable[Outcome]:
        """What may come of the effect, for the odds card and the computer. Changes nothing."""
        return ()

    def describe(self, effect: D) -> str:
        """A phrase for tips and cards."""
        raise NotImplementedError

    def certainly(self, use: Use, who: str, effect: D, text: str, tone: Tone = "gold") -> Outcome:
        """The outcome of an effect that rolls no dice."""
        return Outcome(who, text, 1.0, tone, partial(self.steps, use=use, who=who, effect=effect))


def describe_amount(amount: Amount, write: Callable[[int], str]) -> str:
    if isinstance(amount, int):
        return write(amount)
    return f"{write(amount.base)} ({write(amount.raised)} with a raise)"


def describe_tags(tags: Iterable[str], joiner: str = " and ") -> str:
    return joiner.join(tag.removeprefix("has:").replace("_", " ").replace(":", " ") for tag in tags)


class PassiveVerb(Verb[Modify | Allow]):
    """The rules read a passive effect where it applies, so it has no steps."""

    def describe(self, effect: Modify | Allow) -> str:
        stat, by = (effect.stat, effect.by) if isinstance(effect, Modify) else (effect.what, 1)
        text = PASSIVES[stat].text.format(n=describe_amount(by, str), signed=describe_amount(by, signed))
        return f"{text} ({describe_tags(effect.when, ', ')})" if effect.when else text


def _harms(who: str, chances: Iterable[Chance]) -> Iterable[Outcome]:
    return (Outcome(who, each.label, each.chance, each.tone) for each in chances if each.label != "Unharmed")


def melee_plan(table: Table, who: str, target: str) -> Plan | None:
    """The attack that a figure could make on the target with its melee weapon, if any."""
    if not in_fight(table, who) or is_decoy(table, who) or has(table, who, "stunned", "bound", "unaware"):
        return None
    shot = line_up(table, who, target, melee_weapon(table, who))
    return plan_attack(table, [shot]) if isinstance(shot, Shot) else None


class AttackVerb(Verb[Strike]):
    def steps(self, table: Table, use: Use, who: str, effect: Strike) -> Sequence[Step]:
        if not (plan := melee_plan(table, use.owner, who)):
            return ()
        wield(table, use.owner, melee_weapon(table, use.owner))
        return strike(table, plan, f"uses {use.name} on", provoked=True)

    def outcomes(self, table: Table, use: Use, who: str, effect: Strike) -> Iterable[Outcome]:
        plan = melee_plan(table, use.owner, who)
        return _harms(who, blow_outcomes(table, plan.marks[0].blow, plan.ways())) if plan else ()

    def describe(self, effect: Strike) -> str:
        return "a free melee attack"


class DamageVerb(Verb[Harm | Stun]):
    def _blow(self, use: Use, who: str, effect: Harm | Stun) -> Blow:
        if isinstance(effect, Stun):
            weapon = Weapon(use.name, "", Damage(), stun=True, damage_type=use.trapping)
            return Blow(use.owner, who, weapon, "raise" in use.facts)
        weapon = Weapon(use.name, "", effect.dice, ap=effect.ap, damage_type=effect.type or use.trapping)
        return Blow(use.owner, who, weapon)

    def steps(self, table: Table, use: Use, who: str, effect: Harm | Stun) -> Sequence[Step]:
        return land(table, self._blow(use, who, effect))

    def outcomes(self, table: Table, use: Use, who: str, effect: Harm | Stun) -> Iterable[Outcome]:
        blow = self._blow(use, who, effect)
        return _harms(who, blow_outcomes(table, blow, [(1.0, (blow,))]))

    def describe(self, effect: Harm | Stun) -> str:
        if isinstance(effect, Stun):
            return "Vigor or Stunned"
        return f"{effect.dice} {effect.type or 'damage'}" + f", AP {effect.ap}" * bool(effect.ap)


class HealVerb(Verb[Heal]):
    def steps(self, table: Table, use: Use, who: str, effect: Heal) -> Sequence[Step]:
        heal(table, who, max(0, use.amount(effect.wounds)))
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Heal) -> Iterable[Outcome]:
        if (wounds := min(use.amount(effect.wounds), fresh_wounds(table, who))) > 0:
            yield self.certainly(use, who, effect, f"Heals {count_wounds(wounds)}", "good")

    def describe(self, effect: Heal) -> str:
        return f"heals {describe_amount(effect.wounds, count_wounds)}"


class FatigueVerb(Verb[Tire]):
    def steps(self, table: Table, use: Use, who: str, effect: Tire) -> Sequence[Step]:
        return tire(table, who)

    def outcomes(self, table: Table, use: Use, who: str, effect: Tire) -> Iterable[Outcome]:
        yield self.certainly(use, who, effect, "Fatigue", "bad")

    def describe(self, effect: Tire) -> str:
        return "a level of Fatigue"


def _turn_ends(table: Table, who: str, lasts: Lasts | None) -> int | None:
    """A number of rounds is counted in the figure's own turns."""
    if isinstance(lasts, int):
        return next_turn(table, who) + lasts - 1
    return next_turn(table, who) if lasts == "next_turn" else None


def _describe_lasts(lasts: Lasts | None) -> str:
    if isinstance(lasts, int):
        return f" for {lasts} round{'s' * (lasts > 1)}"
    words = {
        "next_roll": " for one roll",
        "next_turn": " until its next turn ends",
        "fight": " for the fight",
    }
    return words[lasts] if lasts else ""


class GrantVerb(Verb[Grant]):
    def _edge(self, table: Table, use: Use, who: str, effect: Grant) -> Edge:
        subject, tags = (use.trait.title(), [use.trait]) if effect.only_for else ("", [])
        if effect.only_for == "held_weapon":
            weapon = weapon_of(table, who, current_weapon(table, who))
            subject, tags = weapon.name, [weapon.tag]
        passives = [
            replace(each, by=use.amount(each.by)) if isinstance(each, Modify) else each
            for each in effect.effects
        ]
        effects = tuple(as_effect(replace(each, when=(*each.when, *tags))) for each in passives)
        usual = self.describe(replace(effect, effects=tuple(passives))) + f" ({subject})" * bool(subject)
        return Edge(use.name, effect.text.replace("{}", subject) or f"{usual}.", effects)

    def steps(self, table: Table, use: Use, who: str, effect: Grant) -> Sequence[Step]:
        edge, spell = self._edge(table, use, who, effect), None if effect.lasts else use.spell
        grant_edge(table, who, edge, _turn_ends(table, who, effect.lasts), spell, effect.lasts == "next_roll")
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Grant) -> Iterable[Outcome]:
        yield self.certainly(use, who, effect, self._edge(table, use, who, effect).summary.removesuffix("."))

    def describe(self, effect: Grant) -> str:
        return " and ".join(map(PassiveVerb().describe, effect.effects)) + _describe_lasts(effect.lasts)


class ApplyVerb(Verb[Apply]):
    def steps(self, table: Table, use: Use, who: str, effect: Apply) -> Sequence[Step]:
        if effect.lasts:
            impose_for(table, who, effect.status, _turn_ends(table, who, effect.lasts))
        elif effect.status == "stunned":
            stun(table, who)
        elif effect.status in ("entangled", "bound"):
            entangle(table, who, effect.status == "bound")
        elif effect.status in ("distracted", "vulnerable"):
            impose_briefly(table, who, effect.status)
        else:
            impose(table, who, effect.status)
        return (Moment("harmed", who),) if effect.status in ("shaken", "stunned") else ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Apply) -> Iterable[Outcome]:
        yield self.certainly(use, who, effect, label(effect.status))

    def describe(self, effect: Apply) -> str:
        return label(effect.status) + _describe_lasts(effect.lasts)


class RemoveVerb(Verb[Remove]):
    def steps(self, table: Table, use: Use, who: str, effect: Remove) -> Sequence[Step]:
        lift(table, who, effect.status)
        return ()

    def outcomes(self, table: Table, use: Use, who: str, effect: Remove) -> Iterable[Outcome]:
        if has(table, who, effect.status):
            yield self.certainly(use, who, effect, f"No longer {label(effect.status)}", "good")

    def describe(self, effect: Remove) -> str:
        return f"ends {label(effect.status)}"
