"""A Scene with magic in it.

scene = Wizardry("sorceror").at("crag.4").teach("sorceror", "transform").colour("sorceror", "MAGIC IV5*")
scene.evening().cast("transform", "MAGIC VI4*", "sorceror", dice=(2, 2))
"""

from dataclasses import replace

from engine.realm.board import tile_of
from engine.realm.content import ITEMS, SPELLS
from engine.realm.magic.aiming import AIMS
from engine.realm.state import Casting, Denizen
from engine.realm.terms import ChitState
from tests.engine.realm.scene import Scene, face_of


class Wizardry(Scene):
    def at(self, clearing, hidden=False):
        """Put everyone in one clearing."""
        for name in self.state.individuals:
            self.put(name, clearing, hidden)
        return self

    def colour(self, name, *faces):
        """Enchant one more chit for each face given."""
        return self.set_chits(name, "enchanted", *faces)

    def enchant_tile(self, tile):
        """A tile, or the tile of a clearing."""
        tiles = self.state.tiles
        self.state.tiles = tuple(
            replace(one, enchanted=True) if one.tile == tile_of(tile) else one for one in tiles
        )
        return self

    def radiate(self, clearing, *cards):
        """Lay Enchanted cards face up on the ground."""
        for card in cards:
            self.state.items[card].face_up = True
        return self.pile(clearing, *cards)

    def runes(self, box, *spells, awakened=False):
        """Make a box hold just these spell cards, top first."""
        for cards in (*self.state.spell_cards.values(), *self.state.awakened.values()):
            cards[:] = [card for card in cards if card not in spells]
        self.state.spell_cards[box] = [] if awakened else list(spells)
        if awakened:
            self.state.awakened[box] = list(spells)
        return self

    def bewitch(self, caster, spell, piece, *targets, result=None, inert=False):
        """A spell that was cast earlier with a chit (by its face) or a treasure. It works after one step."""
        state = self.state
        if piece in ITEMS:
            state.items[piece].face_up = True
        else:
            chits = self[caster].chits
            piece = next(c for n in range(12) if chits[c := self.chit(caster, piece, n)] is ChitState.ACTIVE)
            chits[piece] = ChitState.COMMITTED
        state.tally += 1
        casting = Casting(
            id=f"spell#{state.tally}",
            spell=spell,
            caster=caster,
            piece=piece,
            magic_type=SPELLS[spell].magic_type,
            targets=list(targets),
            pending=False,
            energized=0 if inert or SPELLS[spell].duration == "phase" else state.tally,
            result=result,
        )
        state.castings.append(casting)
        if spell == "absorb_essence":
            state.denizens[targets[0]] = Denizen(absorbed_by=casting.id)
        return self

    def casting(self, spell):
        """The first casting of a spell that is in play, if any."""
        return next((casting for casting in self.state.castings if casting.spell == spell), None)

    def play_spell(self, spell, piece):
        """In the Encounter Step: cast with a chit of this face, or a treasure, and any colour at hand."""
        who = self.until("encounter").decision.actor
        pieces = [piece] if piece in ITEMS else [c for c in self[who].chits if face_of(c) == piece]
        casts = [o for o in self.decision.options if o.detail("spell") == spell and o.piece in pieces]
        assert casts, f"{who} cannot cast {spell}: {self.match.view(self[who].seat).own.book}"
        return self.choose(casts[0].id)

    def aim(self, *targets):
        self.until("spell_target")
        casting = self.state.casting(self.state.battle.fighters[self.decision.actor].casting)
        several = AIMS[SPELLS[casting.spell].target].several
        return self.choose(*(f"aim:{target}" for target in targets), *["done"] * several)

    def cast(self, spell, piece, *targets, dice=()):
        """For the next to act, when nobody else casts."""
        return self.roll(*dice).play_spell(spell, piece).aim(*targets)
