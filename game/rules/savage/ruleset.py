"""Savage Worlds as one value."""

from game.engine.ruleset import RuleSet
from game.rules.savage.abilities.ability_action import UseAbility
from game.rules.savage.abilities.triggers import Triggers
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.areas.area_trials import AREA_TRIALS
from game.rules.savage.areas.suppression import Suppress
from game.rules.savage.attacks.aim import Aim
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.attack_modifiers import Handling, Targets, Techniques
from game.rules.savage.attacks.sweep import Sweep
from game.rules.savage.board import BOARD
from game.rules.savage.camp.aftermath import MakeCamp
from game.rules.savage.character.traits import TraitRolls
from game.rules.savage.display import status
from game.rules.savage.display.outlook import outlook
from game.rules.savage.display.questions import INQUIRY
from game.rules.savage.display.wording import WORDING
from game.rules.savage.gear.ammunition import Reload
from game.rules.savage.gear.handling import Drop, PickUp, Ready
from game.rules.savage.harm.damage import DamageRolls
from game.rules.savage.harm.incapacitation import Stabilise
from game.rules.savage.harm.recovery import BreakFree, ShakeItOff
from game.rules.savage.harm.system import Harm
from game.rules.savage.manoeuvres.grappling import Crush, Grapple, Grapples, LetGo
from game.rules.savage.manoeuvres.objects import CutFree, Smash
from game.rules.savage.manoeuvres.pushing import Push
from game.rules.savage.manoeuvres.simple import (
    Defend,
    DefendExpiry,
    DropProne,
    Flee,
    StandUp,
    Surrender,
    UseDoor,
)
from game.rules.savage.manoeuvres.skill_tests import Inspiration, Test
from game.rules.savage.manoeuvres.stealth import Hide, Hiding, Sneak
from game.rules.savage.manoeuvres.support import Support
from game.rules.savage.movement.jumping import Jump
from game.rules.savage.movement.mounts import Dismount, Mount
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from game.rules.savage.muster import muster
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.power_at_object import CastAtObject
from game.rules.savage.powers.power_points import Recharge
from game.rules.savage.powers.spells import Disbelief, Dismiss
from game.rules.savage.referee import REFEREE
from game.rules.savage.secrecy import SECRECY
from game.rules.savage.table_options import SETTINGS, USUAL_OPTIONS
from game.rules.savage.turn.actions import Declare, TurnReset, Wait, can_take_turn
from game.rules.savage.turn.awareness import NoticeRolls
from game.rules.savage.turn.holding import AllyInterrupts, Hold, interrupts
from game.rules.savage.turn.initiative import slots
from game.rules.savage.turn.system import ActionCards
from game.rules.tactics.active_effects import Durations
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.fog.memory import Fog, FogAtRoundStart
from game.rules.tactics.missions.system import Missions
from game.rules.tactics.missions.victory import RoundLimit
from game.rules.tactics.systems.cover import CoverSystem
from game.rules.tactics.systems.ranges import RangeSystem
from game.rules.tactics.systems.reach import ReachSystem

SAVAGE = RuleSet(
    id="savage",
    name="Savage Worlds",
    muster=muster,
    actions=(
        *(
            Declare,
            Move,
            Run,
            UseDoor,
            Attack,
            AreaAttack,
            Suppress,
            Cast,
            CastAtObject,
            Dismiss,
            Recharge,
            ShakeItOff,
            StandUp,
        ),
        *(
            BreakFree,
            CutFree,
            Stabilise,
            Crush,
            LetGo,
            Sweep,
            UseAbility,
            Aim,
            Defend,
            Hold,
            AllyInterrupts,
            Test,
            Support,
            Push,
            Grapple,
        ),
        *(Hide, Sneak, Jump, Mount, Dismount, DropProne, Smash, Wait, Flee, Surrender),
        *(Reload, Ready, Drop, PickUp, EndTurn),
    ),
    systems=frozenset(
        {
            *BOARD,
            *(Missions(), RoundLimit(), FogAtRoundStart(), Fog(), Durations()),
            *(ActionCards(), Harm(), Triggers(), Grapples(), NoticeRolls(), Hiding(), Disbelief()),
            *(DefendExpiry(), TurnReset(), Inspiration()),
            *(Handling(), Targets(), Techniques(), TraitRolls(), DamageRolls()),
        }
    ),
    modifier_order=(RangeSystem, Handling, CoverSystem, Targets, ReachSystem, Techniques, TraitRolls),
    prompts={
        "free_attack": "Free attacks",
        "ability": "Optional abilities",
        "soak": "Soak",
        "reroll": "Reroll a Trait",
        "reroll_damage": "Reroll damage",
        "unshake": "End Shaken out of turn",
        "redraw": "New Action Card",
        "hold": "Come off Hold",
        "interrupt": "Interrupt",
        "assign": "Share out results",
        "maintain": "Maintain a power",
    },
    can_take_turn=can_take_turn,
    status=status.status,
    profile=status.profile,
    track=slots,
    markers=status.markers,
    interrupts=interrupts,
    outlook=outlook,
    aftermath=MakeCamp(),
    area_trials=AREA_TRIALS,
    settings=SETTINGS,
    secrecy=SECRECY,
    referee=REFEREE,
    inquiry=INQUIRY,
    words=WORDING,
    options=USUAL_OPTIONS,
)
