"""A battle in one clearing, played through the match's decisions.

    fight = Fight("amazon", WOLF)
    fight.play(attack="FIGHT M4* thrust", maneuver="MOVE M4 smash").resolve()

Unless a test says otherwise, the monsters on a sheet lie in Thrust, Swing and Smash in the order
given, each head or club after its owner, and the dice neither move them nor turn them over.
"""

from engine.realm.content import MONSTERS, OWNER_OF, RIDER_OF
from engine.realm.events import BattleEnded, Hit, RoundBegan
from engine.realm.natives.hiring import engage
from engine.realm.terms import Weight
from tests.engine.realm.scene import Scene, face_of

HERE = "crag.4"
LANES = ("thrust", "swing", "smash")
NO_CHANGE = 4
ELSEWHERE = "crag.6"

WOLF, OTHER_WOLF = "wolf_a#1", "wolf_a#2"
AXE_GOBLIN, SWORD_GOBLIN = "goblin_with_axe#1", "goblin_with_great_sword#1"
SPEAR_GOBLIN, OTHER_SPEAR_GOBLIN = "goblin_with_spear#1", "goblin_with_spear#2"
GHOST, OTHER_GHOST, OGRE, VIPER = "ghost#1", "ghost#2", "ogre#1", "viper#1"
BAT, SPIDER, TROLL, DRAGON = "giant_bat#1", "heavy_spider#1", "heavy_troll#1", "heavy_dragon#1"
GIANT, CLUB = "giant#1", "giant_club#1"
T_DRAGON, HEAD = "tremendous_dragon#1", "tremendous_dragon_head#1"
T_SPIDER, DEMON, WINGED_DEMON, IMP = "tremendous_spider#1", "demon#1", "winged_demon#1", "imp#1"


