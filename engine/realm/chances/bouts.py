"""A lone character's fight from round to round, as `sizing` plays it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.realm.chances import tactics
from engine.realm.chances.kits import Attack, Kit, attacks_with, dodges_with, runner, to_move_with
from engine.realm.chances.model import Figure, Round, Sides, Spread, Token, Zone, sides_of
from engine.realm.chances.plays import worth_of
from engine.realm.chances.tactics import Hand, Mark, Scene, Stakes, Tactic
from engine.realm.chances.tolls import Toll, guard_after, holders_after, wounded_chits
from engine.realm.combat.blows import Maneuver, spell_blows
from engine.realm.combat.limits import can_wield, is_quick_enough
from engine.realm.combat.rounds import QUIET_ROUNDS_TO_END
from engine.realm.components import Counter
from engine.realm.content import ACTION_CHITS, COUNTERS, ITEMS, SPELLS, STEED_OF
from engine.realm.effects import effects_from
from engine.realm.terms import MIST, SPELL, Action, Lane, Weight
from engine.realm.variants import BASIC_GAME, PIT, Variant, dragon_heads, riding
from engine.realm.variants.abilities import is_unplayable
from engine.realm.variants.ambushes import shoots
from engine.realm.variants.fumbles import is_blunted
from engine.realm.variants.stumbling import footing_chance

SURE_FOOTED = 0.69
"""10.D.3.1: the least chance of getting away on which he would rely."""
BERSERK_UNSEEN = 0.6
"""What it is worth to go berserk while nobody can reach him."""


class Beast(NamedTuple):
    """A foe. `values` are its own, if magic has changed them, and `extra` is its head, club or horse."""

    name: str
    figure: Figure
    values: Counter | None
    extra: str | None
    flies: bool
    strikes: bool
    exposed: bool = False
    """10.D.3.3: a rider who is better attacked than his horse."""
    watchful: bool = False


class Cast(NamedTuple):
    """An Attack spell, with the chits or the treasure that can cast it and the colour chits that it needs."""

    spell: str
    pieces: tuple[str, ...]
    colour_chits: tuple[str, ...] | None
    missile: Spread


class Match(NamedTuple):
    """What stays the same. `gear` are the pieces that he plays besides his `chits`, least missed first."""

    kit: Kit
    figure: Figure
    chits: tuple[str, ...]
    gear: tuple[str, ...]
    casts: tuple[Cast, ...]
    beasts: tuple[Beast, ...]
    shifts: frozenset[str]
    kills: int
    life: float
    keen: bool
    variant: Variant = BASIC_GAME
    sources: tuple[str, ...] = ()
    """Of the effects on him, where he may stumble."""
    ambush: float = 0
    """10.A.2: the chance that a shot leaves him hidden."""


class Foe(NamedTuple):
    """A living foe, by its place among the beasts."""

    number: int
    dark: bool = False
    part_dark: bool = False
    mounted: bool = False


class Bout(NamedTuple):
    """How things stand as a round begins. `spare` are his colour chits and the treasures yet to cast."""

    foes: tuple[Foe, ...]
    ready: frozenset[str]
    tired: frozenset[str]
    spare: frozenset[str]
    dents: tuple[str, ...] = ()
    alerted: bool = False
    berserk: bool = False
    wished: bool = False
    unhorsed: bool = False
    hidden: bool = False
    first: bool = True
    quiet: int = 0


class Opening(NamedTuple):
    """What he does in the Encounter Step."""

    verb: str = "none"
    piece: str | None = None
    cast: Cast | None = None


class Plan(NamedTuple):
    opening: Opening
    tactic: Tactic
    runner: str | None
    model: Round
    escape: float = 1
    """The chance that the `runner` gets him away."""


@lru_cache(maxsize=1024)
def _spell_attack(name: str, spell: str, time: int, foes: int, blunted: bool) -> Attack:
    many = SPELLS[spell].target.startswith("any_number")
    blows = spell_blows(
        name, spell, time, [str(n) for n in range(foes if many else 1)], Lane.THRUST, blunted=blunted
    )
    each = tuple(replace(blow, target="") for blow in blows if blow.target == blows[-1].target)
    return Attack(SPELL, 0, each, at_all=many)


class Arena:
    """A match, with the plans already made for it."""

    def __init__(self, match: Match) -> None:
        self.match, self.kit, self.name = match, match.kit, match.kit.name
        self.values = {piece: match.kit.values_of(piece) for piece in (*match.chits, *match.gear)}
        self.keeps_alerted = any(effect.keeps_alerted for effect in effects_from(match.kit.weapon_sources))
        weapon = ITEMS[match.kit.weapon].weapon if match.kit.weapon else None
        self.alerting_helps = weapon is not None and weapon.alerted != weapon.unalerted
        looks = [
            (beast.figure, beast.values or COUNTERS[beast.name], beast.strikes) for beast in match.beasts
        ]
        self.twins = [looks.index(look) if not look[0].horse else n for n, look in enumerate(looks)]
        """For each beast, the first that cannot be told from it."""
        self._sides = [self._sides_of(beast, beast.strikes) for beast in match.beasts]
        self._idle = [self._sides_of(beast, False) for beast in match.beasts]
        self._plans: dict[Bout, Plan] = {}
        self._ranked: dict[tuple[Scene, Hand], Tactic] = {}

    def _sides_of(self, beast: Beast, strikes: bool) -> list[Sides]:
        target = self.name if strikes else None
        extra = (
            [sides_of(beast.extra, dragon_heads.printed(self.match.variant, beast.extra), target)]
            if beast.extra
            else []
        )
        return [sides_of(beast.name, beast.values or COUNTERS[beast.name], target), *extra]

    def tokens(self, foe: Foe, *, idle: bool = False, twin: bool = False) -> list[Token]:
        """A horse gallops in the Melee Step (8.4.1). As its `twin`, alike foes give equal tokens."""
        body, *extra = (self._idle if idle else self._sides)[self.twins[foe.number] if twin else foe.number]
        tokens = [Token(body, Lane.THRUST, foe.dark)]
        if extra and (foe.mounted or not self.match.beasts[foe.number].figure.horse):
            tokens.append(Token(extra[0], Lane.THRUST, foe.mounted or foe.part_dark))
        return tokens

    def holders(self, bout: Bout) -> list[str]:
        beasts = self.match.beasts
        return [beasts[foe.number].name for foe in bout.foes if foe.dark and beasts[foe.number].figure.grips]

    def allowed(self, bout: Bout, *, aloft: bool = False) -> int | None:
        """8.3.7a: the fastest move among his foes, whose horses are walking."""
        return min(self._pursuit(bout, aloft=aloft), default=None)

    def _pursuit(self, bout: Bout, *, aloft: bool) -> Iterator[int]:
        return (
            self._sides[foe.number][foe.mounted].moves[foe.dark and not foe.mounted]
            for foe in bout.foes
            for beast in [self.match.beasts[foe.number]]
            if beast.strikes and not bout.hidden and (beast.flies or not aloft)
        )

    def pieces(self, bout: Bout) -> tuple[str, ...]:
        """The chits that he would miss most come last."""
        gear = (piece for piece in self.match.gear if not (bout.unhorsed and piece in STEED_OF))
        pieces = (*gear, *(chit for chit in self.match.chits if chit in bout.ready))
        kin = self.kit.kin
        return tuple(piece for piece in pieces if not is_unplayable(kin, piece)) if kin else pieces

    def runner(self, bout: Bout) -> str | None:
        if self.holders(bout):
            return None
        return runner(self.kit, self.pieces(bout), self.allowed(bout), self.allowed(bout, aloft=True))

    def getaway(self, bout: Bout) -> tuple[str | None, float]:
        """The piece to run with, and the chance that it works (10.D.3.1)."""
        if not self.match.variant.optional_combat or self.kit.form == MIST or self.holders(bout):
            return self.runner(bout), 1
        found, effects, pieces = [], effects_from(self.match.sources), self.pieces(bout)
        for piece in pieces:
            values = self.values[piece]
            flies = values.action is Action.FLY
            if (flies or piece in to_move_with(self.kit, pieces)) and runner(self.kit, (piece,), None, None):
                chance = footing_chance(effects, values.time, list(self._pursuit(bout, aloft=flies)))
                found.append((chance, -values.effort, piece))
        chance, _, piece = max(found, default=(0, 0, ""))
        return (piece, chance) if chance else (None, 1)

    def onsets(self, bout: Bout) -> list[tuple[Bout, bool, float]]:
        """10.A.2, 10.B.4: the bout as it is once he has named a target; if he is still hidden; the chance."""
        beasts = self.match.beasts
        watched = any(beasts[foe.number].watchful for foe in bout.foes)
        if not (bout.hidden and (self.match.ambush or watched)):
            return [(bout, False, 1)]
        plan = self.plan(bout)
        targets = {blow.target for blow in plan.model.blows}
        single = len(targets) == 1 and (plan.opening.cast or shoots(self.kit.weapon))
        unseen = self.match.ambush if single else 0
        seen = bout._replace(hidden=False) if watched and targets else bout
        return [one for one in ((bout, True, unseen), (seen, False, 1 - unseen)) if one[2]]

    def _outruns_demons(self, bout: Bout, time: int) -> bool:
        """10.C.4.2."""
        if bout.hidden or not self.match.variant.power_of_the_pit:
            return True
        blows = (self._sides[foe.number][0].blows[foe.dark][Lane.THRUST] for foe in bout.foes)
        return not any(blow and blow.special == PIT and blow.time < time for blow in blows)

    def figure(self, bout: Bout, opening: Opening) -> Figure:
        base = self.match.figure
        lives = tuple((item, left) for item, n in base.lives if (left := n - bout.dents.count(item)) > 0)
        guard = base.guard
        if guard.worn is not None:
            toughness = Weight.T if bout.berserk or opening.verb == "berserk" else guard.toughness
            guard = guard._replace(toughness=toughness, worn=tuple(item for item, _ in lives))
        missile = opening.cast.missile if opening.cast else base.missile
        return base._replace(guard=guard, lives=lives, wished=bout.wished, missile=missile, chits=None)

    def _openings(self, bout: Bout, pieces: Sequence[str]) -> Iterator[Opening]:
        yield Opening()
        allowed, values = self.allowed(bout), self.values
        quick = [piece for piece in pieces if is_quick_enough(values[piece], allowed)]
        if self.alerting_helps and not bout.alerted:
            able = [p for p in quick if values[p].action.fights and can_wield(values[p], self.kit.weapon)]
            if able:
                yield Opening(
                    "alert", min(able, key=lambda piece: (values[piece].effort, -values[piece].time))
                )
        for piece in quick if not bout.berserk else ():
            if values[piece].action is Action.BERSERK:
                yield Opening("berserk", piece)
        for cast in self.match.casts:
            able = [
                piece for piece in cast.pieces if piece in quick or (piece in ITEMS and piece in bout.spare)
            ]
            able = [p for p in able if p not in values or self._outruns_demons(bout, values[p].time)]
            if able and (cast.colour_chits is None or not bout.spare.isdisjoint(cast.colour_chits)):
                yield Opening("cast", min(able, key=lambda p: values[p].time if p in values else 0), cast)

    def hand(self, bout: Bout, opening: Opening) -> Hand:
        pieces = tuple(piece for piece in self.pieces(bout) if piece != opening.piece)
        played = self.values.get(opening.piece or "")
        spent, dodges = (
            played.effort if played else 0,
            dodges_with(self.kit, pieces, bool(self.holders(bout))),
        )
        if opening.cast:
            spell, time = opening.cast.spell, played.time if played else 0
            blunted = is_blunted(self.match.variant, spell, opening.piece or "", time)
            attack = _spell_attack(self.name, spell, time, len(bout.foes), blunted)
            return Hand((attack,), dodges, self.kit.effort_limit, spent)
        attacks = attacks_with(self.kit, pieces, bout.alerted or opening.verb == "alert")
        return Hand(attacks, dodges, self.kit.effort_limit, spent, spent)

    def _scene(self, bout: Bout, can_run: bool) -> Scene:
        """Alike foes go under one name, so that what is known of one serves for all."""
        match, threats, marks = self.match, list[Token](), []
        left = len(bout.foes)
        kill_number = match.kills + len(match.beasts) - left + 1 + (left - 1) / 4
        for foe in bout.foes:
            beast, tokens = (
                match.beasts[self.twins[foe.number]],
                self.tokens(foe, idle=bout.hidden, twin=True),
            )
            threats += tokens
            worth = worth_of(beast.name, kill_number) + match.keen * match.life / 2 / left
            if foe.mounted and beast.exposed:
                move = tokens[0].sides.moves[foe.dark]
                marks.append(Mark(beast.name, tokens[1], beast.figure.guard, worth, tuple(tokens), move))
            elif foe.mounted:
                marks.append(Mark(beast.name, tokens[1], guard_after(beast.figure, Toll()), worth / 2, ()))
            else:
                marks.append(Mark(beast.name, tokens[0], beast.figure.guard, worth, tuple(tokens)))
        stakes = Stakes.of(match.life, len(bout.ready) + len(bout.tired) + len(bout.spare))
        held = bool(self.holders(bout))
        return Scene(
            match.figure, tuple(threats), tuple(marks), stakes, bout.first, bout.quiet, can_run, held, left
        )

    def plan(self, bout: Bout) -> Plan:
        if bout not in self._plans:
            self._plans[bout] = self._plan(bout)
        return self._plans[bout]

    def _plan(self, bout: Bout) -> Plan:
        (escape, chance), found = self.getaway(bout), []
        common = self._scene(bout, escape is not None and chance >= SURE_FOOTED)
        for opening in self._openings(bout, self.pieces(bout)):
            key = common._replace(figure=self.figure(bout, opening)), self.hand(bout, opening)
            if (tactic := self._ranked.get(key)) is None:
                tactic = self._ranked[key] = tactics.ranked(*key)[0]
            bonus = BERSERK_UNSEEN * (opening.verb == "berserk" and bout.hidden)
            bonus -= 2 * tactics.FATIGUE * (opening.verb == "cast") + 1e-3 * (opening.verb != "none")
            found.append((tactic.score + bonus, opening, tactic, key[0]))
        _, opening, tactic, scene = max(found, key=lambda one: one[0])
        return Plan(opening, tactic, escape, self._model(bout, opening, tactic, scene), chance)

    def _model(self, bout: Bout, opening: Opening, tactic: Tactic, scene: Scene) -> Round:
        beasts, attack, dodge = self.match.beasts, tactic.attack, tactic.dodge
        foes = list(zip(bout.foes, scene.marks, strict=True))
        aimed = [foe for foe, mark in foes if attack and (attack.at_all or mark == tactic.mark)]
        targets = [beasts[foe.number].name for foe in (aimed if attack and attack.at_all else aimed[:1])]
        fighting = [foe for foe in bout.foes if not bout.hidden or beasts[foe.number].name in targets]
        tokens = [token for foe in fighting for token in self.tokens(foe, idle=bout.hidden)]
        stance = tactics.defence(scene.threats, scene.figure.guard, scene.stakes, dodge)
        twins = (token for foe in fighting for token in self.tokens(foe, idle=bout.hidden, twin=True))
        risks = {
            token: stance.risk_from(twin, scene.stakes) for token, twin in zip(tokens, twins, strict=True)
        }
        lanes = tactics.piled(
            tokens, targets[0] if targets else None, risks.__getitem__, self.match.variant.groups_freely
        )
        chits = self.match.figure.chits
        figures = {
            self.name: scene.figure._replace(
                guard=scene.figure.guard._replace(shield_lane=tactic.shield_lane),
                horse=dodge and dodge.horse,
                hidden=False,
                chits=chits
                and chits._replace(unwounded=bout.ready | bout.tired | (bout.spare & chits.unwounded)),
            )
        }
        for foe in bout.foes:
            name, figure, *_ = beasts[foe.number]
            figures[name] = figure._replace(horse=None) if figure.horse and not foe.mounted else figure
        riders = [beasts[foe.number].name for foe in bout.foes if foe.mounted and beasts[foe.number].exposed]
        return Round(
            self.name,
            figures,
            (Zone(tuple(Token(token.sides, lanes[token.sides.name], token.dark) for token in tokens)),),
            bout.first,
            tuple(riding.aimed(tactics.aimed(attack, tactic.attack_lane, targets), riders)) if attack else (),
            Maneuver(tactic.lane, dodge.time) if dodge else None,
            dict.fromkeys(self.holders(bout), self.name),
            self.match.shifts,
        )

    def paid(self, bout: Bout, plan: Plan) -> Bout:
        """8.5.1, 4.2.4a: with his spell's chits and the round's asterisks fatigued."""
        ready, tired, spare, opening = set(bout.ready), set(bout.tired), bout.spare, plan.opening
        if opening.cast and opening.piece:
            colour = [chit for chit in opening.cast.colour_chits or () if chit in spare][:1]
            ready, spare = ready - {opening.piece}, spare - {opening.piece, *colour}
            tired.update(colour, {opening.piece} & bout.ready)
        pieces = (opening.piece, *(one.piece for one in (plan.tactic.attack, plan.tactic.dodge) if one))
        played = [self.values[piece] for piece in pieces if piece in self.values and piece]
        families = {one.action.family for one in played if one.effort} - {Action.MAGIC}
        for _ in range(plan.tactic.fatigue):
            self._fatigue(ready, tired, families)
        return bout._replace(ready=frozenset(ready), tired=frozenset(tired), spare=spare)

    def _fatigue(self, ready: set[str], tired: set[str], families: set[Action]) -> None:
        kin = [
            (chit, self.values[chit].action.family, ACTION_CHITS[chit].effort) for chit in self.match.chits
        ]
        change = {family: chit for chit, family, effort in kin if effort == 1 and chit in tired}
        able = [one for one in kin if one[0] in ready and one[1] in families and one[2]]
        for chit, family, effort in ([one for one in able if one[2] == 1 or one[1] in change] or able)[:1]:
            back = {change[family]} if effort == 2 and family in change else set()
            ready ^= {chit, *back}
            tired ^= {chit, *back}

    def after(self, bout: Bout, paid: Bout, plan: Plan, darks: dict[str, bool], toll: Toll) -> Bout:
        """The next round's start, for a character who has lived through this one."""
        model, beasts = plan.model, self.match.beasts
        holders = holders_after(model, toll) if toll.struck_by or model.held else ()
        foes = []
        for foe in bout.foes:
            beast = beasts[foe.number]
            if beast.name not in toll.dead:
                dark = beast.name in holders or darks.get(beast.name, foe.dark)
                part_dark = not beast.figure.horse and darks.get(beast.extra or "", foe.part_dark)
                foes.append(
                    (self.twins[foe.number], dark, part_dark, foe.mounted and beast.extra not in toll.dead)
                )
        ready, tired, spare = paid.ready, paid.tired, paid.spare
        if toll.wounds or toll.afflictions:
            hurt = wounded_chits(model.figures[self.name], self.name, toll)
            order = [
                chit for some in (ready, spare, tired) for chit in self.match.chits if chit in some - hurt
            ]
            hurt = hurt.union(order[: toll.wounds.count(self.name)] if self.match.figure.chits else ())
            ready, tired, spare = ready - hurt, tired - hurt, spare - hurt
        swung, landed = bool(model.blows) and not plan.opening.cast, self.name in toll.struck_by
        alerted = bout.alerted or plan.opening.verb == "alert"
        eventful = (
            toll.dead or toll.dents or holders or plan.opening.cast or ready != bout.ready or toll.wounds
        )
        return Bout(
            self.renumbered(foes),
            ready,
            tired,
            spare,
            tuple(sorted(bout.dents + toll.dents)),
            self.alerting_helps and (self.keeps_alerted or not landed if swung else alerted),
            bout.berserk or plan.opening.verb == "berserk",
            bout.wished and not (swung and landed),
            bout.unhorsed or model.figures[self.name].horse in toll.dead,
            False,
            False,
            0 if eventful else bout.quiet + 1,
        )

    def renumbered(self, foes: list[tuple[int, bool, bool, bool]]) -> tuple[Foe, ...]:
        """Given by their twins, they take the first numbers of their kind, so that bouts compare equal."""
        free, found = list(self.twins), []
        for twin, dark, part_dark, mounted in sorted(foes):
            number = free.index(twin)
            free[number] = -1
            found.append(Foe(number, dark, part_dark, mounted))
        return tuple(found)


def is_over(bout: Bout) -> bool:
    """8.8.2."""
    return not bout.foes or bout.quiet >= QUIET_ROUNDS_TO_END
