"""Savage Worlds as one value."""

from game.engine.ruleset import RuleSet
from game.rules.savage import display
from game.rules.savage.aftermath import MakeCamp
from game.rules.savage.aim import Aim
from game.rules.savage.ammunition import Reload
from game.rules.savage.area_attacks import AreaAttack
from game.rules.savage.attacks import Attack
from game.rules.savage.awareness import Lookout
from game.rules.savage.boons import BoonExpiry
from game.rules.savage.casting import Cast
from game.rules.savage.conditions import Expiry
from game.rules.savage.fatigue import Overload
from game.rules.savage.free_attacks import Counterattacks
from game.rules.savage.grappling import Crush, Grapple, Grips, LetGo
from game.rules.savage.handling import Drop, PickUp, Ready
from game.rules.savage.holding import AllyInterrupts, Hold, HoldLapse, HoldLoss, HoldWindows, interrupts
from game.rules.savage.incapacitation import BleedingOut, Stabilise
from game.rules.savage.initiative import Dealing, slots
from game.rules.savage.jumping import Jump
from game.rules.savage.lobs import LOBBING
from game.rules.savage.manoeuvres import Defend, DefendExpiry, DropProne, Flee, StandUp, Surrender, UseDoor
from game.rules.savage.mounts import Dismount, Mount, Saddle, Spills
from game.rules.savage.moving import Move
from game.rules.savage.muster import muster
from game.rules.savage.objects import CutFree, Smash
from game.rules.savage.outlook import outlook
from game.rules.savage.pace import Run
from game.rules.savage.power_at_object import CastAtObject
from game.rules.savage.power_points import Recharge
from game.rules.savage.pushing import Push
from game.rules.savage.questions import INQUIRY
from game.rules.savage.recovery import BreakFree, Recovery, ShakeItOff
from game.rules.savage.referee import REFEREE
from game.rules.savage.secrecy import SECRECY
from game.rules.savage.spells import Disbelief, Dismiss, Unravelling, Upkeep
from game.rules.savage.stealth import Exposure, Hide, Sneak
from game.rules.savage.support import Support
from game.rules.savage.suppression import Suppress
from game.rules.savage.sweep import Sweep
from game.rules.savage.table_options import SETTINGS, USUAL_OPTIONS
from game.rules.savage.testing import Inspiration, Test
from game.rules.savage.turn import Declare, EndTurn, TurnKeeping, Wait, can_take_turn
from game.rules.savage.wording import WORDING
from game.rules.tactics.memory import FirstLook, Remembering
from game.rules.tactics.objectives import Objectives, RoundScoring
from game.rules.tactics.reserves import LastReserves, Reserves
from game.rules.tactics.rulings import RulingExpiry
from game.rules.tactics.victory import LastSideStanding, RoundLimit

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
    systems=(
        *(Reserves, LastReserves, Objectives, RoundScoring, LastSideStanding),
        *(FirstLook, Lookout, Dealing, HoldWindows),
        *(DefendExpiry, BleedingOut, Recovery, Overload, Disbelief),
        *(HoldLoss, Saddle, Spills, Grips, Unravelling, Counterattacks, Exposure),
        *(
            Expiry,
            BoonExpiry,
            RulingExpiry,
            Upkeep,
            TurnKeeping,
            Inspiration,
            HoldLapse,
            RoundLimit,
            Remembering,
        ),
    ),
    prompts={
        "free_attack": "Free attacks",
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
    status=display.status,
    profile=display.profile,
    track=slots,
    markers=display.markers,
    interrupts=interrupts,
    outlook=outlook,
    aftermath=MakeCamp(),
    lobbing=LOBBING,
    settings=SETTINGS,
    secrecy=SECRECY,
    referee=REFEREE,
    inquiry=INQUIRY,
    words=WORDING,
    options=USUAL_OPTIONS,
)
