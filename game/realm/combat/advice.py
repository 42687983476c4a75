"""Plain sentences about what a play will do, and warnings before it is committed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from art.palette import GREEN, RED
from engine.realm.asking import Ask
from engine.realm.combat import blows
from engine.realm.combat.blows import Blow, Maneuver
from engine.realm.combat.limits import effort_of
from engine.realm.combat.rounds import QUIET_ROUNDS_TO_END
from engine.realm.combat.stalling import ROUNDS_TO_TIRE
from engine.realm.components import Weapon
from engine.realm.content import ITEMS, NATIVES, kind_of
from engine.realm.terms import MIST, SPELL, Action, Lane, Weight
from game.realm import words
from game.realm.combat import optional_advice
from game.realm.combat.account import maneuver_name
from game.realm.combat.prospects import DIE, Prospect, is_fickle
from game.realm.language import _, ngettext, pgettext
from game.realm.verdicts import wounds_to_die
from game.ui import Span, Text
from game.words import rich


def good(text: str) -> Span:
    return Span(text, GREEN, bold=True)


def bad(text: str) -> Span:
    return Span(text, RED, bold=True)


def _chits_of(prospect: Prospect, family: Action) -> list[str]:
    """His active chits, or his form's values, that fight or that move."""
    who = prospect.fight.individuals[prospect.who]
    pieces = [piece for piece in who.pieces if prospect.form or piece in who.chits]
    actions = {piece: who.values_of(piece).action for piece in pieces if prospect.form != MIST}
    if family is Action.FIGHT:
        return [piece for piece, action in actions.items() if action.fights]
    return [piece for piece, action in actions.items() if action.moves or action in (Action.DUCK, Action.FLY)]


def strongest(prospect: Prospect) -> Prospect | None:
    """His play with his spell, or the strongest Fight chit that he has, to show what he could do."""
    fight, chit = prospect.fight, None
    if casting := fight.spell_of(prospect.who):
        chit = SPELL if fight.variant.is_attack(casting.spell) else None
    elif not (fight.fighters[prospect.who].absent or fight.fighters[prospect.who].casting):
        weapon = fight.weapon_of(prospect.who)
        strengths = {chit: prospect.values_of(chit).strength for chit in _chits_of(prospect, Action.FIGHT)}
        able = (
            chit for chit, strength in strengths.items() if not weapon or strength >= ITEMS[weapon.id].weight
        )
        chit = max(able, key=strengths.__getitem__, default=None)
    return (
        replace(prospect, play=replace(prospect.play, attack=chit, attack_lane=Lane.THRUST)) if chit else None
    )


def reasons(prospect: Prospect, kind: str | None) -> list[Text]:
    """The lines under "Why"."""
    lines: list[Text] = []
    if (blow := prospect.blow) and kind == Ask.MELEE:
        lines += [*_volley(prospect), *_timing(prospect, blow)]
        if blow.target != prospect.who:
            lines += [lethality(prospect, blow), _aim(prospect, blow), *_order(prospect, blow)]
            if _is_rolled(prospect, blow):
                lines.append(optional_advice.roll_line(prospect, blow))
    elif (best := strongest(prospect)) and best.blow:
        lines.append(lethality(best, best.blow))
    if kind == Ask.MELEE:
        if prospect.target in prospect.fight.denizens and not blow:
            time = prospect.fight.move_time(prospect.target)
            lines.append(
                rich(_("Lower times are faster. An attack under {time} hits it in any lane."), time=time)
            )
        lines[:0] = _last_chits(prospect)
        lines += optional_advice.riding(prospect)
        lines += [*_rivals(prospect), *_evasion(prospect), *_protection(prospect), *_tiring(prospect)]
        if not (prospect.play.attack or prospect.play.maneuver):
            lines += _cornered(prospect)
        lines += [line for line in _further_blows(prospect) if line not in lines]
    elif kind == Ask.ENCOUNTER:
        lines = [*_encounter(prospect), *lines]
    elif kind == Ask.LURE:
        lines += _luring(prospect)
    elif kind == Ask.DEPLOY:
        hints: list[Text] = [
            _("Hold a hireling over a foe to see how they match."),
            _("Spreading sends each at his last target, or at the least beset foe."),
        ]
        lines = hints if prospect.fight.hirelings_of(prospect.who) else []
    elif kind == Ask.ASSIGN:
        lines = [_("It cannot get at you, so it attacks one of your hirelings who is in plain sight.")]
    elif kind == Ask.STANCE:
        lines.append(
            _("Picking a fight plays the round in full. Nobody turns hostile until you lure or attack him.")
        )
    elif kind == Ask.TARGET and prospect.who in prospect.fight.hidden:
        lines += optional_advice.naming_a_target(prospect)
    if kind in (Ask.TARGET, Ask.DEPLOY):
        lines[:0] = optional_advice.watchers(prospect.fight)
    lines[:0] = _stalling(prospect)
    if (
        kind != Ask.STANCE
        and prospect.fight.denizens
        and prospect.fight.quiet_rounds == QUIET_ROUNDS_TO_END - 1
    ):
        lines.append(_("If this round too passes with no loss or fatigue, the battle ends."))
    return lines


