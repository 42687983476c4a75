"""What is shown on pointing at a piece: its picture, beside all that there is to say of it."""

from collections.abc import Callable, Sequence

from art.lettering import Span
from art.mistfall import looks
from art.mistfall.pieces import ASPECT
from art.palette import FADED, GREEN, INK, RED, TEAL
from engine.core.packs import LABELS
from engine.mistfall import reckoning
from engine.mistfall.board import coming_spread
from engine.mistfall.content import FOES, QUESTS, design_of
from engine.mistfall.forecast import BOOST, DEFENCE, EMPOWERED, Blow
from engine.mistfall.terms import QUEST_AREA
from engine.mistfall.views import EnemyView, View
from game.mistfall import sprites
from game.mistfall.language import _, ngettext
from game.mistfall.looks import ENCOUNTERS
from game.mistfall.words import cards, lore, name
from game.mistfall.words.effects import signed, tokens
from game.ui import Card, Rect, Ui
from game.words import N_

TEXT_WIDTH = 350
_PARTS = {BOOST: N_("boost"), EMPOWERED: N_("empowered"), DEFENCE: N_("defence")}


def _note(
    ui: Ui, title: str, text: Sequence[Span], size: tuple[float, float], show: Callable[[Rect], object]
) -> Card:
    def draw(rect: Rect) -> None:
        picture, rest = rect.cut_left(size[0], 20)
        heading, rest = rest.cut_top(36)
        ui.label(title, heading, 23, INK, "title")
        ui.paragraph(text, rest, 19)
        show(picture._replace(h=size[1]))

    return Card(size[0] + 20 + TEXT_WIDTH, max(size[1], 40 + ui.measure(text, TEXT_WIDTH, 19)[1]), draw)


def _flavour(piece: str) -> list[Span]:
    """Only the pieces of packs have any."""
    label = LABELS.get(design_of(piece))
    return [Span("\n" + label.text, FADED)] if label and label.text else []


def card_note(ui: Ui, card: str, cautions: Sequence[str] = (), objective_tokens: int = 0) -> Card:
    now = [Span("\n" + caution, RED, bold=True) for caution in cautions]
    if objective_tokens:
        worth = _("Dropped on the encounter, it places {tokens}.").format(tokens=tokens(objective_tokens))
        now.append(Span("\n" + worth, TEAL, bold=True))
    return _note(
        ui,
        name(card),
        [*cards.full_text(card), *now, *_flavour(card)],
        (130, 130 * ASPECT),
        lambda at: sprites.card(ui, card, at),
    )


def _condition_lines(conditions: Sequence[str]) -> list[Span]:
    return [
        span
        for kind in lore.MEANINGS
        if kind in conditions
        for span in (
            Span(f"\n{name(kind)} {conditions.count(kind)}: ", RED, bold=True),
            Span(_(lore.MEANINGS[kind])),
        )
    ]


def coming_damage(view: View, enemy: EnemyView) -> int:
    """To the hero whom it faces, whose wards and location count."""
    return reckoning.attack_of(view, enemy, reckoning.hero_named(view, enemy.area))


def enemy_note(ui: Ui, view: View, enemy: EnemyView) -> Card:
    life = _("Life {left} of {life}").format(
        left=reckoning.life_left(view, enemy), life=reckoning.life_of(view, enemy.id)
    )
    if enemy.id in FOES:
        life = _("{life} · worth {n} Resolve").format(life=life, n=FOES[enemy.id].resolve)
    now = _("{life}. As things stand it deals {n}.").format(life=life, n=coming_damage(view, enemy))
    text = [
        Span(now + "\n", RED, bold=True),
        *cards.enemy_text(enemy.id, enemy.enraged),
        *_condition_lines(enemy.conditions),
        *_flavour(enemy.id),
    ]
    if enemy.held:
        text.append(Span("\n" + _("Held: it will miss its next attack."), GREEN, bold=True))
    return _note(
        ui, name(enemy.id), text, (130, 176), lambda at: sprites.enemy(ui, enemy.id, at, enemy.enraged)
    )


def hero_note(ui: Ui, hero: str, conditions: Sequence[str] = ()) -> Card:
    life = lore.HEROES[hero]
    text = [Span(_(life.style) + "\n"), *cards.hero_text(hero), *_condition_lines(conditions)]
    title = _("{name} the {calling}").format(name=name(hero), calling=_(life.calling))
    return _note(ui, title, text, (150, 150), lambda at: sprites.portrait(ui, hero, at))


def encounter_note(ui: Ui, encounter: str, party: int, local: str = "") -> Card:
    """`local` is what the location adds."""
    text, look = cards.encounter_text(encounter, party), ENCOUNTERS[encounter]
    return _note(
        ui,
        name(encounter),
        [*text, *[Span("\n" + local, bold=True)] * bool(local), *_flavour(encounter)],
        (140, 130),
        lambda at: sprites.picture(ui, look, at),
    )


def omen_note(ui: Ui, omen: str) -> Card:
    text = [Span(cards.omen_text(omen))]
    return _note(ui, name(omen), text, (110, 100), lambda at: sprites.picture(ui, looks.OMENS[omen], at))


def tile_note(ui: Ui, view: View, spot: str) -> Card:
    tile, quest = view.tiles[spot], QUESTS[view.quest]
    states = (
        _("Safe: no encounter, and the party may rest."),
        _("Perilous: one encounter makes it Safe."),
        _("Overrun: it takes two encounters to make it Safe."),
    )
    lines = [cards.location_text(tile.location) if tile.location else _("Face down. Scout it, or enter it.")]
    lines.append(
        _("{boss} waits here.").format(boss=name(quest.boss)) if spot == quest.lair else states[tile.danger]
    )
    if tile.sealed:
        lines.append(_("It holds a seal, which breaks when it is Safe."))
    if tile.token:
        lines.append(
            _("On entering, {token}: {text}").format(token=name(tile.token), text=cards.omen_text(tile.token))
        )
    elif tile.has_token:
        lines.append(_("A quest token lies here: as likely to help as to harm."))
    if due := coming_spread(view).get(spot):
        lines.append(
            _("The Mist overruns it at the end of round {n}, unless the party is there.").format(n=due)
        )
    title = name(tile.location) if tile.location else _("Unknown location")
    return _note(
        ui, title, [Span("\n".join(lines))], (130, 130), lambda at: sprites.tile(ui, tile.location, at)
    )


def blow_text(blow: Blow) -> tuple[Span, ...]:
    """The sum behind a previewed blow."""
    parts = [
        f"{signed(change)} {_(_PARTS[why]) if why in _PARTS else name(why)}" for why, change in blow.parts
    ]
    parts += [_("{n} vulnerable").format(n=signed(blow.feared))] * bool(blow.feared)
    wounds = ngettext("{n} wound", "{n} wounds", blow.wounds).format(n=blow.wounds)
    working = [Span(f"  ({blow.amount} {' '.join(parts)})", FADED)] * bool(parts)
    return Span(wounds, RED, bold=True), *working


def boss_note(ui: Ui, view: View) -> Card:
    boss = QUESTS[view.quest].boss
    in_play = (enemy for enemy in view.enemies if enemy.id == boss)
    return enemy_note(ui, view, next(in_play, EnemyView(boss, QUEST_AREA)))
