"""A line for each event: what happened, and why."""

import re
from collections.abc import Sequence
from dataclasses import fields

from art.lettering import Span
from art.palette import RED, VIOLET, lit
from art.realm import looks
from engine import Event
from engine.realm import events as e
from engine.realm.content import COUNTERS, GAITS, NATIVES, RIDER_OF, SPELLS, breed_of, kind_of
from engine.realm.sets import original
from engine.realm.terms import ChitState, DiceTable, Purpose, Weight
from game.realm.language import _, ngettext
from game.realm.looks import CHARACTERS
from game.realm.words import (
    combat_lines,
    customs,
    day_lines,
    development,
    lore,
    magic,
    magic_lines,
    native_lines,
    optional_combat,
    questions,
    seasons,
)
from game.realm.words.descriptions import describe
from game.realm.words.names import counted, listed, name, number, target_name, weight_name
from game.realm.words.sets import set_name
from game.realm.words.spells import spell_name
from game.ui.journal import Line as Line
from game.words import rich

# Another event says the same better, or the table shows it and it would only be clutter.
SILENT = (
    e.VisitorPlaced,
    e.TileLaid,
    e.DwellingPlaced,
    e.TurnBegan,
    e.PhaseBegan,
    e.EveningBegan,
    e.Targeted,
    e.PlayRevealed,
    e.SheetsRevealed,
)

# By the event's tag, and its variant if it has any. A placeholder is a field of the event.
LINES = (
    customs.LINES
    | day_lines.LINES
    | native_lines.LINES
    | combat_lines.LINES
    | optional_combat.LINES
    | magic_lines.LINES
)
LINES |= seasons.LINES | development.LINES
_CODES = ("reason", "how", "outcome", "cause", "sight", "sought", "was", "now", "moves")
_SPELL_FIELDS = ("spell", "spells", "erased")
_FATIGUED_FROM = {ChitState.WOUNDED: "mending", ChitState.ENCHANTED: "spent", ChitState.COMMITTED: "freed"}
_HOSTILE = ("block_battle", "insult", "challenge")


def _meaning(event: e.Rolled) -> str:
    if event.table is DiceTable.WISHES and event.result == "health":
        return _(lore.WISH_FOR_HEALTH)
    explained = (DiceTable.WISHES, DiceTable.POWER_OF_THE_PIT, DiceTable.TRANSFORM)
    return describe(event.result) if event.table in explained else ""


def is_spent(event: e.SpellEnded) -> bool:
    """Whether a brief spell has merely done its work. One that kills its last target counts as broken."""
    return event.reason in ("expired", "broken") and SPELLS[event.spell].duration in ("instant", "attack")


def _magic_variant(event: Event) -> str | None:
    match event:
        case e.SpellEnded() if is_spent(event):
            return None
        case e.SpellTookHold() if event.must_hit or SPELLS[event.spell].duration == "attack":
            return "attack"
        case e.Energized() if event.who == event.target:
            return "own"
        case e.SpellAimed() if event.targets == (event.who,):
            return "self"
        case e.SpellAimed() if not event.targets:
            return None
        case e.SpellEnded(reason=key) | e.PhasesLost(cause=key) | e.PlayShifted(what=key):
            return key
        case e.SpellCast() if event.colour_chit:
            return "chit"
        case e.SpellTookHold():
            return "self" if event.targets == (event.who,) else "" if event.targets else "alone"
        case e.Energized() if event.who:
            return "by"
        case e.Transmorphized(form=None) | e.TileEnchanted(enchanted=False):
            return "back"
        case e.SpellsSeen(spells=()):
            return "none"
        case e.SpellLearned() if event.erased:
            return "erased"
        case e.Flew() | e.Landed() if event.followers:
            return "party"
    return _native_variant(event)


def _native_variant(event: Event) -> str | None:
    match event:
        case e.Met(purpose=Purpose.BATTLE) | e.WaresSeen(enchanted=()):
            return None
        case e.HandedOver(items=(), gold=0, discoveries=0):
            return None
        case e.Rolled(purpose=Purpose.BATTLE):
            # Natives who keep the peace of an evening are no news.
            return "meeting" if event.result in _HOSTILE else None
        case e.Rolled():
            return "price" if event.result == "price" else "meeting"
        case e.Met(purpose=key):
            return key
        case e.AffrontBorne(affront=word) | e.Unhired(reason=word) | e.StoppedFollowing(reason=word):
            return word
        case e.TaskTaken():
            return "mission" if event.destination else "campaign"
        case e.TaskEnded():
            return "paid" if event.gold else event.outcome
        case e.Sold():
            return "-".join(["in-kind"] * event.in_kind + ["fame"] * bool(event.fame))
        case e.Bought() if event.fame_lost:
            return "fame"
        case e.BoonSettled():
            return "repaid" if event.repaid else "lost"
        case e.Hired(again=True):
            return "again"
        case e.BountyWon():
            return "-".join(["hireling"] * bool(event.hireling) + ["gold"] * bool(event.gold))
    return None if isinstance(event, SILENT) else ""


