"""Where a sitting of random input begins, and the files that lie to hand."""

import random
import shutil
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.content.savage import campaign_files
from game.engine.battle import Battle
from game.play.saves import saves
from game.rules.tactics.missions.victory import EndBattle
from tests.soak import battles
from tests.soak.running import new_tally
from tests.support.exports import export, ruled
from tests.support.own_maps import write_map

_FIXTURES = Path(__file__).parents[1] / "fixtures"
_COPIED = (
    *("ford.toml", "saga.toml", "oru.toml", "camp.toml", "build1/ysolde.toml", "campaign1/warband.toml"),
    *("format1/mid-reaction.json", "format1/mid-bout.json", "format1/finished.json"),
    *("imports/bestiary.txt", "imports/hedge-witch.txt", "imports/foundry.json", "imports/savaged.json"),
    *("maps/loads/enc_csv.tmx", "maps/loads/tiles.png"),
)


def lay_out(folder):
    """Returns what can be dropped on the window, of which some cannot be opened."""
    for name in _COPIED:
        shutil.copy(_FIXTURES / name, folder)
    ruled((520, 360), 40, (12, 7)).save(folder / "cave.png")
    export(folder / "cellar.dd2vtt")
    (folder / "torn.toml").write_text("size = [")
    campaign_files.own_folder().mkdir(parents=True)
    shutil.copy(_FIXTURES / "campaign1" / "campaign.toml", campaign_files.own_folder())
    pygame.scrap.put_text((folder / "hedge-witch.txt").read_text(encoding="utf-8"))
    return [*sorted(folder.iterdir()), folder, folder / "gone.json"]


def _battle(*tables):
    """On one of the battle soak's tables, against a person or the computer."""

    def begin(player, rng):
        table = battles.lay(rng.choice(tables), rng)
        first, *others = table.setup.sides
        foes = (replace(side, controller=rng.choice(("person", "rush", "rush", "normal"))) for side in others)
        table.setup = replace(table.setup, sides=(replace(first, controller="person"), *foes))
        saves.save(Battle(table), path := saves.save_path("Random"))
        player.drop(path)

    return begin


def _replay(player, rng):
    player.window.replay(battles.fight(rng.randrange(199), new_tally()), "Done")


def _end(player, rng):
    """The first side wins, as a rule."""
    sides = player.battle.table.setup.sides
    player.settle()
    player.scene.override([EndBattle(rng.choice((*sides, sides[0], sides[0])).id)])
    player.settle()


def _own_campaign(player, rng):
    player.click([spot for spot in player.window.canvas.hotspots if spot.id == "begin"][-1].rect.center)


def _any_tool(player, rng):
    tool = rng.choice([tool for tool in player.scene.toolbar.tools if not tool.refusal()])
    player.press(f"tool:{tool.id}")


_SAVAGE = _battle(battles.random_table, battles.arcane_table, battles.armed_table)
_SAGA = _battle(battles.random_saga_table, battles.gifted_saga_table)
_CAMPAIGN = ("campaign", _own_campaign)
# A string is the id of a button, a path is a file to drop, and anything else is called.
OPENINGS = (
    (),
    (_SAVAGE,),
    ("gm_table",),
    ("characters", "new"),
    (_SAGA,),
    (Path("ford.toml"), "edit"),
    ("duel",),
    ("characters",),
    (_battle(battles.duel_table),),
    (Path("cave.png"),),
    _CAMPAIGN,
    ("characters", "page:Saga d20", "new"),
    (_replay,),
    (Path("saga.toml"), "edit", _any_tool),
    ("skirmish",),
    (*_CAMPAIGN, "set_out", _end, "back_to_camp"),
    (Path("ford.toml"), "simulate"),
    ("characters", "edit"),
    (_SAVAGE, _end),
    ("new_battle",),
    (lambda player, rng: player.drop(write_map(Path.cwd())),),
    ("campaign", "another_party"),
    ("characters", "page:Warbands", "new"),
    ("duel", "start"),
    (Path("bestiary.txt"),),
    ("learn",),
    ("characters", "edit", "page:gear", "add_attack"),
    (Path("cellar.dd2vtt"), "edit", _any_tool),
    (Path("ford.toml"), "start"),
)


def open_up(player, seed):
    rng = random.Random(seed)
    for step in OPENINGS[seed % len(OPENINGS)]:
        if isinstance(step, str):
            player.press(step)
        elif isinstance(step, Path):
            player.drop(step.absolute())
        else:
            step(player, rng)