def _rounds_of_cloak(prospect: Prospect) -> int | None:
    """8.4.7d.4: in how many more rounds of slipping a grip he tires. `None` unless he is held and cloaked."""
    cloaked = any(effect.shifts == "maneuver" for effect in prospect.effects)
    if not (cloaked and prospect.fight.holders_of(prospect.who)):
        return None
    return ROUNDS_TO_TIRE - prospect.fight.fighters[prospect.who].stalled


def _stalling(prospect: Prospect) -> Iterator[Text]:
    if left := _rounds_of_cloak(prospect):
        text = ngettext(
            "Your Cloak is failing: the grip {kills} this round, unless someone casts a spell"
            " or makes an attack that could kill your holder.",
            "Your Cloak only buys time: the grip {kills} in {count} rounds, unless someone casts a spell"
            " or makes an attack that could kill your holder.",
            left,
        )
        yield rich(text, kills=bad(_("kills you")), count=left)


def _last_chits(prospect: Prospect) -> Iterator[Text]:
    """4.2.5b, once this round's attacks could take all that he has left."""
    left = wounds_to_die(prospect.fight.individuals[prospect.who])
    if not prospect.form and left <= len(prospect.threats()):
        text = ngettext(
            "You have {count} chit left unwounded: one more wound {kills}.",
            "You have {count} chits left unwounded: losing them all {kills}.",
            left,
        )
        yield rich(text, count=left, kills=bad(_("kills you")))


def _foes(prospect: Prospect, *names: str) -> str:
    return words.counted(map(prospect.fight.seen_as, names))


def _volley(prospect: Prospect) -> Iterator[Text]:
    attacks = prospect.blows
    if attacks[0].spell and len(attacks) > 1:
        text = _("Your spell makes {count} attacks, all in one lane, at: {foes}.")
        yield rich(text, count=len(attacks), foes=Span(_foes(prospect, *(blow.target for blow in attacks))))
    if own := _at_himself(prospect):
        text = _("It strikes {you} too, unless you maneuver outside {lane} with a time of {time} or less.")
        yield rich(text, you=bad(_("you")), lane=maneuver_name(own.lane), time=own.time)


def _at_himself(prospect: Prospect) -> Blow | None:
    return next((blow for blow in prospect.blows if blow.target == prospect.who), None)


def _further_blows(prospect: Prospect) -> Iterator[Text]:
    """Those of a spell at other sorts of target, or that of a head or club."""
    unlike = {(kind_of(blow.target), blow.time, blow.harm): blow for blow in prospect.blows[1:]}
    for blow in unlike.values():
        if blow.target != prospect.who:
            yield from (lethality(prospect, blow), _aim(prospect, blow))


def _is_rolled(prospect: Prospect, blow: Blow) -> bool:
    return prospect.fight.variant.optional_combat and not (blow.special or prospect.is_wished(blow))


def lethality(prospect: Prospect, blow: Blow) -> Text:
    if blow.special and blow.special != "grip":
        return rich(_("A hit works {magic}, whatever the armor."), magic=words.name(blow.special))
    rolls, monster = prospect.killing_rolls(blow), Span(_foes(prospect, blow.target))
    needed = words.weight_name(prospect.hardiness(blow.target)[0])
    if prospect.struck(blow.target) in prospect.fight.fighters and blow.target not in prospect.fight.forms:
        text = _("Where there is no armor, {harm} harm kills the {who}: your blow {verdict}.")
        verdict = (
            good(_("is enough"))
            if len(rolls) == len(DIE)
            else Span(_("needs a good roll"))
            if rolls
            else bad(_("falls short"))
        )
        if prospect.fight.variant.serious_wounds:
            text = _("Where there is no armor, more than {harm} harm kills the {who}: your blow {verdict}.")
        return rich(text, harm=needed, who=monster, verdict=verdict)
    if prospect.struck(blow.target) != blow.target:
        monster = Span(_("horse under the {rider}").format(rider=monster.text))
    if _is_rolled(prospect, blow) and blow.target in prospect.fight.denizens:
        return optional_advice.lethality(prospect, blow, monster)
    if _is_rolled(prospect, blow) and prospect.struck(blow.target) != blow.target:
        return rich(
            _("A hit is rolled for, and {harm} harm kills the {monster}."), harm=needed, monster=monster
        )
    if not rolls:
        text = _("The blow {cannot_kill} the {monster}: that takes {harm} harm.")
        return rich(text, cannot_kill=bad(_("cannot kill")), monster=monster, harm=needed)
    if len(rolls) == len(DIE):
        return rich(_("A hit {kills} the {monster}."), kills=good(_("kills")), monster=monster)
    text = _("A hit kills the {monster} if your missile roll is at most {roll}.")
    return rich(text, monster=monster, roll=rolls[-1])


