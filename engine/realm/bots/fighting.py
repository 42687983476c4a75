"""The evening: whether to fight, to hide or to run, and with what."""

from engine.core.bots import Advice
from engine.core.decisions import DONE, Option
from engine.realm.bots import casting
from engine.realm.bots.guises import fitness, wakeable
from engine.realm.bots.perils import FLIGHT, Fight, Perils
from engine.realm.bots.situation import Situation
from engine.realm.chances.plays import best_play
from engine.realm.chances.riders import goes_for_rider
from engine.realm.content import MEMBERS, MONSTERS, NATIVES
from engine.realm.magic.bewitching import ABSORB, MELT
from engine.realm.terms import EDGE, MIST


def _hostile(situation: Situation) -> tuple[str, ...]:
    battle, here = situation.view.battle, situation.who.place
    assert battle
    groups = situation.natives.get(here, {})
    battling = (name for group in battle.battling.get(situation.own.id, ()) for name in groups.get(group, ()))
    return (*situation.monsters.get(here, ()), *battling)


def _attackers(situation: Situation) -> tuple[str, ...]:
    assert situation.view.battle
    sheet = situation.view.battle.sheets.get(situation.own.id)
    return tuple(name for name in (sheet.attackers if sheet else ()) if name in MONSTERS or name in NATIVES)


def _is_there(situation: Situation) -> bool:
    battle = situation.view.battle
    fighter = battle.fighters.get(situation.own.id) if battle and situation.view.own else None
    return bool(fighter and not fighter.absent and not fighter.ran and situation.who.form != MIST)


def _fight(situation: Situation) -> Fight | None:
    """The fight that he is in, or else one that is worth beginning."""
    if not (_is_there(situation) and situation.view.variant.has_combat):
        return None
    perils, hostile, who = Perils(situation), _hostile(situation), situation.who
    if attackers := _attackers(situation):
        return perils.at_hand(attackers, False)
    if hostile:
        return perils.ambush(hostile) if who.hidden else perils.at_hand(hostile, True)
    groups = situation.natives.get(who.place, {}).values() if situation.view.variant.has_feuds else ()
    return max(filter(None, map(perils.ambush, groups)), key=lambda fight: fight.worth, default=None)


def stance(situation: Situation) -> Advice:
    if _fight(situation):
        return situation.say("fight", "worth-a-fight")
    return situation.say(DONE, "keep-the-peace")


def lure(situation: Situation) -> Advice:
    """His hirelings draw off his foes. He himself strikes first by staying hidden until he picks a target."""
    if not _is_there(situation):
        return situation.let_pass()
    hostile, who = _hostile(situation), situation.who
    decoys = [
        one
        for one in situation.offered("lure")
        if one.place != f"sheet:{who.id}" and one.piece in hostile and not one.detail("treachery")
    ]
    if decoys and not who.hidden:
        return situation.say(decoys[0], "decoy")
    if who.hidden and hostile:
        return situation.say(DONE, "strike-from-hiding" if _fight(situation) else "stay-hidden")
    return situation.let_pass("no-need-to-lure" if hostile else "nothing-better")


def deploy(situation: Situation) -> Advice:
    if situation.can("spread") and _is_there(situation) and _hostile(situation) and _fight(situation):
        return situation.say("spread", "all-together")
    return situation.let_pass()


def _escape(situation: Situation, fight: Fight) -> Option | None:
    """On foot, away from monsters and with the least effort; or else through the air, or as mist."""
    who = situation.who

    def beyond(option: Option) -> tuple[str, ...]:
        return situation.monsters.get((option.place or "").partition(":")[2], ())

    def ways(option: Option) -> int:
        """10.D.3.1: of 36, in which he does not stumble."""
        return int(dict(option.details).get("ways", 36))

    def reluctance(option: Option) -> tuple[bool, int, bool, bool, int]:
        effort = who.values_of(option.piece or "").effort
        return bool(beyond(option)), -ways(option), option.verb == "fly", option.id.endswith(EDGE), effort

    way = min(filter(ways, situation.offered("run", "fly")), key=reluctance, default=None)
    # Between two bands he would be caught again each morning, so he takes on the weaker.
    if way and beyond(way) and fight.sizing.win > 2 * fight.sizing.die:
        way = way if Perils(situation).at_hand(beyond(way), False).worth > fight.worth else None
    return (
        way
        or casting.waking_of(situation, wakeable(situation.view, who, MELT))
        or casting.casting_of(situation, MELT)
    )


