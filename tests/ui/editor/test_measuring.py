import pygame
from pypdf import PdfReader

from tests.ui.conftest import YARD


def charted(player, view, *choices):
    for id in (view, *choices):
        player.press(id)
    for _ in range(500):
        if player.scene.toolbar.in_hand.chart:
            break
        player.send()
    return lambda x, y: read(player, x, y)


def read(player, x, y):
    player.point(player.cell(x, y))
    chart = player.scene.toolbar.in_hand.chart
    return chart.card(chart.patch.place((x, y)))


def test_the_tape_reads_each_leg_and_the_total_and_moves_nobody(practice):
    practice.press("tool:tape")
    tape = practice.scene.toolbar.in_hand
    practice.click((1100, 340))  # bare panel
    practice.click(practice.cell(2, 6))
    practice.click(practice.cell(6, 9))
    practice.point(practice.cell(9, 12))
    assert tape.readings == (["5″", "4.2″"], "9″ (9.2″)")
    practice.click(practice.cell(9, 9))
    practice.click(practice.cell(9, 9))
    practice.point(practice.cell(15, 2))
    assert tape.readings == (["5″", "3″"], "8″")
    practice.click(practice.cell(6, 9), button=3)
    assert tape.readings == (["5″"], "5″")
    assert practice.where("hero") == (2, 6)


def test_the_tape_is_dragged_out_freely_and_can_stay_on_the_map(practice):
    for id in ("tool:tape", "snap:free", "leave_tape"):
        practice.press(id)
    start, end = practice.pixel((4, 12)), practice.pixel((6.55, 12))
    for pixel, kind in ((start, pygame.MOUSEBUTTONDOWN), (end, pygame.MOUSEBUTTONUP)):
        practice.point(pixel)
        practice.send(pygame.Event(kind, pos=pixel, button=1))
    practice.point(practice.cell(15, 2))
    assert practice.scene.toolbar.in_hand.readings == (["2.5″"], "3″ (2.5″)")
    practice.press("tool:tape")
    red, green, blue, _ = practice.surface.get_at(practice.pixel((5, 12)))
    assert red > green > 180 > 2 * blue, "the yellow of the tape"


def test_each_weapon_has_its_range_bands(practice):
    practice.press("tool:survey")
    at = charted(practice, "survey:range")
    assert [at(x, 6).title for x in (8, 9, 15)] == ["Short", "Medium: −2", "Long: −4"]
    at = charted(practice, "weapon:Grenade")
    assert [at(x, 6).title for x in (8, 23)] == ["Medium: −2", "Out of range"]
    at = charted(practice, "weapon:Fists")
    assert [at(x, 6).title for x in (3, 1, 4)] == ["In reach", "Out of reach", "Out of reach"]


def test_the_nearest_range_band_leaves_the_map_plain_to_see(practice):
    practice.press("tool:survey")
    charted(practice, "survey:range")
    short, medium = (practice.surface.get_at(practice.cell(x, 4)) for x in (5, 11))
    assert 0 < short.g - short.r < 20 < medium.g - medium.b


def test_cover_and_sight_are_from_the_figure_clicked(practice):
    practice.press("tool:survey")
    at = charted(practice, "survey:cover")
    assert [at(*cell).title for cell in ((9, 10), (12, 2), (22, 6))] == [
        "No Cover",
        "Medium Cover: −4",
        "No line of fire",
    ]
    practice.click(practice.on("walled"))
    at = charted(practice, "survey:sight")
    assert [at(x, 9).title for x in (21, 19)] == ["Seen in good light", "Behind something"]
    seen, unseen = (practice.surface.get_at(practice.cell(x, 1)).g for x in (21, 19))
    assert seen > 2 * unseen


def test_danger_names_who_can_attack_a_cell_and_follows_the_battle(practice):
    practice.press("tool:survey")
    practice.click(practice.on("open"))
    at = charted(practice, "survey:danger")
    assert [row[:2] for row in at(9, 6).rows] == [("Hero", "melee (walk), shot")]
    assert [row[:2] for row in at(14, 6).rows] == [("Hero", "melee (run), shot")]
    assert not at(22, 3).rows
    practice.press("tool:survey")
    practice.click(practice.cell(8, 6))
    practice.press("tool:survey")
    assert charted(practice, "attacks:melee")(14, 6).rows[0][1] == "melee (walk)"


def test_the_print_tool_writes_a_pdf_and_never_replaces_one(practice, home):
    for id in ("tool:print", "paper:Letter", "print:map"):
        practice.press(id)
    for labels in (["make_pdf"], ["make_pdf"], ["print:map", "print:templates", "make_pdf"]):
        for id in labels:
            practice.press(id)
        while "cancel" in practice.ids:
            practice.send()
    pages = {path.name: len(PdfReader(path).pages) for path in (home / "prints").iterdir()}
    assert pages == {"Templates.pdf": 3, "Templates 2.pdf": 3, "Practice.pdf": 7}
    practice.press("print:map")
    assert "nothing to print" in practice.spot("make_pdf").tip().warnings[0]


def test_fog_keeps_the_map_from_the_printer_and_unexplored_cells_from_the_survey(player, tmp_path):
    (file := tmp_path / "fog.toml").write_text(f"{YARD}\n[options]\nfog = true")
    player.drop(file)
    player.press("start")
    while player.battle.pending.options:
        player.answer(player.battle.pending.options[-1])
    player.press("tool:print")
    assert "fog of war" in player.spot("make_pdf").tip().warnings[0]
    player.press("tool:survey")
    at, pictures = charted(player, "survey:cover"), []
    for cell in ((22, 3), (22, 11), (9, 3)):
        at(*cell)
        pictures.append(pygame.image.tobytes(player.surface.subsurface(player.scene.camera.mat), "RGB"))
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_tools_work_on_the_gms_table_even_with_no_figures(player):
    player.press("gm_table")
    for id in ("tool:tape", "tool:print", "tool:survey", "survey:danger", "tool:survey"):
        player.press(id)
    player.click(player.reading("Orc").rect.center)
    player.click(player.cell(5, 5))
    player.press("tool:survey")
    player.click(player.cell(5, 5))
    assert not charted(player, "from_foes:True")(6, 5).rows
    assert charted(player, "from_foes:False")(6, 5).rows[0][:2] == ("Orc", "melee")
