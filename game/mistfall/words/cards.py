"""The text of each kind of card, derived from its data."""

import re

from art.lettering import Span
from art.palette import FADED, GREEN, RED, VIOLET
from engine.mistfall.components import UNLIMITED, Action, Boss, Side
from engine.mistfall.content import CARDS, ENCOUNTERS, LOCATIONS, SHEETS, TIMES, TOKENS
from engine.mistfall.reckoning import kind_of
from engine.mistfall.terms import Goal, Moment, Speed, Zone
from game.mistfall.language import _, ngettext
from game.mistfall.words import lore
from game.mistfall.words.effects import ANY_ENEMY, ATTACKER, Voice, deeds_text, powers_text, tokens
from game.mistfall.words.names import listed, name
from game.words import N_

SPEEDS = {Speed.REGULAR: N_("Regular"), Speed.FAST: N_("Fast"), Speed.REFLEX: N_("Reflex")}
ACCENTS = {Speed.REGULAR: RED, Speed.FAST: GREEN, Speed.REFLEX: "#2c5c9c"}
LASTING = VIOLET
SLOTS = {
    "W": N_("weapon"),
    "O": N_("off hand"),
    "A": N_("garment"),
    "B": N_("outer armour"),
    "C": N_("accessory"),
    "S": N_("stance"),
    "F": N_("blessing"),
    "T": N_("trap"),
}
# At range 1, and at range 2.
_MOMENTS = {
    Moment.DAMAGE: (N_("When you take damage:"), N_("When any hero takes damage:")),
    Moment.ATTACK: (N_("When you are attacked:"), N_("When any hero is attacked:")),
    Moment.ARRIVAL: (N_("When an enemy reaches you:"), N_("When an enemy reaches any hero:")),
    Moment.SLAIN: (N_("When you eliminate an enemy:"), N_("When any hero eliminates an enemy:")),
}
_FOES = {None: ANY_ENEMY, Moment.ATTACK: ATTACKER}
_THEN = {
    Zone.AREA: N_("Place this in your Hero Area."),
    Zone.DISCARD: N_("Then discard this."),
    Zone.TOP: N_("Then put this on your deck."),
    Zone.DECK: N_("Then put this under your deck."),
    Zone.HAND: N_("Then take this back."),
    Zone.BURIAL: N_("Then bury this."),
    Zone.REWARDS: N_("One use."),
}


def action_text(action: Action, with_focus: bool = True) -> str:
    parts = [_(_MOMENTS[action.on][action.range > 1])] if action.on else []
    if action.needs:
        parts.append(_("Needs a {keyword}.").format(keyword=name(action.needs)))
    if action.tokens:
        parts.append(_("Spend {tokens}.").format(tokens=tokens(action.tokens)))
    if action.discards:
        parts.append(
            ngettext("Discard {n} card.", "Discard {n} cards.", action.discards).format(n=action.discards)
        )
    if action.buries:
        parts.append(ngettext("Bury {n} card.", "Bury {n} cards.", action.buries).format(n=action.buries))
    parts.append(deeds_text(action.does, foe=_FOES.get(action.on)))
    if boost := action.boost:
        offer = ngettext("Boost: {most} card, for +{gain}.", "Boost: {most} cards, +{gain} each.", boost.most)
        parts.append(offer.format(most=boost.most, gain=boost.gain))
    if action.focus and with_focus:
        parts.append(_("Focus +{n}.").format(n=action.focus))
    if action.then:
        parts.append(_(_THEN[action.then]))
    return " ".join(filter(None, parts))


def action_heading(action: Action) -> str:
    facts = [_(SPEEDS[action.speed])]
    facts += [_("from the Hero Area")] * (action.source is Zone.AREA)
    facts += [_("range {n}").format(n=action.range)] * bool(action.aims_at or action.on)
    return ", ".join(facts)


def _unbroken(text: str) -> str:
    """A figure that ends a sentence stays on the line of the word before it."""
    return re.sub(r" (?=[+−]?\d+\.)", "\N{NO-BREAK SPACE}", text)


