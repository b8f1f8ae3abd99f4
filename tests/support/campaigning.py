"""Ways through a campaign that need no window.

python -m tests.support.campaigning  writes the progress fixture afresh: only before its format's release
"""

from pathlib import Path

from game.content.savage.campaigns import PARTY, read_campaign
from game.play.savage.camp import Camp
from game.play.savage.campaign_run import CampaignRun
from game.play.savage.progress import encode_progress
from game.play.saves import saves
from game.play.user.settings import Settings
from game.rules.tactics.missions.victory import EndBattle

CAMPAIGN_1 = Path(__file__).parents[1] / "fixtures" / "campaign1"


def begin(file, seed=1):
    campaign_run = CampaignRun.begin(read_campaign(file), seed)
    campaign_run.change(level="rush")
    return campaign_run


def start_fight(campaign_run):
    return campaign_run.start_fight(campaign_run.lay_table())


def fight(campaign_run, *events, winner=PARTY):
    """A fight in which just these things happen. Returns the camp after it."""
    battle = start_fight(campaign_run)
    for event in events:
        battle.table.emit(event)
    battle.interject([EndBattle(winner)])
    campaign_run.finish_fight()
    return Camp(campaign_run, Settings())


def train(camp, who, kind, label):
    training = camp.training(who)
    next(choice for choice in training.choices(kind) if choice.label == label).take()
    camp.train(who, training)


def in_second_fight(file):
    campaign_run = begin(file)
    train(fight(campaign_run), "party 1", "Edge", "Luck")
    start_fight(campaign_run)
    return campaign_run


if __name__ == "__main__":
    going = in_second_fight(CAMPAIGN_1 / "campaign.toml")
    battles = map(saves.encode, (going.camp, going.fight))
    (CAMPAIGN_1 / "progress.json").write_bytes(encode_progress(going.standing, *battles))
