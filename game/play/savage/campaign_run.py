"""A campaign being played: from the camp to a fight, and back with the results.

The camp is a battle that is already over, so the aftermath rules run it and a save can hold it.
"""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace

from msgspec import structs

from game.content.reading.errors import BadFileError
from game.content.savage.campaigns import FOES, PARTY, Campaign, Fight
from game.content.scenario.deployment import deploy
from game.content.scenario.figures import PlacedFigure, name_figures
from game.content.scenario.scenarios import Scenario
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.contracts.recruits import Recruit
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.model.components import TABLE, Outcome
from game.model.setup import PERSON, Setup, Side
from game.model.world import Snapshot
from game.play.savage.progress import CampaignState, Member, encode_progress, progress_file, read_progress
from game.play.saves import saves
from game.play.saves.autosave import Autosave, Store
from game.play.saves.moved_maps import with_map_found
from game.play.saves.save_paths import progress_paths
from game.play.user.guarded_file import GuardedFile
from game.rules.catalogue import RULE_SETS
from game.rules.savage.camp.campaign_carryover import is_dead, just_after, kept, later
from game.rules.savage.character.advances import Career
from game.rules.savage.muster import muster
from game.rules.tactics.systems.position import in_fight


def _table(setup: Setup, pieces: Snapshot, more: Mapping[str, Iterable[object]], rng: Rng) -> Table:
    """A table of these pieces. The components in `more` replace those of the same type."""
    merged = {
        who: tuple({type(part): part for part in (*parts, *more.get(who, ()))}.values())
        for who, parts in pieces.items()
    }
    return Table(RULE_SETS[setup.rules], setup, setup.lay_board(), merged, rng)


