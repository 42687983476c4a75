"""The best play for a Melee Step: the quick ranking proposes, and exact chances decide."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import permutations

from engine.core.decisions import Decision
from engine.realm.chances import tactics
from engine.realm.chances.kits import Attack, attacks_with, dodges_with, kit_of, runner
from engine.realm.chances.layouts import breadth
from engine.realm.chances.model import LANES, Round, Token, Zone, sides_of
from engine.realm.chances.reading import (
    all_zones,
    attack_spell,
    battle_in,
    can_fight,
    character_figure,
    denizen_figure,
    mount_of,
    round_of,
    weapon_of,
)
from engine.realm.chances.riders import goes_for_rider
from engine.realm.chances.rounds import RoundChances, chances_in, round_chances, wounds_taken
from engine.realm.chances.tactics import LIFE, Hand, Mark, Scene, Stakes, Tactic
from engine.realm.chances.tolls import Toll, all_tolls, guard_after, holders_after
from engine.realm.combat.blows import spell_blows
from engine.realm.combat.layout import body_of, moved_within, spread
from engine.realm.components import Counter, Face
from engine.realm.content import CREATURES, FORM_FACES, ITEMS, MONSTERS, SPELLS, bounty_of
from engine.realm.state import Play
from engine.realm.terms import SPELL, Action, Lane, Weight
from engine.realm.variants.fumbles import is_blunted
from engine.realm.views import View

SHORTLIST = 4
BROADEST = 150
"""Where the dice can fall in more ways than this, the quick ranking decides alone."""
RIVAL = 5.0
"""What it is worth to kill a character whom he has chosen to attack."""


@dataclass(frozen=True)
class BestPlay:
    """`options` lead to it from the play as it lies, short of `done`."""

    options: tuple[str, ...]
    play: Play
    target: str | None
    _reckon: Callable[[], RoundChances] = field(repr=False, compare=False)

    @cached_property
    def chances(self) -> RoundChances:
        return self._reckon()


def worth_of(name: str, kill_number: float) -> float:
    """8.7.2."""
    fame = MONSTERS[name].fame if name in MONSTERS else 0
    return tactics.LEAST_KILL + (fame + bounty_of(name)) * kill_number


def _guessed(view: View, rival: str, name: str) -> Zone:
    """A character whose play is sealed is taken to strike and dodge at his fastest, in any lane."""
    who, weapon = view.individuals[rival], weapon_of(view.individuals[rival])
    kit, alerted = kit_of(who, view.variant), weapon is not None and weapon.alerted
    move = min((dodge.time for dodge in dodges_with(kit, who.pieces, False)), default=9)
    face = Face(move=move)
    for blow in sorted(
        (one.blows[0] for one in attacks_with(kit, who.pieces, alerted)), key=lambda b: -b.time
    ):
        harm = Weight(min(Weight.T, (blow.harm or 0) + blow.strong))
        face = Face(harm=harm, stars=blow.stars, time=blow.time, length=blow.length, move=move)
    target = name if name in battle_in(view).fighters[rival].targets else None
    return Zone(
        (Token(sides_of(rival, Counter(name=rival, light=face, dark=face), target), Lane.THRUST, False),)
    )


class _Search:
    def __init__(self, view: View, decision: Decision, life: float, keen: bool) -> None:
        self.view, self.name, self.battle = view, decision.actor, battle_in(view)
        self.who, self.fighter = view.individuals[self.name], self.battle.fighters[self.name]
        self.kit, self.offered = kit_of(self.who, view.variant), {option.id for option in decision.options}
        sheet = self.battle.sheets.get(self.name)
        self.lying = dict(sheet.lanes) if sheet else {}
        choices = [option.place for option in decision.options if option.verb == "target" and option.place]
        self.spell = attack_spell(view, self.name)
        self.candidates = sorted({*self.fighter.targets, *choices})
        self.riders = self._riders()
        self.rivals = [
            _guessed(view, rival, self.name)
            for rival, fighter in self.battle.fighters.items()
            if rival != self.name and (rival in self.candidates or self.name in fighter.targets)
        ]
        self.tokens = [
            token._replace(lane=Lane.THRUST)
            for zone in (*all_zones(view, self.candidates, {}), *self.rivals)
            for token in zone.tokens
        ]
        self.hand = self._hand()
        self.scene = self._scene(life, keen)
        self.ranked = tactics.ranked(self.scene, self.hand)
        stance = tactics.defence(
            self.scene.threats, self.scene.figure.guard, self.scene.stakes, self.ranked[0].dodge
        )
        self.risks = {token.sides.name: stance.risk_from(token, self.scene.stakes) for token in self.tokens}
        self.gains = {m.name: m.worth + tactics.danger_of(self.scene, m, stance) for m in self.scene.marks}
        self.future = tactics.going_on(self.scene, max(tactic.worth for tactic in self.ranked))

    @property
    def is_held(self) -> bool:
        holds = (*self.battle.grips.values(), *(one.holding for one in self.battle.fighters.values()))
        return self.name in holds

    def _riders(self) -> Sequence[str]:
        """10.D.3.3: as he has said, unless he names his target along with his plays."""
        view, free = self.view, any(option.startswith(("target:", "untarget")) for option in self.offered)
        if not (free and view.variant.optional_combat):
            return self.fighter.riders
        mounted = [
            name
            for name in self.candidates
            if name in view.denizens and mount_of(view, name, self.battle.clearing)
        ]
        return [name for name in mounted if goes_for_rider(view, self.name, name)]

    def _hand(self) -> Hand:
        who, fighter, weapon = self.who, self.fighter, weapon_of(self.who)
        pieces = tuple(p for p in who.pieces if p not in fighter.used or p.endswith(".walk"))
        attacks = attacks_with(self.kit, pieces, weapon is not None and weapon.alerted)
        gripless = self.candidates != [fighter.holding]
        attacks = tuple(one for one in attacks if not (one.blows[0].special == "grip" and gripless))
        if fighter.casting or not can_fight(self.view, self.name):
            attacks = ()
        if self.spell and fighter.targets and can_fight(self.view, self.name):
            spell, time = self.spell.spell, self.spell.time
            blunted = is_blunted(self.view.variant, spell, self.spell.piece, time)
            blows = spell_blows(self.name, spell, time, fighter.targets, Lane.THRUST, blunted=blunted)
            each = tuple(replace(blow, target="") for blow in blows if blow.target == fighter.targets[-1])
            attacks = (Attack(SPELL, 0, each, at_all=True),)
        faces = [who.values_of(piece) for piece in fighter.used]
        tiring = sum(face.effort for face in faces if face.action is not Action.MAGIC)
        dodges = dodges_with(self.kit, pieces, self.is_held)
        return Hand(attacks, dodges, max(fighter.effort_limit, fighter.effort), fighter.effort, tiring)

    def _scene(self, life: float, keen: bool) -> Scene:
        view, who = self.view, self.who
        figure = character_figure(
            who, Play(attack=SPELL if self.spell else None), self.fighter.wounds, view.variant
        )
        threats = tuple(token for token in self.tokens if token.sides.target == self.name)
        foes = max(1, len({*self.candidates, *(token.sides.body for token in threats)}))
        marks = []
        for name in (one for one in self.candidates if one != self.name):
            if name in view.denizens:
                theirs = denizen_figure(view, name, self.battle.clearing)
                worth = worth_of(name, who.kills + 1 + (foes - 1) / 4)
            else:
                theirs, worth = character_figure(view.individuals[name], Play(), 0, view.variant), RIVAL
            worth += keen * life / 2 / foes
            front = next(token for token in self.tokens if token.sides.name == (theirs.horse or name))
            move = None
            if theirs.horse and name in self.riders:
                rider = next(token for token in self.tokens if token.sides.name == name)
                theirs, move = theirs._replace(horse=None), rider.sides.moves[rider.dark]
            own = tuple(token for token in threats if token.sides.body == name and not theirs.horse)
            marks.append(
                Mark(name, front, guard_after(theirs, Toll()), worth / (1 + bool(theirs.horse)), own, move)
            )
        bodies = [token for token in threats if token.sides.name == token.sides.body]
        allowed = min((token.sides.moves[token.dark] for token in bodies), default=None)
        aloft = (
            allowed
            if any(t.sides.name in CREATURES and CREATURES[t.sides.name].flies for t in bodies)
            else None
        )
        can_run = not self.is_held and runner(self.kit, who.pieces, allowed, aloft) is not None
        stakes = Stakes.of(life, len(figure.chits.unwounded) if figure.chits else len(who.chits))
        first, quiet = self.battle.round == 1, self.battle.quiet_rounds
        return Scene(figure, threats, tuple(marks), stakes, first, quiet, can_run, self.is_held, foes)

    def play_of(self, tactic: Tactic) -> Play:
        attack, dodge = tactic.attack, tactic.dodge
        fixed = self.spell and not SPELLS[self.spell.spell].missile
        drafted = self.fighter.play or Play()
        if fixed:
            attack_part = Play(drafted.attack, drafted.attack_lane)
        elif attack:
            second_lane = tactics.beyond(tactic.attack_lane, Lane.SWING) if attack.second else None
            attack_part = Play(
                attack.piece, tactic.attack_lane, second=attack.second, second_lane=second_lane
            )
        else:
            attack_part = Play()
        shielded = any(option.startswith("shield:") for option in self.offered)
        return replace(
            attack_part,
            maneuver=dodge.piece if dodge else None,
            maneuver_lane=tactic.lane if dodge else None,
            shield_lane=tactic.shield_lane if shielded else drafted.shield_lane,
        )

    def placings(self, tactic: Tactic) -> list[dict[str, Lane]]:
        tokens = [token for token in self.tokens if token.sides.name in self.lying]
        free = self.view.variant.groups_freely
        piled = tactics.piled(tokens, tactic.target, lambda token: self.risks[token.sides.name], free)
        return [piled, *[spread([token.sides.name for token in tokens])] * (len(tokens) > len(LANES))]

    def model(self, tactic: Tactic, lanes: Mapping[str, Lane]) -> Round:
        targets = self.fighter.targets if self.spell else [tactic.target] if tactic.target else []
        zones = [*all_zones(self.view, targets, lanes), *self.rivals]
        return round_of(self.view, self.name, self.play_of(tactic), targets, zones, riders=self.riders)

    def score(self, tactic: Tactic, lanes: Mapping[str, Lane]) -> float:
        model, stakes = self.model(tactic, lanes), self.scene.stakes
        gains = {
            (name if name in self.riders else model.figures[name].horse or name): self.gains[name]
            for name in self.gains.keys() & model.figures
        }
        figure, total = (
            model.figures[self.name],
            1e-3 * bool(tactic.attack) - tactics.FATIGUE * tactic.fatigue,
        )
        for toll, chance in all_tolls(model):
            if self.name in toll.dead:
                total -= chance * stakes.life
                continue
            lost = tactics.DENT * sum(toll.dents.count(item) for item, _ in figure.lives)
            lost += tactics.HORSE * (figure.horse in toll.dead) + tactics.GRIP * bool(
                holders_after(model, toll)
            )
            lost += tactics.CURSE * ((self.name, "curse") in toll.afflictions)
            value = sum(gains.get(name, 0) for name in toll.dead) - lost * stakes.life
            value -= stakes.wound * wounds_taken(model, toll)
            eventful = tactic.fatigue or toll.dead or toll.wounds or toll.dents
            over = len(toll.dead & self.gains.keys()) >= self.scene.foes
            total += chance * (value + self.future * bool(eventful and not over))
        return round(total, 9)

    def _variations(self, tactic: Tactic) -> Iterator[Tactic]:
        if tactic.attack and tactic.dodge:
            same = tactic.attack_lane is tactic.lane
            yield tactic._replace(
                attack_lane=tactics.beyond(tactic.lane, Lane.SWING) if same else tactic.lane
            )

    def best(self) -> tuple[Tactic, dict[str, Lane]]:
        tried = [(tactic, self.placings(tactic)[0]) for tactic in self.ranked[:SHORTLIST]]
        rolls = sum(
            bool(blow and blow.missile)
            for one in self.tokens
            for blow in [one.sides.blows[True][Lane.THRUST]]
        )
        rolls += len(self.fighter.targets) * bool(self.spell)
        rolls += len(self.scene.threats) // 2 * self.view.variant.optional_combat
        if any(breadth(self.model(*pair)) * 2**rolls > BROADEST for pair in tried):
            return tried[0]
        scored = [(self.score(*pair), pair) for pair in tried]
        tactic, lanes = max(scored, key=lambda one: one[0])[1]
        others = [(one, lanes) for one in self._variations(tactic)]
        others += [(tactic, placing) for placing in self.placings(tactic)[1:]]
        scored += [(self.score(*pair), pair) for pair in others]
        return max(scored, key=lambda one: one[0])[1]

    def readied(self, play: Play) -> Play:
        """8.4.5j: with nobody to attack, he may alert his weapon if it costs him nothing."""
        weapon, drafted = weapon_of(self.who), self.fighter.play or Play()
        if self.candidates or not weapon or weapon.alerted or not ITEMS[weapon.id].weapon:
            return play
        pieces = [option[6:] for option in self.offered if option.startswith("ready:")]
        pieces += [drafted.ready] if drafted.ready else []
        free = [piece for piece in pieces if not self.who.values_of(piece).effort and piece != play.maneuver]
        return replace(play, ready=min(free, default=None))


def _placing_moves(
    lying: dict[str, Lane], wanted: Mapping[str, Lane], apart: Sequence[str], free: bool
) -> list[str]:
    """Moves that bring `lying` to what is wanted, or as near as they can. Only who lies with whom matters."""
    goals = [
        {name: order[LANES.index(lane)] for name, lane in wanted.items()} for order in permutations(LANES)
    ]

    def astray(lanes: Mapping[str, Lane]) -> int:
        return min(sum(lanes[name] is not lane for name, lane in goal.items()) for goal in goals)

    moves = []
    while distance := astray(lying):
        tries = (
            (name, lane, moved_within(lying, name, lane, apart, free))
            for name in sorted(lying)
            for lane in LANES
            if lane is not lying[name]
        )
        nearer = next((one for one in tries if one[2] and astray(one[2]) < distance), None)
        if nearer is None:
            break
        moves.append(f"place:{nearer[0]}:{nearer[1]}")
        lying.update(nearer[2] or {})
    return moves


def _own_moves(now: Play, wanted: Play) -> list[str]:
    """What is in the way is withdrawn first, so that the effort limit refuses nothing."""
    pairs = (
        ("attack", now.attack, now.attack_lane, wanted.attack, wanted.attack_lane),
        ("second", now.second, now.second_lane, wanted.second, wanted.second_lane),
        ("maneuver", now.maneuver, now.maneuver_lane, wanted.maneuver, wanted.maneuver_lane),
    )
    moves = [f"withdraw:{now.own}"] * bool(now.own)
    moves += [f"withdraw:{old}" for _, old, _, new, _ in pairs if old and old != new]
    moves += [f"withdraw:{now.ready}"] * (now.ready not in (None, wanted.ready))
    moves += [
        f"{verb}:{new}:{lane}" for verb, old, was, new, lane in pairs if new and (old, was) != (new, lane)
    ]
    moves += [f"ready:{wanted.ready}"] * (wanted.ready not in (None, now.ready))
    return moves + [f"shield:{wanted.shield_lane}"] * (wanted.shield_lane is not now.shield_lane)


def _flips(view: View, decision: Decision, lanes: Mapping[str, Lane]) -> list[str]:
    """Each defending hireling shows the side on which he is likelier to kill than to die."""
    battle, name, moves = battle_in(view), decision.actor, []
    for hireling in (option.piece for option in decision.options if option.verb == "flip"):
        if hireling and hireling in battle.sheets and (foe := battle.sheets[hireling].target):
            sheet, scores = battle.sheets[hireling].lanes, {}
            zones = [zone for zone in all_zones(view, (), lanes) if zone.tokens[0].sides.name in sheet]
            for dark in False, True:
                turned = [
                    zone._replace(
                        tokens=tuple(
                            t._replace(dark=dark) if t.sides.name == hireling else t for t in zone.tokens
                        )
                    )
                    for zone in zones
                ]
                model = round_of(view, name, Play(), (), turned, (hireling, foe))
                if breadth(model) > BROADEST:
                    model.zones = model.zones[:2]
                fates = chances_in(model, (), (hireling, foe)).kills
                scores[dark] = round(fates[foe] - fates[hireling], 9)
            now = hireling in battle.dark
            moves += [f"flip:{hireling}"] * (scores[not now] > scores[now])
    return moves


def best_play(view: View, decision: Decision, life: float = LIFE, *, keen: bool = False) -> BestPlay:
    """For `Ask.MELEE`. `life` is in bounty points; someone `keen` would risk half of it to win."""
    name, battle = decision.actor, battle_in(view)
    fighter = battle.fighters[name]
    if fighter.absent or fighter.ran:
        flips = _flips(view, decision, {})
        return BestPlay(tuple(flips), Play(), None, partial(round_chances, view, name))
    search = _Search(view, decision, life, keen)
    tactic, wanted = search.best()
    play, drafted, moves = search.readied(search.play_of(tactic)), fighter.play or Play(), []
    target = fighter.target if search.spell else tactic.target or fighter.target
    if target != fighter.target:
        gripping = drafted.attack in FORM_FACES and FORM_FACES[drafted.attack].special == "grip"
        drafted = Play(shield_lane=drafted.shield_lane) if gripping else replace(drafted, ready=None)
        moves.append(f"target:{target}")
    if target and (target in search.riders) != (target in fighter.riders):
        moves.append(f"rider:{target}" if target in search.riders else f"horse:{target}")
    lanes = search.lying
    apart = [one for one in lanes if body_of(one) != one and not view.denizens[body_of(one)].employer]
    moves += (
        _own_moves(drafted, play)
        + _placing_moves(lanes, wanted, apart, view.variant.groups_freely)
        + _flips(view, decision, lanes)
    )
    return BestPlay(
        tuple(moves),
        play,
        target,
        partial(round_chances, view, name, play, target, lanes, riders=search.riders),
    )
