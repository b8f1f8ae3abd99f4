"""Attacking a figure, in melee or at range, and the choices that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.actions import Action, ActionOption, Offer, Ring, Tuning, tunable
from game.engine.contracts.bouts import Opening
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has, impose_briefly, lift
from game.rules.savage.abilities.edges import amount
from game.rules.savage.abilities.stationary_edges import MOVE_ON, stance_option, stand_still, stillness_notes
from game.rules.savage.attacks.attack_modifiers import is_charging
from game.rules.savage.attacks.attack_previews import preview_attack, summary
from game.rules.savage.attacks.hitting import strike
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.style import CALLS, Style
from game.rules.savage.attacks.targeting import BANDS, Shot, limits, line_up
from game.rules.savage.attacks.two_fisted import count_attack, is_off_hand, is_second_attack
from game.rules.savage.character.body import sheet
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.traits import ACTION
from game.rules.savage.gear.ammunition import ROUNDS, ammunition_refusal, fire, rounds_left
from game.rules.savage.gear.min_strength import weapon_note
from game.rules.savage.gear.weapons import (
    FISTS,
    arsenal,
    current_weapon,
    reach_of,
    readies_for,
    uses_left,
    weapon_of,
    weapon_refusal,
    wield,
)
from game.rules.savage.turn.actions import Did, action_refusal, limited_refusal
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.reach import adjacent_foes, cells_in_reach

_CALLED = {call.label: key for key, call in reversed(CALLS.items()) if key != "limb"}
WILD = ActionOption(
    "wild",
    "Wild Attack",
    ("No", "Yes"),
    "+2 to hit and to damage, but you are Vulnerable until the end of your next turn.",
)


def attack_refusal(table: Table, who: str, index: int, rounds: int = 1) -> Refusal | None:
    """Whatever it is aimed at."""
    refusal = action_refusal(table, who, free=is_second_attack(table, who, index)) or weapon_refusal(
        table, who, index
    )
    return refusal or ammunition_refusal(table, who, index, rounds)


def weapon_offer(table: Table, who: str, index: int, rounds: int = 1) -> Offer:
    """A weapon's entry in the Attack menu, still to be given its way of aiming."""
    weapon, left, loaded = (
        weapon_of(table, who, index),
        uses_left(table, who, index),
        rounds_left(table, who, index),
    )
    bands = limits(weapon, has(table, who, "aiming")) if weapon.range else ()
    character = sheet(table, who)
    too_heavy = weapon_note(character, character.weapons[index]) if index >= 0 else ""
    label = weapon.name + " (off hand)" * is_off_hand(table, who, index)
    return Offer(
        "attack",
        label + (f" ×{left}" if left is not None else f" {loaded}/{weapon.shots}" if weapon.shots else ""),
        " · ".join(filter(None, (summary(weapon), too_heavy))),
        attack_refusal(table, who, index, rounds),
        chosen=index == current_weapon(table, who),
        rings=tuple(Ring(band.title(), inches) for band, inches in zip(BANDS, bands, strict=False)),
        reach=partial(cells_in_reach, table, base_of(table, who), reach_of(table, who, weapon))
        if weapon.is_melee
        else None,
    )


def exposes(table: Table, who: str, weapon: Weapon, targets: Sequence[str] = ()) -> bool:
    """Shooting past a foe in melee makes the shooter Vulnerable."""
    foes = [] if weapon.is_melee else adjacent_foes(table, who)
    return bool(foes) and not (targets and set(targets) <= set(foes))


def side_effects(
    table: Table, who: str, index: int, targets: Sequence[str] = (), wild: bool = False
) -> tuple[str, ...]:
    notes = {
        f"A ranged attack from melee makes {table.name(who)} Vulnerable.": exposes(
            table, who, weapon_of(table, who, index), targets
        ),
        f"A Wild Attack makes {table.name(who)} Vulnerable.": wild,
        "Readies this weapon first, for free.": bool(readies_for(table, who, index)),
    }
    return tuple(note for note, applies in notes.items() if applies)


def begin_attack(
    table: Table, who: str, index: int, targets: Sequence[str] = (), rounds: int = 1, wild: bool = False
) -> None:
    weapon = weapon_of(table, who, index)
    count_attack(table, who, index)
    if weapon.is_melee and is_charging(table, who):
        table.emit(Did(who, "charged"))
    wield(table, who, index)
    fire(table, who, index, rounds)
    lift(table, who, "aiming", quietly=True)
    if wild or exposes(table, who, weapon, targets):
        impose_briefly(table, who, "vulnerable")


def _most_dice(table: Table, who: str, weapon: Weapon) -> int:
    if not weapon.is_melee:
        return min(weapon.rof, len(ROUNDS))
    frenzy = 0 if limited_refusal(table, who, "frenzy") else amount(sheet(table, who), "melee_dice")
    return min(1 + frenzy, len(ROUNDS))


