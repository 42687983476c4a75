"""Which deeds, laws and triggers make sense in whose text, so that a pack's cards do what they say.

It also keeps texts from setting each other off for ever: no trigger pulls or calms, and no death summons.
"""

from collections.abc import Collection, Sequence

from engine.core.packs import Reading, Where
from engine.mistfall.components import Action, Card, Deed, Powers
from engine.mistfall.deeds import ON_THE_QUEST
from engine.mistfall.terms import ENEMY_STATS, HERO_GROUPS, Harm, Moment, Stat, Verb, Who, Zone

MOST_PARTS = 4
"""Of a card's actions, a text's deeds, and a piece's laws or triggers."""
MOST_FOR_THE_QUEST = 3
HERO_MOMENTS = (Moment.PLAYED, Moment.ARRIVAL, Moment.SLAIN, Moment.WOUNDED, Moment.TURN)
ENEMY_MOMENTS = (Moment.ARRIVAL, Moment.WOUNDED, Moment.SLAIN, Moment.ROUND)
LOCATION_MOMENTS = (Moment.ENTERED, Moment.TURN, Moment.ROUND, Moment.SLAIN, Moment.CLEARED)
REFLEX_MOMENTS = (Moment.DAMAGE, Moment.ATTACK, Moment.ARRIVAL, Moment.SLAIN)
_WITH_AN_ENEMY = (Moment.ARRIVAL, Moment.SLAIN, Moment.WOUNDED, Moment.ATTACK)
_AIMED = {Who.TARGET, Who.AROUND, Who.NEAR}
_YOURS = {Who.YOU, Who.ENGAGED}
_UNCOUNTED = (Verb.PULL, Verb.PUSH, Verb.HOLD, Verb.CALM, Verb.CLEANSE, Verb.HASTEN, Verb.DRAIN, Verb.ENRAGE)
_SIGNED = (Verb.FOCUS, Verb.TIME, Verb.RESOLVE, Verb.REINFORCE)
_NOT_STANDING = {Verb.CANCEL, Verb.PULL, Verb.CALM}
_BY_KEYWORD = (Stat.DAMAGE, Stat.REACH, Stat.BAN)
_ON_TOKENS = {Verb.CHARGE, Verb.DRAIN}
_AFTERWARDS = (Zone.DISCARD, Zone.TOP, Zone.DECK, Zone.HAND, Zone.BURIAL)


def _among(pack: Reading, where: Where, word: str, allowed: Collection[str]) -> None:
    pack.refer(where, word, sorted(allowed))


def _few(pack: Reading, where: Where, parts: Sequence[object]) -> None:
    pack.need(len(parts) <= MOST_PARTS, where, "too-many", limit=MOST_PARTS)


def check_deeds(
    pack: Reading, where: Where, deeds: Sequence[Deed], barred: set[Verb], absent: set[Who], holds: int = 0
) -> None:
    """`absent` are those whom this text cannot mean, and `holds` the tokens that its own card can take."""
    _few(pack, where, deeds)
    for index, deed in enumerate(deeds):
        place = (*where, index)
        _among(pack, (*place, "do"), deed.do, set(Verb) - barred)
        if deed.do in ON_THE_QUEST:
            _among(pack, (*place, "to"), deed.to, [Who.YOU])
        elif deed.do in _ON_TOKENS:
            _among(pack, (*place, "to"), deed.to, [Who.YOU])
            pack.need(deed.of or holds, place, "holds-nothing")
        else:
            alike = {
                who
                for who in Who
                if deed.do is Verb.AFFLICT or (who in HERO_GROUPS) == (deed.to in HERO_GROUPS)
            }
            _among(pack, (*place, "to"), deed.to, alike - absent)
        if deed.do in (*_UNCOUNTED, Verb.SURVEY):
            pack.need(deed.n in (0, 1) and not deed.per, place, "no-amount")
            continue
        pack.need(deed.n or deed.per, (*place, "n"), "needs-amount")
        pack.need(deed.do in _SIGNED or (deed.n >= 0 and deed.each > 0), place, "no-minus")
        if deed.do in ON_THE_QUEST - {Verb.CANCEL}:
            small = abs(deed.n) <= MOST_FOR_THE_QUEST and not deed.per
            pack.need(small, place, "quest-amount", limit=MOST_FOR_THE_QUEST)


def check_standing(
    pack: Reading, where: Where, deeds: Sequence[Deed], barred: set[Verb], absent: set[Who], holds: int = 0
) -> None:
    """Deeds that nobody plays: a trigger's, or a retreat's."""
    check_deeds(pack, where, deeds, barred | _NOT_STANDING, absent | {Who.ALLY}, holds)
    pack.need(deeds, where, "does-nothing")
    for index, deed in enumerate(deeds):
        pack.need(deed.do is not Verb.HIT or deed.harm is Harm.DIRECT, (*where, index), "must-be-direct")