def _make_camp(
    campaign: Campaign, party: list[Recruit], more: Mapping[str, Iterable[object]], seed: int
) -> Battle:
    side, pitch = Side(PARTY, campaign.party_name, "players", PERSON), 12  # the largest footprint
    setup = Setup(campaign.name, "savage", (4 * pitch, 4 * pitch), (side,))
    party = [replace(one, at=(n % 4 * pitch, n // 4 * pitch)) for n, one in enumerate(party)]
    table = _table(setup, muster(setup, party), {TABLE: [Outcome(PARTY)], **more}, Rng(seed))
    return Battle(table, [rules_of(table).aftermath])


class CampaignRun:
    def __init__(
        self,
        campaign: Campaign,
        standing: CampaignState,
        camp: Battle,
        fight: Battle | None,
        file: GuardedFile,
    ) -> None:
        self.campaign, self.standing, self.camp, self.fight = campaign, standing, camp, fight
        self.file = file

    @classmethod
    def begin(cls, campaign: Campaign, seed: int, file: GuardedFile | None = None) -> "CampaignRun":
        """Starts the campaign afresh. `file` holds any progress that this replaces."""
        recruits = (Recruit(f"party {n}", "", PARTY, (0, 0), one) for n, one in enumerate(campaign.party, 1))
        party = list(
            name_figures([PlacedFigure(recruit, str(campaign.file), "") for recruit in recruits], {})
        )
        standing = CampaignState(
            {one.id: Member(Career(one.character, before=one.character.advances)) for one in party}
        )
        camp = _make_camp(campaign, party, {}, seed)
        return cls(campaign, standing, camp, None, file or progress_file(campaign.file))

    @classmethod
    def resume(cls, campaign: Campaign, file: GuardedFile | None = None) -> "CampaignRun | None":
        """Loads the progress in `file`, or else the latest saved; None if there is none."""
        file = file or progress_file(campaign.file, next(iter(progress_paths(campaign.file)), None))
        if not (file.path and os.path.lexists(file.path)):
            return None
        standing, camp, fight = read_progress(file.path)
        if standing.won + bool(fight) > len(campaign.fights):
            raise BadFileError(file.path, "standing.won", "the campaign no longer has so many fights")
        if fight:
            fight.table.setup = with_map_found(fight.table.setup, campaign.file.parent)
        return cls(campaign, standing, camp, fight, file)

    def write(self) -> None:
        fight = saves.encode(self.fight) if self.fight else None
        self.file.write(encode_progress(self.standing, saves.encode(self.camp), fight))

    def change(self, **fields: object) -> None:
        self.standing = structs.replace(self.standing, **fields)

    @property
    def ahead(self) -> Fight | None:
        """The next fight; None once the last is won."""
        return next(iter(self.campaign.fights[self.standing.won :]), None)

    @property
    def party_name(self) -> str:
        """The name of the party in play, which may have been chosen in place of the campaign's own."""
        return self.camp.table.setup.sides[0].name

    @property
    def fit(self) -> list[str]:
        return [who for who in self.standing.party if in_fight(self.camp.table, who)]

    def _recruit(self, who: str) -> Recruit:
        character = self.standing.party[who].career.character
        return Recruit(who, self.camp.table.name(who), PARTY, (0, 0), character)

    def scenario(self) -> Scenario:
        """The next fight, with the members who are fit for it."""
        fight, level = self.ahead, self.standing.level
        assert fight
        ground = fight.scenario
        sides = {side.id: side for side in ground.setup.sides if side.id != PARTY}
        if fight.foes:
            sides.setdefault(FOES, Side(FOES, "Foes", "gm", level))
        ours = Side(PARTY, self.party_name, "players", PERSON)
        theirs = (structs.replace(side, role="gm", controller=level) for side in sides.values())
        setup = structs.replace(ground.setup, name=fight.name, sides=(ours, *theirs))
        party = [self._recruit(who) for who in self.fit]
        foes = [Recruit("", "", FOES, (0, 0), foe) for foe in fight.foes]
        return deploy(replace(ground, setup=setup), [*party, *foes])

    def lay_table(self) -> Table:
        """The table for the next fight. Each attempt at a fight gets different dice."""
        scenario, camp = self.scenario(), self.camp.table
        more = {
            who: [*kept(camp, who, self.standing.party[who].career.character), *later(camp, who)]
            for who in self.fit
        }
        pieces = muster(scenario.setup, scenario.recruits)
        return _table(scenario.setup, pieces, more, Rng(camp.rng.number()))

    def start_fight(self, table: Table) -> Battle:
        self.fight = Battle(table)
        return self.fight

    def finish_fight(self) -> None:
        """Returns to camp with the fight's results. A defeat or a draw leaves the camp as it was."""
        battle, fight, standing = self.fight, self.ahead, self.standing
        if not (battle and battle.outcome and fight):
            return
        self.fight = None
        if battle.outcome.winner != PARTY:
            self.change(defeats=standing.defeats + 1, beaten=True)
            return
        recruits, more, party = [], {}, {}
        for who, member in standing.party.items():
            fought = who in battle.table.world.snapshot()
            table = battle.table if fought else self.camp.table
            recruits.append(recruit := self._recruit(who))
            more[who] = [*kept(table, who, recruit.character), *(just_after if fought else later)(table, who)]
            earns = recruit.character.wild_card and not is_dead(table, who)
            party[who] = Member(
                member.career, member.earned + fight.advances * earns, len(member.career.taken)
            )
        self.camp = _make_camp(
            replace(self.campaign, party_name=self.party_name), recruits, more, battle.table.rng.number()
        )
        self.change(
            party=party, won=standing.won + 1, beaten=False, supplies=standing.supplies + fight.supplies
        )


class FightAutosave(Autosave):
    """Keeps a campaign's fight with its progress, and leaves the usual autosave alone."""

    def __init__(self, campaign_run: CampaignRun) -> None:
        assert campaign_run.fight
        super().__init__(campaign_run.fight, campaign_run.file)
        self._campaign_run = campaign_run

    def _store(self, played: bool) -> Store:
        going = self._campaign_run
        standing, camp, fighting = going.standing, saves.encode(going.camp), bool(going.fight)

        def store(fight: bytes) -> None:
            self.file.write(encode_progress(standing, camp, fight if fighting else None))

        return store
