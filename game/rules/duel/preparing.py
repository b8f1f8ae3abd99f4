"""Between the Strike and the fighting: an agreed Break, mitigation, and engaging."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.dice.modifiers import Modifier, total
from game.engine.contracts import bouts
from game.engine.decisions import Option
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.duel import standing
from game.rules.duel.ending import end_bout
from game.rules.duel.forecast import hit_chances, outlook
from game.rules.duel.rolls import SURROUNDINGS, art_roll, chief_foe
from game.rules.duel.state import NOBODY, Bout, BoutTold, Fighter, FoeEngaged, Mitigated, pay, sides_of
from game.rules.duel.steps import BoutChoice, BoutStep, enter

_PAY = "pay:"


class BreakIfEmpty(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        if not any(fighter.pool for fighter in bout.fighters):
            end_bout(table, "Initiative Break: nobody has a pool.")
        return ()


class LevelPools(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        most = max(fighter.pool for fighter in bout.fighters)
        first, *rest = {each.side: each.who for each in bout.in_order if each.pool == most}.values()
        if not rest:
            return ()
        enter(table, "tie")
        return (OfferBreak(first, tuple(rest)),)


class OfferBreak(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.BREAK

    others: tuple[str, ...]  # who must still agree

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        return Option("break", "Offer a Break" if self.others else "Agree to it"), Option("fight", "Fight on")

    def question(self, table: Table, bout: Bout) -> str:
        ask = "Offer an Initiative Break?" if self.others else "An Initiative Break is offered. Agree?"
        return f"{table.name(self.who)}: the pools are level at {bout.fighter(self.who).pool}. {ask}"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        if key == "fight":
            return outlook(table, bout, table.side(self.who).id, "Fight on")
        return Preview("Initiative Break", "If all agree, the bout ends here.", chances=hit_chances((0, 0)))

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        if key == "break" and not self.others:
            end_bout(table, "Initiative Break, by agreement.")
            return ()
        did = "offers a Break" if key == "break" else "fights on"
        table.emit(BoutTold(self.who, f"{table.name(self.who)} {did}.", tone="quiet"))
        return (OfferBreak(self.others[0], self.others[1:]),) if key == "break" else ()


def _mitigating(bout: Bout, fighter: Fighter, tag: str) -> Bout:
    return bout.with_fighter(fighter.who, mitigated=(*fighter.mitigated, tag))


def _penalty(table: Table, bout: Bout, fighter: Fighter, tag: str) -> Modifier | None:
    """The penalty that a point would remove, if the fighter has a point and its roll would improve."""
    foe = chief_foe(bout, fighter).who
    modifiers = art_roll(table, bout, fighter, foe).modifiers
    found = next((each for each in modifiers if tag in each.tags and each.value < 0), None)
    if not (found and fighter.pool):
        return None
    eased = art_roll(table, bout, _mitigating(bout, fighter, tag).fighter(fighter.who), foe)
    return found if total(eased.modifiers) > total(modifiers) else None


class Mitigations(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        pairs = [(fighter, tag) for fighter in bout.in_order for tag in SURROUNDINGS]
        offers = [Mitigate(each.who, tag) for each, tag in pairs if _penalty(table, bout, each, tag)]
        if offers:
            enter(table, "mitigate")
        return offers


class Mitigate(BoutChoice, frozen=True):
    kind: ClassVar[str] = bouts.MITIGATE

    tag: str

    def _modifier(self, table: Table, bout: Bout) -> Modifier | None:
        return _penalty(table, bout, bout.fighter(self.who), self.tag)

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        return (
            (Option("yes", "Mitigate (1 CP)"), Option("no", "Bear it")) if self._modifier(table, bout) else ()
        )

    def question(self, table: Table, bout: Bout) -> str:
        return (
            f"{table.name(self.who)} fights with {self._modifier(table, bout)}. Spend 1 CP to be rid of it?"
        )

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        fighter = bout.fighter(self.who)
        if key == "no":
            return outlook(table, bout, fighter.side, "Bear it")
        return outlook(
            table, _mitigating(bout, fighter, self.tag).paid(self.who, 1), fighter.side, "Mitigate"
        )

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        if key == "yes":
            text = f"{table.name(self.who)} mitigates {self._modifier(table, bout)}"
            table.emit(Mitigated(self.who, (*bout.fighter(self.who).mitigated, self.tag)))
            table.emit(BoutTold(self.who, f"{text}: {pay(table, self.who, 1)} CP left."))
        return ()


class Engagements(BoutStep, frozen=True):
    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        if not (enemies := standing.to_engage(table, bout)):
            return ()
        enter(table, "engage")
        able = standing.payers(bout, enemies[0])
        # Of several hostile sides, each has its chance to pay.
        speakers = [next(each.who for each in able if each.side == side) for side in sides_of(able)]
        return *(Engage(who, enemies[0].who) for who in speakers), LeaveUnengaged(enemies[0].who), self


class LeaveUnengaged(BoutStep, frozen=True):
    who: str

    def fight(self, table: Table, bout: Bout) -> Sequence[Step]:
        if any(each.who == self.who and each.engaged_by is None for each in bout.fighters):
            table.emit(FoeEngaged(self.who, NOBODY))
            table.emit(BoutTold(self.who, f"{table.name(self.who)} is left unengaged.", tone="bad"))
        return ()


class Engage(BoutChoice, frozen=True):
    """Asks a side, through one fighter, whether to engage an enemy. Any of its fighters may pay."""

    kind: ClassVar[str] = bouts.ENGAGE

    enemy: str

    def options(self, table: Table, bout: Bout) -> Sequence[Option]:
        side = table.side(self.who).id
        waiting = [each.who for each in standing.to_engage(table, bout) if each.side != side]
        if self.enemy not in waiting:
            return ()
        able = [each for each in standing.payers(bout, bout.fighter(self.enemy)) if each.side == side]
        # Refusing would cancel a lone foe's whole pool, so whoever was behind would never fight.
        must = len(bout.foes(side)) == 1 and any(each.pool > 1 for each in able)
        refusing = [Option("no", "Allow a free strike")] * (not must)
        if len(able) != 1:
            return *(Option(_PAY + each.who, f"{table.name(each.who)} pays") for each in able), *refusing
        engage = Option(_PAY + able[0].who, "Engage (1 CP)")
        left, theirs = able[0].pool - len(waiting), sum(foe.pool for foe in bout.foes(side))
        easily = left >= (max(1, theirs - 1) if theirs else 0)
        return (engage,) if easily else (engage, *refusing)

    def question(self, table: Table, bout: Bout) -> str:
        if "no" not in dict(self.options(table, bout)):
            return f"Who pays 1 CP to engage {table.name(self.enemy)}?"
        return f"Engage {table.name(self.enemy)} for 1 CP, or allow a free strike?"

    def weigh(self, table: Table, bout: Bout, key: str) -> Preview:
        side, payer = table.side(self.who).id, key.removeprefix(_PAY)
        if key != "no":
            after = bout.paid(payer, 1).with_fighter(self.enemy, engaged_by=payer)
            return outlook(table, after, side, f"{table.name(payer)} engages {table.name(self.enemy)}")
        after, enemy = bout.with_fighter(self.enemy, engaged_by=NOBODY), bout.fighter(self.enemy)
        damage = f"{enemy.blow.weapon.damage.bonus} + the margin"
        return outlook(table, after, side, "Allow a free strike", ("Its damage", damage, "bad"))

    def choose(self, table: Table, bout: Bout, key: str) -> Sequence[Step]:
        if key != "no":
            payer = key.removeprefix(_PAY)
            table.emit(FoeEngaged(self.enemy, payer))
            text = f"{table.name(payer)} engages {table.name(self.enemy)}: {pay(table, payer, 1)} CP left."
            table.emit(BoutTold(payer, text))
        return ()