def brief_text(card: str) -> tuple[Span, ...]:
    """For the card's face. One that stays in the Hero Area says what it does there."""
    design = CARDS[card]
    if not design.stays:
        return (Span(_unbroken(action_text(design.actions[0], with_focus=False))),)
    spans = [Span(powers_text(design, Voice.HERO) + " ")]
    for action in design.actions[1:]:
        spans += [Span(_(SPEEDS[action.speed]) + ": ", ACCENTS[action.speed], bold=True)] * (
            action.on is None
        )
        spans.append(Span(_unbroken(action_text(action, with_focus=False)) + " "))
    return tuple(span for span in spans if span.text.strip())


def full_text(card: str) -> tuple[Span, ...]:
    design = CARDS[card]
    kind = _("Gear") if design.gear else _("Advanced feat") if design.cost else _("Feat")
    spans = [Span(f"{kind} · {', '.join(map(name, design.keywords))}", FADED, bold=True)]
    for action in design.actions:
        spans += [
            Span(f"\n{action_heading(action)}: ", ACCENTS[action.speed], bold=True),
            Span(action_text(action)),
        ]
    if powers := powers_text(design, Voice.HERO):
        spans += [Span("\n" + _("In the Hero Area") + ": ", LASTING, bold=True), Span(powers)]
    notes = [_("It holds up to {tokens}.").format(tokens=tokens(design.holds))] * bool(design.holds)
    if any(action.source is Zone.AREA and not action.then for action in design.actions):
        notes.append(_("Each action works once a round."))
    if any(action.boost for action in design.actions):
        notes.append(_("To boost, you may discard up to so many cards from your hand."))
    if design.stays and design.stays != UNLIMITED:
        notes.append(_room_text(design.stays[0], int(design.stays[1])))
    return (*spans, *[Span("\n" + " ".join(notes), FADED)] * bool(notes))


def _room_text(letter: str, most: int) -> str:
    """A pack may use a letter of its own."""
    slot = _(SLOTS[letter]) if letter in SLOTS else letter
    text = ngettext(
        "Slot: {slot}. Your Hero Area holds only {n} such card.",
        "Slot: {slot}. Your Hero Area holds up to {n} such cards.",
        most,
    )
    return text.format(slot=slot, n=most)


def side_text(side: Side, explained: bool = True) -> str:
    traits = [
        f"{name(trait)}: {_(lore.MEANINGS[trait])}" if explained else f"{name(trait)}."
        for trait in side.traits
    ]
    return "\n".join(filter(None, [*traits, powers_text(side, Voice.ENEMY)]))


def side_figures(side: Side) -> str:
    return _("Attack {attack}, physical defence {physical}, magic defence {magical}.").format(
        attack=side.attack, physical=side.physical, magical=side.magical
    )


def enemy_text(enemy: str, enraged: bool = False) -> tuple[Span, ...]:
    """All that is printed on it, but for its Life. Once it is `enraged`, only the side that counts."""
    kind = kind_of(enemy)
    calm, angry = (kind.front, kind.back) if isinstance(kind, Boss) else (kind, kind.rage)
    if enraged and angry:
        calm, angry = angry, None
    spans = [Span(", ".join(map(name, kind.keywords)) + "\n", FADED, bold=True), Span(side_figures(calm))]
    if kind.fears:
        fears = ngettext(
            "Takes 1 more wound from a {keywords} attack.",
            "Takes 1 more wound from a {keywords} attack (1 for each).",
            len(kind.fears),
        )
        keywords = listed([name(fear) for fear in kind.fears], either=True)
        spans.append(Span("\n" + fears.format(keywords=keywords), GREEN))
    spans += [Span("\n" + text) for text in [side_text(calm)] if text]
    if angry:
        spans += _back_of_boss(calm, angry) if isinstance(kind, Boss) else _rage(calm, angry)
    elif enraged:
        state = _("It has turned over.") if isinstance(kind, Boss) else _("It is enraged.")
        spans.append(Span("\n" + state, RED, bold=True))
    return tuple(spans)


