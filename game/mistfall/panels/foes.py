"""The enemies, wherever they stand, with what is about to happen to them."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from art.lettering import Span
from art.mistfall.pieces import ASPECT
from art.palette import CREAM, GLOW, GREEN, RED, TEAL
from art.staging import Look
from engine.mistfall import events as e
from engine.mistfall import reckoning
from engine.mistfall.actions import action_in
from engine.mistfall.asking import Ask
from engine.mistfall.content import CARDS
from engine.mistfall.forecast import Blow, blows_of, pursuit_of, wounds_by_enemy
from engine.mistfall.terms import QUEST_AREA, Harm, Phase, Speed
from engine.mistfall.views import EnemyView, View
from game.mistfall import sprites
from game.mistfall.context import CARD, ENEMY, Context, place_of, region_of
from game.mistfall.language import _
from game.mistfall.panels import notes
from game.mistfall.panels.cards import by_region, take
from game.mistfall.words import cards, listed, name
from game.mistfall.words.effects import damage
from game.ui import Hint, Point, Rect, Tip, Ui

NARROWEST, WIDEST, GAP = 100, 148, 10
_HELD, _IDLE = Look("chain", TEAL), Look("snail", TEAL)
_TRAITS = {"ranged": "bow", "venom": "droplet", "flame": "small-fire", "ambush": "lightning-bolt"}


def places_of(view: View, rows: Mapping[str, Rect]) -> dict[str, Rect]:
    """Side by side in each area, from the left, overlapping if they must."""
    places = {}
    for area, row in rows.items():
        here = [enemy.id for enemy in view.enemies if enemy.area == area]
        width = min(WIDEST, row.h / ASPECT, max(NARROWEST, row.w / max(2, len(here)) - GAP)) // 4 * 4
        step = min(width + GAP, (row.w - width) / max(1, len(here) - 1))
        for index, enemy in enumerate(here):
            places[enemy] = sprites.card_rect((row.x + width / 2 + index * step, row.cy), width)
    return places


def _previews(ui: Ui, context: Context) -> dict[str, list[tuple[str, list[Blow]]]]:
    """By enemy, the blows of each action of the card in hand or under the pointer."""
    view, decision = context.view, context.decision
    hero = reckoning.hero_named(view, decision.actor) if decision else None
    region = ui.held or ui.hover or ""
    if hero and context.kind == Ask.BOOST:
        play = view.matters[-1]
        boosts = play.amount + region.startswith(CARD)
        uses = [(play.source, play.action, play.target, boosts)]
    else:
        options = context.options_for(region.removeprefix(CARD)) if region.startswith(CARD) else []
        answered = view.matters[-1].target if context.kind == Ask.REFLEX else None
        uses = [(*action_in(one), answered or one.place, 0) for one in options if one.verb == "play"]
    over = place_of(ui.over)
    aimed_at = {target for _card, _index, target, _boosts in uses}
    found: dict[str, list[tuple[str, list[Blow]]]] = {}
    for card, index, target, boosts in uses if hero else ():
        if over in aimed_at and target != over:
            continue
        assert hero is not None
        blows = blows_of(view, hero, card, index, reckoning.enemy_named(view, target), boosts)
        for enemy in wounds_by_enemy(blows):
            if enemy == target or over == target or enemy not in aimed_at:
                speed = _(cards.SPEEDS[Speed(CARDS[card].actions[index].speed)])
                found.setdefault(enemy, []).append((speed, [blow for blow in blows if blow.enemy == enemy]))
    return found


def draw_enemies(ui: Ui, context: Context, places: Mapping[str, Rect], areas: Mapping[str, Rect]) -> None:
    view, previews = context.view, _previews(ui, context)
    pursued = pursuit_of(view) if view.phase is not Phase.PURSUIT or context.decision else {}
    for enemy in view.enemies:
        rect = places[enemy.id]
        centre = _lunged(context, enemy, ui.motion.glide(("enemy", enemy.id), rect.centre), areas)
        rect = Rect.around(centre, rect.w, rect.h)
        _draw_enemy(ui, context, enemy, rect, previews.get(enemy.id, []), pursued.get(enemy.id, ()))
    for enemy in view.enemies:
        if shown := previews.get(enemy.id):
            wounds = sum(blow.wounds for blow in shown[0][1])
            dies = wounds >= reckoning.life_left(view, enemy)
            rect = places[enemy.id]
            label = _("−{n} slain").format(n=wounds) if dies else f"−{wounds}"
            ui.pill(label, (rect.x + 4, rect.cy + 14), GREEN if dies else RED, 20, 0)


def _lunged(context: Context, enemy: EnemyView, at: Point, areas: Mapping[str, Rect]) -> Point:
    beat = context.beat
    if not (beat and isinstance(beat.event, e.Threatened) and beat.event.cause == enemy.id):
        return at
    victim, reach = areas[beat.event.hero], 0.55 * math.sin(math.pi * min(1, beat.tween.linear * 1.7))
    return at[0] + (victim.x + 50 - at[0]) * reach, at[1] + (victim.y + 40 - at[1]) * reach


def _draw_enemy(
    ui: Ui,
    context: Context,
    enemy: EnemyView,
    rect: Rect,
    preview: Sequence[tuple[str, list[Blow]]],
    pursued: tuple[str, ...],
) -> None:
    view, region, options = context.view, ENEMY + enemy.id, context.options_for(enemy.id)

    def draw(at: Point) -> None:
        _draw_face(ui, view, enemy, Rect.around(at, rect.w, rect.h))

    note: Hint = partial(notes.enemy_note, ui, view, enemy)
    if preview and ui.held:
        lines = [span for speed, blows in preview for span in _preview_line(speed, blows)]
        note = Tip(name(enemy.id), tuple(lines[:-1]))
    if options:
        ui.glow(rect.inset(-3))
    if context.kind == Ask.TIE and options:
        targets = by_region(options)
        why_not = lambda target: context.refusal(enemy.id, place_of(target) or "nowhere")  # noqa: E731
        ui.draggable(
            region, rect, draw, targets, lambda to: take(context, targets[to]), why_not=why_not, tip=note
        )
    else:
        draw(rect.centre)
        ui.target(region_of(enemy.id), rect, partial(take, context, options) if options else None, tip=note)
    if pursued and enemy.area == QUEST_AREA:
        mark = Rect.around((rect.x + 16, rect.bottom - 44), 34)
        for index, hero in enumerate(reversed(pursued[:2])):
            sprites.medallion(ui, hero, (mark.cx + 16 * (len(pursued[:2]) - 1 - index), mark.cy), 32)
        text = _("As Focus stands, it will pursue {heroes}.").format(
            heroes=listed([*map(name, pursued)], either=True)
        )
        if not ui.held:
            ui.region(f"pursuit:{enemy.id}", mark, tip=text, round=True)


def _preview_line(speed: str, blows: list[Blow]) -> list[Span]:
    return [span for blow in blows for span in (Span(f"{speed}: "), *notes.blow_text(blow), Span("\n"))]


def _draw_face(ui: Ui, view: View, enemy: EnemyView, rect: Rect) -> None:
    """What matters most is at the left, which still shows when enemies overlap."""
    sprites.enemy(ui, enemy.id, rect, enemy.enraged)
    sprites.badge(ui, "life", (rect.x + 15, rect.y + 16), max(0, reckoning.life_left(view, enemy)))
    sprites.badge(ui, "attack", (rect.x + 15, rect.y + 50), notes.coming_damage(view, enemy), 14)
    y = rect.y + 15
    for harm in (Harm.PHYSICAL, Harm.MAGICAL):
        if defence := reckoning.defence_of(view, enemy, harm):
            sprites.badge(ui, harm, (rect.right - 14, y), defence, 12)
            y += 28
    for trait in reckoning.side_of(enemy).traits:
        if trait in _TRAITS:
            ui.icon(_TRAITS[trait], (rect.right - 14, y), 19, CREAM, "#140c08")
            y += 22
    chips = sprites.condition_chips(enemy.conditions) + [(_HELD, "")] * enemy.held
    chips += [(_IDLE, "")] * (enemy.area != QUEST_AREA and not reckoning.will_attack(enemy))
    foot = rect.bottom - (44 if rect.w == WIDEST else 51)  # a narrower card may have two lines of name
    for index, (look, figure) in enumerate(chips):
        sprites.chip(ui, look, (rect.right - 22 - index // 3 * 38, foot - index % 3 * 23), figure)


def draw_news(ui: Ui, context: Context, places: Mapping[str, Rect], areas: Mapping[str, Rect]) -> None:
    """A figure or a word that floats up from whoever the event on show concerns."""
    beat = context.beat
    match beat and beat.event:
        case e.EnemyWounded() as hit:
            who, text, colour = hit.enemy, f"−{hit.wounds}", RED
        case e.EnemyMended() as mended:
            who, text, colour = mended.enemy, f"+{mended.wounds}", GREEN
        case e.EnemyEnraged() as rage:
            who, text, colour = rage.enemy, _("Enraged!") if rage.enraged else _("Calmed"), RED
        case e.EnemyHeld() as held:
            who, text, colour = held.enemy, _("Held") if held.held else _("Misses"), TEAL
        case e.Afflicted() as afflicted if afflicted.by > 0:
            who, text, colour = afflicted.who, name(afflicted.condition), GLOW
        case e.Threatened() as blow:
            who, text, colour = blow.hero, damage(blow.damage), RED
        case e.DamageCancelled() as guard:
            who, text, colour = guard.hero, _("{n} cancelled").format(n=guard.damage), TEAL
        case _:
            return
    assert beat is not None
    x, y = places[who].centre if who in places else (areas[who].x + 120, areas[who].y + 50)
    ui.pill(text, (x, y - 30 * beat.tween.t), colour, 28)
