"""The units that content is written in. An `Effect` lasts; a `Deed` happens once.

In data, `does` names the unit: `{ does = "modifier", to = "melee", by = -1, when = ["attacking"] }`.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.core.content import Component
from engine.dungeon.effects.terms import Attribute, Condition, Moment, Question, Trait, Until, When, Whom

Count = Annotated[int, Field(ge=0, le=30)]
Amount = Annotated[int, Field(ge=1, le=30)]
Shift = Annotated[int, Field(ge=-10, le=10)]
Face = Annotated[int, Field(ge=1, le=6)]
Circumstances: TypeAlias = frozenset[When]


class Unit(Component):
    """It applies if all of `when` hold, and none of `unless`."""

    when: tuple[When, ...] = ()
    unless: tuple[When, ...] = ()

    def applies(self, now: Circumstances) -> bool:
        return now.issuperset(self.when) and now.isdisjoint(self.unless)


class Check(Component):
    """A roll that decides whether deeds happen.

    die       one die equals or beats the target's attribute
    test      the target fails a test of the attribute
    dodge     as `test`, but passing only helps if there is a square to step aside to
    opposed   the actor wins an opposed roll of the attribute
    own_test  the actor passes a test of the attribute
    chance    one die shows no more than `up_to`
    """

    kind: Literal["die", "test", "dodge", "opposed", "own_test", "chance"]
    attribute: Attribute = Attribute.AGILITY
    up_to: Face = 1
    of: When | None = None
    """Poison or disease, or what an `own_test` is for."""
    strict: bool = False
    """A tie in an opposed roll fails, and is not rolled again."""


class Happening(Unit):
    on_self: bool = False
    """It happens to the actor rather than to the target."""


class Harm(Happening):
    does: Literal["harm"] = "harm"
    dice: Count = 0
    strength: bool = False
    """The actor's Strength is added to the dice."""
    against: Attribute = Attribute.ARMOUR
    armour: Shift = 0
    kinds: tuple[When, ...] = ()
    """Fire, poison, disease or blast."""
    six_kills: bool = False
    then: tuple["Deed", ...] = ()
    """If it takes any Vitality."""


class Lose(Happening):
    """Vitality lost without a roll."""

    does: Literal["lose"] = "lose"
    vitality: Amount = 1
    poison: bool = False


class Heal(Happening):
    does: Literal["heal"] = "heal"
    vitality: Amount


class Feed(Happening):
    """The actor regains one Vitality for every `per` wounds just caused."""

    does: Literal["feed"] = "feed"
    per: Amount = 2


class Regrow(Happening):
    """A die for each Vitality lost since its last activation; each that shows `on` or more restores one."""

    does: Literal["regrow"] = "regrow"
    on: Face = 5


class Inflict(Happening):
    """From a lasting spell, the condition lasts as long as the spell."""

    does: Literal["inflict"] = "inflict"
    condition: Condition
    turns: Count = 0
    """Turns of the target's side; with none, as long as the condition usually lasts."""
    for_good: bool = False


class Cure(Happening):
    does: Literal["cure"] = "cure"
    conditions: tuple[Condition, ...]


class Bestow(Happening):
    """From a lasting spell, the effects last as long as the spell."""

    does: Literal["bestow"] = "bestow"
    effects: tuple["Effect", ...]
    until: Until = Until.COMBAT
    turns: Count = 0


class Shove(Happening):
    """Straight away from the actor, until something is in the way."""

    does: Literal["shove"] = "shove"
    squares: Amount = 1


class Blink(Happening):
    """The actor moves to the square aimed at, whatever lies between."""

    does: Literal["blink"] = "blink"


class Compel(Happening):
    """The target at once attacks a friend of its own within reach."""

    does: Literal["compel"] = "compel"


class Siphon(Happening):
    """Each die that equals or beats the target's Intelligence moves one Mana from it to the actor."""

    does: Literal["siphon"] = "siphon"
    dice: Amount


class Refresh(Happening):
    """Restores `mana`, and a Mana for each of `dice` but a 1, which costs a Vitality. Takes one cast off
    each of the `spells` most used."""

    does: Literal["refresh"] = "refresh"
    mana: Count = 0
    dice: Count = 0
    spells: Count = 0


class Unravel(Happening):
    """Ends the hostile spells that lie on the target."""

    does: Literal["unravel"] = "unravel"


class Disarm(Happening):
    does: Literal["disarm"] = "disarm"


class Strike(Happening):
    """The actor hits with its melee weapon, without a roll."""

    does: Literal["strike"] = "strike"


