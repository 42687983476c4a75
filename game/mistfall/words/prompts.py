"""What the ribbon asks, and what each option is called."""

from art.lettering import Span
from art.palette import RED
from engine import Decision, Option
from engine.core.decisions import DONE
from engine.mistfall.actions import action_in
from engine.mistfall.asking import TOP_CARD, Ask
from engine.mistfall.board import at_lair
from engine.mistfall.content import CARDS
from engine.mistfall.encounters import is_overcome
from engine.mistfall.forecast import blows_of, wounds_by_enemy
from engine.mistfall.legality import may_rest
from engine.mistfall.reckoning import enemy_named, hero_named
from engine.mistfall.terms import SAFE, Goal, Moment, Section, Speed, Zone
from engine.mistfall.views import Doing, Matter, View
from game.mistfall.language import _, ngettext
from game.mistfall.words.names import name
from game.ui import Text
from game.words import N_, rich

Prompt = tuple[str, str, Text]
_PLAIN = {
    Ask.HERO: ("flake", N_("Choose a hero"), N_("Click one. Point at a hero to read more.")),
    Ask.CROWDED: ("cancel", N_("No room"), N_("Click a glowing card in your Hero Area to discard it.")),
    Ask.RECALL: (
        "cycle",
        N_("Take back a card"),
        N_("Click a discard. One played this round must wait for the next."),
    ),
    Ask.ENRAGE: ("burning-eye", N_("Rage"), N_("Click a glowing enemy to enrage it. It attacks at once.")),
    Ask.ORDER: ("crossed-swords", N_("Defence"), N_("Click the enemy that attacks next.")),
    Ask.REWARD: (
        "chest",
        N_("Rewards"),
        N_("Drag each to a hero, or to the Resolve pool to trade it for 1."),
    ),
    Ask.DEGRADE: ("mist", N_("The Mist creeps in"), N_("Click the location that gets one step worse.")),
}


def prompt(decision: Decision, view: View) -> Prompt:
    kind, first = Ask(decision.kind), decision.options[0]
    if kind is Ask.HERO and view.party > 1:
        title = _("Choose hero {n} of {party}").format(n=len(view.heroes) + 1, party=view.party)
        return _PLAIN[kind][0], title, _(_PLAIN[kind][2])
    if kind in _PLAIN:
        icon, title, text = _PLAIN[kind]
        return icon, _(title), _(text)
    if kind is Ask.TRAVEL:
        return "boot", _("Travel"), _travel(view)
    if kind is Ask.TURN:
        return "broadsword", _("{hero}'s turn").format(hero=name(decision.actor)), _turn(decision, view)
    if kind is Ask.TIE:
        text = _("Drag {piece} to one of the heroes who share the highest Focus.")
        if first.piece not in [enemy.id for enemy in view.enemies if not view.attackers]:
            text = _("Click the hero who suffers {piece}.")
        return "eye", _("A tie"), rich(text, piece=name(str(first.piece)))
    if kind is Ask.SHED:
        return (
            "cycle",
            _("Conditions"),
            rich(_("Choose the token that {who} loses."), who=name(str(first.place))),
        )
    return _about(view.matters[-1], view)


def _travel(view: View) -> str:
    if view.encounter:
        return _("Fight on, or retreat to a Safe location.")
    if view.tiles[view.spot].danger != SAFE:
        return _("This location is still Perilous: stay for another encounter, or fall back.")
    return _("Drag the party to a location, or stay and rest.")


def _turn(decision: Decision, view: View) -> str:
    hero = hero_named(view, decision.actor)
    plays = [CARDS[card].actions[at] for card, at in map(action_in, _with_verb(decision, "play"))]
    if boss_is_dead(view):
        return _("The boss is dead! Live through this round's attacks, and the quest is won.")
    if hero and may_rest(view, hero):
        return _("All is quiet. Rest, and learn feats if you have the Resolve.")
    attacks = any(action.speed is Speed.REGULAR for action in plays)
    if _with_verb(decision, "devote"):
        if attacks:
            return _("Drag a card to an enemy, or to the encounter for objective tokens.")
        return _("You may still drag a card to the encounter for objective tokens.")
    if decision.option("toil") and not attacks:
        return _("Work at the objective with your Regular Action.")
    if attacks:
        return _("Drag your weapon or a card to its target: one Regular Action, and any Fast ones.")
    return (
        _("Play any Fast Actions, then end the turn.")
        if plays
        else _("Nothing is left to play. End the turn.")
    )


def boss_is_dead(view: View) -> bool:
    return at_lair(view) and view.encounter is not None and is_overcome(view, Goal.BOSS)


def _with_verb(decision: Decision, verb: str) -> list[Option]:
    return [option for option in decision.options if option.verb == verb]


