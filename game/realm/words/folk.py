"""What natives, horses, visitors, missions and campaigns are."""

from collections.abc import Iterator

from engine.realm import components as c
from engine.realm.content import APPEARANCES, CONTENT, DWELLINGS, MEMBERS
from engine.realm.sets import original, set_of
from game.realm.language import _
from game.realm.words.names import listed, name, weight_name
from game.realm.words.sets import with_numeral
from game.words import N_

_HORSE_BONUSES = {
    "double_move": N_("Ridden all day, it doubles each Move phase."),
    "extra_move_phase": N_("Ridden all day, it gives an extra Move phase."),
}


def hardiness(vulnerability: c.Letter, armored: bool) -> str:
    text = _("Armored; {harm} harm kills it.") if armored else _("{harm} harm kills it.")
    return text.format(harm=weight_name(vulnerability))


def horse(values: c.Horse, *, owned: bool) -> Iterator[str]:
    breed = CONTENT.breeds[values.breed]
    walk, gallop = (f"{gait.strength.name}{gait.time}" for gait in (values.walk, values.gallop))
    yield _("Walks {walk}, gallops {gallop}.").format(walk=walk, gallop=gallop)
    if owned:
        if breed.bonus:
            yield _(_HORSE_BONUSES[breed.bonus])
        yield _(
            "Ridden, it plays as a Move chit. Led, it carries your pack, up to {strength} weight."
        ).format(strength=weight_name(max(values.walk.strength, values.gallop.strength)))
    yield _("It takes blows aimed at its rider, and cannot be ridden in caves.")
    yield hardiness(breed.vulnerability, breed.armored)


def native(who: c.Native) -> Iterator[str]:
    text = _("Leads the {group}, and trades for them.") if who.leader else _("One of the {group}.")
    yield text.format(group=name(who.group))
    if who.horse:
        yield _("Rides a {horse}.").format(horse=name(who.horse.breed))
    text = _("Armored; killed by {harm} harm.") if who.armored else _("Killed by {harm} harm.")
    yield text.format(harm=weight_name(who.vulnerability))
    yield bounty(who) + "."


def bounty(who: c.Native) -> str:
    return _("Wage {wage}. Bounty: {notoriety} notoriety, {gold} gold").format(
        wage=who.wage, notoriety=who.notoriety, gold=who.gold
    )


def group(key: str) -> Iterator[str]:
    home = next((place for place, dwelling in DWELLINGS.of().items() if dwelling.garrison == key), None)
    count = len(MEMBERS[key])
    if home:
        yield _("{count} natives who keep the {dwelling}.").format(count=count, dwelling=name(home))
    else:
        chart = next(box for box in APPEARANCES.of().values() if box.group == key)
        yield _(
            "{count} travellers. On a monster roll of {row}, ending a turn at the {places} brings them."
        ).format(
            count=count,
            row=chart.row,
            places=listed([name(summons.call) for summons in chart.summoned_by], True),
        )
    singly = CONTENT.groups[key].hired_singly
    yield _("They are hired one at a time.") if singly else _("They are hired all together.")


def task_cost(face: str) -> str:
    task = CONTENT.visitors[face]
    costs = ((_("{points} fame"), task.fame_cost), (_("{points} notoriety"), task.notoriety_cost))
    return listed([text.format(points=points) for text, points in costs if points])


def _dragons(number: int) -> str:
    return with_numeral(_("Dragons"), number) if number > 1 else _("Dragons")


def task_foes(face: str) -> str:
    foes = CONTENT.visitors[face].foes
    return listed([name(foe) for foe in foes]) if foes[0] in CONTENT.groups else _dragons(set_of(face))


def visitor(face: str) -> Iterator[str]:
    task = CONTENT.visitors[face]
    if task.kind == "visitor":
        yield _("A visitor, who buys belongings but cannot be hired or fought.")
        yield (
            _("Also teaches spells, at a basic price of {gold} gold.").format(gold=task.spell_price)
            if task.spell_price
            else _("Also sells treasures.")
        )
        prized = [
            f"{name(key)} {item.visitor_prices[original(face)]}"
            for key, item in CONTENT.items.items()
            if original(face) in item.visitor_prices
        ]
        if prized:
            yield _("Pays special prices in gold: {items}.").format(items=listed(prized))
        return
    if task.kind == "mission":
        usual, other = map(name, task.destinations)
        yield _(
            "A mission to the {usual} (from there, to the {other}): {days} days, {gold} gold a clearing."
        ).format(usual=usual, other=other, days=task.days, gold=task.gold_per_clearing)
        yield _("Seasons change its goal and pay.")
    else:
        yield _("A campaign: see all the {foes} dead within {days} days.").format(
            foes=task_foes(face), days=task.days
        )
        yield _(
            "Meanwhile you stand two levels better with the {partners}, and its foes are your enemies."
        ).format(partners=listed([name(partner) for partner in task.partners]))
    yield _("It costs {cost}, returned if you succeed and charged again if you fail.").format(
        cost=task_cost(face)
    )
