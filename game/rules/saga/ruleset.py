"""The Saga d20 rule set: its actions, systems and settings."""

from collections.abc import Callable

from game.core.grid.geometry import Cell
from game.engine.ruleset import DIAGONALS, FOG, OFF_ON, REAL_DICE, ROUND_LIMIT, RuleSet, Secrecy, Setting
from game.engine.table import Table
from game.model.setup import Options
from game.rules.saga import display
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.area_trials import AREA_TRIALS
from game.rules.saga.attacks.attack import Attack, TwoWeapons
from game.rules.saga.attacks.shots import Attackers, Targets
from game.rules.saga.board import BOARD
from game.rules.saga.harm.aftermath import Regroup
from game.rules.saga.harm.medicine import Tend
from game.rules.saga.harm.recovery import Recover, SecondWind, UseItem
from game.rules.saga.harm.unconscious import MinuteChecks
from game.rules.saga.movement.charging import Charge
from game.rules.saga.movement.moving import Move, Run, Withdraw
from game.rules.saga.muster import muster
from game.rules.saga.questions import INQUIRY
from game.rules.saga.referee import REFEREE
from game.rules.saga.state import sheet
from game.rules.saga.turn.budget import Budgeting, ForfeitAction
from game.rules.saga.turn.handling import Draw, Drop, PickUp, Reload, SwitchMode
from game.rules.saga.turn.initiative import Ordering, can_take_turn, slots
from game.rules.saga.turn.manoeuvres import FallProne, Flee, Stand
from game.rules.saga.turn.talents import InnerResolve, Rally, Unsettle
from game.rules.saga.wording import WORDING
from game.rules.tactics.active_effects import Durations
from game.rules.tactics.basics import EndTurn, GiveUp, WorkLatch
from game.rules.tactics.fog.memory import Fog, FogAtRoundStart
from game.rules.tactics.missions.system import Missions
from game.rules.tactics.missions.victory import RoundLimit
from game.rules.tactics.systems.cover import CoverSystem
from game.rules.tactics.systems.ranges import RangeSystem
from game.rules.tactics.systems.reach import ReachSystem
from game.rules.tactics.systems.templates import TemplateSystem

_SETTINGS = (
    REAL_DICE._replace(label="Real dice", hint="Whose rolls are made at the table, and typed in."),
    FOG,
    DIAGONALS,
    Setting(
        "threshold",
        "Damage threshold",
        "Damage must exceed it to move a figure down the track, or need only meet it.",
        (("Exceed", "exceeds"), ("Meet", "meets")),
    ),
    Setting("healing_tank", "Healing tank", "After the fight: surgery that needs no roll.", OFF_ON),
    ROUND_LIMIT,
)


def _censor(real: Table, known: Table, unseen: frozenset[str], shows: Callable[[Cell], bool]) -> None:
    """Does nothing: Saga keeps a figure's state only on that figure, which is already hidden."""


SAGA = RuleSet(
    id="saga",
    name="Saga d20",
    muster=muster,
    actions=(
        *(Move, Run, WorkLatch, Attack, AreaAttack, Stand),
        *(Charge, TwoWeapons, Withdraw, Recover, SecondWind, Unsettle, Rally, InnerResolve, Tend),
        *(FallProne, Flee, GiveUp, Reload, SwitchMode, UseItem, Draw, Drop, PickUp, EndTurn),
    ),
    systems=frozenset(
        {
            *BOARD,
            Attackers(),
            Targets(),
            Missions(),
            FogAtRoundStart(),
            MinuteChecks(),
            Ordering(),
            Budgeting(),
            Durations(),
            RoundLimit(),
            Fog(),
        }
    ),
    modifier_order=(Attackers, RangeSystem, ReachSystem, Targets, CoverSystem, TemplateSystem),
    prompts={"opportunity": "Attacks of opportunity", "avert_death": "Avert death"},
    can_take_turn=can_take_turn,
    status=display.status,
    profile=display.profile,
    track=slots,
    markers=display.markers,
    interrupts=lambda table, who, action: (),
    outlook=display.outlook,
    aftermath=Regroup(),
    area_trials=AREA_TRIALS,
    settings=_SETTINGS,
    secrecy=Secrecy(
        concealed=lambda table, who: False,
        original=lambda table, who: None,
        likeness=lambda table, who, trace: (sheet(table, who),),
        censor=_censor,
        waste_action=ForfeitAction,
    ),
    referee=REFEREE,
    inquiry=INQUIRY,
    words=WORDING,
    options=Options(diagonals="double"),
)
