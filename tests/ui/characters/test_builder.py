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
    maker.fill("name", "Orla Venn")
    maker.press("page:hindrances")
    maker.take("Driven (Minor)", "Enemy (Minor)", "Jealous (Minor)", "Quirk (Minor)")
    maker.do("attributes:more", "edges:more")
    assert maker.refusal("skills:more").startswith("Needs 1 more Hindrance point")
    steps = {"Agility": 2, "Smarts": 1, "Spirit": 1, "Strength": 1, "Vigor": 1, "Athletics": 1, "Notice": 1}
    steps |= {"Fighting": 3, "Shooting": 3, "Battle": 2, "Intimidation": 1, "Riding": 1}
    maker.do("page:traits", *(f"{name.lower()}:more" for name, count in steps.items() for _ in range(count)))
    assert maker.refusal("fighting:more").startswith("Needs 2 more skill points")
    maker.press("page:gear")
    maker.take("Long sword", "Medium shield", "Thick hide jacket")
    assert (funds_text(maker.draft), maker.refusal("choice:Short sword")) == ("$20 left", "Needs $100 more.")
    assert maker.sheet.lists["Gear"].startswith("Long sword (d6+d6)")
    maker.press("page:edges")
    maker.take("Soldier", "Trademark Weapon (Long sword)")
    assert maker.sheet.lists["Gear"].startswith("Long sword (d6+d8)")
    assert (maker.sheet.figures["Parry"], maker.sheet.figures["Toughness"]) == ("9 (3)", "7 (2)")
    assert equipment.carried(maker.draft)[1] == 60
    assert "A legal build" in maker.labels

    maker.do("page:advances", "rank:4")
    maker.scroll_to("choice:First Strike")
    maker.do("kind:Skills", "choice:Fighting d10")  # at its attribute, so it takes the whole Advance
    assert maker.draft.character.advances == 2
    maker.do(
        "undo_advance",
        "kind:Attribute",
        "choice:Agility d10",
        "kind:Skills",
        "choice:Fighting d10",
        "choice:Shooting d10",
        "kind:Edge",
    )
    maker.scroll_to("choice:Frenzy")
    assert (maker.sheet.title, maker.sheet.figures["Parry"]) == ("Seasoned · Human · Wild Card", "10 (3)")
    assert "A legal build" in maker.labels

    maker.press("save")
    entry = open_toml(maker.file)
    assert (faults_in(entry), read_character(entry)) == ([], maker.draft.character)
    assert list(entry.warnings) == []
    assert Maker(maker.file, entry).draft.build == maker.draft.build


def test_a_power_takes_a_trapping_and_a_limitation(maker):
    maker.press("page:powers")
    assert maker.refusal("choice:Bolt").startswith("No power is left")
    maker.press("page:edges")
    maker.take("Arcane Background (Gifted)")
    maker.press("page:powers")
    maker.fill("search", "blast")
    assert maker.refusal("choice:Blast") == "Needs Seasoned Rank."
    maker.take("Deflection")
    maker.do("trapping:ice", "limitation:self")
    assert maker.draft.character.powers[0].trapping == "ice"
    maker.fill("name", "Rime")
    maker.fill("trapping", "Black ")
    maker.send(pygame.Event(pygame.TEXTINPUT, text="Ice"))
    (power,) = maker.draft.character.powers
    assert (power.name, power.trapping, power.limitation) == ("Rime", "black ice", "self")
    assert "Powers are cast with Focus, which is unskilled." in maker.sheet.reminders


def test_a_new_ancestry_must_net_to_two(maker):
    maker.fill("name", "Skreel")
    maker.do("page:ancestries", "new")
    maker.take("Claws", "Size +1")
    assert "The ancestry's abilities net to 3, not 2." in maker.labels
    maker.fill("search", "Moults")
    maker.click([spot for spot in maker.window.canvas.hotspots if spot.id == "choice:Moults"][3].rect.center)
    assert (maker.draft.faults, maker.sheet.figures["Toughness"]) == ([], "5")
    maker.press("save")
    assert Maker(maker.file, open_toml(maker.file)).draft.build == maker.draft.build


def test_a_gm_types_a_creature(maker):
    maker.fill("name", "Mire <b>worm</b>")
    maker.do("wild_card:False", "no_limits:True", "page:traits")
    maker.fill("strength", "d12+6")
    maker.press("page:numbers")
    maker.fill("size", "7")
    maker.fill("toughness", "many")
    assert maker.draft.character.toughness is None
    maker.fill("toughness", "17")
    maker.press("page:edges")
    maker.take("Hardy", "Flight (14)", "Burrows")
    maker.do("page:gear", "add_attack")
    maker.fill("damage", "lots")
    assert "is not damage" in maker.refusal("keep")
    maker.fill("damage", "Str+2d6")
    maker.fill("ap", "2")
    maker.do("keep", "save")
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

    maker.fill("name", "Orla")
    maker.do("back", "cancel")
    maker.send(pygame.Event(pygame.QUIT))
    maker.save = refuse
    maker.press("save")
    assert maker.window.running
    assert "cannot be written" in maker.dialog.text
    maker.do("ok", "undo", "back")
    assert not isinstance(maker.scene, Builder)


def test_a_dropped_picture_is_kept_in_the_file(maker, tmp_path):
    pygame.image.save(pygame.Surface((40, 60)), tmp_path / "face.png")
    maker.fill("name", "Orla")
    maker.drop(tmp_path / "face.png")
    maker.press("save")
    assert picture_in(read_character(open_toml(maker.file)).miniature)


@pytest.mark.parametrize("word", ["mage", "drake"])
def test_a_shipped_character_opens_on_every_page_and_saves_unchanged(tmp_path, word):
    maker = Maker(tmp_path / "copy.toml", shipped("characters")[word])
    for _ in range(2):
        maker.do(*(id for id in maker.ids if id.startswith("page:")))
        maker.do("page:concept", "no_limits:False")
    maker.do("undo", "save")
    assert read_character(open_toml(maker.file)) == find_character(word, tmp_path, "")
