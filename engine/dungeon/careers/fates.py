"""What becomes of the knocked out ("Consecuencias tras quedar fuera de combate"). Fortune cannot help."""

from collections.abc import Sequence

from engine.core.decisions import Option, Rule
from engine.dungeon.asking import ask
from engine.dungeon.careers import suggesting
from engine.dungeon.careers.asks import Career
from engine.dungeon.careers.components import GROWING
from engine.dungeon.careers.content import RACES
from engine.dungeon.careers.events import (
    BelongingsLost,
    CaptivityEnded,
    Fate,
    FateRolled,
    HeroRaised,
    Injured,
    InjuryCured,
)
from engine.dungeon.careers.figures import able, fortune_of, full_fortune, revise, sheet_of, unpack
from engine.dungeon.careers.injuries import BY_ROLL, Hurt
from engine.dungeon.careers.sheet import Injury, ready_sheet
from engine.dungeon.combat.content import SKILLS
from engine.dungeon.companions import hiring
from engine.dungeon.effects.status import Status
from engine.dungeon.figures import Figure
from engine.dungeon.items import handling
from engine.dungeon.scene import Scene
from engine.dungeon.state import DungeonTable

RANSOM = 10
ITEMS_LOST = 2
MOST_INJURIES = 64
IF_CARRIED = (Fate.DEAD, *[Fate.HURT] * 5)
IF_ABANDONED = (Fate.LOST, Fate.AVENGED, Fate.CAPTIVE, Fate.MAIMED, Fate.MAIMED, Fate.ESCAPED)


def roll_fate(table: DungeonTable, hero: Figure, *, carried: bool, gaol: bool = True) -> Rule[None]:
    """With no `gaol`, as in the open or in an epic event, nobody is taken captive."""
    die = table.dice.die()
    fate = (IF_CARRIED if carried else IF_ABANDONED)[die - 1]
    if fate is Fate.CAPTIVE and not gaol:
        fate = Fate.MAIMED
    table.emit(FateRolled(hero.id, die, carried, fate))
    if fate in (Fate.DEAD, Fate.LOST, Fate.CAPTIVE, Fate.AVENGED):
        for companion in hiring.of(table.state, hero):
            hiring.release(table, companion, "orphaned")
    if fate in (Fate.DEAD, Fate.LOST, Fate.CAPTIVE):
        hero.presence = "fallen"
        revise(table, hero.id, status=fate.value)
    elif fate is Fate.AVENGED:
        _succeed(table, hero)
    else:
        yield from _survive(table, hero, fate)


def bargain(table: DungeonTable, hero: Figure, *, may_return: bool) -> Rule[None]:
    """A captive is ransomed, left for a rescue or forsaken."""
    friends = able(table.state)
    options = [Option("ransom", details=(("coins", RANSOM),))] * (sum(one.coins for one in friends) >= RANSOM)
    options += [Option("rescue")] * may_return + [Option("forsake")]
    chosen = (yield from ask(hero, Career.CAPTIVE, options)).id
    if chosen == "ransom":
        owed = RANSOM
        for friend in sorted(friends, key=lambda one: -one.coins):
            if paid := min(owed, friend.coins):
                handling.add_coins(table, friend, -paid)
                owed -= paid
        yield from free(table, hero, "ransomed")
    elif chosen == "forsake":
        forsake(table, hero)


def break_out(table: DungeonTable, hero: Figure) -> Rule[None]:
    """For a captive whom nobody is left to help."""
    table.emit(CaptivityEnded(hero.id, "escaped"))
    yield from _survive(table, hero, Fate.MAIMED)


def free(table: DungeonTable, hero: Figure, how: str) -> Rule[None]:
    release(table, hero, how)
    yield from injure(table, hero, curable=True)


