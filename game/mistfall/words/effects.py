"""What a deed, a law or a trigger does, in words derived from its data."""

from enum import Enum, auto

from engine.mistfall.components import Deed, Encounter, Law, Powers, Scaled, Trigger
from engine.mistfall.terms import (
    BURIED_STEP,
    CHECKS,
    FOCUS_STEP,
    UNSEEN_FOCUS,
    Count,
    Harm,
    Keyword,
    Moment,
    Stat,
    Verb,
    Who,
)
from game.mistfall.language import _, ngettext
from game.mistfall.words.names import name
from game.words import N_


class Voice(Enum):
    """Whose text it is, which decides who "you" and "it" are."""

    HERO = auto()
    ENEMY = auto()
    PLACE = auto()


_WHOM = {
    Who.YOU: N_("you"),
    Who.ALLY: N_("a hero"),
    Who.PARTY: N_("each hero"),
    Who.EXPOSED: N_("the hero with the highest Focus"),
    Who.TARGET: N_("it"),
    Who.AROUND: N_("each enemy in one area"),
    Who.NEAR: N_("each other enemy in its area"),
    Who.ENGAGED: N_("each enemy in your area"),
    Who.LINE: N_("each enemy in the Quest Area"),
    Who.FOES: N_("every enemy"),
}
_COUNTED = {
    Count.ENGAGED: N_("per enemy in your area"),
    Count.CROWD: N_("per enemy in your area after the first"),
    Count.LINE: N_("per enemy in the Quest Area"),
    Count.TOKENS: N_("per {of} token"),
    Count.KEPT: N_("per {of} in your area"),
    Count.FOCUS: N_("per {focus} Focus"),
    Count.BURIED: N_("per {buried} buried cards"),
    Count.FASTS: N_("per Fast Action this turn"),
    Count.CONDITIONS: N_("per {condition} on it"),
    Count.PACK: N_("per other enemy in its area"),
    Count.DISTANT: N_("if it is outside your area"),
    Count.WOUNDED: N_("if it is wounded"),
    Count.UNHURT: N_("if it is unhurt"),
    Count.AFFLICTED: N_("if it has any {condition}"),
    Count.UNSEEN: N_("if your Focus is {unseen} or less"),
    Count.SLAIN: N_("if this eliminates it"),
}
_HARMS = {Harm.PHYSICAL: N_("{n} damage"), Harm.MAGICAL: N_("{n} magic damage")}
# Done to "you" or to a single target, and then done to anyone else.
_DEEDS = {
    Verb.HIT: (N_("deal {harm}"), N_("deal {harm} to {whom}")),
    Verb.AFFLICT: (N_("give it {n} {condition}"), N_("give {whom} {n} {condition}")),
    Verb.PULL: (N_("pull an enemy to you"), N_("pull {whom} to you")),
    Verb.PUSH: (N_("push it back to the Quest Area"), N_("push {whom} back to the Quest Area")),
    Verb.HOLD: (N_("it misses its next attack"), N_("{whom} misses its next attack")),
    Verb.CALM: (N_("calm it"), N_("calm {whom}")),
    Verb.MEND: (N_("it heals {n}"), N_("{whom} heals {n}")),
    Verb.CANCEL: (N_("cancel {n}"), ""),
    Verb.DAMAGE: (N_("take {n} damage"), N_("{whom} takes {n} damage")),
    Verb.RESTORE: (N_("restore {n}"), N_("{whom} restores {n}")),
    Verb.CLEANSE: (N_("lose all conditions"), N_("{whom} loses all conditions")),
    Verb.DRAW: (N_("draw {n}"), N_("{whom} draws {n}")),
    Verb.DISCARD: (N_("discard {n}"), N_("{whom} discards {n}")),
    Verb.RECALL: (N_("take back {n} discarded {cards}"), N_("{whom} takes back {n} discarded {cards}")),
    Verb.FOCUS: (N_("Focus {signed}"), N_("Focus {signed} for {whom}")),
    Verb.EMPOWER: (N_("your next attack deals {signed}"), N_("the next attack of {whom} deals {signed}")),
    Verb.HASTEN: (N_("take another Regular Action"), N_("{whom} takes another Regular Action")),
    Verb.CHARGE: (N_("add {tokens}"), ""),
    Verb.DRAIN: (N_("spend them all"), ""),
    Verb.ENRAGE: (N_("enrage an enemy in your area"), N_("enrage an enemy facing {whom}")),
    Verb.RESOLVE: (N_("Resolve {signed}"), ""),
    Verb.TIME: (N_("{time}"), ""),
    Verb.REINFORCE: (N_("Reinforcement {signed}"), ""),
    Verb.SUMMON: (N_("draw {enemies}"), ""),
    Verb.REWARD: (N_("draw {rewards}"), ""),
    Verb.SURVEY: (N_("reveal the adjacent locations"), ""),
}
ANY_ENEMY, ATTACKER = N_("an enemy"), N_("the attacker")
_NAMING_TARGET = (Verb.PUSH, Verb.HOLD, Verb.AFFLICT)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def tokens(count: int, of: Keyword | None = None) -> str:
    if of:
        return ngettext("{n} {of} token", "{n} {of} tokens", count).format(n=count, of=name(of))
    return ngettext("{n} token", "{n} tokens", count).format(n=count)