def _variant(event: Event) -> str | None:
    """None for an event with nothing to tell."""
    if key := customs.line_for(event):
        return key
    if variant := seasons.variant_of(event) or development.variant_of(event):
        return variant
    match event:
        case e.BattleBegan(monsters=()) | e.TacticsRolled(flipped=()):
            return None
        case e.Repositioned() if all(before == after for _counter, before, after in event.moves):
            return None
        case e.HideTried() if event.followers:
            return "party"
        case e.HideTried():
            return None if event.rolled else "already" if event.hidden else "squeak"
        case e.Moved() if event.followers:
            return "party"
        case e.Rolled() if optional_combat.rule_of(event):
            return optional_combat.variant_of(event)
        case e.Rolled(table=DiceTable.MEETING):
            return _native_variant(event)
        case e.Rolled(table=DiceTable.HIDE):
            return "hidden" if event.result == "hidden" else "seen"
        case e.Rolled(table=DiceTable.LOOT | DiceTable.MISSILE | DiceTable.ASSIGNMENT):
            return event.table.value
        case e.Rolled(table=DiceTable.VIOLENT_STORM | DiceTable.LOST):
            return event.table.value
        case e.Rolled() if _meaning(event):
            return "explained"
        case e.Rolled():
            return ""
        case e.Died(cause="blow", killer=None):
            return "own"
        case e.PhaseCancelled(reason=key) | e.GameEnded(reason=key) | e.Died(cause=key):
            return key
        case e.EnemiesFound(sight=key) | e.NothingNew(sought=key):
            return key
        case e.ChitChanged(now=ChitState.FATIGUED):
            return _FATIGUED_FROM.get(event.was, event.now)
        case e.ChitChanged():
            return event.now
        case e.Searched(table=DiceTable.READING_RUNES):
            return "runes"
        case e.Teleported(end=None):
            return "away"
        case e.Searched() if event.table not in (DiceTable.PEER, DiceTable.LOCATE, DiceTable.MAGIC_SIGHT):
            return "loot"
        case e.Discovered(by_spying=True):
            return "spying"
        case e.Looted() if original(event.pile) in CHARACTERS or event.pile in NATIVES:
            return "plunder" if event.item else "plunder-secret"
        case e.Activated() | e.Deactivated() if event.item in GAITS:
            return "horse"
        case e.Looted(item=None):
            return "secret"
        case e.Abandoned(too_heavy=True):
            return "heavy"
        case e.WeaponTurned(alerted=True):
            return "alerted"
        case e.ArmorHarmed(destroyed=True):
            return "sold" if event.gold else "destroyed"
    return _magic_variant(event)


def _colour(piece: str | None) -> str | None:
    piece = original(piece or "")
    if piece in CHARACTERS:
        return lit(CHARACTERS[piece].colour, -0.3)
    group = NATIVES[piece].group if piece in NATIVES else piece
    if group in looks.GROUP_COLOURS:
        return lit(looks.GROUP_COLOURS[group], -0.3)
    return RED if piece in COUNTERS and piece not in RIDER_OF else None


def _gifts(event: e.HandedOver) -> str:
    gifts = [counted(event.items)] if event.items else []
    if event.gold:
        gifts.append(_("{gold} gold").format(gold=event.gold))
    if count := event.discoveries:
        gifts.append(ngettext("{count} discovery", "{count} discoveries", count).format(count=count))
    return listed(gifts)


def _unbroken(text: str) -> str:
    """A clearing's number, a chit's number or letter, or a count stays on the line of its name."""
    return re.sub(r" (?=×?\d|[VWCM]\b)", "\N{NO-BREAK SPACE}", text)


def _shown(value: object) -> Span:
    if isinstance(value, Weight):
        return Span(weight_name(value), bold=True)
    if isinstance(value, str):
        return Span(_unbroken(name(value)), _colour(value), bold=True)
    if isinstance(value, int | float):
        return Span(number(value), bold=True)
    assert isinstance(value, tuple)
    if value and isinstance(value[0], int):
        return Span(listed([str(die) for die in value]), bold=True)
    return Span(_unbroken(counted(value)) or _("nothing"), _colour(value[0]) if value else None, bold=True)


