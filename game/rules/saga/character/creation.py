"""Which feats and talents a Saga character may have."""

from game.rules.saga.character.sheet import TALENTS, SagaCharacter, Talent
from game.rules.saga.character.stats import has


def talent_lack(character: SagaCharacter, talent: Talent) -> str:
    """Why the character may not have the talent, if so."""
    rule = TALENTS[talent]
    if rule.only and character.character_class != rule.only:
        return f"Only for a {rule.only}."
    if rule.needs and not has(character, rule.needs):
        return f"Needs {rule.needs.title()}."
    return ""


def faults(character: SagaCharacter) -> list[str]:
    lacks = ((talent, talent_lack(character, talent)) for talent in character.talents)
    return [f"{talent.title()}: {lack}" for talent, lack in lacks if lack]
