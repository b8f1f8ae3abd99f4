"""A format 1 save whose Edges used the words that the ability language replaced."""

from game.content.savage.edge_names import find_edge
from game.play.saves import saves
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.body import sheet
from tests.play.formats import FIXTURES
from tests.support.manoeuvres import log
from tests.support.scene import Scene


def test_it_opens_at_its_first_strike_with_the_edges_of_today():
    scene = Scene.__new__(Scene)
    scene.battle, scene._redraws = saves.load(FIXTURES / "first_strike1.json"), False
    edges = [*sheet(scene.table, "hero").edges, *sheet(scene.table, "orc").edges]
    assert edges == [find_edge(edge.name) for edge in edges]
    assert scene.battle.pending.text == "Hero comes within Reach of Orc. Use First Strike?"
    scene.yes(2)
    assert "Orc uses First Strike on Hero: Sword." in log(scene)
    scene.do(Attack(0, "orc"), 2, 2)
    assert scene.battle.pending.text == "Hero has missed Orc. Use Counterattack?"
