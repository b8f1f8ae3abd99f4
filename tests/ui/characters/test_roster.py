"""The Characters screen, by mouse and keys."""

import pygame
import pypdf
import pytest

from game.content.library import library
from game.content.library.roster import roster
from game.content.savage import warbands
from game.model.components import Figure
from game.ui.characters.roster.importing import Import
from game.ui.kit import fonts
from tests.ui.player import Player

BLOCK = """{name}
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d8, Vigor d6
Skills: Athletics d6, Fighting d10, Notice d6
Pace: 6; Parry: 7; Toughness: 5
Gear: Boat hook (Str+d6, Reach 1)
Special Abilities:
• Eel Whisperer: Eels come when called.
"""
MARKUP = "<b>Al</b> &amp; [red]%{x}"


@pytest.fixture
def browser(player):
    player.press("characters")
    return player


@pytest.fixture
def drawn(monkeypatch):
    """Every text that reaches the screen."""
    texts, letter = [], fonts.render
    monkeypatch.setattr(fonts, "render", lambda text, *rest: texts.append(text) or letter(text, *rest))
    return texts


def write(name, text, folder=None):
    folder = folder or library.characters_folder()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def mine():
    return {each.id: each.name for each in roster() if each.is_own}


def fill(player, label, text):
    player.click(player.spot(label).rect.center)
    player.send(pygame.Event(pygame.TEXTINPUT, text=text))
    player.send()


def paste(player, text):
    pygame.scrap.put_text(text)
    player.key(pygame.K_v, pygame.KMOD_LCTRL)


def bring(player, name):
    paste(player, BLOCK.format(name=name))
    player.press("save")


def figures(player):
    return [figure.name for _, figure in player.battle.table.world.each(Figure)]


def test_a_search_finds_an_edge_and_shows_the_sheet(browser, drawn):
    fill(browser, "search", "fleet-footed bow")
    assert [each.name for each in browser.scene.found] == ["Ranger"]
    assert browser.scene.view.sheet.numbers == (
        ("Pace", "8"), ("Running", "d8"), ("Parry", "5"), ("Toughness", "6 (1)")
    )  # fmt: skip
    assert {"Leather jerkin", "Shooting", "d10"} <= set(drawn)


def test_the_arrows_reach_every_shipped_sheet(browser):
    seen = set()
    for _ in roster():
        seen.add(browser.scene.view.sheet.name)
        browser.key(pygame.K_DOWN)
    assert seen == {each.name for each in roster()}


def test_a_copy_is_deleted_only_after_asking_and_can_be_restored(browser):
    original = browser.scene.chosen
    assert browser.spot("delete").click is None
    browser.press("copy")
    assert mine() == {"adventurer_copy": "Adventurer (copy)"}
    assert browser.scene.chosen.character.weapons == original.character.weapons
    browser.press("delete")
    browser.press("cancel")
    assert mine()
    browser.press("delete")
    browser.press("confirm")
    assert not mine()
    browser.press("tab:deleted")
    browser.press("restore")
    assert mine() == {"adventurer_copy": "Adventurer (copy)"}


def test_new_never_overwrites_and_edit_keeps_the_id(browser):
    first = write("ann.toml", 'name = "Ann"')
    browser.press("new")
    fill(browser, "name", "Ann")
    browser.press("save")
    assert (first.read_text(), browser.scene.chosen.id) == ('name = "Ann"', "ann_2")
    assert "Human" in browser.scene.view.sheet.subtitle
    browser.press("edit")
    fill(browser, "name", "Bea")
    browser.press("save")
    browser.press("copy")
    assert mine() == {"ann": "Ann", "ann_2": "Bea", "bea_copy": "Bea (copy)"}
    assert "build" in browser.scene.chosen.entry


def test_editing_a_shipped_character_leaves_it_as_it_is(browser):
    browser.press("edit")
    browser.press("save")
    assert mine() == {"adventurer_2": "Adventurer"}


def test_an_illegal_build_is_said_to_be(browser, drawn):
    write("ann.toml", '[build]\nedges = ["Improved Frenzy"]')
    browser.send()
    browser.pick("ann")
    assert "NOT A LEGAL BUILD" in drawn


def test_a_broken_file_shows_its_error_and_hides_nothing(browser, drawn):
    write("knight.toml", "name = Oops")
    write("ann.toml", 'name = "Ann"')
    browser.send()
    browser.pick("knight.toml")
    assert "not valid TOML" in " ".join(drawn)
    assert {"Ann", "Knight"} <= {each.name for each in browser.scene.found if each.character}
    write("knight.toml", 'name = "Mended"')
    browser.send()
    assert mine() == {"ann": "Ann", "knight": "Mended"}


def test_a_paste_is_shown_before_anything_is_saved(browser, drawn):
    paste(browser, BLOCK.format(name="Ferryman") + "\n" + BLOCK.format(name="Bargee"))
    assert [each.listing.name for each in browser.dialog.arrivals] == ["Ferryman", "Bargee"]
    assert "Eel Whisperer" in " ".join(drawn[drawn.index("KEPT ONLY AS A NOTE") :])
    assert not mine()
    browser.press("include")
    browser.press("save")
    assert mine() == {"bargee": "Bargee"}
    assert browser.scene.chosen.name == "Bargee"


def test_a_stat_block_pasted_into_the_search_is_imported(browser):
    fill(browser, "search", "orc")
    bring(browser, "Ferryman")
    assert browser.scene.chosen.name == "Ferryman"


def test_text_that_is_no_stat_block_is_told_what_it_lacks(browser):
    pygame.scrap.put_text("Eggs, flour, milk")
    browser.press("paste")
    assert "Attributes" in browser.dialog.text