def release(table: DungeonTable, hero: Figure, how: str) -> None:
    """With half of its gear, rested but without Mana. Its curable injury is yet to be rolled."""
    table.emit(CaptivityEnded(hero.id, how))
    _stand(table, hero)
    _lose(table, hero, len(hero.items) // 2)
    hero.wounds, hero.mana, hero.fortune = 0, 0, full_fortune(table.state, hero.id)
    revise(table, hero.id, status="alive")


def forsake(table: DungeonTable, hero: Figure) -> None:
    table.emit(CaptivityEnded(hero.id, "died"))
    revise(table, hero.id, status="lost")


def raise_dead(table: DungeonTable, hero: Figure) -> Rule[None]:
    """A healer's work on one of `absent(scene, "dead")`, once paid for. It leaves an incurable injury."""
    table.emit(HeroRaised(hero.id))
    _stand(table, hero)
    revise(table, hero.id, status="alive")
    yield from injure(table, hero, curable=False)


def injure(table: DungeonTable, hero: Figure, *, curable: bool) -> Rule[None]:
    sheet = sheet_of(table.state, hero.id)
    dice = table.dice.die(), table.dice.die()
    kind, what = BY_ROLL[sum(dice)], ""
    if kind is Hurt.DIMINISHED:
        if spare := [name for name in GROWING if getattr(hero.attributes, name) > 1]:
            options = [Option(f"lower:{name}", name.value) for name in spare]
            what = str((yield from ask(hero, Career.DIMINISH, options)).piece)
    elif kind is Hurt.AMNESIA:
        born = RACES[sheet.race].skills
        learned = [name for name in sheet.skills if SKILLS[name].group != "natural" and name not in born]
        what = table.dice.pick(learned) if learned else ""
    injury = Injury(kind=kind, curable=curable, what=what)
    table.emit(Injured(hero.id, dice, injury))
    left = hero.attributes.vitality - hero.wounds
    injuries = (*sheet.injuries, injury)[-MOST_INJURIES:]
    hero.wounds = max(0, sheet.but(injuries=injuries).attributes.vitality - left)
    revise(table, hero.id, injuries=injuries)


def curable(scene: Scene, hero: str) -> list[int]:
    """The places on its sheet of the injuries that a healer can cure."""
    return [at for at, one in enumerate(sheet_of(scene, hero).injuries) if one.curable]


def cure(table: DungeonTable, hero: str, at: int) -> None:
    injuries = sheet_of(table.state, hero).injuries
    table.emit(InjuryCured(hero, injuries[at]))
    revise(table, hero, injuries=injuries[:at] + injuries[at + 1 :])


def _survive(table: DungeonTable, hero: Figure, fate: Fate) -> Rule[None]:
    _lose(table, hero, ITEMS_LOST)
    _stand(table, hero)
    revise(table, hero.id, status="alive")
    if fate is not Fate.ESCAPED:
        yield from injure(table, hero, curable=fate is Fate.HURT)


def _stand(table: DungeonTable, hero: Figure) -> None:
    """Back with the party, with one point of Vitality."""
    state = table.state
    hero.presence, hero.wounds = "here", hero.attributes.vitality - 1
    if state.board.sections:
        hero.presence, hero.square, hero.bulk = "left", state.plan.entrance[0], ()
    state.figures[hero.id] = hero


def _lose(table: DungeonTable, hero: Figure, count: int) -> None:
    gone: Sequence[str] = table.dice.shuffled(hero.items)[:count]
    if gone:
        table.emit(BelongingsLost(hero.id, tuple(gone)))
    for slot in ("hands", "body", "pack", "lit"):
        setattr(hero, slot, tuple(item for item in getattr(hero, slot) if item not in gone))


def inherit(table: DungeonTable, hero: Figure, party: int) -> None:
    """Between adventures, an heir with no feud takes the place of one of the absent in a `party` so large."""
    old = sheet_of(table.state, hero.id)
    hero.presence, table.state.figures[hero.id] = "here", hero
    _renew(table, hero, old.hatred, fortune_of(old, party))


def _succeed(table: DungeonTable, hero: Figure) -> None:
    """This heir hates the faction that killed the hero."""
    state = table.state
    hatred = tuple(dict.fromkeys((*sheet_of(state, hero.id).hatred, *filter(None, [state.dark.faction]))))
    hero.presence = "left"
    _renew(table, hero, hatred[-16:], full_fortune(state, hero.id))


def _renew(table: DungeonTable, hero: Figure, hatred: tuple[str, ...], fortune: int) -> None:
    """An heir is the hero as it was made, newly equipped."""
    state = table.state
    old = sheet_of(state, hero.id)
    fresh = {"advances": (), "injuries": (), "experience": 0, "victories": 0, "companions": ()}
    unpack(state, hero, ready_sheet(old.ready) if old.ready else suggesting.shopping(old.but(**fresh)))
    hero.wounds, hero.status, hero.usual = 0, Status(), None
    # `revise` takes off the Fortune that the old hero had earned.
    hero.fortune, hero.mana = fortune, old.but(**fresh).attributes.mana
    revise(table, hero.id, status="alive", hatred=hatred, forebears=old.forebears + 1, **fresh)
