"""What the optional rules add to the lines under "Why"."""

from collections.abc import Iterator, Sequence

from art.palette import GREEN, RED
from engine import Option
from engine.realm.combat.blows import Blow
from engine.realm.content import NATIVES
from engine.realm.odds import hide_chance
from engine.realm.variants import PIT
from engine.realm.variants.ambushes import shoots
from engine.realm.variants.fumbles import table_for
from game.realm import words
from game.realm.combat.fight import Fight
from game.realm.combat.prospects import DIE, Prospect
from game.realm.language import _
from game.realm.roll_odds import percent
from game.realm.words.optional_combat import term_text
from game.ui import Span, Text
from game.words import rich


def _needs(rolls: Sequence[int]) -> Span:
    if len(rolls) == len(DIE):
        return Span(_("on any roll"), GREEN, bold=True)
    if not rolls:
        return Span(_("on no roll"), RED, bold=True)
    return Span(_("on a roll up to {roll}").format(roll=rolls[-1]), bold=True)


def lethality(prospect: Prospect, blow: Blow, victim: Span) -> Text:
    """10.D.3.4, for a denizen as it lies now."""
    near = _needs(prospect.killing_rolls(blow))
    if blow.time >= prospect.fight.move_time(blow.target) + blow.hits_on_ties:
        return rich(_("A hit kills the {victim} {near}."), victim=victim, near=near)
    text = _("A hit kills the {victim} {near} in your lane, and {far} in another.")
    return rich(text, victim=victim, near=near, far=_needs(prospect.killing_rolls(blow, elsewhere=True)))


def roll_line(prospect: Prospect, blow: Blow) -> Text:
    """10.D.3.4.1."""
    table = words.name(table_for(blow))
    if blow.target not in prospect.fight.denizens:
        text = _("A hit rolls on the {table} table. Your time less theirs is added, and 4 in another lane.")
        return rich(text, table=table)
    terms = ", ".join(map(term_text, prospect.adjusted(blow).terms)) or _("nothing added")
    text = _("A hit rolls on the {table} table, where low is good: {terms}, and 4 more in another lane.")
    return rich(text, table=table, terms=Span(terms))


def dangers(prospect: Prospect) -> Iterator[Text]:
    variant, threats = prospect.fight.variant, prospect.threats()
    for demon in sorted(prospect.fight.forestalled):
        yield rich(
            _("The {demon} has lost its spell, and makes no attack this round."), demon=words.name(demon)
        )
    if variant.optional_combat and any(not blow.special for blow in threats):
        yield _("Each hit on you is rolled for: up to two levels worse, or three for a missile.")
    if variant.optional_combat and prospect.armor and any(blow.missile for blow in threats):
        yield _("A missile heavier than your armor goes through it, one level weaker.")
    if variant.serious_wounds and not prospect.form:
        harm = words.weight_name(prospect.fight.hardiness(prospect.who)[0])
        yield rich(_("Exactly {harm} harm does not kill you: it is 1 to 6 wounds."), harm=harm)


def riding(prospect: Prospect) -> Iterator[Text]:
    """10.D.3.2-3."""
    fight, who, target = prospect.fight, prospect.who, prospect.target
    if not fight.variant.optional_combat:
        return
    if hunters := [name for name, fighter in fight.fighters.items() if who in fighter.riders]:
        text = _("Aiming past your horse: {rivals}. A Move chit played after the horse may spoil the blow.")
        yield rich(text, rivals=Span(words.counted(hunters), RED, bold=True))
    if target in fight.mounts and target in fight.fighters[who].riders:
        yield _("You must still catch his horse, and his own maneuver counts against your roll.")


def naming_a_target(prospect: Prospect) -> Iterator[Text]:
    """10.A.2, 10.B.4: for a hidden character."""
    fight, me = prospect.fight, prospect.fight.individuals[prospect.who]
    weapon, barred = fight.weapon_of(prospect.who), fight.view and fight.view.calendar.bars_hiding
    if fight.variant.ambushes and weapon and shoots(weapon.id) and not barred:
        chance = percent(hide_chance(me.effects, fight.clearing))
        yield rich(_("You shoot from ambush, and stay hidden with a chance of {chance}."), chance=chance)
    elif not fight.watchful:
        yield _("Naming a target brings you out of hiding, but it cannot attack you until next round.")
    else:
        yield _("Naming a target brings you out of hiding.")


def aiming_a_spell(fight: Fight, who: str) -> Iterator[Text]:
    if (casting := fight.spell_of(who)) and casting.spell == PIT and fight.variant.is_attack(PIT):
        yield _("In this game it works only if it hits: you will play it in a lane, like an attack.")
    if (
        fight.variant.ambushes
        and who in fight.hidden
        and not (fight.view and fight.view.calendar.bars_hiding)
    ):
        chance = percent(hide_chance(fight.individuals[who].effects, fight.clearing))
        yield rich(_("With a single target, you stay hidden with a chance of {chance}."), chance=chance)
    yield from watchers(fight)


def watchers(fight: Fight) -> Iterator[Text]:
    if groups := dict.fromkeys(words.name(NATIVES[name].group) for name in fight.watchful):
        text = _("{groups}: {watchful}. Attack one, and all of them strike back in this round.")
        yield rich(
            text, groups=Span(words.listed(list(groups))), watchful=Span(_("watchful"), RED, bold=True)
        )


def faster_demon(fight: Fight, who: str, time: int) -> str | None:
    """10.C.4.2: one that would cancel his spell."""
    for name in fight.attackers.get(who, ()) if fight.variant.power_of_the_pit else ():
        face = fight.counter(name).face(name in fight.dark)
        if face.special == PIT and (face.time or 0) < time:
            return name
    return None


def getaway(option: Option) -> float | None:
    """10.D.3.1: the chance of a run or a flight that must be rolled for."""
    ways = dict(option.details).get("ways")
    return None if ways is None else int(ways) / 36


def stumbling(fight: Fight, who: str, options: Sequence[Option]) -> Iterator[Text]:
    chances = {
        words.chit_face(fight.values_of(who, option.piece)): chance
        for option in options
        if option.piece and (chance := getaway(option)) is not None
    }
    if chances:
        best = sorted(chances, key=chances.__getitem__, reverse=True)
        each = ", ".join(f"{face}\N{NO-BREAK SPACE}({percent(chances[face])})" for face in best)
        yield rich(_("You may {stumble}. To get away: {each}."), stumble=_("stumble"), each=Span(each))
