"""The chances at the head of the right-hand parchment."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from art.palette import AMBER, FADED, GREEN, RED, VIOLET
from engine.realm.chances.rounds import RoundChances, round_chances
from engine.realm.content import GROUP_OF, MEMBERS, NATIVES
from engine.realm.effects import Roll, effects_from
from engine.realm.odds import attacker_chances, dice_for
from engine.realm.terms import DiceTable, Lane
from engine.realm.views import View
from game.realm import roll_odds, verdicts, words
from game.realm.combat.fight import Fight
from game.realm.combat.prospects import Prospect
from game.realm.language import _
from game.realm.roll_odds import Bar, percent
from game.realm.verdicts import seen_as
from game.ui import Span, Text, Tip, Ui
from game.words import rich


@dataclass(frozen=True, slots=True)
class Reckoning:
    """A `lead` goes above the bars; the `reasons` go first among those of the forecast."""

    title: str
    bars: Sequence[Bar] = ()
    note: str = ""
    lead: Text = ""
    reasons: Sequence[Text] = ()


def _each(fight: Fight, chances: Mapping[str, float]) -> str:
    """Those with the same name and chance are counted together."""
    alike: dict[tuple[str, str], list[str]] = {}
    for name, chance in chances.items():
        seen = fight.seen_as(name)
        alike.setdefault((words.name(seen), percent(chance)), []).append(seen)
    one, several = _("{foes} ({chance})"), _("{foes} ({chance} each)")
    return ", ".join(
        (several if len(names) > 1 else one).format(foes=words.counted(names), chance=figure)
        for (_name, figure), names in alike.items()
    )


def _helpers(fight: Fight, who: str, targets: Sequence[str]) -> list[str]:
    """The denizens who strike at his targets too."""
    return [
        name
        for name in fight.denizens
        if name not in targets and fight.target_of(name) in set(targets) - {who}
    ]


def _kill_bars(prospect: Prospect, chances: RoundChances, targets: Sequence[str]) -> Iterator[Bar]:
    fight = prospect.fight
    if len(targets) > 1:
        each = Tip(_("Each of them"), _each(fight, {name: chances.kills[name] for name in targets}) + ".")
        label = _("One or more die") if _helpers(fight, prospect.who, targets) else _("You kill one or more")
        yield Bar(label, chances.kill, GREEN, each)
        return
    # The odds know nothing of a rival's horse.
    for name in (one for one in targets if one in fight.denizens or prospect.struck(one) == one):
        helped = fight.sheet_of(name) != prospect.who and fight.attackers.get(fight.sheet_of(name) or "")
        shared = helped or _helpers(fight, prospect.who, [name])
        label = _("The {foe} dies") if shared else _("You kill the {foe}")
        if prospect.struck(name) != name:
            yield Bar(_("You kill his horse"), chances.unhorse)
        if prospect.struck(name) == name or chances.kill:
            yield Bar(label.format(foe=words.name(fight.seen_as(name))), chances.kill)


def _harm_bars(prospect: Prospect, chances: RoundChances) -> Iterator[Bar]:
    """Which bars there are depends on his foes and his gear, so that none comes and goes as he plays."""
    fight, who = prospect.fight, prospect.who
    foes, lives = fight.foes_of(who), _("Counted only where you live through the round.")
    if not prospect.form:
        text = _("On average {count:.1f} chits.").format(count=chances.wounds)
        label = _("You live, but wounded") if chances.die else _("You are wounded")
        yield Bar(label, chances.wound, AMBER, Tip(_("Wounds"), f"{text} {lives}"))
    if prospect.armor:
        text = _("Damaged or destroyed. A piece is destroyed with a chance of {chance}.")
        tip = Tip(_("Armor"), f"{text.format(chance=percent(chances.armor_lost))} {lives}")
        yield Bar(
            _("You live, but lose armor") if chances.die else _("You lose armor"), chances.armor, AMBER, tip
        )
    if prospect.horse:
        yield Bar(_("Your horse is killed"), chances.horse, AMBER, lives)
    if any(fight.counter(foe).light.special == "curse" for foe in foes):
        yield Bar(_("You are cursed"), chances.cursed, VIOLET, lives)
    if any(map(fight.can_grip, foes)):
        label = _("You are still held") if fight.holders_of(who) else _("You are seized")
        yield Bar(label, chances.gripped, RED, _("Held, you cannot run, and its next hit kills you."))
    yield Bar(_("You die"), chances.die, RED)


def _magic_lines(prospect: Prospect) -> Iterator[Text]:
    fight = prospect.fight
    specials = {fight.counter(foe).light.special or "" for foe in fight.foes_of(prospect.who)}
    for special in sorted(specials & roll_odds.FOLLOW_UPS.keys()):
        yield roll_odds.table_line(fight.individuals[prospect.who], roll_odds.FOLLOW_UPS[special])


def _sealed(chances: RoundChances) -> Iterator[Text]:
    if chances.unknown:
        text = _("These chances {leave} what is played in secret by: {others}.")
        yield rich(text, leave=Span(_("leave out"), RED, bold=True), others=words.counted(chances.unknown))


def _if_you_commit(chances: RoundChances, bars: Sequence[Bar], reasons: Sequence[Text]) -> Reckoning:
    note = _("incomplete") if chances.unknown else _("exact") if chances.exact else _("an estimate")
    if not chances.exact:
        bars = [bar._replace(figure=verdicts.about(bar.chance)) for bar in bars]
        reasons = [*reasons, _("So many blows are rolled for that these chances are an estimate.")]
    return Reckoning(_("If you commit to this"), bars, note, reasons=reasons)


def of_play(view: View, prospect: Prospect, lanes: Mapping[str, Lane]) -> Reckoning | None:
    fight, who = prospect.fight, prospect.who
    if who not in fight.present or not (prospect.target or fight.is_attacked(who)):
        return None
    chances = round_chances(view, who, prospect.play, prospect.target, lanes)
    bars = list(_kill_bars(prospect, chances, list(chances.kills)))
    if fight.is_attacked(who) or chances.die or chances.wound:
        bars += _harm_bars(prospect, chances)
    reasons = list(_sealed(chances))
    if helpers := _helpers(fight, who, list(chances.kills)):
        text = _("The chance of a kill also counts the blows of: {others}.")
        reasons.append(rich(text, others=words.counted(helpers)))
    if foes := [foe for foe in fight.foes_of(who) if foe not in fight.mounts.values()]:
        hits = _each(fight, {foe: chances.hit_by.get(foe, 0) for foe in foes})
        reasons.append(rich(_("Chance to hit you: {foes}."), foes=Span(hits)))
    return _if_you_commit(chances, bars, [*reasons, *_magic_lines(prospect)])


def of_hireling(view: View, who: str, hireling: str, foe: str, lanes: Mapping[str, Lane]) -> Reckoning:
    chances = round_chances(view, who, lanes=lanes, watched=(hireling, foe))
    theirs, ours = (words.name(seen_as(view, name)) for name in (foe, hireling))
    bars = (
        Bar(_("The {foe} dies").format(foe=theirs), chances.kills[foe]),
        Bar(_("Your {hireling} dies").format(hireling=ours), chances.kills[hireling], RED),
    )
    return _if_you_commit(chances, bars, list(_sealed(chances)))


def of_spell(fight: Fight, who: str, spell: str) -> Reckoning | None:
    """Its own roll. The Wish and Lost tables, and hiding, are rolled by whoever it lies on."""
    if not (table := roll_odds.SPELL_TABLES.get(spell)):
        return None
    bars = roll_odds.table_bars(fight.individuals[who], table)
    wand = (
        any(effect.picks_red_die for effect in fight.individuals[who].effects) and table is not DiceTable.HIDE
    )
    own = table in (DiceTable.WISHES, DiceTable.LOST, DiceTable.HIDE)
    note = _("without your Wand") if wand else _("with your dice") if own else _("exact")
    return Reckoning(_("Its roll"), bars, note)


def foes_in_mind(fight: Fight, who: str, looked_at: str | None) -> list[str]:
    """All who would fight him, and the group of any native at peace whom he is looking at."""
    foes = [
        name
        for name in fight.denizens
        if fight.is_hostile(name, who) and fight.victim_of(name) in (None, who) and not fight.has_sheet(name)
    ]
    if looked_at in NATIVES and looked_at not in fight.employers and looked_at and not foes:
        group = MEMBERS[GROUP_OF[looked_at]]
        return [name for name in fight.denizens if name in group and name not in fight.employers]
    return foes


def _picks(fight: Fight, who: str, foes: Sequence[str]) -> Iterator[Text]:
    """8.3.5a, for a foe that is hostile to everyone and that nobody lures."""
    exposed = [
        name
        for name in fight.fighters
        if not fight.hidden.issuperset([*[name] * (name in fight.present), *fight.hirelings_of(name)])
        and fight.is_hostile(foes[0], name)
    ]
    if who in exposed and len(exposed) > 1 and any(name in fight.unassigned for name in foes):
        roll = Roll(DiceTable.ASSIGNMENT, fight.clearing)
        sources = [fight.individuals[name].sources if name in fight.present else () for name in exposed]
        chances = attacker_chances([dice_for(effects_from(his), roll) for his in sources])
        text = _("As things stand, a foe that nobody lures picks your side with a chance of {chance}.")
        yield rich(text, chance=percent(chances[exposed.index(who)]))


def of_fight(
    ui: Ui, view: View, fight: Fight, who: str, foes: Sequence[str], luring: bool
) -> Reckoning | None:
    if who not in fight.present or not verdicts.can_be_fought(view, foes):
        return None
    title, note = _("Can I beat this?"), _("an estimate")
    if not (sizing := verdicts.estimate(ui, view, who, foes, who in fight.hidden)):
        return Reckoning(title, (), note, (Span(_("Sizing it up…"), FADED),))
    reasons = [*(_picks(fight, who, foes) if luring else ()), *verdicts.reasons(view, who, foes, sizing, 2)]
    if len(foes) < len(fight.denizens):
        reasons.insert(0, rich(_("Against: {foes}."), foes=words.counted(map(fight.seen_as, foes))))
    return Reckoning(title, verdicts.bars(sizing), note, (verdicts.verdict(sizing),), reasons)
