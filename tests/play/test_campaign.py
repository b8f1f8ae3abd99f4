"""What a campaign carries from fight to fight, and how it is kept."""

import json
import shutil

import pytest

from game.content.reading.errors import BadFileError
from game.content.savage.campaign_files import SHIPPED
from game.content.savage.campaigns import read_campaign
from game.model.components import Figure
from game.play.savage.camp import Camp
from game.play.savage.campaign_run import CampaignRun
from game.play.saves import saves
from game.play.saves.save_paths import progress_path
from game.play.user.settings import Settings
from game.rules.savage.abilities.conditions import has, impose
from game.rules.savage.character.body import attribute, sheet
from game.rules.savage.character.sheet import Edge, Effect
from game.rules.savage.gear.ammunition import Fired, rounds_left
from game.rules.savage.gear.weapons import WeaponLost, WeaponUsedUp, usable, uses_left
from game.rules.savage.harm.healing import heal, wounds_to_heal
from game.rules.savage.harm.injuries import Injured, Injury
from game.rules.savage.harm.wounds import Wounded
from game.rules.savage.powers.power_points import PointsChanged, points_left
from game.rules.savage.state import Bennies
from game.rules.tactics.missions.victory import EndBattle
from game.rules.tactics.systems.position import LeftFight
from tests.support.campaigning import CAMPAIGN_1, begin, fight, in_second_fight, start_fight, train

RATS = CAMPAIGN_1 / "campaign.toml"
SERGEANT, PRIEST, PIKEMAN = "party 1", "party 2", "party 3"
CARBINE, GRENADE, KNIFE = 0, 1, 3
GUTS = Injury(Edge("guts", "permanent", (Effect("die", -1, ("agility",)),), kind="injury"))


def chores(listed):
    return {chore.label: chore for chore in listed}


def names(battle):
    return [figure.name for _, figure in battle.table.world.each(Figure)]


def test_wounds_injuries_points_and_ammunition_reach_the_next_fight():
    going = begin(RATS)
    hurt = Wounded(SERGEANT, 2, 2), Injured(SERGEANT, GUTS), PointsChanged(PRIEST, -4)
    fight(going, *hurt, Fired(SERGEANT, CARBINE, 7), WeaponUsedUp(SERGEANT, GRENADE, last=False))
    table = start_fight(going).table
    carbine, grenade = sheet(table, SERGEANT).weapons[:2]
    assert (wounds_to_heal(table, SERGEANT), attribute(sheet(table, SERGEANT), "agility").sides) == (2, 6)
    assert points_left(table, PRIEST) == 11
    assert rounds_left(table, SERGEANT, CARBINE) == carbine.shots - 7
    assert uses_left(table, SERGEANT, GRENADE) == grenade.uses - 1


def test_a_dropped_weapon_is_picked_up_and_a_broken_one_costs_a_supply():
    going = begin(RATS)
    camp = fight(
        going,
        WeaponLost(SERGEANT, CARBINE),
        WeaponLost(SERGEANT, KNIFE, broken=True),
        Fired(SERGEANT, CARBINE, 1),
    )
    assert CARBINE in usable(camp.table, SERGEANT)
    assert KNIFE not in usable(going.lay_table(), SERGEANT)
    chores(camp.resupply(SERGEANT))["Knife broken"].do()
    assert KNIFE in usable(going.lay_table(), SERGEANT)
    assert next(camp.resupply(SERGEANT)).preview.warnings == ("There are no supplies left.",)


def test_the_dead_and_the_felled_stay_behind_and_one_who_fled_comes_back():
    going = begin(RATS)
    targets = (
        LeftFight(SERGEANT, "dead"),
        LeftFight(PIKEMAN, "Incapacitated"),
        LeftFight(PRIEST, "fled", on_map=False),
    )
    camp = fight(going, *targets)
    assert [camp.troubles(who) for who in going.standing.party] == [
        ["Dead"],
        [],
        ["Incapacitated: cannot fight"],
    ]
    assert [member.earned for member in going.standing.party.values()] == [0, 1, 0]
    assert names(start_fight(going)) == ["<b>Bo</b>", "Rat"]
    assert fight(going).troubles(SERGEANT) == ["Dead"]


def test_bleeding_is_settled_before_anything_else():
    going = begin(RATS)
    battle = start_fight(going)
    battle.table.emit(LeftFight(SERGEANT, "Incapacitated"))
    impose(battle.table, SERGEANT, "bleeding")
    battle.interject([EndBattle("blue")])
    going.finish_fight()
    camp = Camp(going, Settings())
    while camp.question:
        assert camp.why_stay
        [*camp.care()][-1].do()
    assert not has(camp.table, SERGEANT, "bleeding")
    assert any(getattr(event, "who", "") == PRIEST for event in camp.table.events), "the best healer rolls"