def _options(table: Table, who: str, index: int) -> list[ActionOption]:
    weapon = weapon_of(table, who, index)
    dice = [str(count) for count in range(1, _most_dice(table, who, weapon) + 1)]
    blows = ("Nonlethal", "Lethal") if index == FISTS else ("Lethal", "Nonlethal")
    melee, several = 1 + weapon.is_melee, 1 + bool(dice[1:])
    return [
        ActionOption(
            "dice", "Frenzy dice", tuple(reversed(dice)), "A limited action: one attack rolls several dice."
        )
        if weapon.is_melee
        else ActionOption(
            "dice",
            "Dice",
            tuple(dice),
            "Above one die, Recoil is −2. They take 1, 5, 10, 20, 40 or 50 rounds.",
        ),
        ActionOption(
            "split",
            "Targets",
            ("One", "One a die")[:several],
            "Name a target for each die; results are shared out after the roll.",
        ),
        WILD._replace(values=WILD.values[:melee]),
        ActionOption(
            "called",
            "Called Shot",
            tuple(reversed(_CALLED)),
            "A limb is −2 and a hand −4. Head or vitals: −4, and +4 damage. Only armour on that place helps.",
        ),
        ActionOption(
            "lethal",
            "Blow",
            blows[:melee],
            "Nonlethal blows knock out rather than kill; with an edge they are at −1.",
        ),
        ActionOption("barrels", "Barrels", ("One", "Both")[: weapon.barrels], "Both barrels are +4 damage."),
        stance_option(table, who, weapon),
    ]


class Attack(Action, frozen=True):
    weapon: int
    target: str
    style: Style = Style()
    others: tuple[str, ...] = ()  # the targets of further dice; any left over go to the first

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arsenal(table, who):
            if not weapon_of(table, who, index).template:
                yield tunable(partial(cls._offer, table, who, index), *_options(table, who, index))

    @classmethod
    def _offer(cls, table: Table, who: str, index: int, tuning: Tuning) -> Offer:
        nonlethal = tuning["lethal"] == "Nonlethal"
        style = Style(
            wild=tuning["wild"] == "Yes",
            called=_CALLED[tuning["called"]],
            nonlethal=None if nonlethal == (index == FISTS) else nonlethal,
            dice=int(tuning["dice"]),
            both_barrels=tuning["barrels"] == "Both",
            moves_on=tuning["stance"] == MOVE_ON,
        )
        unaimed = cls(index, "", style)
        offer = weapon_offer(table, who, index, unaimed._rounds)
        if bout := unaimed._opening(table, who):
            offer = replace(offer, refusal=offer.refusal or bout.refusal)
        if tuning["split"] == "One" or style.dice == 1:
            return replace(offer, at_foe=lambda target: cls(index, target, style))
        return replace(offer, picks=style.dice, at_figures=lambda foes: cls(index, foes[0], style, foes[1:]))

    @property
    def _targets(self) -> tuple[str, ...]:
        return (self.target, *self.others, *[self.target] * (self.style.dice - 1 - len(self.others)))

    @property
    def _rounds(self) -> int:
        return ROUNDS[min(max(self.style.dice, 1), len(ROUNDS)) - 1] + self.style.both_barrels

    def _style_refusal(self, table: Table, who: str) -> Refusal | None:
        weapon, style = weapon_of(table, who, self.weapon), self.style
        if style.dice > 1 and weapon.is_melee and (refusal := limited_refusal(table, who, "frenzy")):
            return refusal
        if not 1 + len(self.others) <= style.dice <= _most_dice(table, who, weapon):
            return Refusal("too_many_dice", f"{weapon.name} cannot roll that many dice now.")
        if (style.wild or style.nonlethal) and not weapon.is_melee:
            return Refusal("melee_only", "Only a melee attack can be Wild or nonlethal.")
        if style.both_barrels and weapon.barrels < 2:
            return Refusal("one_barrel", f"{weapon.name} has one barrel.")
        return None if style.called in CALLS else Refusal("no_such_place", "A shot cannot be called there.")

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := attack_refusal(table, who, self.weapon, self._rounds) or self._style_refusal(
            table, who
        ):
            return refusal
        shots = (
            line_up(table, who, target, self.weapon, self.style) for target in dict.fromkeys(self._targets)
        )
        if refusal := next((shot for shot in shots if isinstance(shot, Refusal)), None):
            return refusal
        return bout.refusal if (bout := self._opening(table, who)) else None

    def _opening(self, table: Table, who: str) -> Opening | None:
        bouts = rules_of(table).bouts
        return bouts.opening(table, who, self) if bouts else None

    def plan(self, table: Table, who: str) -> Plan:
        shots = [line_up(table, who, target, self.weapon, self.style) for target in self._targets]
        return plan_attack(table, [shot for shot in shots if isinstance(shot, Shot)], ACTION)

    def preview(self, table: Table, who: str) -> Preview:
        if bout := self._opening(table, who):
            return bout.preview()
        plan = self.plan(table, who)
        warnings = side_effects(table, who, self.weapon, self._targets, self.style.wild)
        return preview_attack(table, plan, warnings + stillness_notes(table, who, plan.roll))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        if bout := self._opening(table, who):
            return bout.steps()
        plan = self.plan(table, who)
        begin_attack(table, who, self.weapon, self._targets, self._rounds, self.style.wild)
        if self.style.dice > 1 and plan.shot.weapon.is_melee:
            table.emit(Did(who, "frenzy"))
        stand_still(table, who, plan.roll)
        return strike(table, plan)
