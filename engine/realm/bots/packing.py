"""Which belongings to use, to keep and to leave."""

from engine.core.bots import Advice
from engine.core.decisions import Option
from engine.realm.asking import Ask
from engine.realm.belongings import CHEST, slot_of
from engine.realm.bots.arms import improvement
from engine.realm.bots.situation import Situation
from engine.realm.bots.stakes import Gain
from engine.realm.bots.valuing import Appraiser, daily_help, kept
from engine.realm.content import ITEMS
from engine.realm.effects import EFFECTS
from engine.realm.sets import original
from engine.realm.terms import Action


def _helps(situation: Situation, item: str) -> bool:
    values, effect, who = ITEMS[item], EFFECTS.get(item), situation.who
    if values.use or values.kind == "spell_item":
        return False
    if values.weapon or values.armor:
        taken = any(one.active and slot_of(one.id) == slot_of(item) for one in who.belongings)
        return improvement(situation, item) > 0 or bool(values.armor and not (taken and slot_of(item)))
    if slot := slot_of(item):
        worn = [one.id for one in who.belongings if one.active and slot_of(one.id) == slot]
        return all((daily_help(item), values.price) > (daily_help(one), ITEMS[one].price) for one in worn)
    if effect is None:
        return original(item) == CHEST or bool(values.magic_type)
    chits = [chit for chit in map(who.values_of, who.chits) if chit.action is not Action.MAGIC]
    changed = [(chit, effect.alter(chit, chit)) for chit in chits]
    keener = sum(new.strength - old.strength + old.time - new.time for old, new in changed)
    return keener >= 0 and not effect.magic_sight


def _to_activate(situation: Situation) -> Option | None:
    return next((one for one in situation.offered("activate") if _helps(situation, one.piece or "")), None)


def _to_abandon(situation: Situation) -> Option | None:
    """On the last evening, whatever lowers the score; before then, only what does him harm."""
    options = {option.piece or "": option for option in situation.offered("abandon")}
    if not situation.days_left:
        stakes, counted = (
            situation.stakes,
            [item for item in options if item not in situation.own.score.discarded],
        )
        reliefs = {item: stakes.worth(Gain().plus(kept(item), -1)) for item in counted}
        worst = max(reliefs, key=reliefs.__getitem__, default=None)
        return options[worst] if worst and reliefs[worst] > 0 else None
    appraiser, active = Appraiser(situation), [item.id for item in situation.who.belongings if item.active]
    for item, option in options.items():
        in_use = item in active and (ITEMS[item].weapon or ITEMS[item].armor)
        harmful = daily_help(item) < 0 or appraiser.burden(item) or ITEMS[item].weight > situation.strength
        if (
            harmful
            and not in_use
            and not (original(item) == CHEST and situation.can(f"activate:{item}"))
            and appraiser.net_value(item, owned=True) < 0
        ):
            return option
    return None


def rearrange(situation: Situation) -> Advice:
    """Also for an item just found."""
    if not situation.is_his_own_choice:
        return situation.let_pass()
    if option := _to_abandon(situation):
        return situation.say(
            option, "harmful-item" if situation.days_left else "lowers-score", item=option.piece or ""
        )
    if situation.days_left and (option := _to_activate(situation)):
        return situation.say(option, "use-item", item=option.piece or "")
    return situation.let_pass("keep-item" if situation.decision.kind == Ask.FOUND else "nothing-better")


def force_door(situation: Situation) -> Advice:
    free = [option for option in situation.decision.options if option.place == "door"]
    return situation.say((free or situation.decision.options)[0], "cheapest-way")
