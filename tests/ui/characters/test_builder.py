"""Characters made in the builder's screens, by pointing and typing."""

import pygame
import pytest

from game.content.library.character_lookup import find_character
from game.content.library.library import shipped
from game.content.library.tokens import picture_in
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import open_toml
from game.content.savage.characters import read_character
from game.core.dice.notation import Die
from game.play.savage.building import equipment
from game.play.savage.building.summary import funds_text, summary
from game.play.savage.builds import faults_in
from game.rules.savage.abilities.edges import amount
from game.ui.characters.builder.scene import Builder
from tests.ui.filling import Filler


class Maker(Filler):
    """It stands in for the builder's library file, too."""

    opened = None

    def __init__(self, file, entry=None):
        super().__init__()
        self.file = file
        self.window.show(Builder(self.window, entry, self, self.window.show_menu))
        self.send()
        self.draft = self.scene.draft

    def save(self, text, name):
        self.file.write_text(text, encoding="utf-8")

    @property
    def sheet(self):
        return self.draft.seen(summary)


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path / "hero.toml")


def test_the_worked_fighter_comes_out_exactly(maker):
    maker.fill("Name", "Orla Venn")
    maker.press("Page Hindrances")
    maker.take("Driven (Minor)", "Enemy (Minor)", "Jealous (Minor)", "Quirk (Minor)")
    maker.do("An attribute point +", "An Edge +")
    assert maker.refusal("A skill point +").startswith("Needs 1 more Hindrance point")
    steps = {"Agility": 2, "Smarts": 1, "Spirit": 1, "Strength": 1, "Vigor": 1, "Athletics": 1, "Notice": 1}
    steps |= {"Fighting": 3, "Shooting": 3, "Battle": 2, "Intimidation": 1, "Riding": 1}
    maker.do("Page Traits", *(f"{name} +" for name, count in steps.items() for _ in range(count)))
    assert maker.refusal("Fighting +").startswith("Needs 2 more skill points")
    maker.press("Page Gear")
    maker.take("Long sword", "Medium shield", "Thick hide jacket")
    assert (funds_text(maker.draft), maker.refusal("Short sword")) == ("$20 left", "Needs $100 more.")
    assert maker.sheet.lists["Gear"].startswith("Long sword (d6+d6)")
    maker.press("Page Edges")
    maker.take("Soldier", "Trademark Weapon (Long sword)")
    assert maker.sheet.lists["Gear"].startswith("Long sword (d6+d8)")
    assert (maker.sheet.figures["Parry"], maker.sheet.figures["Toughness"]) == ("9 (3)", "7 (2)")
    assert equipment.carried(maker.draft)[1] == 60
    assert "A legal build" in maker.labels

    maker.do("Page Advances", "Seasoned")
    maker.scroll_to("First Strike")
    maker.do("Skills", "Fighting d10")  # at its attribute, so it takes the whole Advance
    assert maker.draft.character.advances == 2
    maker.do("Undo the last", "Attribute", "Agility d10", "Skills", "Fighting d10", "Shooting d10", "Edge")
    maker.scroll_to("Frenzy")
    assert (maker.sheet.title, maker.sheet.figures["Parry"]) == ("Seasoned · Human · Wild Card", "10 (3)")
    assert "A legal build" in maker.labels

    maker.press("Save and close")
    entry = open_toml(maker.file)
    assert (faults_in(entry), read_character(entry)) == ([], maker.draft.character)
    assert list(entry.warnings) == []
    assert Maker(maker.file, entry).draft.build == maker.draft.build