def test_a_namesake_is_replaced_only_when_asked(browser):
    first = write("ferryman.toml", 'name = "Ferryman"\npace = 2')
    bring(browser, "Ferryman")
    assert first.read_text().endswith("pace = 2")
    assert set(mine()) == {"ferryman", "ferryman_2"}
    paste(browser, BLOCK.format(name="Ferryman"))
    browser.press("replace:True")
    browser.press("save")
    assert "Boat hook" in first.read_text()
    browser.press("tab:deleted")
    assert browser.scene.chosen.character.pace == 2


def test_a_file_dropped_on_a_battle_is_imported_and_the_battle_stays(practice, tmp_path):
    battle = practice.battle
    practice.drop(write("block.txt", BLOCK.format(name="Knight"), tmp_path))
    practice.press("save")
    assert mine() == {"knight_2": "Knight"}
    assert practice.battle is battle


def test_open_takes_a_character_file(browser, tmp_path, monkeypatch):
    write("gift.toml", 'skills = { fighting = "d8" }', tmp_path)
    monkeypatch.chdir(tmp_path)
    browser.press("open_file")
    browser.pick("gift.toml")
    assert isinstance(browser.dialog, Import)
    browser.press("save")
    assert (mine(), browser.dialog) == ({"gift": "gift"}, None)


def test_an_import_shows_at_once_on_the_gms_table(player):
    player.press("gm_table")
    while player.dialog:
        player.key(pygame.K_ESCAPE)
    bring(player, "Ferryman")
    player.drag(player.reading("Ferryman").rect.center, player.cell(5, 5))
    assert figures(player) == ["Ferryman"]


def test_an_import_can_be_sent_in_as_a_reinforcement(practice):
    practice.press("tool:gm")
    practice.press("gm_tab:add")
    bring(practice, "Ferryman")
    practice.drag(practice.reading("Ferryman").rect.center, practice.cell(6, 8))
    assert "Ferryman" in figures(practice)


def make_warband(player, name, *members):
    fill(player, "name", name)
    for member in members:
        player.press(member)
    player.press("save")


def test_a_new_warband_fights_a_skirmish(player):
    player.press("skirmish")
    bring(player, "Ferryman")
    assert "Ferryman" in player.labels
    player.press("new_warband")
    assert player.spot("save").click is None
    make_warband(player, "River folk", "listing:Ferryman", "listing:Adventurer", "listing:Adventurer")
    player.press("level:rush")
    player.press("start")
    assert {"Ferryman", "Adventurer 1", "Adventurer 2"} <= set(figures(player))


def test_a_warband_is_the_party_of_a_campaign_even_after_a_restart(browser):
    bring(browser, "Ferryman")
    browser.press("page:Warbands")
    browser.press("new")
    make_warband(browser, "River folk", "listing:Ferryman", "listing:Alchemist")
    browser.press("back")
    for id in ("campaign", "another_party", "warband:River folk", "begin"):
        browser.press(id)
    later = Player()
    later.press("continue")
    scenario = later.scene.campaign_run.scenario()
    assert scenario.setup.side("blue").name == "River folk"
    assert [each.name for each in scenario.recruits if each.side == "blue"] == ["Ferryman", "Alchemist"]


def test_a_warband_that_lost_a_member_can_be_mended(browser, drawn):
    write("ann.toml", 'name = "Ann"')
    file = write("pair.toml", 'name = "Pair"\nmember = ["ann", "wolf"]', warbands.own_folder())
    browser.send()
    browser.pick("Ann")
    browser.press("delete")
    assert "fielded: Pair." in " ".join(drawn)
    for id in ("confirm", "page:Warbands", "edit", "take_out", "number:more"):
        browser.press(id)
    browser.key(pygame.K_ESCAPE)  # asks before the changes are lost
    browser.press("cancel")
    browser.press("save")
    assert [each.name for each in warbands.read_warband(file).members] == ["Wolf", "Wolf"]


def test_markup_in_a_name_stays_text_from_import_to_log_and_export(browser, drawn, home):
    bring(browser, MARKUP)
    assert MARKUP in drawn
    for id in ("export", "copy", "save_text", "save_sheet", "close"):
        browser.press(id)
    (text,), (pdf,) = ((home / "exports").glob(pattern) for pattern in ("*.txt", "*.pdf"))
    assert MARKUP in pygame.scrap.get_text()
    assert MARKUP in text.read_text(encoding="utf-8")
    assert MARKUP in pypdf.PdfReader(pdf).pages[0].extract_text()
    for id in ("back", "skirmish", f"warband:{MARKUP}", "level:rush"):
        browser.press(id)
    drawn.clear()
    browser.press("start")
    assert MARKUP in figures(browser)
    assert any(MARKUP in line for line in browser.log)
    assert MARKUP in drawn


def test_a_pasted_block_can_be_made_a_wild_card(browser):
    paste(browser, BLOCK.format(name="Al"))
    browser.press("wild_card")
    browser.press("save")
    assert [each.character.wild_card for each in roster() if each.is_own] == [True]


def test_the_sheet_says_what_a_power_does(browser, drawn):
    paste(browser, BLOCK.format(name="Al").replace("Gear:", "Powers: Bolt\nPower Points: 5\nGear:"))
    browser.press("save")
    assert any(text.startswith("2d6 at one foe, 1 PP") for text in drawn)


def test_the_chosen_warbands_stay_in_view_under_many_characters(player):
    for number in range(9):
        write(f"al{number}.toml", f'format = 1\nname = "Al {number}"\n')
    player.press("skirmish")
    assert player.reading("Ford wardens")
    assert player.reading("Orc raiders")
