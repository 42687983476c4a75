"""What a player should know before playing a card, or ending a turn."""

from collections.abc import Sequence

from engine import Option
from engine.mistfall import reckoning
from engine.mistfall.actions import action_in
from engine.mistfall.content import CARDS, FOES
from engine.mistfall.forecast import threat_to
from engine.mistfall.state import AnyHero
from engine.mistfall.terms import CALLING_FOCUS, ENRAGING_FOCUS, TOP_FOCUS, Speed, Trait, Verb, Who
from engine.mistfall.views import View
from game.mistfall.language import _
from game.mistfall.words.names import name


def of_playing(view: View, hero: AnyHero, plays: Sequence[Option]) -> list[str]:
    """`plays` are ways to play one card. The gravest caution comes first."""
    reached = max((_focus_after(view, hero, *action_in(play)) for play in plays), default=hero.focus)
    wasted = dict.fromkeys(name(str(play.place)) for play in plays if _is_resisted(view, play))
    unmoved = _("{enemy} cannot be held or pushed back.")
    return [*_of_focus(view, hero, reached), *(unmoved.format(enemy=enemy) for enemy in wasted)]


def _focus_after(view: View, hero: AnyHero, card: str, index: int) -> int:
    focus = hero.focus
    for deed in CARDS[card].actions[index].does:
        if deed.do is Verb.FOCUS and deed.to in (Who.YOU, Who.PARTY):
            focus = max(0, focus + deed.n)
        elif deed.do is Verb.PULL:
            focus //= 2
    return min(TOP_FOCUS, focus + reckoning.focus_raised(view, hero, CARDS[card], index))


def _of_focus(view: View, hero: AnyHero, reached: int) -> list[str]:
    passed, encounter = set(range(hero.focus + 1, reached + 1)), reckoning.encounter_of(view)
    here = reckoning.enemies_in(view, hero.id)
    calm = any(not enemy.enraged and enemy.id in FOES and FOES[enemy.id].rage for enemy in here)
    said = []
    if calm and passed.intersection(ENRAGING_FOCUS):
        said.append(_("Focus would reach {n}: a Raging enemy here attacks at once.").format(n=reached))
    if encounter and encounter.reinforcement and passed.intersection(CALLING_FOCUS):
        said.append(_("Focus would reach {n}, and call a reinforcement.").format(n=reached))
    return said


def _is_resisted(view: View, play: Option) -> bool:
    (card, index), enemy = action_in(play), reckoning.enemy_named(view, play.place)
    moves = any(deed.do in (Verb.HOLD, Verb.PUSH) for deed in CARDS[card].actions[index].does)
    return moves and enemy is not None and Trait.UNYIELDING in reckoning.side_of(enemy).traits


def of_ending(view: View, hero: AnyHero, plays: Sequence[Option]) -> str | None:
    """Only while there is something left to play."""
    actions = (CARDS[card].actions[index] for card, index in map(action_in, plays))
    if view.enemies and any(action.speed is Speed.REGULAR and action.hits for action in actions):
        return _("You have not used your Regular Action, and could still attack with it.")
    threat, life = threat_to(view, hero), reckoning.cards_left(hero)
    if plays and threat > life:
        text = _("{hero} faces {threat} damage with a life of {life}, and could still play a card.")
        return text.format(hero=name(hero.id), threat=threat, life=life)
    return None
