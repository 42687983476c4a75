"""A fight with magic in it, cast through the match's decisions.

    duel = Duel("sorceror amazon").cast("sorceror transform VI4* amazon", dice=(2, 2))
    duel.tomorrow(1, 1, amazon=["hide"])

Unless `colours` is off, it is the evening of day 7 on an enchanted tile. In the Crag that gives all five
colours tonight, and grey, gold and purple from then on.
"""

from engine.core.game import Step
from engine.realm import events as ev
from engine.realm.content import ITEMS
from engine.realm.terms import Period
from tests.engine.realm.combat.fight import HERE, Fight
from tests.engine.realm.magic.wizardry import Wizardry

CAVE = "cavern.5"


class Duel(Fight, Wizardry):
    def __init__(self, characters, *monsters, hidden="", at=HERE, colours=True):
        super().__init__(characters, *monsters, hidden=hidden)
        self.here = at
        for name in self.names:
            self[name].place = at
        self.monsters(at, *monsters)
        if colours:
            self.enchant_tile(at).state.day = 7

    def evening(self):
        """Just after Sunset, so that a Day spell that was staged still has its day before it."""
        state = self.state
        state.period, state.first_seat = Period.EVENING, 0
        state.waiting = list(dict.fromkeys(self[name].place for name in self.names))
        return self.start(Step("next_battle"))

    def knowing(self, *casts):
        for who, spell, piece, *_ in map(str.split, casts):
            if piece not in ITEMS and all(recorded.spell != spell for recorded in self[who].spells):
                self.teach(who, spell)
        return self

    def declare(self, *casts):
        """Play the chits only. A cast is "WHO SPELL CHIT TARGET...", and they come in seat order."""
        self.knowing(*casts)
        for who, spell, piece, *_ in map(str.split, casts):
            self.to("encounter", who).play_spell(spell, piece if piece in ITEMS else f"MAGIC {piece}")
        return self

    def point(self, *casts, dice=()):
        """Name the targets, after which the spells come to life."""
        self.roll(*dice)
        for who, _, _, *targets in map(str.split, casts):
            Wizardry.aim(self.to("spell_target", who), *targets)
        while self.decision.kind == "target" and self.state.battle.stage == "targets":
            self.choose("done")
        return self

    def cast(self, *casts, dice=()):
        return self.declare(*casts).point(*casts, dice=dice)

    def spells_offered(self, who=None):
        options = self.to("encounter", who).decision.options
        return {option.detail("spell") for option in options if option.verb == "cast"}

    def lacks(self, who):
        """By spell, what his book says keeps him from casting it."""
        book = self.match.view(self[who].seat).own.book
        return {page.spell: [refusal.key for refusal in page.lacks] for page in book}

    def values(self, who, face):
        return self.match.view(None).individuals[who].values_of(self.piece(face, who))

    def endings(self):
        return self.told(ev.SpellEnded, "spell", "reason")

    def rolls(self, table, *fields):
        rolls = zip(self.told(ev.Rolled, "table"), self.told(ev.Rolled, *fields), strict=True)
        return [told for on, told in rolls if on == table]

    def morning(self):
        """Do nothing more until Birdsong."""
        return self.to("plan")

    def tomorrow(self, *dice, row=6, **days):
        """Record these turns, and play on to the first decision that is not routine."""
        self.morning().roll(row, *dice)
        for name in [name for name in self.names if name in self.state.individuals]:
            self.until("plan", name).record(*days.get(name, ())).choose("done")
        return self.until()

    def can_record(self, *phases):
        """Whether the next to plan may record the last of these phases after the others."""
        offered = self.morning().record(*phases[:-1]).options
        if phases[:-1]:
            self.choose("clear")
        return f"add:{phases[-1]}" in offered