def _timing(prospect: Prospect, blow: Blow) -> Iterator[Text]:
    if blow.hits_on_ties:
        yield _("Magic on your weapon lets it undercut an equal time too.")
    chit = None if blow.spell or prospect.form else prospect.play.attack
    if chit and prospect.values_of(chit).time != blow.time:
        yield rich(_("Your weapon has a time of its own, {time}, which replaces the chit's."), time=blow.time)


def _aim(prospect: Prospect, blow: Blow) -> Text:
    if blow.target in prospect.fight.fighters:
        text = _("The {who} plays in secret. You hit if that maneuver is {lane}, or slower than {time}.")
        return rich(text, who=Span(words.name(blow.target)), lane=maneuver_name(blow.lane), time=blow.time)
    front, move = prospect.fight.front_of(blow.target), prospect.fight.move_time(blow.target)
    elsewhere = next(lane for lane in Lane if lane is not blow.lane)
    flipped = prospect.fight.move_time(front, front not in prospect.fight.dark) if is_fickle(front) else move
    now, then = (blows.how_it_hits(blow, Maneuver(elsewhere, time)) for time in (move, flipped))
    if now and then:
        text = _("Time {time} undercuts its move of {move}: you hit {anywhere}.")
    elif now:
        text = _("Time {time} undercuts its move of {move}: you hit {anywhere}, unless it flips.")
    elif then:
        text = _("Time {time} does not beat its move of {move}: it must end in {lane}, or flip.")
    else:
        text = _("Time {time} does not beat its move of {move}: it must end in {lane}.")
    return rich(text, time=blow.time, move=move, anywhere=good(_("in any lane")), lane=words.name(blow.lane))


def _order(prospect: Prospect, blow: Blow) -> Iterator[Text]:
    counters = prospect.fight.counters_of([blow.target])
    answers = [threat for threat in prospect.threats() if threat.attacker in counters]
    if not answers:
        return
    opening = prospect.fight.round == 1
    first = blows.in_order([blow, *answers], opening)[0]
    rival = blows.in_order(answers, opening)[0][0]
    by_length = blow.length != rival.length if opening else blow.time == rival.time
    if first == [blow]:
        text = (
            _("You {first}: you have more reach.")
            if blow.spell or prospect.form
            else _("You {first}: your weapon is longer.")
        )
        text = text if by_length else _("You {first}: you are faster.")
        yield rich(text, first=good(_("strike first")))
    elif blow in first:
        yield _("You and your target strike at the same moment.")
    else:
        text = (
            _("The {foe} {first}: it has more reach.") if by_length else _("The {foe} {first}: it is faster.")
        )
        yield rich(text, foe=Span(_foes(prospect, rival.attacker)), first=bad(_("strikes first")))


def _undercutting(threats: Iterable[Blow], maneuver: Maneuver) -> list[str]:
    return [blow.attacker for blow in threats if blows.how_it_hits(blow, maneuver) == "undercut"]


def _rivals(prospect: Prospect) -> Iterator[Text]:
    if rivals := [name for name in prospect.fight.aiming_at(prospect.who) if name != prospect.who]:
        text = _(
            "Attacking you with a {sealed}: {rivals}. It hits if it is faster than you, or in your lane."
        )
        yield rich(text, sealed=bad(_("sealed play")), rivals=Span(words.counted(rivals)))


