"""Chooses the miniature that best fits a character's name, build and arms."""

import re

from game.content.reading.bundled import miniatures
from game.content.reading.text import fold, keyword
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import size
from game.rules.savage.powers.power_points import arcane_skill

_NAMED = {
    "drake": "dragon wyrm wyvern lizard serpent crocodile alligator hydra basilisk",
    "mech": "robot golem android automaton construct drone",
    "skeleton": "zombie ghoul lich mummy wight ghost wraith",
    "warhorse": "horse pony mule steed stallion camel",
    "wolf": "dog hound bear lion tiger cat rat boar werewolf",
    "ogre": "troll minotaur",
    "goblin": "kobold imp gremlin",
    "mage": "wizard witch sorcerer sorceress warlock necromancer shaman",
    "priest": "cleric priestess monk acolyte druid",
    "rogue": "thief assassin burglar",
    "ranger": "archer hunter",
    "bruiser": "thug brawler",
    "void_marine": "marine",
}


def fitting_miniature(character: Character) -> str:
    if keyword(character.name) in miniatures():
        return keyword(character.name)
    for word in reversed(re.findall(r"\w+", fold(character.name))):
        for miniature in miniatures():
            if {word, word.removesuffix("s")} & {miniature, *_NAMED.get(miniature, "").split()}:
                return miniature
    return _by_build(character) or _by_arms(character)


def _by_build(character: Character) -> str | None:
    beast = bool(character.weapons) and all(weapon.natural for weapon in character.weapons)
    if character.mount:
        return "warhorse"
    if size(character) >= 4:
        return "drake" if beast else "giant" if size(character) >= 8 else "ogre"
    if amount(character, "no_vitals"):
        return "skeleton"
    if character.powers:
        return {"faith": "priest", "psionics": "psion"}.get(arcane_skill(character), "mage")
    if beast:
        return "harpy" if amount(character, "flight") else "wolf"
    return "goblin" if size(character) < 0 else None


def _by_arms(character: Character) -> str:
    if not character.weapons:
        return "adventurer"
    weapon = character.weapons[0]
    if weapon.template:
        return "flamer" if weapon.range is None else "alchemist"
    if weapon.range and re.search("bow|sling", fold(weapon.name)):
        return "ranger"
    if weapon.range and not weapon.is_thrown:
        return "trooper" if weapon.two_handed or weapon.range[0] > 15 else "gunman"
    armoured = character.shield or character.armor > 1
    return "pikeman" if weapon.reach else "knight" if armoured else "adventurer"
