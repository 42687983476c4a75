"""Which actions a hero may resolve, and on whom."""

from engine.mistfall import reckoning
from engine.mistfall.components import Action
from engine.mistfall.content import CARDS, OWNER_OF, SHEETS, design_of
from engine.mistfall.state import AnyEnemy, AnyHero, Position
from engine.mistfall.terms import SAFE, Moment, Speed, Stat, Who, Zone

FAR = 2
"""The range that reaches every area."""


def use_of(card: str, index: int) -> str:
    return f"{card}:{index}"


def obstacle(position: Position, hero: AnyHero, card: str, index: int) -> str | None:
    """The refusal that keeps a hero from an action at its proper time, targets aside."""
    design = CARDS[card]
    action = design.actions[index]
    from_hand = action.source is Zone.HAND
    if card not in (hero.hand if from_hand else hero.area):
        return "already-placed" if from_hand else "place-first"
    if from_hand and reckoning.hero_stat(position, hero, Stat.BAN, design):
        return "banned"
    if use_of(card, index) in hero.used and not (from_hand and action.speed is Speed.REFLEX):
        return "once-a-round"
    if action.speed is Speed.REGULAR and hero.regulars < 1:
        return "regular-spent"
    if action.needs and not reckoning.kept(hero, action.needs, card):
        return "needs-card"
    if action.tokens > hero.charges.get(card, 0):
        return "too-few-tokens"
    if action.discards > len(hero.hand) - from_hand:
        return "too-few-cards"
    if action.buries > reckoning.cards_left(hero) - from_hand - action.discards:
        return "too-few-cards"
    return None


def in_range(position: Position, hero: AnyHero, card: str, action: Action, enemy: AnyEnemy) -> bool:
    return enemy.area == hero.id or reckoning.reach_of(position, hero, CARDS[card], action.range) >= FAR


def targets_of(position: Position, hero: AnyHero, card: str, action: Action) -> list[str | None]:
    if action.aims_at is Who.TARGET:
        far = reckoning.reach_of(position, hero, CARDS[card], action.range) >= FAR
        return [enemy.id for enemy in position.enemies if far or enemy.area == hero.id]
    if action.aims_at is Who.ALLY:
        return [one.id for one in position.heroes if not one.fallen and (action.range >= FAR or one is hero)]
    return [None]


def plays_of(position: Position, hero: AnyHero) -> list[tuple[str, int, str | None]]:
    """Every Regular and Fast Action, as its card, index and target."""
    return [
        (card, index, target)
        for card in (*hero.area, *hero.hand)
        for index, action in enumerate(CARDS[card].actions)
        if action.on is None and not obstacle(position, hero, card, index)
        for target in targets_of(position, hero, card, action)
    ]


def reflexes_of(
    position: Position, hero: AnyHero, moments: tuple[Moment, ...], concerning: str
) -> list[tuple[str, int]]:
    """The Reflexes that answer what has befallen a hero. Only one aimed at a newcomer gains range."""
    return [
        (card, index)
        for card in (*hero.area, *hero.hand)
        for index, action in enumerate(CARDS[card].actions)
        if action.on in moments
        and (concerning == hero.id or _reach(position, hero, card, action) >= FAR)
        and not obstacle(position, hero, card, index)
    ]


def _reach(position: Position, hero: AnyHero, card: str, action: Action) -> int:
    if action.on is Moment.ARRIVAL and action.aims_at is Who.TARGET:
        return reckoning.reach_of(position, hero, CARDS[card], action.range)
    return action.range


def may_rest(position: Position, hero: AnyHero) -> bool:
    return not hero.rested and not position.enemies and position.tiles[position.spot].danger == SAFE


def may_take(hero: AnyHero, reward: str) -> bool:
    """A personal reward is its owner's alone. Any other needs a Gear Proficiency."""
    if hero.fallen:
        return False
    if (design := design_of(reward)) in OWNER_OF:
        return OWNER_OF[design] == hero.id
    return any(keyword in SHEETS[hero.id].proficiencies for keyword in CARDS[reward].keywords)


def crowded(area: tuple[str, ...]) -> list[str]:
    """The cards of a letter of which a Hero Area holds more than their lowest number allows."""
    limits = {card: stays for card in area if (stays := CARDS[card].stays) and stays[1].isdigit()}
    for letter in dict.fromkeys(stays[0] for stays in limits.values()):
        alike = [card for card, stays in limits.items() if stays[0] == letter]
        if len(alike) > min(int(limits[card][1]) for card in alike):
            return alike
    return []