def _back_of_boss(front: Side, back: Side) -> list[Span]:
    """It replaces the front, so it is given whole. A trait is explained only once."""
    traits = [
        f"{name(trait)}." if trait in front.traits else f"{name(trait)}: {_(lore.MEANINGS[trait])}"
        for trait in back.traits
    ]
    text = " ".join(filter(None, [side_figures(back), *traits, powers_text(back, Voice.ENEMY)]))
    return [Span("\n" + _("At half Life it turns over, and has instead") + ": ", RED, bold=True), Span(text)]


def _rage(calm: Side, angry: Side) -> list[Span]:
    gains = [line for line in side_text(angry).split("\n") if line not in side_text(calm).split("\n")]
    same_defence = (angry.physical, angry.magical) == (calm.physical, calm.magical)
    figures = _("Attack {n}.").format(n=angry.attack) if same_defence else side_figures(angry)
    return [
        Span("\n" + _("Raging. When enraged it attacks at once, and then has") + ": ", RED, bold=True),
        Span(" ".join([figures, *gains])),
    ]


def goal_text(encounter: str, party: int | None = None) -> str:
    """With no size of `party`, a figure is given for each."""
    rules = ENCOUNTERS[encounter]
    needs = by_party(rules.needs, party)
    return {
        Goal.CLEAR: _("Eliminate every enemy."),
        Goal.OBJECTIVE: _("Place {n} objective tokens.").format(n=needs),
        Goal.SURVIVE: _("Survive {n} rounds.").format(n=needs),
        Goal.BOSS: _("Eliminate the boss."),
    }[rules.goal]


def by_party(figures: tuple[int, ...], party: int | None) -> str:
    return str(figures[(party or 1) - 1]) if party or len(set(figures)) == 1 else "/".join(map(str, figures))


def encounter_text(encounter: str, party: int | None = None) -> tuple[Span, ...]:
    rules = ENCOUNTERS[encounter]
    lines = []
    if rules.goal is Goal.OBJECTIVE:
        lines.append(
            _(
                "Once a turn, a hero may discard a card for 1 token, or for 2 if it has {keywords}. "
                "Giving up a Regular Action also places 1."
            ).format(keywords=listed([name(word) for word in rules.favours], either=True))
        )
    lines.append(powers_text(rules, Voice.PLACE))
    kind = name(rules.keyword) if rules.keyword else _("any kind")
    lines.append(_("Enemies: {n} ({kind}).").format(n=by_party(rules.enemies, party), kind=kind))
    if rules.reinforcement:
        lines.append(_("Reinforcement {n} each round.").format(n=by_party(rules.reinforcement, party)))
    else:
        lines.append(_("No reinforcements."))
    penalty = deeds_text(rules.retreat, Voice.PLACE)
    lines.append(_("Retreat: {penalty}").format(penalty=penalty) if penalty else _("There is no retreat."))
    return Span(goal_text(encounter, party) + "\n", RED, bold=True), Span("\n".join(filter(None, lines)))


def location_text(location: str) -> str:
    rules = LOCATIONS[location]
    facts = _("{terrain}. Restoration {n}.").format(terrain=name(rules.terrain), n=rules.restoration)
    return f"{facts} {powers_text(rules, Voice.PLACE)}"


def omen_text(omen: str) -> str:
    """Of a time card or a quest token."""
    rules = TIMES.get(omen) or TOKENS[omen]
    passes = [_("Lose {n} Time.").format(n=rules.time)] * bool(rules.time)
    return " ".join([*passes, deeds_text(rules.does, Voice.PLACE)]).strip()


def hero_text(hero: str) -> tuple[Span, ...]:
    sheet, life = SHEETS[hero], lore.HEROES[hero]
    figures = _("Starting Focus {focus}. Restoration Factor {restoration}. Uses {gear}.").format(
        focus=sheet.focus,
        restoration=sheet.restoration,
        gear=listed([name(word) for word in sheet.proficiencies]),
    )
    return (
        Span(_(life.signature) + ": ", LASTING, bold=True),
        Span(powers_text(sheet, Voice.HERO)),
        Span("\n" + figures, FADED),
    )