class Fight(Scene):
    """`characters` are separated by spaces, and `hidden` is all of them or those it names."""

    def __init__(self, characters, *monsters, hidden=""):
        self.names, self.foes = characters.split(), monsters
        super().__init__(*self.names)
        for name in self.names:
            self.put(name, HERE, hidden=hidden is True or name in hidden.split())
        self.monsters(HERE, *monsters)

    def equip(self, *items, alerted=False):
        """Leave the first character just these, active."""
        self.strip(self.names[0]).give(self.names[0], *items)
        if alerted:
            self.state.items[items[0]].alerted = True
        return self

    def hire(self, employer, *natives, at=HERE, hidden=False):
        self.monsters(at, *natives)
        for native in natives:
            engage(self.state, self[employer], native)
            self.state.figure(native).hidden = hidden
        return self

    def owned(self, kind, who=None):
        return next(item for item in self[who or self.names[0]].belongings if item.startswith(kind))

    def piece(self, text, who=None):
        """A card's id, or one of his chits with that face, an active one if possible."""
        chits = self[who or self.decision.actor].chits
        alike = sorted((c for c in chits if face_of(c) == text), key=lambda chit: chits[chit] != "active")
        return alike[0] if alike else text

    def offered(self, verb):
        """The faces or ids of the pieces on offer."""
        chits = self[self.decision.actor].chits
        pieces = {option.piece for option in self.decision.options if option.verb == verb}
        return {face_of(piece) if piece in chits else piece for piece in pieces}

    def refusal(self, text, place=None):
        refusal = self.match.why_not(self.piece(text), place)
        return refusal and refusal.key

    @property
    def battle(self):
        """As everyone sees it."""
        return self.match.view(None).battle

    def attackers(self, who):
        sheet = self.battle.sheets.get(who)
        return set(sheet.attackers) if sheet else set()

    def lanes(self, who):
        return dict(self.match.view(self[who].seat).battle.sheets[who].lanes)

    def hits(self, attacker=None):
        return [hit for hit in self.events(Hit) if attacker in (None, hit.attacker)]

    def wounds(self, who=None):
        return len(self.faces(who or self.names[0], "wounded"))

    def is_dead(self, name):
        view = self.match.view(None)
        return view.denizens[name].dead if name in view.denizens else name not in view.individuals

    def is_alerted(self, weapon):
        return self.state.items[weapon].alerted

    def _pass(self):
        assert self.decision.kind not in ("plan", "character"), "the day is over"
        self.choose(self.decision.default or ("done" if "done" in self.options else self.options[0]))

    def to(self, kind, who=None):
        """Do nothing, or else the first thing offered, up to a decision of this kind."""
        if self.match is None:
            self.evening()
        while not (self.decision.kind == kind and who in (None, self.decision.actor)):
            self._pass()
        return self

    def next_round(self):
        """Do the same until another round begins or the battle ends."""
        if self.match is None:
            self.evening()
        rounds = len(self.events(RoundBegan))
        while len(self.events(RoundBegan)) == rounds and not self.events(BattleEnded):
            self._pass()
        return self

    def settle(self):
        """Pay for fatigue and wounds with the first chits offered, and let the dead drop their belongings."""
        while self.decision.kind in ("fatigue", "change", "wound", "weapon_side", "stack"):
            self._pass()
        return self

    def lure(self, who=None):
        return self.to("lure", who).choose("lure_all")

    def pick_fight(self, who=None):
        return self.to("stance", who).choose("fight")

    def bait(self, denizen, hireling):
        return self.to("lure", self.state.denizens[hireling].employer).choose(f"lure:{denizen}:{hireling}")

    def deploy(self, hireling, target, *flips):
        self.to("deploy", self.state.denizens[hireling].employer).choose(f"deploy:{hireling}:{target}")
        return self.choose(*(f"flip:{counter}" for counter in flips))

    def charge(self, text, rival, who=None):
        return self.to("deploy", who).choose(f"charge:{self.piece(text)}:{rival}")

    def sheet(self, owner):
        """As it really lies, sealed or not."""
        return self.state.battle.sheets[owner]

    def place(self, who=None, **lanes):
        """Move the counters named for each lane, such as `swing="r7"`, where they are not there already."""
        self.to("melee", who)
        for lane, counters in lanes.items():
            for counter in counters.split():
                sheet = next(sheet for sheet in self.state.battle.sheets.values() if counter in sheet.lanes)
                if sheet.lanes[counter] != lane:
                    self.choose(f"place:{counter}:{lane}")
        return self

    def outcomes(self):
        return self.told(Hit, "attacker", "target", "outcome")

    def alert(self, text, who=None):
        return self.to("encounter", who).choose(f"alert:{self.piece(text)}")

    def run(self, text, who=None, towards="crag.6"):
        return self.to("encounter", who).choose(f"run:{self.piece(text)}:{towards}")

    def aim(self, monster, who=None):
        return self.to("target", who).choose(f"target:{monster}")

    def play(self, who=None, *, target=None, attack=None, maneuver=None, shield=None, foes=None):
        """Lay out his sheet without finishing. A play is a piece and a lane: "FIGHT M4* swing"."""
        who = self.to("melee", who).decision.actor
        for option in (f"target:{target}", f"shield:{shield}"):
            if option in self.options:
                self.choose(option)
        for verb, play in (("attack", attack), ("maneuver", maneuver)):
            if play:
                text, lane = play.rsplit(" ", 1)
                self.choose(f"{verb}:{self.piece(text)}:{lane}")
        if self.attackers(who) and self.attackers(who) <= MONSTERS.keys():
            self._lay_out(who, foes)
        return self

    def _lay_out(self, who, foes):
        counters = sorted(self.lanes(who), key=lambda c: (self.foes.index(OWNER_OF.get(c, c)), c in OWNER_OF))
        foes = foes or dict(zip(counters, LANES, strict=False))
        for counter, lane in foes.items():
            if self.lanes(who)[counter] != lane:
                self.choose(f"place:{counter}:{lane}")
        assert foes.items() <= self.lanes(who).items()

    def _zones(self):
        """8.4.6: the sets of counters that are repositioned together. A defending hireling is in none."""
        battle, denizens = self.state.battle, self.state.denizens
        for owner, sheet in battle.sheets.items():
            parts = [sheet.attackers]
            if owner in denizens:
                others = [name for name in sheet.attackers if name != sheet.target]
                parts = [[] if denizens[owner].employer else [owner], [sheet.target], others]
            for part in parts:
                if zone := {
                    c: at for c, at in sheet.lanes.items() if (OWNER_OF | RIDER_OF).get(c, c) in part
                }:
                    yield zone
        for monster in {fighter.target for fighter in battle.fighters.values()} & MONSTERS.keys():
            if not any(monster in sheet.lanes for sheet in battle.sheets.values()):
                parts = [part for part, owner in OWNER_OF.items() if owner == monster]
                yield dict(zip([monster, *parts], LANES, strict=False))

    def _steady_dice(self, flip):
        for lanes in self._zones():
            yield NO_CHANGE
            steady = [c for c in lanes if c in RIDER_OF or (c in MONSTERS and MONSTERS[c].size == Weight.T)]
            for lane in LANES:
                if fickle := [c for c in lanes if lanes[c] == lane and c not in steady]:
                    yield from (6, 6) if {lane, *fickle} & set(flip) else (1, 1)

    def resolve(self, *later, flip=(), dice=None):
        """Finish the plays. The lanes or counters in `flip` change tactics; `later` are the dice for hits."""
        self.to("melee")
        self.roll(*(self._steady_dice(flip) if dice is None else dice), *later)
        stage = self.battle.round
        while self.decision.kind == "melee" and self.battle.round == stage:
            self.choose("done")
        assert not self.dice, "fewer dice were rolled than the rules call for"
        return self

    def stand(self, *later, **options):
        """Take the round's attacks with no maneuver."""
        return self.play().resolve(*later, **options).settle()

    def ambush(self, monster, attack, *dice):
        """Strike from hiding, in the lane where the monster waits."""
        return self.aim(monster).play(attack=f"{attack} thrust").resolve(*dice)