def _evasion(prospect: Prospect) -> Iterator[Text]:
    threats, maneuver, fight = prospect.threats(), prospect.maneuver, prospect.fight
    if maneuver is None:
        if threats:
            text = _("With no maneuver, {hits}. A Move of {time} or less evades the other two lanes.")
            yield rich(text, hits=bad(_("every foe hits")), time=min(blow.time for blow in threats))
        return
    fickle = {name for name in fight.foes_of(prospect.who) if is_fickle(name)}
    now = _undercutting(threats, maneuver)
    flipped = _undercutting(prospect.threats(dark=fight.dark ^ fickle), maneuver)
    if now:
        yield rich(_("Too fast to evade: {foes}."), foes=bad(_foes(prospect, *now)))
    elif threats:
        text = _("No foe is faster than you: only one that ends in {lane} hits.")
        if fight.aiming_at(prospect.who):
            text = _("No counter here is faster than you: only one that ends in {lane} hits.")
        yield rich(text, lane=maneuver_name(maneuver.lane))
    if later := [name for name in flipped if name not in now]:
        yield rich(_("Too fast after a flip: {foes}."), foes=bad(_foes(prospect, *later)))


def _protection(prospect: Prospect) -> Iterator[Text]:
    threats, armor = prospect.threats(), prospect.armor
    if not prospect.fight.is_attacked(prospect.who):
        return
    if prospect.form:
        toughness, armored = prospect.fight.hardiness(prospect.who)
        text = (
            _("In this shape you are armored, and only {harm} harm kills you.")
            if armored
            else _("In this shape you are never wounded, but {harm} harm kills you.")
        )
        yield rich(text, harm=words.weight_name(toughness))
    yield from optional_advice.dangers(prospect)
    if prospect.horse and not any(prospect.who in one.riders for one in prospect.fight.fighters.values()):
        yield rich(_("Your horse {shields} until it is killed."), shields=good(_("takes every blow")))
    if archers := [blow.attacker for blow in threats if blow.missile]:
        yield rich(
            _("A missile's harm is rolled, and may kill even through armor: {foes}."),
            foes=bad(_foes(prospect, *archers)),
        )
    bare = [lane for lane in Lane if not blows.armor_struck(armor, prospect.play.shield_lane, lane)]
    if not bare:
        yield rich(_("Armor covers {lanes}."), lanes=good(_("every lane")))
    elif armor:
        covered = words.listed([words.name(lane) for lane in Lane if lane not in bare])
        text = _("Armor covers {covered}, but not {bare}.")
        yield rich(text, covered=good(covered), bare=bad(words.listed([words.name(lane) for lane in bare])))
    if casters := [blow.attacker for blow in threats if blow.special and blow.special != "grip"]:
        yield rich(_("Magic that ignores armor: {foes}."), foes=bad(_foes(prospect, *casters)))
    exposed = bare[0] if bare else Lane.THRUST
    if killers := [
        blow.attacker
        for blow in threats
        if (blow.special or not prospect.horse) and prospect.is_fatal(replace(blow, lane=exposed), armor)
    ]:
        gripped = any(blow.special == "grip" for blow in threats)
        text = (
            _("One hit {kills}: {foes}.")
            if gripped
            else _("One hit where you have no armor {kills}: {foes}.")
        )
        yield rich(text, kills=bad(_("kills you")), foes=Span(_foes(prospect, *killers)))
    for name in prospect.fight.attackers.get(prospect.who, ()):
        if prospect.fight.can_grip(name) and not prospect.fight.is_red(name):
            text = _("If the {foe} hits, it {seizes}, and its next hit kills.")
            yield rich(text, foe=Span(_foes(prospect, name)), seizes=bad(_("seizes you")))
            return


def _tiring(prospect: Prospect) -> Iterator[Text]:
    play = prospect.play
    played = [*prospect.fight.fighters[prospect.who].used, play.attack, play.ready, play.maneuver, play.own]
    bodily = (piece for piece in played if piece and prospect.values_of(piece).action is not Action.MAGIC)
    if (owed := effort_of(bodily) - 1) > 0:
        text = ngettext(
            "This effort {tires}: {count} asterisk, paid with any chit of a kind that you play.",
            "This effort {tires}: {count} asterisks, paid with any chits of a kind that you play.",
            owed,
        )
        yield rich(text, tires=bad(_("will fatigue you")), count=Span(str(owed)))


def _cornered(prospect: Prospect) -> Iterator[Text]:
    """The encounter step passes unseen when he can do nothing in it, so this says why he could not run."""
    fight = prospect.fight
    fastest = min(map(fight.move_time, fight.attackers.get(prospect.who, ())), default=None)
    if fight.variant.optional_combat:
        return
    if fastest and all(prospect.values_of(chit).time >= fastest for chit in _chits_of(prospect, Action.MOVE)):
        yield rich(_("No chit of yours could run away: that takes a Move under {time}."), time=fastest)