def test_only_rest_heals_the_wounds_of_an_earlier_fight():
    going = begin(RATS)
    assert "<b>Bo</b> treats Ríona" in chores(fight(going, Wounded(SERGEANT, 1, 1)).care())
    camp = fight(going, Wounded(SERGEANT, 1, 2))
    heal(camp.table, SERGEANT, 2)
    going.camp.interject(())
    assert wounds_to_heal(camp.table, SERGEANT) == 1
    assert [*chores(camp.care())] == ["Rest an hour", "Rest five days"]
    while wounds_to_heal(camp.table, SERGEANT) == 1:
        [*camp.care()][-1].do()
        assert len(camp.table.events) < 200


def test_rest_is_limited_by_the_time_before_the_next_fight():
    camp = fight(begin(RATS), PointsChanged(PRIEST, -15))
    assert chores(camp.care())["Rest five days"].do is None
    for _ in range(2):
        chores(camp.care())["Rest an hour"].do()
    assert (points_left(camp.table, PRIEST), chores(camp.care())["Rest an hour"].do) == (10, None)


def test_an_advance_counts_in_the_next_fight_and_is_then_settled():
    going = begin(RATS)
    camp = fight(going, Injured(SERGEANT, GUTS))
    train(camp, SERGEANT, "Edge", "Luck")
    table = going.lay_table()
    assert (table.world.get(SERGEANT, Bennies).count, GUTS.edge in sheet(table, SERGEANT).edges) == (4, True)
    assert not camp.training(SERGEANT).undo_lack
    assert "settled" in fight(going).training(SERGEANT).undo_lack


@pytest.mark.parametrize("winner", ["red", None])
def test_after_a_defeat_or_a_draw_the_camp_is_as_it_was_and_the_dice_are_new(winner):
    going = begin(RATS)
    first = going.lay_table().rng.state
    camp = fight(going, LeftFight(SERGEANT, "dead"), winner=winner)
    assert (going.standing.won, going.standing.defeats, camp.troubles(SERGEANT)) == (0, 1, [])
    assert going.lay_table().rng.state != first


def test_progress_resumes_in_the_middle_of_a_fight():
    going = in_second_fight(RATS)
    going.write()
    again = CampaignRun.resume(going.campaign)
    assert again.standing == going.standing
    assert (
        json.loads(saves.encode(again.fight))["battle"]["stack"]
        == json.loads(saves.encode(going.fight))["battle"]["stack"]
    )
    assert again.fight.table.rng.state == going.fight.table.rng.state


def test_format_1_progress_opens_and_plays_to_the_ending():
    progress_path(RATS).parent.mkdir(parents=True)
    shutil.copy(CAMPAIGN_1 / "progress.json", progress_path(RATS))
    going = CampaignRun.resume(read_campaign(RATS))
    assert Camp(going, Settings()).training(SERGEANT).history == ["1. Luck"]
    going.fight.interject([EndBattle("blue")])
    going.finish_fight()
    assert (going.ahead, going.campaign.ending) == (None, ("The cellar is quiet.", "For now."))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('campaign","format":2', 'campaign","format":3', "newer Inchwise"),
        ('"won":1', '"won":9', "no longer has so many fights"),
        ('"won":1', '"won":-1', "standing.won"),
        ('"level":"rush"', '"level":"sly"', "lacks the level"),
        ('{"party 1":{"career"', '{"nobody":{"career"', "not the figures in the camp"),
        ('"camp":{', '"camp":', "damaged"),
    ],
)
def test_damaged_progress_names_its_fault(old, new, cause):
    going, path = in_second_fight(RATS), progress_path(RATS)
    going.write()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    with pytest.raises(BadFileError, match=cause):
        CampaignRun.resume(going.campaign)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("supplies", "suplies", 'fight 1 .*did you mean "supplies"'),
        ('"sergeant"', '"sargent"', 'member 1 .*did you mean "sergeant"'),
        ("{ size = [8, 6] }", '"nowhere.tmx"', "fight 1 .*scenario: no such file"),
        ("figure = ", "# ", "fight 2 .*nobody to fight"),
    ],
)
def test_a_faulty_campaign_names_the_place(tmp_path, old, new, cause):
    (file := tmp_path / "rats.toml").write_text(RATS.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadFileError, match=cause):
        read_campaign(file).read_scenarios()


def test_every_shipped_fight_has_room_for_everyone():
    going = begin(SHIPPED / "bell.toml")
    assert (len(going.campaign.fights), going.campaign.warnings) == (4, ())
    while ahead := going.ahead:
        assert len(going.scenario().recruits) == 5 + len(ahead.foes) + len(ahead.scenario.recruits)
        fight(going)
