"""Combat's part of an activation: its options, and carrying one out for a hero or a creature."""

from engine.core.decisions import Option, Refusal, Rule
from engine.dungeon import spending
from engine.dungeon.advanced import hooks
from engine.dungeon.combat import arms, attacks, choices, powers, shooting, snatching, striking, zones
from engine.dungeon.combat.arms import MELEE, POWER, SPELL
from engine.dungeon.combat.choices import Choice
from engine.dungeon.combat.content import SKILLS, SPELLS
from engine.dungeon.combat.events import Attacked, Declared, PowerUsed, Reloaded
from engine.dungeon.combat.sight import sight
from engine.dungeon.effects import asking, changes, deeds, kits
from engine.dungeon.effects.status import Pending
from engine.dungeon.effects.terms import Trait
from engine.dungeon.effects.vocabulary import Circumstances
from engine.dungeon.figures import Figure
from engine.dungeon.items import gear, handling
from engine.dungeon.magic import aiming, casting
from engine.dungeon.opponent import dark_player
from engine.dungeon.placing import face
from engine.dungeon.scene import Scene
from engine.dungeon.skills import escorting, invoking
from engine.dungeon.state import DungeonTable
from engine.dungeon.terms import Square, design_of, facing_to, is_square, span, square_of

VERBS = (*choices.VERBS, "reload", "declare", "withhold", "dismiss")


def options(scene: Scene, figure: Figure) -> list[Option]:
    found = [choice.option for choice in choices.choices(scene, figure)]
    if figure.act.over or not asking.can_act(scene, figure):
        return found
    if figure.status.unloaded and _may_reload(scene, figure):
        held = arms.at_hand(scene, figure)
        found += [Option(f"reload:{item}", item) for item in figure.status.unloaded if item in held]
    if figure.commanded:
        found += [
            Option(f"dismiss:{one.spell}", one.spell)
            for one in scene.fighting.spells
            if one.caster == figure.id
        ]
        found += _declarations(scene, figure)
        found += snatching.options(scene, figure)
    return found


def perform(table: DungeonTable, figure: Figure, chosen: Option | Choice) -> Rule[None]:
    """It spends the action, faces the target and resolves everything that follows."""
    if isinstance(chosen, Option) and chosen.verb == "take":
        yield from snatching.perform(table, figure, chosen.piece or "")
        return
    if isinstance(chosen, Option) and chosen.verb not in choices.VERBS:
        _arrange(table, figure, chosen.verb, chosen.piece or "")
        return
    state = table.state
    choice = chosen if isinstance(chosen, Choice) else choices.choice_of(chosen)
    aim = choice.aim(state, figure)
    if figure.is_hero:
        radius = SPELLS[choice.what].radius if choice.how == SPELL else 0
        squares = aim.squares if isinstance(aim, Figure) else (aim,)
        dark_player(table).threatened(table, squares, radius, choice.how == MELEE)
    if aim is not figure:
        face(table, figure, facing_to(figure.square, _nearest(figure, aim)))
    if choice.how == SPELL:
        _count(figure, choice, roots=SPELLS[choice.what].superior)
        yield from casting.cast(table, figure, choice.what, aim)
        _wear_out(state, figure, SPELL, aiming.setting(choice.what))
    elif isinstance(aim, Figure):
        yield from (_use_power if choice.how == POWER else _attack)(table, figure, choice, aim)
    state.fighting.pending = None
    if isinstance(aim, Figure):
        yield from hooks.attacked(table, aim, figure, melee=choice.how == MELEE)
    yield from hooks.settle(table)


def why_not(scene: Scene, figure: Figure, piece: str, place: str | None) -> Refusal:
    """Why a spell, a weapon or a skill cannot be aimed at a figure or a square."""
    place = place or ""
    target = scene.figure_at(square_of(place)) if is_square(place) else scene.figures.get(place)
    if not asking.can_act(scene, figure):
        return Refusal("cannot-act", "conditions")
    if figure.status.sheltering:
        return Refusal("sheltering", "shields")
    if not arms.attacks_left(scene, figure):
        return Refusal("no-attacks-left", "activation")
    if piece in figure.spells:
        if refusal := aiming.hindrance(scene, figure, piece):
            return refusal
        if target is not None and SPELLS[piece].hostile == (target.side is figure.side):
            return Refusal("wrong-target", "magic")
    elif target is None or target.side is figure.side:
        return Refusal("wrong-target", "attacks")
    elif piece in figure.status.thrown or piece in figure.status.unloaded:
        return Refusal("thrown" if piece in figure.status.thrown else "unloaded", "attacks")
    elif piece in figure.pack:
        return Refusal("not-in-hand", "equipment")
    if target is not None and not sight(scene, figure, target).seen:
        return Refusal("no-sight", "sight")
    if piece not in figure.spells and target not in choices.quarry(scene, figure):
        return Refusal("must-fight-nearest", "zones")
    if piece not in figure.spells and arms.ranged_weapons(scene, figure) and zones.beside(scene, figure):
        return Refusal("beside-enemy", "zones")
    return Refusal("out-of-range", "attacks")


