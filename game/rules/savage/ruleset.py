"""Savage Worlds as one value."""

from game.engine.ruleset import RuleSet
from game.rules.savage import display
from game.rules.savage.area_attacks import AreaAttack
from game.rules.savage.attacks import Attack
from game.rules.savage.awareness import Lookout
from game.rules.savage.conditions import Expiry
from game.rules.savage.incapacitation import BleedingOut, Stabilise
from game.rules.savage.initiative import Dealing, slots
from game.rules.savage.manoeuvres import Defend, DefendExpiry, DropProne, Flee, StandUp, Surrender, UseDoor
from game.rules.savage.moving import Move
from game.rules.savage.pace import Run
from game.rules.savage.recovery import BreakFree, Recovery, ShakeItOff
from game.rules.savage.turn import Declare, EndTurn, TurnKeeping, Wait, can_take_turn
from game.rules.savage.weapons import Ready
from game.rules.tactics.victory import LastSideStanding, RoundLimit

SAVAGE = RuleSet(
    id="savage",
    actions=(
        Declare,
        Move,
        Run,
        UseDoor,
        Attack,
        AreaAttack,
        ShakeItOff,
        StandUp,
        BreakFree,
        Stabilise,
        Defend,
        DropProne,
        Ready,
        Wait,
        Flee,
        Surrender,
        EndTurn,
    ),
    systems=(
        LastSideStanding,
        Lookout,
        Dealing,
        DefendExpiry,
        BleedingOut,
        Recovery,
        Expiry,
        TurnKeeping,
        RoundLimit,
    ),
    prompts={
        "free_attack": "Free attacks",
        "soak": "Soak",
        "reroll": "Reroll a Trait",
        "reroll_damage": "Reroll damage",
        "unshake": "End Shaken out of turn",
        "redraw": "New Action Card",
    },
    can_take_turn=can_take_turn,
    status=display.status,
    profile=display.profile,
    track=slots,
)
