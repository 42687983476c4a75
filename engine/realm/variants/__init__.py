"""The ways in which a game may differ from the basic one.

A procedure asks the game's `Variant` one named question, and never looks at the options. States and views
both carry it, so the table and computer players ask the same questions.
"""

from dataclasses import dataclass

from engine.core.decisions import Refusal
from engine.realm.content import CONTENT, SPELLS
from engine.realm.sets import original
from engine.realm.terms import Activity, Category
from engine.realm.variants.scopes import ACTIVITIES_LEFT_OUT, GOALS_LEFT_OUT, MAGIC_ITEMS, PARTS, Part, Scope

__all__ = ["BASIC_GAME", "Part", "Scope", "Variant"]

PIT = "power_of_the_pit"
_LEFT_OUT = {
    Part.COMBAT: Refusal("left-out-combat", "1.3"),
    Part.HIRING: Refusal("left-out-hiring", "1.3"),
    Part.FEUDS: Refusal("left-out-feuds", "1.3"),
    Part.MAGIC: Refusal("left-out-magic", "1.3"),
}


@dataclass(frozen=True, slots=True)
class Variant:
    scope: Scope = Scope.EVERYTHING
    improvise: bool = False
    """1.3: nobody records a day. Each phase is chosen as it comes."""
    recommends_goals: bool = False
    """A new character's goals start as those recommended for him."""
    # The switches of chapter 10, which `switches` lists.
    serious_wounds: bool = False
    ambushes: bool = False
    flying_activities: bool = False
    caches: bool = False
    dropping: bool = False
    captain_ability: bool = False
    druid_ability: bool = False
    magician_ability: bool = False
    wizard_ability: bool = False
    woods_girl_ability: bool = False
    elf_ability: bool = False
    knights_ability: bool = False
    quiet_monsters: bool = False
    free_grouping: bool = False
    alerted_monsters: bool = False
    dragon_heads: bool = False
    watchful_natives: bool = False
    extended_treachery: bool = False
    grudges: bool = False
    extended_grudges: bool = False
    enhanced_magic: bool = False
    benevolent_spells: bool = False
    enhanced_artifacts: bool = False
    power_of_the_pit: bool = False
    automatic_enchanting: bool = False
    commerce: bool = False
    optional_combat: bool = False
    sudden_death: bool = False
    development: bool = False
    extended_development: bool = False
    realms: int = 1
    """10.E.7: how many sets are combined."""
    separate_rolls: bool = False
    unpredictable_monsters: bool = False
    """The variant of 10.B.2."""
    end_at_home: bool = False
    ender_wins: bool = False
    first_stage: int = 0
    """10.E.5.2: the stage at which everyone starts, or 0 if each chooses."""
    career_game: str = "race"
    career_points: int = 1
    winners_prize: str = "stage"
    packs: tuple[str, ...] = ()
    """The digests of the content packs in play."""

    @property
    def develops(self) -> bool:
        return self.development or self.extended_development

    @property
    def is_open_ended(self) -> bool:
        """10.E.3.1, 10.E.6.3: the game has no last day, but goes on until someone has fulfilled his goals."""
        return self.sudden_death or (self.extended_development and self.career_game == "race")

    @property
    def has_no_goals(self) -> bool:
        """10.E.6.10."""
        return self.career_game == "open"

    @property
    def has_combat(self) -> bool:
        return Part.COMBAT in PARTS[self.scope]

    @property
    def has_hiring(self) -> bool:
        return Part.HIRING in PARTS[self.scope]

    @property
    def has_feuds(self) -> bool:
        """Whether natives and characters ever fight a character."""
        return Part.FEUDS in PARTS[self.scope]

    @property
    def has_magic(self) -> bool:
        return Part.MAGIC in PARTS[self.scope]

    @property
    def groups_freely(self) -> bool:
        """10.B.1.5: attackers need not fill the lanes."""
        return self.quiet_monsters or self.free_grouping

    @property
    def activities_left_out(self) -> tuple[Activity, ...]:
        return tuple(ACTIVITIES_LEFT_OUT[self.scope])

    @property
    def categories(self) -> tuple[Category, ...]:
        """Those that are scored, and on which victory points may be put."""
        return tuple(category for category in Category if not self.refusal_of_goal(category))

    def victory_points(self, weeks: int) -> int:
        """10.E.2.2. Treasure alone seldom meets more than half of them."""
        return weeks + 1 if self.has_combat else (weeks + 1) // 2

    def suits(self, character: str) -> bool:
        """1.3: not if he needs spells to fight, or to carry anything. He may be played all the same."""
        card = CONTENT.characters[character]
        if self.has_magic:
            return True
        if self.has_combat:
            return card.stages[-1].spells < 2 or original(character) == "elf"
        return any(chit.action.moves for chit in card.chits)

    def may_attack(self, name: str) -> bool:
        """Whether a character may target, lure or charge this denizen or character."""
        return self.has_feuds or not (name in CONTENT.natives or name in CONTENT.characters)

    def duration_of(self, spell: str) -> str:
        """10.C.4.3."""
        return "attack" if self.power_of_the_pit and spell == PIT else SPELLS[spell].duration

    def is_attack(self, spell: str) -> bool:
        """Whether it strikes in the melee."""
        return self.duration_of(spell) == "attack"

    def is_inert(self, item: str) -> bool:
        """Whether a treasure counts only for its price and its score."""
        return not self.has_magic and item in MAGIC_ITEMS

    def refusal_of_activity(self, activity: Activity) -> Refusal | None:
        if activity is Activity.CACHE and not self.caches:
            return Refusal("no-caches", "10.A.4")
        part = ACTIVITIES_LEFT_OUT[self.scope].get(activity)
        return _LEFT_OUT[part] if part else None

    def refusal_of_goal(self, category: Category) -> Refusal | None:
        part = GOALS_LEFT_OUT[self.scope].get(category)
        return _LEFT_OUT[part] if part else None

    def refusal_of_item(self, item: str) -> Refusal | None:
        return Refusal("inert-item", "1.3") if self.is_inert(item) else None

    def refusal_of_target(self, name: str) -> Refusal | None:
        return None if self.may_attack(name) else _LEFT_OUT[Part.FEUDS]

    def refusal_of_task(self, face: str) -> Refusal | None:
        """Campaigns are waged with hirelings, and mostly on natives."""
        barred = CONTENT.visitors[face].kind == "campaign" and not self.has_hiring
        return _LEFT_OUT[Part.HIRING] if barred else None


BASIC_GAME = Variant()