def _attack(table: DungeonTable, figure: Figure, choice: Choice, target: Figure) -> Rule[None]:
    state, weapon, how = table.state, choice.what, choice.how
    state.fighting.pending = Pending(figure.id, target.id, f"item:{gear.base_of(weapon)}")
    figure.spend(facing_foe=target.id)
    if how == MELEE:
        figure.status.flying &= target.status.flying
        if not (yield from striking.brave(table, figure, target)):
            changes.cut_short(figure)
            return
        yield from striking.brave(table, target, figure)
        yield from escorting.offer_guard(table, target)
    attack = attacks.plan(state, figure, weapon, target, how)
    _count(figure, choice, roots=asking.has(state, figure, Trait.ROOTED, attack.now, weapon))
    if asking.has(state, figure, Trait.SINGLE_ATTACK, attack.now, weapon):
        changes.exert(figure, no_more_attacks=True)
    table.emit(Attacked(figure.id, target.id, weapon, how))
    yield from striking.offer_shelter(table, attack)
    if how == MELEE:
        rolled = yield from striking.strike(table, attack)
    else:
        _, rolled = yield from shooting.shoot(table, attack)
    figure.status.ambushing = False
    _wear_out(state, figure, MELEE if how == MELEE else "ranged", attack.now | rolled)


def _use_power(table: DungeonTable, figure: Figure, choice: Choice, aim: Figure) -> Rule[None]:
    state, source = table.state, choice.what
    power = powers.powers_of(state, figure)[source]
    targets = powers.affected(state, figure, power, aim)
    state.fighting.pending = Pending(figure.id, aim.id, source)
    if power.arc == "rear":
        face(table, figure, facing_to(aim.square, figure.square))
    if power.takes == "attack":
        _count(figure, choice, roots=power.still)
    elif power.takes == "free":
        changes.exert(figure, skills=(*figure.status.turn.skills, source))
    elif power.takes != "start":
        (spending.use_action if power.takes == "action" else spending.use_quick)(figure)
    table.emit(PowerUsed(figure.id, source, tuple(one.id for one in targets)))
    if flask := _flask(figure, source):
        handling.lose(table, figure, flask, "used")
    done = power.deeds
    if power.cast_by:
        done = yield from invoking.invoke(table, figure, source, power, power.cast_by)
    if done and powers.uses_left(figure, source, power) is not None:
        figure.status.used += (source,)
    for one in [figure] * power.still + targets * power.rests:
        spending.use_whole_turn(one)
    for target in targets:
        target.status.used += (powers.met(power),) * power.once_each
        yield from deeds.do(table, done, figure, target, source)


def _flask(figure: Figure, source: str) -> str | None:
    """The consumable whose power this is, and which goes with it."""
    own = (item for item in figure.pack if source == f"item:{design_of(item)}")
    return next((item for item in own if (card := gear.card_of(item)) and card.deeds), None)


def _count(figure: Figure, choice: Choice, *, roots: bool) -> None:
    turn = figure.status.turn
    changes.exert(
        figure, attacks=(*turn.attacks, f"{choice.how}:{choice.what}"), victims=(*turn.victims, choice.at)
    )
    (spending.use_whole_turn if roots else spending.use_action)(figure)


def _wear_out(scene: Scene, figure: Figure, use: str, now: Circumstances) -> None:
    """ "Límite a las habilidades": a creature has used each of its active skills that told."""
    for name in () if figure.commanded or not figure.here else kits.declared(figure):
        skill, turn = SKILLS[name], figure.status.turn
        told = use in skill.serves and any(asking.applies(scene, figure, one, now) for one in skill.effects)
        if told and name not in turn.skills:
            changes.exert(figure, skills=(*turn.skills, name))
            figure.status.used += (f"skill:{name}",)


def _nearest(figure: Figure, aim: aiming.Aim) -> Square:
    return min(aim.squares, key=lambda one: span(figure.square, one)) if isinstance(aim, Figure) else aim


def _reloads_quickly(scene: Scene, figure: Figure) -> bool:
    quick = asking.has(scene, figure, Trait.QUICK_RELOAD) and spending.has_quick(figure)
    return quick and not figure.status.turn.reloaded


def _may_reload(scene: Scene, figure: Figure) -> bool:
    return (spending.has_action(figure) or _reloads_quickly(scene, figure)) and not zones.beside(
        scene, figure
    )


def _declarations(scene: Scene, figure: Figure) -> list[Option]:
    """Skills are declared before the activation's first attack, and stay so until they are withheld."""
    if not scene.fought or not spending.has_action(figure):
        return []
    chosen = kits.declared(figure)
    names = [name for name in figure.skills if SKILLS[name].serves]
    names += [kits.MANOEUVRE] * any(arms.profile(item).manoeuvre for item in arms.at_hand(scene, figure))
    return [
        Option(f"{'withhold' if name in chosen else 'declare'}:{name}", name)
        for name in names
        if name in chosen or figure.owner or kits.has_room(chosen, name)
    ]


def _arrange(table: DungeonTable, figure: Figure, verb: str, piece: str) -> None:
    status = figure.status
    if verb == "reload":
        (spending.use_quick if _reloads_quickly(table.state, figure) else spending.use_action)(figure)
        status.unloaded = tuple(item for item in status.unloaded if item != piece)
        changes.exert(figure, reloaded=True)
        table.emit(Reloaded(figure.id, piece))
    elif verb == "dismiss":
        changes.end_spells(table, lambda one: (one.caster, one.spell) == (figure.id, piece))
    else:
        others = tuple(name for name in kits.declared(figure) if name != piece)
        status.declared = (*others, piece) if verb == "declare" else others
        table.emit(Declared(figure.id, piece, verb == "declare"))