def _spells(value: str | tuple[str, ...]) -> Span:
    spells = (value,) if isinstance(value, str) else value
    return Span(listed([spell_name(spell) for spell in spells]), VIOLET, bold=True)


def _targets(targets: tuple[str, ...]) -> Span:
    few = len(set(map(name, targets))) == len(targets) < 3
    text = listed([target_name(target) for target in targets]) if few else counted(targets)
    return Span(_unbroken(text), _colour(targets[0]), bold=True)


def _values(event: Event, template: str, seats: Sequence[str]) -> dict[str, object]:
    if isinstance(event, e.WeatherTurned | e.WeatherBit):
        return seasons.values_of(event)
    wanted = [
        field.name for field in fields(event) if isinstance(event, e.Hit) or f"{{{field.name}}}" in template
    ]
    if isinstance(event, e.SidesRolled):
        return {"dice": Span(optional_combat.side_rolls(event))}
    raw = {field: getattr(event, field) for field in wanted if field not in _CODES}
    seat = raw.pop("seat", None)
    values: dict[str, object] = {
        field: _spells(value) if field in _SPELL_FIELDS else _shown(value)
        for field, value in raw.items()
        if value not in (None, "")
    }
    if seat is not None:
        values["seat"] = seats[seat] if seats else _("Player {number}").format(number=seat + 1)
    match event:
        case e.Rolled():
            dice = _shown(event.dice).text
            changed = f"{dice} ({number(event.modifier, signed=True)})"
            values |= {"roll": changed if event.modifier else dice, "meaning": Span(_meaning(event))}
            if event.terms:
                values["roll"] = f"{dice} ({optional_combat.sum_text(event)})"
            values["shift"] = number(event.amount, signed=True) if event.amount else _("unchanged")
        case e.MonstersRolled() | e.MonstersRolledApart():
            if isinstance(event, e.MonstersRolledApart):
                values["set"] = set_name(event.set_number)
            values["prowlers"] = Span(
                "; ".join(_(day_lines.PROWLERS[die - 1]) for die in dict.fromkeys(event.dice))
            )
        case e.SpellCast() | e.ItemEnchanted():
            values["colour"] = Span(_(magic.COLOURS[event.colour].name), bold=True)
        case e.Cursed():
            values["meaning"] = Span(describe(event.curse))
        case e.VisionHad():
            values["items"] = ", ".join(map(name, event.items))
        case e.SpellAimed() | e.SpellTookHold() if event.targets:
            values["targets"] = _targets(event.targets)
        case e.Assigned() | e.Lured() if event.monsters:
            values["monsters"] = _targets(event.monsters)
        case e.Energized() | e.FellInert() | e.TargetReleased():
            values["target"] = _targets((event.target,))
        case e.PhasesLost():
            values["phases"] = ngettext("{count} phase", "{count} phases", event.count).format(
                count=event.count
            )
        case e.DemonAnswered():
            values["question"] = Span(questions.question(event.topic, event.about, event.subject))
            values["answer"] = questions.answer(event.topic, event.answer)
        case e.HandedOver():
            values["gifts"] = _gifts(event)
        case e.HorseKilled():
            values["horse"] = _(breed_of(event.horse).name)
        case e.Hit():
            key = "grip" if event.harm is None and event.outcome == "killed" else event.outcome
            struck = "horse" if event.horse else "armor" if event.armor else ""
            effect = combat_lines.EFFECTS.get(f"{key}:{struck}") or combat_lines.EFFECTS[key]
            blow = (combat_lines.SPELL_BLOWS if event.spell else combat_lines.BLOWS)[event.how]
            result = rich(_(effect), **values)
            if event.pierced:
                result = rich(_(optional_combat.PIERCING), pierced=values["pierced"], effect=result)
            return {"blow": rich(_(blow), **values), "effect": result}
    return values


def rule_of(event: Event) -> str:
    return (optional_combat.rule_of(event) if isinstance(event, e.Rolled) else None) or event.rule


def journal_line(event: Event, seats: Sequence[str] = ()) -> Line | None:
    """`seats` are the players' names."""
    variant = _variant(event)
    if variant is None:
        return None
    icon, colour, template = LINES[f"{event.tag}:{variant}" if variant else event.tag]
    if isinstance(event, e.Summoned | e.Prowled):
        icon = looks.MONSTERS[kind_of(event.monsters[0])].icon
    return Line(icon, rich(_(template), **_values(event, template, seats)), colour, rule_of(event))