def check_retreat(pack: Reading, where: Where, deeds: Sequence[Deed]) -> None:
    check_standing(pack, where, deeds, _ON_TOKENS | {Verb.SUMMON}, _AIMED | _YOURS)


def check_powers(
    pack: Reading, where: Where, powers: Powers, moments: Sequence[Moment], holds: int = 0
) -> None:
    """The `moments` say whose they are."""
    of_hero, of_place = moments is HERO_MOMENTS, moments is LOCATION_MOMENTS
    _few(pack, (*where, "laws"), powers.laws)
    _few(pack, (*where, "triggers"), powers.triggers)
    for index, law in enumerate(powers.laws):
        place = (*where, "laws", index)
        _among(pack, (*place, "stat"), law.stat, set(Stat) - (ENEMY_STATS if of_hero else frozenset()))
        pack.need(law.n or law.per, (*place, "n"), "needs-amount")
        pack.need(law.stat is not Stat.BAN or law.keyword, (*place, "keyword"), "needs-field")
        pack.need(law.stat in _BY_KEYWORD or not law.keyword, (*place, "keyword"), "not-here")
        is_guard = law.stat is Stat.GUARD and law.harm is not Harm.DIRECT
        pack.need(is_guard or not law.harm, (*place, "harm"), "not-here")
        spreads = isinstance(powers, Card) or (law.stat in ENEMY_STATS and not of_place)
        pack.need(spreads or not law.shared, (*place, "shared"), "not-here")
    for index, trigger in enumerate(powers.triggers):
        place = (*where, "triggers", index)
        _among(pack, (*place, "on"), trigger.on, moments)
        pack.need(bool(trigger.keyword) == (trigger.on is Moment.PLAYED), (*place, "keyword"), "played")
        barred = {Verb.SUMMON} if of_hero or trigger.on is Moment.SLAIN else set()
        absent = _AIMED if (of_hero or of_place) and trigger.on not in _WITH_AN_ENEMY else set()
        if not of_hero:
            barred |= _ON_TOKENS
        if of_place and trigger.on is not Moment.SLAIN:
            absent = absent | _YOURS
        check_standing(pack, (*place, "does"), trigger.does, barred, absent, holds)
        for number, deed in enumerate(trigger.does):  # or the clock might never run out
            repeats = deed.do is Verb.TIME and trigger.on not in (Moment.ENTERED, Moment.CLEARED)
            pack.need(not repeats or deed.n > 0, (*place, "does", number), "no-minus")


def check_card(pack: Reading, where: Where, card: Card, written: int, is_reward: bool) -> None:
    """So many of its actions were `written`. Before them may come one that places it."""
    check_powers(pack, where, card, HERO_MOMENTS, card.holds)
    pack.need(card.stays or not card.holds, (*where, "stays"), "needs-field")
    _few(pack, (*where, "actions"), card.actions)
    added = len(card.actions) - written
    for index, action in enumerate(card.actions[added:]):
        place, zones = (*where, "actions", index), [*_AFTERWARDS, *[Zone.REWARDS] * is_reward]
        if card.stays and action.source is Zone.HAND and index + added == 0:
            zones = [Zone.AREA]
        if action.then or zones == [Zone.AREA]:
            _among(pack, (*place, "then"), action.then or Zone.DISCARD, zones)
        pack.need(not (card.stays and index + added == 0) or action.source is Zone.HAND, place, "placing")
        _check_action(pack, place, action, card)


def _check_action(pack: Reading, where: Where, action: Action, card: Card) -> None:
    if action.on:
        _among(pack, (*where, "on"), action.on, REFLEX_MOMENTS)
    held = card.holds if action.source is Zone.AREA or action.then is Zone.AREA else 0
    pack.need(action.tokens <= held * (action.source is Zone.AREA), (*where, "tokens"), "holds-nothing")
    pack.need(action.does or action.then is Zone.AREA, (*where, "does"), "does-nothing")
    barred = {Verb.SUMMON} if action.on in (Moment.DAMAGE, Moment.ATTACK) else {Verb.SUMMON, Verb.CANCEL}
    absent: set[Who] = set()
    if action.on:
        barred |= {Verb.DAMAGE, Verb.ENRAGE}
        absent = {Who.ALLY} if action.on in (Moment.ATTACK, Moment.ARRIVAL) else {Who.ALLY, *_AIMED}
    elif action.aims_at is Who.TARGET:
        absent = {Who.ALLY}
    check_deeds(pack, (*where, "does"), action.does, barred, absent, held)