def _counted(what: Count, scaled: Scaled) -> str:
    if what is Count.TOKENS and not scaled.of:
        return _("per token here")
    if what is Count.CONDITIONS and not scaled.condition:
        return _("per condition token on it")
    return _(_COUNTED[what]).format(
        of=name(scaled.of) if scaled.of else _("card"),
        condition=name(scaled.condition) if scaled.condition else _("condition"),
        focus=FOCUS_STEP,
        buried=BURIED_STEP,
        unseen=UNSEEN_FOCUS,
    )


def _scaled(phrase: str, scaled: Scaled, sign: int = 1) -> str:
    """The phrase already gives `n`, or `each` if there is no `n`, times `sign`; or unsigned, for 0."""
    if scaled.per is None:
        return phrase
    template = _("{phrase}, {more} {counted}") if scaled.n else _("{phrase} {counted}")
    text = template.format(
        phrase=phrase, more=signed(scaled.each * (sign or 1)), counted=_counted(scaled.per, scaled)
    )
    if scaled.per in CHECKS or scaled.most > 20:
        return text
    most = scaled.most * scaled.each
    return _("{text} (at most {most})").format(text=text, most=signed(most * sign) if sign else most)


def deed_text(
    deed: Deed, voice: Voice = Voice.HERO, first: bool = False, targeted: bool = False, foe: str = ANY_ENEMY
) -> str:
    """The `first` deed of an action names its target as `foe`; once it is `targeted`, others say "it"."""
    n = deed.n or deed.each
    plain = deed.to in (Who.YOU, Who.TARGET)
    whom = _(_WHOM[deed.to])
    if deed.to is Who.YOU and voice is not Voice.HERO and _DEEDS[deed.do][1]:
        plain, whom = False, _("that hero")
    elif deed.to is Who.YOU and deed.do is Verb.AFFLICT:
        plain, whom = False, _("yourself")
    elif deed.to is Who.AROUND and first and targeted:
        whom = _("each enemy in its area")
    elif deed.to is Who.TARGET and first and deed.do in _NAMING_TARGET:
        plain, whom = False, _(foe)
    elif not first and deed.to in (Who.AROUND, Who.ALLY):
        whom = _("each") if deed.to is Who.AROUND else _("that hero")
    direct = ngettext("{n} direct wound", "{n} direct wounds", n)
    cards = ngettext("card", "cards", n)
    phrase = _(_DEEDS[deed.do][not plain]).format(
        n=n,
        signed=signed(n),
        whom=whom,
        harm=(direct if deed.harm is Harm.DIRECT else _(_HARMS[deed.harm])).format(n=n),
        condition=name(deed.condition) if deed.condition else "",
        cards=_("{keyword} {cards}").format(keyword=name(deed.of), cards=cards) if deed.of else cards,
        time=(_("lose {n} Time") if n > 0 else _("gain {n} Time")).format(n=abs(n)),
        tokens=tokens(n, deed.of),
        enemies=ngettext("{n} enemy", "{n} enemies", n).format(n=n),
        rewards=ngettext("{n} reward", "{n} rewards", n).format(n=n),
    )
    phrase = _scaled(phrase, deed, sign=int(deed.n != 0))
    return (
        _("{phrase} {check}").format(phrase=phrase, check=_counted(deed.only, deed)) if deed.only else phrase
    )


