from game.rules.tactics.systems.reach import Attacked

SOLDIER = '{{ id = "s{0}", side = "blue", at = [3, {0}], character = {{ name = "Soldier" }} }}'
TARGET = '{ id = "target", side = "red", at = [9, 1], character = { toughness = 90, pace = 0 } }'
PATROL = f"size = [20, 12]\nfigure = [{', '.join(map(SOLDIER.format, range(3)))}, {TARGET}]"


def test_two_clicks_send_every_extra_on_the_card_into_the_attack(player, tmp_path):
    (file := tmp_path / "patrol.toml").write_text(PATROL)
    player.drop(file)
    player.press("start")
    player.press("tool:group")
    player.click(player.on("target"))
    for _ in range(12):
        player.settle()
    attacks = [e.who for e in player.battle.table.events if isinstance(e, Attacked) and e.target == "target"]
    assert attacks == ["s0", "s1", "s2"]
    assert player.battle.table.clock.round == 2


def test_a_figure_alone_on_its_card_is_told_why_it_has_no_group(practice):
    spot = practice.spot("tool:group")
    assert spot.click is None
    assert "two or more Extras" in spot.tip().warnings[0]
