"""What a deed, a law or a trigger does, in words derived from its data."""

from collections.abc import Mapping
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
_OF_TARGET = {
    Count.DISTANT: N_("if the target is outside your area"),
    Count.WOUNDED: N_("if the target is wounded"),
    Count.UNHURT: N_("if the target is unhurt"),
    Count.AFFLICTED: N_("if the target has any {condition}"),
}
_OF_ANY_HERO = {
    Count.ENGAGED: N_("per enemy in their area"),
    Count.CROWD: N_("per enemy in their area after the first"),
    Count.KEPT: N_("per {of} in their area"),
}
# A count that stops at 1 is a plain condition.
_ONCE = {
    _COUNTED[Count.BURIED]: N_("with {buried} or more cards buried"),
    _COUNTED[Count.PACK]: N_("if another enemy is in its area"),
    _OF_ANY_HERO[Count.CROWD]: N_("if they face several enemies"),
}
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
    Verb.DAMAGE: (N_("take {damage}"), N_("{whom} takes {damage}")),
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


def damage(n: int, harm: Harm = Harm.PHYSICAL) -> str:
    return {
        Harm.PHYSICAL: ngettext("{n} damage", "{n} damage", n),
        Harm.MAGICAL: ngettext("{n} magic damage", "{n} magic damage", n),
        Harm.DIRECT: ngettext("{n} direct wound", "{n} direct wounds", n),
    }[harm].format(n=n)


def _counted(what: Count, scaled: Scaled, counts: Mapping[Count, str] = _COUNTED) -> str:
    if what is Count.TOKENS and not scaled.of:
        return _("per token here")
    if what is Count.CONDITIONS and not scaled.condition:
        return _("per condition token on it")
    return _(counts[what]).format(
        of=name(scaled.of) if scaled.of else ngettext("card", "cards", 1),
        condition=name(scaled.condition) if scaled.condition else _("condition"),
        focus=FOCUS_STEP,
        buried=BURIED_STEP,
        unseen=UNSEEN_FOCUS,
    )


def _scaled(phrase: str, scaled: Scaled, sign: int = 1, counts: Mapping[Count, str] = _COUNTED) -> str:
    """The phrase already gives `n`, or `each` if there is no `n`, times `sign`; or unsigned, for 0."""
    if scaled.per is None:
        return phrase
    once = _ONCE.get(counts[scaled.per]) if scaled.most == 1 else None
    counts = {scaled.per: once} if once else counts
    template = _("{phrase}, {more} {counted}") if scaled.n else _("{phrase} {counted}")
    text = template.format(
        phrase=phrase, more=signed(scaled.each * (sign or 1)), counted=_counted(scaled.per, scaled, counts)
    )
    if once or scaled.per in CHECKS or scaled.most > 20:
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
    elif deed.to is Who.AROUND and first and targeted:
        whom = _("each enemy in its area")
    elif deed.to is Who.TARGET and first and deed.do in _NAMING_TARGET:
        plain, whom = False, _(foe)
    elif not first and deed.to in (Who.AROUND, Who.ALLY):
        whom = _("each") if deed.to is Who.AROUND else _("that hero")
    cards = ngettext("card", "cards", n)
    self_inflicted = plain and deed.to is Who.YOU and deed.do is Verb.AFFLICT
    template = _("give yourself {n} {condition}") if self_inflicted else _(_DEEDS[deed.do][not plain])
    phrase = template.format(
        n=n,
        signed=signed(n),
        whom=whom,
        harm=damage(n, deed.harm),
        damage=damage(n),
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


# A hero's own, an enemy's on its victim, and everyone's.
_HERO_LAWS = {
    Stat.DAMAGE: (
        N_("your attacks deal {signed}"),
        N_("its victim's attacks deal {signed}"),
        N_("all heroes' attacks deal {signed}"),
    ),
    Stat.REACH: (
        N_("your cards have range {signed} against enemies"),
        N_("its victim's cards have range {signed} against enemies"),
        N_("all heroes' cards have range {signed} against enemies"),
    ),
    Stat.REFILL: (
        N_("your hands refill to {change} than usual"),
        N_("its victim's hands refill to {change} than usual"),
        N_("all heroes' hands refill to {change} than usual"),
    ),
    Stat.NOISE: (
        N_("your Regular Actions raise Focus by {change}"),
        N_("its victim's Regular Actions raise Focus by {change}"),
        N_("all heroes' Regular Actions raise Focus by {change}"),
    ),
    Stat.WARD: (N_("enemy attacks on you deal {signed}"), *[N_("enemy attacks on heroes deal {signed}")] * 2),
    Stat.RESTORATION: (
        N_("your rests and Aftermaths restore {signed}"),
        N_("its victim's rests and Aftermaths restore {signed}"),
        N_("all heroes' rests and Aftermaths restore {signed}"),
    ),
    Stat.PRICE: (N_("feats cost {change} Resolve, but at least 1"),) * 3,
    Stat.BAN: (N_("cards cannot be played from the hand"),) * 3,
}
_KEYWORD_LAWS = {
    Stat.DAMAGE: (
        N_("your {keyword} attacks deal {signed}"),
        N_("its victim's {keyword} attacks deal {signed}"),
        N_("all heroes' {keyword} attacks deal {signed}"),
    ),
    Stat.REACH: (
        N_("your {keyword} cards have range {signed} against enemies"),
        N_("its victim's {keyword} cards have range {signed} against enemies"),
        N_("all heroes' {keyword} cards have range {signed} against enemies"),
    ),
    Stat.BAN: (N_("{keyword} cards cannot be played from the hand"),) * 3,
}
# An enemy's own, one that it shares, and anyone else's.
_ENEMY_LAWS = (
    N_("its {figure} is {signed}"),
    N_("every other enemy's {figure} is {signed}"),
    N_("every enemy's {figure} is {signed}"),
)
_DEFENCES = {Harm.PHYSICAL: N_("physical defence"), Harm.MAGICAL: N_("magic defence")}


def _law_template(law: Law, voice: Voice) -> str:
    if law.stat not in _HERO_LAWS:
        return _(_ENEMY_LAWS[law.shared if voice is Voice.ENEMY else 2])
    laws = _KEYWORD_LAWS if law.keyword and law.stat in _KEYWORD_LAWS else _HERO_LAWS
    own = voice is Voice.HERO and not law.shared
    return _(laws[law.stat][0 if own else 1 if voice is Voice.ENEMY else 2])


def law_text(law: Law, voice: Voice) -> str:
    n, sign = law.n or law.each, -1 if law.stat is Stat.WARD else 1
    defence = _(_DEFENCES[law.harm]) if law.harm in _DEFENCES else _("defence")
    phrase = _law_template(law, voice).format(
        keyword=name(law.keyword) if law.keyword else "",
        figure=_("attack") if law.stat is Stat.ATTACK else defence,
        signed=signed(n * sign),
        change=(_("{n} more") if n > 0 else _("{n} less")).format(n=abs(n)),
    )
    counts = _COUNTED | (_OF_TARGET if law.stat is Stat.DAMAGE else {})
    return sentence(_scaled(phrase, law, sign, counts | (_OF_ANY_HERO if voice is Voice.PLACE else {})))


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