def deeds_text(deeds: tuple[Deed, ...], voice: Voice = Voice.HERO, foe: str | None = ANY_ENEMY) -> str:
    """`foe` is what to call the target at first. With none, the moment has named it."""
    named: set[Who] = set()
    sentences = []
    for deed in deeds:
        first = foe is not None and deed.to not in named
        sentences.append(sentence(deed_text(deed, voice, first, Who.TARGET in named, foe or ANY_ENEMY)))
        named.add(deed.to)
    return " ".join(sentences)


_LAWS = {
    Stat.DAMAGE: N_("{whose} {kind}attacks deal {signed}"),
    Stat.REACH: N_("{whose} {kind}cards have range {signed} against enemies"),
    Stat.REFILL: N_("{whose} hands refill to {change} than usual"),
    Stat.NOISE: N_("{whose} Regular Actions raise Focus by {change}"),
    Stat.WARD: N_("enemy attacks on {whom} deal {less}"),
    Stat.RESTORATION: N_("{whose} rests and Aftermaths restore {signed}"),
    Stat.PRICE: N_("feats cost {change} Resolve, but at least 1"),
    Stat.BAN: N_("{kind}cards cannot be played from the hand"),
    Stat.ATTACK: N_("{foes} attack is {signed}"),
    Stat.GUARD: N_("{foes} {harm}defence is {signed}"),
}
_DEFENCES = {None: "", Harm.PHYSICAL: N_("physical "), Harm.MAGICAL: N_("magic ")}


def law_text(law: Law, voice: Voice) -> str:
    n, own = law.n or law.each, voice is Voice.HERO and not law.shared
    foes = (
        _("every enemy's")
        if voice is not Voice.ENEMY
        else _("every other enemy's")
        if law.shared
        else _("its")
    )
    phrase = _(_LAWS[law.stat]).format(
        whose=_("your") if own else _("its victim's") if voice is Voice.ENEMY else _("all heroes'"),
        whom=_("you") if own else _("heroes"),
        kind=f"{name(law.keyword)} " if law.keyword else "",
        foes=foes,
        harm=_(_DEFENCES[law.harm]) if law.harm else "",
        signed=signed(n),
        less=signed(-n),
        change=(_("{n} more") if n > 0 else _("{n} less")).format(n=abs(n)),
    )
    text = _scaled(phrase, law, -1 if law.stat is Stat.WARD else 1)
    if voice is Voice.PLACE:
        text = text.replace(_("in your area"), _("in their area"))
    return sentence(text.replace(_("if it "), _("if the target ")) if law.stat is Stat.DAMAGE else text)


_WHEN = {
    (Voice.HERO, Moment.PLAYED): N_("After you play a {keyword} card from your hand"),
    (Voice.HERO, Moment.ARRIVAL): N_("When an enemy enters your area"),
    (Voice.HERO, Moment.SLAIN): N_("When you eliminate an enemy"),
    (Voice.HERO, Moment.WOUNDED): N_("When an attack buries your cards"),
    (Voice.HERO, Moment.TURN): N_("At the start of the Hero Phase"),
    (Voice.ENEMY, Moment.ARRIVAL): N_("When it reaches a hero"),
    (Voice.ENEMY, Moment.WOUNDED): N_("When its attack buries a hero's cards"),
    (Voice.ENEMY, Moment.SLAIN): N_("When it is eliminated"),
    (Voice.ENEMY, Moment.ROUND): N_("After each Defence Phase"),
    (Voice.ENEMY, Moment.ENTERED): N_("On turning to this side"),
    (Voice.PLACE, Moment.ENTERED): N_("On arrival"),
    (Voice.PLACE, Moment.TURN): N_("At the start of each Hero Phase"),
    (Voice.PLACE, Moment.ROUND): N_("After each Defence Phase"),
    (Voice.PLACE, Moment.SLAIN): N_("When a hero eliminates an enemy"),
    (Voice.PLACE, Moment.CLEARED): N_("After the encounter"),
}


def trigger_text(trigger: Trigger, voice: Voice, of_encounter: bool = False) -> str:
    when = _(_WHEN[voice, trigger.on]).format(keyword=name(trigger.keyword) if trigger.keyword else "")
    if of_encounter and trigger.on is Moment.ENTERED:
        when = _("When it begins")
    what = "; ".join(deed_text(deed, voice) for deed in trigger.does)
    return _("{when}, {what}.").format(when=when, what=what)


def powers_text(powers: Powers, voice: Voice) -> str:
    texts = [law_text(law, voice) for law in powers.laws]
    texts += [trigger_text(trigger, voice, isinstance(powers, Encounter)) for trigger in powers.triggers]
    return " ".join(texts)
