"""From a sheet to a figure, and back.

In a match the figure holds the gear, the coins and what is left of Vitality, Mana and Fortune. The sheet in
`Scene.sheets` holds the rest, and `revise` is the only way to change it. The figures of the dead, the
captive and the lost are in `Scene.absent`.
"""

from engine.dungeon.careers.events import SheetChanged
from engine.dungeon.careers.sheet import MOST_TALLY, HeroSheet, Status, ready_sheet
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.dark.scaling import extra_coins, extra_fortune
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear
from engine.dungeon.items.content import ITEMS
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable, State
from engine.dungeon.terms import Side, Slot, design_of


def sheet_of(scene: Scene, hero: str) -> HeroSheet:
    """Its gear and coins may be out of date: see `written_back`."""
    return next((one for one in scene.sheets if one.id == hero), None) or ready_sheet(hero)


def able(scene: Scene) -> list[Figure]:
    """The heroes who are alive and free, without their companions."""
    return [scene.figures[one.id] for one in scene.sheets if one.id in scene.figures]


def absent(scene: Scene, status: Status) -> list[Figure]:
    """Copies of the figures of the dead, the captive or the lost, but no body that another band carries."""
    borne = [body for band in scene.campaign.apart for body in band.bodies] if scene.campaign else []
    here = (one for one in scene.absent if one.id not in borne)
    return [one.copy() for one in here if sheet_of(scene, one.id).status == status]


def figure_of(scene: Scene, hero: str) -> Figure:
    """A copy, if it is absent, sits out the adventure or is with another band."""
    away = (*scene.absent, *scene.aside, *scene.apart)
    return scene.figures.get(hero) or next(one.copy() for one in away if one.id == hero)


def enlist(table: DungeonTable, sheet: HeroSheet, seat: int, party: int = 0) -> Figure:
    """A hero joins between adventures. `party` is its size once whole, if others have yet to join."""
    state = table.state
    figure = figure_from(state, sheet, seat, party or len(able(state)) + 1)
    place(state, sheet, figure)
    table.emit(SheetChanged(sheet, figure.copy()))
    return figure


def figure_from(state: State, sheet: HeroSheet, seat: int, party: int) -> Figure:
    """Rested, with its gear numbered. A lone hero has more Fortune, and more coins when it first sets out."""
    figure = Figure(id=sheet.id, kind=sheet.id, side=Side.HEROES, seat=seat, attributes=sheet.attributes)
    unpack(state, figure, sheet)
    _fit(figure, sheet)
    figure.coins += 0 if sheet.adventures or sheet.lone else extra_coins(party)
    figure.fortune, figure.mana = fortune_of(sheet, party), figure.attributes.mana
    return figure


def unpack(state: State, figure: Figure, sheet: HeroSheet) -> None:
    """Give the figure the sheet's gear and coins, in place of its own."""
    figure.hands, figure.body, figure.pack = (
        tuple(state.numbered(design_of(item)) + item.partition("#")[2] for item in slot)
        for slot in (sheet.hands, sheet.body, sheet.pack)
    )
    figure.coins, figure.lit = sheet.coins, ()
    state.drawn += tuple(design for design in map(design_of, sheet.items) if design in ITEMS)


def fortune_of(sheet: HeroSheet, party: int) -> int:
    return sheet.fortune + extra_fortune(party, sheet.size, invulnerable=sheet.invulnerable)


def full_fortune(scene: Scene, hero: str) -> int:
    """What a rest restores it to."""
    return fortune_of(sheet_of(scene, hero), sum(one.status != "lost" for one in scene.sheets))


def written_back(scene: Scene, hero: str) -> HeroSheet:
    """The sheet, with the gear and coins that its figure has now."""
    sheet, figure = sheet_of(scene, hero), figure_of(scene, hero)
    slots = {
        slot.value: tuple(_unnumbered(one) for one in getattr(figure, slot) if _lasts(one)) for slot in Slot
    }
    companions = tuple(one.kind for one in (*scene.companions, *scene.apart) if one.owner == hero)
    return sheet.but(coins=min(figure.coins, MOST_TALLY), companions=companions, **slots)


def revise(table: DungeonTable, hero: str, **changes: object) -> HeroSheet:
    """Change a hero's sheet, and its figure to match. New Fortune and Mana are there to spend at once."""
    state = table.state
    old, figure = sheet_of(state, hero), figure_of(state, hero)
    new = written_back(state, hero).but(**changes)
    _fit(figure, new)
    figure.fortune = max(0, figure.fortune + new.fortune - old.fortune)
    most = figure.attributes.mana
    figure.mana = min(most, figure.mana + max(0, most - old.attributes.mana))
    figure.wounds = min(figure.wounds, figure.attributes.vitality - figure.here)
    place(state, new, figure)
    table.emit(SheetChanged(new, figure.copy()))
    return new


def place(scene: Scene, sheet: HeroSheet, figure: Figure) -> None:
    """File the sheet, and put the figure among the party or the absent as its status says."""
    scene.sheets = tuple({**{one.id: one for one in scene.sheets}, sheet.id: sheet}.values())
    scene.absent = tuple(one for one in scene.absent if one.id != figure.id)
    if sheet.status == "alive":
        scene.figures[figure.id] = figure
    else:
        scene.figures.pop(figure.id, None)
        scene.absent += (figure,)


def _fit(figure: Figure, sheet: HeroSheet) -> None:
    figure.attributes, figure.size, figure.value = sheet.attributes, sheet.size, sheet.value
    figure.race, figure.profession, figure.bans = sheet.race, sheet.profession, sheet.bans
    hatreds = [name for name, skill in SKILLS.items() if skill.hates in sheet.hatred]
    figure.skills, figure.spells = tuple(dict.fromkeys((*sheet.skills, *hatreds))), sheet.spells
    worn = sorted(figure.hands, key=lambda item: gear.weapon_of(item) is None) + list(figure.body)
    if gear.free_hands(figure) < 0 or not all(gear.fits(item, figure) for item in worn):
        _stow_unusable(figure, worn)
    figure.usual = tuple(map(gear.base_of, figure.hands)) or figure.usual or ()


def _stow_unusable(figure: Figure, worn: list[str]) -> None:
    hands, figure.hands, figure.body = figure.hands, (), ()
    for item in worn:
        if not gear.fits(item, figure) or (item in hands and gear.hands_for(item) > gear.free_hands(figure)):
            figure.pack += (item,)
            figure.lit = tuple(one for one in figure.lit if one != item)
        elif item in hands:
            figure.hands += (item,)
        else:
            figure.body += (item,)


def _lasts(item: str) -> bool:
    """What a skill supplies for one adventure has a mark of its own."""
    return _unnumbered(item).partition("#")[2] in ("", gear.SALVAGED, *gear.FITS)


def _unnumbered(item: str) -> str:
    design, _, serial = item.partition("#")
    mark = serial.lstrip("0123456789")
    return f"{design}#{mark}" if mark else design