def _encounter(prospect: Prospect) -> Iterator[Text]:
    fight = prospect.fight
    if prospect.form == MIST:
        yield _("Nothing can strike mist or stop it from running. It can strike nothing either.")
        return
    holders = fight.holders_of(prospect.who)
    pressing = (*fight.attackers.get(prospect.who, ()), *holders)
    times = [fight.move_time(name) for name in pressing if name not in fight.fighters]
    for rival in fight.aiming_at(prospect.who):
        if charge := fight.fighters[rival].charge:
            times.append(fight.values_of(rival, charge).time)
            yield rich(
                _("The {who} {charges} at time {time}."),
                who=Span(words.name(rival)),
                charges=bad(_("charges you")),
                time=times[-1],
            )
    for holder in holders[:1]:
        yield rich(
            _("The {foe} {holds}: you cannot run."),
            foe=Span(_foes(prospect, holder)),
            holds=bad(_("holds you")),
        )
    if times:
        text = _("Lower times are faster. Your fastest foe moves at {time}, so you need a chit under {time}.")
        if fight.variant.optional_combat:
            text = _(
                "Your fastest foe moves at {time}. Any Move may try to run; to alert takes under {time}."
            )
        yield rich(text, time=min(times))
        if any(
            values.magic_type for values in map(prospect.values_of, fight.individuals[prospect.who].pieces)
        ):
            yield rich(
                _("To cast, a Magic chit of {time} or less will do. A spell takes the place of your attack."),
                time=min(times),
            )
    if (held := fight.weapon_of(prospect.who)) and (weapon := ITEMS[held.id].weapon) and not held.alerted:
        yield _alerting(weapon)
    yield _("A chit played now is not free for the melee, and its asterisks count.")


def _alerting(weapon: Weapon) -> Text:
    side = weapon.alerted
    if side == weapon.unalerted:
        return _("Your weapon is the same alerted or not.")
    text = _("Alerted, your weapon does {harm} harm to the unarmored, at your chit's time.")
    if side.time:
        text = _("Alerted, your weapon does {harm} harm to the unarmored, at time {time}.")
    harm = words.weight_name(Weight(min(Weight.T, side.harm + side.stars)))
    return rich(text, harm=harm, time=side.time)


def _luring(prospect: Prospect) -> Iterator[Text]:
    fight = prospect.fight
    unhired = (name for name in fight.denizens if name in NATIVES and name not in fight.employers)
    if any(not fight.is_hostile(name, prospect.who) for name in unhired):
        yield rich(_("Luring a native who is at peace with you {starts}."), starts=bad(_("starts a battle")))
    if fight.hirelings_of(prospect.who):
        yield _("A free hireling can lure one foe. The two then fight each other.")
    if prospect.who in fight.hidden:
        yield rich(_("While hidden you {safe}. Luring reveals you."), safe=good(_("cannot be attacked")))
        yield rich(_("To strike from hiding, or to slip away, choose {button}."), button=_("Ambush or run"))
    if fight.unassigned:
        yield _("Each foe that nobody lures attacks someone in plain sight, chosen by dice.")


def warnings(prospect: Prospect) -> list[Text]:
    """What to say before a play is committed."""
    play, attacked = prospect.play, prospect.fight.is_attacked(prospect.who)
    found: list[Text] = []
    if attacked and prospect.is_doomed:
        text = _("This play is {death}: however the dice fall, you are killed.")
        found.append(rich(text, death=bad(_("certain death"))))
    blow, holders = prospect.blow, prospect.fight.holders_of(prospect.who)
    fights_back = blow and blow.target in holders and prospect.killing_rolls(blow)
    if _rounds_of_cloak(prospect) == 1 and not fights_back:
        found += _stalling(prospect)
    if (own := _at_himself(prospect)) and blows.how_it_hits(own, prospect.maneuver):
        found.append(rich(_("Your own spell {hits}."), hits=bad(_("will hit you"))))
    if prospect.fight.is_threatened(prospect.who) and not play.maneuver and _chits_of(prospect, Action.MOVE):
        found.append(
            rich(
                _("You have {none}, so every attack on you will hit."),
                none=bad(pgettext("you have", "no maneuver")),
            )
        )
    armed = strongest(prospect) and prospect.fight.can_fight(prospect.who)
    if (prospect.target or attacked) and not (play.attack or play.second or play.ready) and armed:
        found.append(
            rich(
                _("You have {none}, so you will strike nothing."), none=bad(pgettext("you have", "no attack"))
            )
        )
    return found