def _wounds(view: View, play: Matter, boosts: int) -> int:
    """To the target alone, so that they can be set against its Life."""
    hero = hero_named(view, play.hero)
    assert hero is not None
    blows = blows_of(view, hero, play.source, play.action, enemy_named(view, play.target), boosts)
    wounds = wounds_by_enemy(blows)
    return wounds.get(str(play.target), max(wounds.values(), default=0))


def _about(matter: Matter, view: View) -> Prompt:
    left, hero = matter.amount, name(matter.hero)
    match matter.doing:
        case Doing.PLAY:
            text = _("Wounds: {now}. Click a card to discard it for {more}, or strike.")
            more = Span(str(_wounds(view, matter, left + 1)), RED, bold=True)
            return "muscle-up", _("Boost?"), rich(text, now=_wounds(view, matter, left), more=more)
        case Doing.DAMAGE:
            text = _("{source} deals {n} to {hero}. Click a glowing Reflex, or let it be.")
            return "shield", _("Reflex?"), rich(text, source=name(matter.source), n=left, hero=hero)
        case Doing.ANSWER:
            text = (
                _("{enemy} closes on {hero}.")
                if matter.source == Moment.ARRIVAL
                else _("{hero} eliminated {enemy}.")
            )
            told = rich(text, enemy=name(str(matter.target)), hero=hero)
            return "lightning-bolt", _("Reflex?"), (*told, Span(" " + _("Click a glowing card, or pass.")))
        case Doing.BURY:
            title = ngettext("{hero} buries {n} card", "{hero} buries {n} cards", left).format(
                hero=hero, n=left
            )
            text = _("For {source}: click a discard, a card in hand, or the deck.")
            return "tombstone", title, rich(text, source=name(matter.source))
        case Doing.DISCARD:
            title = ngettext("{hero} discards {n} card", "{hero} discards {n} cards", left).format(
                hero=hero, n=left
            )
            if matter.source == Section.TURN:
                return "spades-card", title, _("A hand holds 8 at most. Click a card.")
            return (
                "spades-card",
                title,
                rich(_("For {source}: click a card in hand."), source=name(matter.source)),
            )
    title = _("{hero} restores {n}").format(hero=hero, n=left)
    return "health", title, _("Click a buried card to regain life, or a discard to put it in the deck.")


_DONE = {
    Ask.TURN: N_("End turn"),
    Ask.BOOST: N_("Strike"),
    Ask.REFLEX: N_("No Reflex"),
    Ask.RESTORE: N_("Forgo the rest"),
    Ask.RECALL: N_("Take no more"),
}
_LABELS = {
    "hero": N_("Take {piece}"),
    "tie": N_("{place}"),
    "buy": N_("Learn {piece}"),
    "devote": N_("Discard {piece} for the objective"),
    "toil": N_("Work at the objective"),
    "rest": N_("Rest"),
    "discard": N_("Discard {piece}"),
    "bury": N_("Bury {piece}"),
    "recall": N_("Take back {piece}"),
    "enrage": N_("Enrage {piece}"),
    "next": N_("{piece} attacks"),
    "shed": N_("Lose {piece}"),
    "give": N_("Give {piece} to {place}"),
    "trade": N_("Trade {piece} for Resolve"),
}


def option_label(decision: Decision, option: Option, view: View) -> str:
    piece, place, verb = str(option.piece), str(option.place), option.verb
    if option.id == DONE:
        return _(_DONE[Ask(decision.kind)])
    if verb == "stay":
        return _("Fight on") if view.encounter else _("Stay here")
    if verb in ("go", "scout", "degrade"):
        location = view.tiles[place].location
        template = {"go": _("Go to {place}"), "scout": _("Scout {place}"), "degrade": _("Give up {place}")}[
            verb
        ]
        return template.format(place=name(location) if location else _("the marked location"))
    if verb == "switch":
        return _("Let {hero} act").format(hero=name(option.id.partition(":")[2]))
    if verb == "play":
        return _play_label(option)
    if verb == "restore":
        template = _("Unbury {card}") if place == Zone.DISCARD else _("Put {card} under the deck")
        return template.format(card=name(piece))
    if piece == TOP_CARD:
        return _("Bury the top card of the deck")
    template = _(_LABELS[verb])
    return template.format(
        piece=name(piece) if "{piece}" in template else "", place=name(place) if "{place}" in template else ""
    )


def _play_label(option: Option) -> str:
    card, index = action_in(option)
    action = CARDS[card].actions[index]
    if action.then is Zone.AREA:
        return _("Place {card}").format(card=name(card))
    aimed = action.aims_at and not action.on
    label = (_("Play {card} on {target}") if aimed else _("Play {card}")).format(
        card=name(card), target=name(str(option.place))
    )
    if sum(other.source is action.source and not other.on for other in CARDS[card].actions) < 2:
        return label
    return (_("{label} (Regular)") if action.speed is Speed.REGULAR else _("{label} (Fast)")).format(
        label=label
    )
