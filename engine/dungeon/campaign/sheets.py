"""The adventure sheet of an outing, and what winning it earns."""

from importlib.resources import files

from engine.core.content import read_content
from engine.dungeon.adventures.content import ADVENTURES, Shelf, fitted
from engine.dungeon.adventures.generator import generate
from engine.dungeon.adventures.sheet import Reward, Sheet
from engine.dungeon.campaign.chronicle import campaign_of
from engine.dungeon.campaign.content import STORY
from engine.dungeon.campaign.state import Outing
from engine.dungeon.careers.figures import able
from engine.dungeon.state import DungeonTable, State

EPICS: dict[str, Sheet] = read_content(files("engine.dungeon.campaign") / "epics", Shelf).__pydantic_extra__
USUAL_COINS = 8
"""For each hero, where the story names no reward."""


def sheet_for(table: DungeonTable, outing: Outing) -> Sheet:
    state, campaign = table.state, campaign_of(table.state)
    faction = state.options.faction or outing.faction
    if outing.kind == "side" and (lair := campaign.lair(outing.place)):
        sheet = generate(table.stream(f"lair:{lair.place}:{campaign.year}"), lair.heroes, lair.value, faction)
    else:
        sheet = (EPICS if outing.kind == "epic" else ADVENTURES)[outing.adventure]
    sheet = fitted(sheet, len(able(state)), faction)
    respite = STORY.respite * len(able(state)) * (outing.kind != "side")
    return rewarded(state, outing.adventure, sheet).model_copy(
        update={"reserve": sheet.reserve + outing.reserve - respite}
    )


def rewarded(state: State, adventure: str, sheet: Sheet) -> Sheet:
    """A sheet that names no coins pays what the story does, or else the usual."""
    each = next((one.reward for one in STORY.episodes if one.adventure == adventure), USUAL_COINS)
    coins = sheet.reward.coins or each * len(able(state))
    return sheet.model_copy(update={"reward": Reward(coins=coins, experience=sheet.reward.experience)})