def test_a_power_takes_a_trapping_and_a_limitation(maker):
    maker.press("Page Powers")
    assert maker.refusal("Bolt").startswith("No power is left")
    maker.press("Page Edges")
    maker.take("Arcane Background (Gifted)")
    maker.press("Page Powers")
    maker.fill("Search", "blast")
    assert maker.refusal("Blast") == "Needs Seasoned Rank."
    maker.take("Deflection")
    maker.do("ice", "Self only")
    assert maker.draft.character.powers[0].trapping == "ice"
    maker.fill("Power's name", "Rime")
    maker.fill("Trapping", "Black ")
    maker.send(pygame.Event(pygame.TEXTINPUT, text="Ice"))
    (power,) = maker.draft.character.powers
    assert (power.name, power.trapping, power.limitation) == ("Rime", "black ice", "self")
    assert "Powers are cast with Focus, which is unskilled." in maker.sheet.reminders


def test_a_new_ancestry_must_net_to_two(maker):
    maker.fill("Name", "Skreel")
    maker.do("Page Ancestry", "New…")
    maker.take("Claws", "Size +1")
    assert "The ancestry's abilities net to 3, not 2." in maker.labels
    maker.fill("Search", "Moults")
    maker.click([spot for spot in maker.window.canvas.hotspots if spot.label == "Moults"][3].rect.center)
    assert (maker.draft.faults, maker.sheet.figures["Toughness"]) == ([], "5")
    maker.press("Save and close")
    assert Maker(maker.file, open_toml(maker.file)).draft.build == maker.draft.build


def test_a_gm_types_a_creature(maker):
    maker.fill("Name", "Mire <b>worm</b>")
    maker.do("Extra", "No limits (GM)", "Page Traits")
    maker.fill("Strength die", "d12+6")
    maker.press("Page Numbers")
    maker.fill("Size", "7")
    maker.fill("Toughness", "many")
    assert maker.draft.character.toughness is None
    maker.fill("Toughness", "17")
    maker.press("Page Edges")
    maker.take("Hardy", "Flight (14)", "Burrows")
    maker.do("Page Gear", "Add a natural attack")
    maker.fill("Str+d6", "lots")
    assert "is not damage" in maker.refusal("Keep")
    maker.fill("Str+d6", "Str+2d6")
    maker.fill("AP", "2")
    maker.do("Keep", "Save and close")
    entry = open_toml(maker.file)
    worm = read_character(entry)
    assert (worm.name, worm.traits["strength"]) == ("Mire <b>worm</b>", Die(12, 6))
    assert (worm.size, worm.toughness, amount(worm, "flight"), amount(worm, "ignore_second_shaken")) == (
        7,
        17,
        14,
        1,
    )
    assert [(str(bite.damage), bite.ap, bite.natural) for bite in worm.weapons] == [("Str+2d6", 2, True)]
    assert [edge.name for edge in worm.edges] == ["Burrows", "Hardy", "Flight (14)"]
    assert faults_in(entry) is None


def test_leaving_with_edits_asks_and_a_failed_save_keeps_them(maker, tmp_path):
    def refuse(text, name):
        raise BadFileError(maker.file, "", "cannot be written")

    maker.fill("Name", "Orla")
    maker.do("Back", "Cancel")
    maker.send(pygame.Event(pygame.QUIT))
    maker.save = refuse
    maker.press("Save")
    assert maker.window.running
    assert "cannot be written" in maker.dialog.text
    maker.do("OK", "Undo", "Back")
    assert not isinstance(maker.scene, Builder)


def test_a_dropped_picture_is_kept_in_the_file(maker, tmp_path):
    pygame.image.save(pygame.Surface((40, 60)), tmp_path / "face.png")
    maker.fill("Name", "Orla")
    maker.drop(tmp_path / "face.png")
    maker.press("Save and close")
    assert picture_in(read_character(open_toml(maker.file)).miniature)


@pytest.mark.parametrize("word", ["mage", "drake"])
def test_a_shipped_character_opens_on_every_page_and_saves_unchanged(tmp_path, word):
    maker = Maker(tmp_path / "copy.toml", shipped("characters")[word])
    for _ in range(2):
        maker.do(*(label for label in maker.labels if label.startswith("Page ") and label[5].isupper()))
        maker.do("Page Concept", "A player's budgets")
    maker.do("Undo", "Save and close")
    assert read_character(open_toml(maker.file)) == find_character(word, tmp_path, "")