def encounter(situation: Situation) -> Advice:
    if not _is_there(situation):
        return situation.let_pass()
    hostile, attacked = _hostile(situation), bool(_attackers(situation))
    fight, near = _fight(situation), hostile or situation.demons
    stroke = casting.stroke(situation, near, unseen=True) if near else None
    if (
        stroke
        and stroke[0] > (fight.worth if fight else 0)
        and (spell := casting.casting_of(situation, stroke[1]))
    ):
        return situation.say(spell, f"cast-{stroke[1]}", foe=stroke[2])
    if fight is None:
        quiet = None if hostile else casting.precaution(situation)
        return quiet or situation.let_pass(
            "stay-hidden" if situation.who.hidden and hostile else "nothing-better"
        )
    sizing = fight.sizing
    win, die = round(100 * sizing.win), round(100 * sizing.die)
    if (
        attacked
        and fight.worth < -FLIGHT * (situation.days_left > 0) / 2
        and (escape := _escape(situation, fight))
    ):
        return situation.say(escape, "run", win=win, die=die)
    if waking := casting.waking_of(situation, fight.guise.casting):
        return situation.say(waking, "become-monster", win=win, die=die)
    for option in situation.offered(sizing.opening) if sizing.opening != "run" else ():
        if option.piece == sizing.piece and option.detail("spell") == sizing.spell:
            return situation.say(option, f"open-{sizing.opening}", win=win, die=die)
    return situation.say(DONE, "stand", win=win, die=die)


def target(situation: Situation) -> Advice:
    battle, fight = situation.view.battle, _fight(situation)
    assert battle
    foes = [fight.sizing.target] if fight else []
    foes += [name for name, one in battle.fighters.items() if one.target == situation.own.id]
    sheet = battle.sheets.get(situation.own.id)
    for name in (*foes, *(sheet.attackers if sheet else ())):
        if name and situation.can(f"target:{name}"):
            return situation.say(f"target:{name}", "best-target", foe=name)
    return situation.say(DONE, "stay-hidden" if situation.who.hidden else "keep-the-peace")


def mark(situation: Situation) -> Advice:
    name = situation.decision.options[0].piece or ""
    if goes_for_rider(situation.view, situation.own.id, name):
        return situation.say(f"rider:{name}", "at-the-rider", foe=name)
    return situation.say(f"horse:{name}", "at-the-horse", foe=name)


def spell_target(situation: Situation) -> Advice:
    view, me = situation.view, situation.own.id
    spell = next(one.spell for one in view.castings if one.pending and one.who == me)
    foes = _attackers(situation) or _hostile(situation)
    if spell in casting.PRECAUTIONS:
        foes = (me,)
    elif spell == ABSORB:
        foes = tuple(sorted(foes, key=fitness, reverse=True))
    elif not foes and view.battle and view.battle.natives:
        groups = situation.natives.get(situation.who.place, {})
        perils = Perils(situation)
        chosen = [one.piece for one in situation.offered("unaim") if one.piece and one.piece in NATIVES]
        group = (
            NATIVES[chosen[0]].group
            if chosen
            else max(groups, key=lambda name: perils.bounty(groups[name]), default="")
        )
        foes = MEMBERS.get(group, ())
    if aims := [f"aim:{name}" for name in foes if situation.can(f"aim:{name}")]:
        return situation.say(aims[0], "aim-at-self" if foes == (me,) else "aim-at-foes")
    return situation.let_pass("aim-at-foes")


def melee(situation: Situation) -> Advice:
    play = best_play(situation.view, situation.decision, Perils(situation).life)
    first, *rest = play.options or (DONE,)
    kill, die = round(100 * play.chances.kill), round(100 * play.chances.die)
    return situation.say(first, "best-play", rest, kill=kill, die=die)
