"""The Attack action, with Aim, Rapid Shot and Mighty Swing; and attacking with two weapons."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.core.dice import odds
from game.core.grid.geometry import Cell
from game.engine.actions import ActionOption, Offer, Ring, Tuning, tunable
from game.engine.decisions import Refusal
from game.engine.previews import Preview, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.attacks.shots import PLAIN, Manner, Shot, line_up
from game.rules.saga.attacks.striking import RollAttack, preview_shot
from game.rules.saga.character import stats
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.state import sheet
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import STANDARD, WHOLE_TURN, Cost, SagaAction, cost_refusal, pay
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.ranges import range_penalty
from game.rules.tactics.systems.reach import cells_in_reach

_NO_YES = ("No", "Yes")
_AIM = ActionOption(
    "aimed", "Aim", _NO_YES, "Two swift actions before the shot: the target's cover is ignored."
)
_RAPID = ActionOption(
    "rapid", "Rapid Shot", _NO_YES, "−2 to the attack, for one more damage die. Fires two shots."
)
_MIGHTY = ActionOption("mighty", "Mighty Swing", _NO_YES, "Two swift actions, for one more damage die.")
_PAIRED = Manner(paired=True)


def options_for(table: Table, who: str, weapon: SagaWeapon) -> tuple[ActionOption, ...]:
    character = sheet(table, who)
    if weapon.is_melee:
        return (_MIGHTY,) * stats.has(character, "mighty swing")
    return _AIM, *[_RAPID] * (stats.has(character, "rapid shot") and weapon.range != "thrown")


def rings_of(table: Table, weapon: SagaWeapon) -> tuple[Ring, ...]:
    return tuple(Ring(range_penalty(table, band).source, limit) for band, limit in enumerate(weapon.bands))


def _reach(table: Table, who: str, weapon: SagaWeapon) -> Iterable[Cell]:
    return cells_in_reach(table, base_of(table, who), weapon.reach - 1) if weapon.is_melee else ()


def attack_cost(table: Table, who: str, index: int, manner: Manner = PLAIN) -> Cost:
    return STANDARD.plus(arms.readying(table, who, index)).plus(
        Cost(swift=2 * (manner.aimed + manner.mighty))
    )


def weapon_refusal(table: Table, who: str, index: int, manner: Manner = PLAIN) -> Refusal | None:
    """Why the weapon cannot be used in that manner against any target, if so."""
    if refusal := arms.carry_refusal(table, who, index):
        return refusal
    weapon = arms.weapon_at(table, who, index)
    if weapon.burst:
        return Refusal("area_weapon", f"{weapon.name} is aimed at a corner of the grid, not at a figure.")
    allowed = {option.key for option in options_for(table, who, weapon)}
    if any(getattr(manner, key) and key not in allowed for key in manner.__struct_fields__):
        return Refusal("no_talent", f"{table.name(who)} cannot use the {weapon.name} in that way.")
    return cost_refusal(table, who, attack_cost(table, who, index, manner)) or arms.ammunition_refusal(
        table, who, index, 1 + manner.rapid
    )


class Attack(SagaAction, frozen=True):
    """An attack on one figure. The weapon is first drawn and its mode set, if actions allow."""

    target: str
    weapon: int
    manner: Manner = PLAIN

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arms.carried(table, who):
            if not (weapon := arms.weapon_at(table, who, index)).burst:
                yield tunable(partial(cls._offer, table, who, index), *options_for(table, who, weapon))

    @classmethod
    def _offer(cls, table: Table, who: str, index: int, tuning: Tuning) -> Offer:
        weapon = arms.weapon_at(table, who, index)
        manner = Manner(**{key: value == "Yes" for key, value in tuning.items()})
        return Offer(
            "attack",
            weapon.name + arms.ammunition_label(table, who, index),
            arms.summary(table, who, weapon),
            weapon_refusal(table, who, index, manner),
            chosen=index == arms.usual_weapon(table, who),
            at_foe=lambda target: cls(target, index, manner),
            rings=rings_of(table, weapon),
            reach=partial(_reach, table, who, weapon),
        )

    def shot(self, table: Table, who: str) -> Shot | Refusal:
        return line_up(table, who, self.target, arms.weapon_at(table, who, self.weapon), self.manner)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        shot = weapon_refusal(table, who, self.weapon, self.manner) or self.shot(table, who)
        return shot if isinstance(shot, Refusal) else None

    def preview(self, table: Table, who: str) -> Preview:
        shot = self.shot(table, who)
        assert isinstance(shot, Shot)
        slow = ("Takes the whole turn.",) * (self.manner.aimed or self.manner.mighty)
        return preview_shot(table, shot, arms.readying_notes(table, who, self.weapon) + slow)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        manner, weapon = self.manner, arms.weapon_at(table, who, self.weapon)
        pay(table, who, attack_cost(table, who, self.weapon, manner))
        arms.ready_and_fire(table, who, self.weapon, 1 + manner.rapid)
        how = "takes a Mighty Swing at" if manner.mighty else "attacks"
        how = "aims, and " * manner.aimed + ("fires a Rapid Shot at" if manner.rapid else how)
        return (RollAttack(who, self.target, weapon, manner, how),)


def _pair(table: Table, who: str) -> list[int]:
    """The weapons in hand, shorter reach first, so that the first target chosen is legal for both."""
    weapons = {index: arms.weapon_at(table, who, index) for index in arms.in_hand(table, who)}
    return sorted(weapons, key=lambda index: max(weapons[index].bands, default=weapons[index].reach))


class TwoWeapons(SagaAction, frozen=True):
    targets: tuple[str, ...]  # one for each weapon

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        names = [arms.weapon_at(table, who, index).name for index in _pair(table, who)]
        hint = "The whole turn: an attack with each hand, both at −10."
        hint += f" Click a target for the {', then for the '.join(names)}." * (len(names) > 1)
        yield Offer("manoeuvre", "Two weapons", hint, cls._unready(table, who), picks=2, at_figures=cls)

    @staticmethod
    def _unready(table: Table, who: str) -> Refusal | None:
        if len(hands := _pair(table, who)) < 2:
            return Refusal("one_weapon", "This needs a weapon in each hand. Draw one from the Gear menu.")
        if any(any(arms.readying(table, who, index)) for index in hands):
            return Refusal("on_autofire", "Switch to single shots first.")
        refusals = (weapon_refusal(table, who, index) for index in hands)
        return cost_refusal(table, who, WHOLE_TURN) or next(filter(None, refusals), None)

    def _shots(self, table: Table, who: str) -> list[Shot | Refusal]:
        pairs = zip(self.targets, _pair(table, who), strict=True)
        return [line_up(table, who, foe, arms.weapon_at(table, who, index), _PAIRED) for foe, index in pairs]

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if len(self.targets) != 2:
            return Refusal("two_targets", "Choose a target for each hand.")
        return self._unready(table, who) or next(
            (shot for shot in self._shots(table, who) if isinstance(shot, Refusal)), None
        )

    def preview(self, table: Table, who: str) -> Preview:
        first, second = (shot for shot in self._shots(table, who) if isinstance(shot, Shot))
        preview = preview_shot(table, first, ("Takes the whole turn.",))
        then = f"Then {second.line.weapon.name} at {table.name(second.line.target)}"
        hits = f"hit {percent(odds.d20_success(second.roll))}"
        return replace(preview, rows=(*preview.rows, (then, hits, "plain")))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        pay(table, who, WHOLE_TURN)
        steps = []
        for target, index in zip(self.targets, _pair(table, who), strict=True):
            arms.ready_and_fire(table, who, index)
            steps.append(RollAttack(who, target, arms.weapon_at(table, who, index), _PAIRED))
        return steps