class Hasten(Happening):
    """One more attack this activation; once a turn from each source."""

    does: Literal["hasten"] = "hasten"


class Flee(Happening):
    """The figure leaves the adventure."""

    does: Literal["flee"] = "flee"


class Devour(Happening):
    """The target is knocked out, and its body is out of reach while the actor lives."""

    does: Literal["devour"] = "devour"


class Hurl(Happening):
    """In a random direction, for as many squares and dice of damage as the actor has Strength."""

    does: Literal["hurl"] = "hurl"


class Scout(Happening):
    """The next encounter cards are shown."""

    does: Literal["scout"] = "scout"


class Slip(Happening):
    """The actor ignores the target's zone of influence in this turn."""

    does: Literal["slip"] = "slip"


class Transform(Happening):
    """The figure takes the profile of one of the companions' `forms`."""

    does: Literal["transform"] = "transform"
    form: str


class Attempt(Happening):
    """Deeds that depend on a roll."""

    does: Literal["attempt"] = "attempt"
    check: Check
    deeds: tuple["Deed", ...]


Deed: TypeAlias = Annotated[
    Harm
    | Lose
    | Heal
    | Feed
    | Regrow
    | Inflict
    | Cure
    | Bestow
    | Shove
    | Blink
    | Compel
    | Siphon
    | Refresh
    | Unravel
    | Disarm
    | Strike
    | Hasten
    | Flee
    | Devour
    | Hurl
    | Scout
    | Slip
    | Transform
    | Attempt,
    Field(discriminator="does"),
]


class Modifier(Unit):
    does: Literal["modifier"] = "modifier"
    to: Attribute | Question
    by: Shift


class Grant(Unit):
    does: Literal["grant"] = "grant"
    trait: Trait


class Immunity(Unit):
    """Immunity to being poisoned also covers poison's damage."""

    does: Literal["immunity"] = "immunity"
    to: tuple[Condition, ...]


class Reroll(Unit):
    """Rolls again all `ones`, a single `one`, or after a miss the `lowest` die or the whole `failure`.

    A fumble stands, unless `fumbles` says otherwise.
    """

    does: Literal["reroll"] = "reroll"
    roll: Attribute | Question
    which: Literal["ones", "one", "lowest", "failure"]
    fumbles: bool = False
    uses: Amount | None = None
    """In an adventure."""


class Save(Unit):
    """A die that shows `on` or more cancels one wound, or the whole of a spell."""

    does: Literal["save"] = "save"
    against: Literal["wound", "spell"]
    on: Face


class Trigger(Unit):
    """The deeds' target is the other party, or the figure itself if there is none."""

    does: Literal["trigger"] = "trigger"
    at: Moment
    deeds: tuple[Deed, ...]


class Aura(Unit):
    """Effects on the other figures nearby."""

    does: Literal["aura"] = "aura"
    radius: Amount
    whom: Whom
    effects: tuple["Effect", ...]


class Arm(Unit):
    """An attack with a weapon that takes no hand."""

    does: Literal["arm"] = "arm"
    weapon: str


class Aimed(Component):
    """Whom a spell or a power reaches."""

    range: Count = 0
    """With none, it is centred on the actor."""
    radius: Count = 0
    whom: Whom = Whom.ENEMIES
    deeds: tuple[Deed, ...] = ()


class Power(Aimed, Unit):
    """Something that a figure may choose to do. `when` and `unless` are asked of each target."""

    does: Literal["power"] = "power"
    takes: Literal["attack", "action", "quick", "start", "free"] = "attack"
    """`start` is free, before the figure does anything else; `free` is so at any time, once a turn."""
    targets: Amount | None = None
    """At most so many of those in the radius."""
    arc: Literal["any", "front", "rear"] = "any"
    cone: bool = False
    """It spreads from the actor towards the target, as far as its range."""
    still: bool = False
    """The actor cannot move in the same turn."""
    rests: bool = False
    """The target can neither move nor act in the same turn."""
    engaged: bool = True
    """It may be used beside an enemy."""
    uses: Amount | None = None
    once_each: bool = False
    """No figure is its target twice."""
    cast_by: Attribute | None = None
    """It is a spell, cast with a test of this. What it bestows for no stated turns lasts the lower die's."""
    mana: Count = 0
    """One that costs Mana can be dispelled, and lashes back on a fumble."""
    tool: str | None = None
    """What its user must carry."""


Effect: TypeAlias = Annotated[
    Modifier | Grant | Immunity | Reroll | Save | Trigger | Aura | Arm | Power, Field(discriminator="does")
]
