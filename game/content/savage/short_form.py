"""The short form of a passive effect, `{ on = "parry", value = 1 }`, with the older words that it accepts."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from game.content.reading.structs import read_value, write_struct
from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.content.savage.ability_checks import passive_faults, require_penalties
from game.core.schema import Words
from game.rules.savage.abilities.vocabulary import Ability, Cost, Strike, Target
from game.rules.savage.abilities.words import PASSIVES
from game.rules.savage.character.sheet import Effect

_RENAMED = {
    "extraction": "safe_withdrawals",
    "frenzy": "melee_dice",
    "hardy": "ignore_second_shaken",
    "sweep": "attack_all_in_reach",
    "two_fisted": "free_off_hand_attack",
}
_UNABLE = ("has:shaken", "has:stunned", "has:bound", "has:unaware")
_FREE_ATTACK = Ability(effects=(Strike(),), unless=_UNABLE, target=Target("other"), ask=True)
# These words stand for a whole ability, with their value as its uses in a round.
_REACTIONS = {
    "first_strike": replace(_FREE_ATTACK, on="entered_reach"),
    "counterattack": replace(_FREE_ATTACK, on="missed", when=("melee",), unless=("free_attack", *_UNABLE)),
}
SHORT_WORDS = (*PASSIVES, *_RENAMED, *_REACTIONS)


def read_short(entry: TomlTable) -> Effect:
    """An unknown tag is only a warning, since files that have one must still open."""
    entry.allow(Effect.__struct_fields__)
    entry.need("on")
    effect = Effect(
        on=entry.choice("on", SHORT_WORDS, ""),
        value=entry.whole("value", 1, -99),
        when=tuple("vigor" if tag == "vigour" else tag for tag in read_value(entry, "when", Words, ())),
        group=fold(entry.text("group")),
        of=read_value(entry, "of", Words, ()),
        otherwise=entry.whole("otherwise", 0, -99),
    )
    require_penalties(entry, effect)
    for key, cause in passive_faults(effect):
        entry.warn(f"this effect never applies: {cause}" if key == "when" else cause)
    return effect


def expanded(effects: Iterable[Effect]) -> tuple[tuple[Effect, ...], tuple[Ability, ...]]:
    """The passive effects under their present names, and the abilities that the rest stand for."""
    passives, abilities = [], []
    for effect in effects:
        if effect.on not in _REACTIONS:
            passives.append(replace(effect, on=_RENAMED.get(effect.on, effect.on)))
        elif effect.value > 0 and not effect.when:
            cost = Cost(per_round=effect.value)
            abilities.append(replace(_REACTIONS[effect.on], cost=cost, group=effect.group))
    return tuple(passives), tuple(abilities)


def write_short(effect: Effect) -> dict[str, Any]:
    """In the words that every version reads."""
    older = {new: old for old, new in _RENAMED.items()}
    return write_struct(replace(effect, on=older.get(effect.on, effect.on)))
