"""The adventurer lays tiles and moves."""

from engine.core.bots import Advice
from engine.core.decisions import Decision, Option
from engine.kingdom.board import HOME_SPOT, centre_of, distance, spot_of
from engine.kingdom.bots.aims import PATIENCE, Aim, Outlook
from engine.kingdom.bots.playing import Play, plays_in
from engine.kingdom.bots.reasons import Why, advice, percent
from engine.kingdom.bots.valuing import best_gear
from engine.kingdom.bots.ways import ways_of
from engine.kingdom.content import CARDS, TILES
from engine.kingdom.terms import Deed, Site
from engine.kingdom.views import HeroView, View

_WORTH_A_SPELL = 8
"""The steps to go from which haste is not wasted."""


def lay(view: View, hero: HeroView, decision: Decision) -> Advice:
    ways, is_prize = ways_of(view.tiles), TILES[str(view.drawn)].site is Site.ENCHANTED
    mine, home = ways.steps_from(spot_of(hero.square)), ways.steps_from(HOME_SPOT)
    rivals = [
        ways.steps_from(spot_of(other.square)) for other in view.heroes if is_prize and other is not hero
    ]

    def merit(option: Option) -> float:
        joined = ways.ends[str(option.place)]
        lead = min((steps[spot] for steps in rivals for spot in joined), default=0)
        return 2 * len(joined) + 0.6 * lead - min([mine[spot] + 0.6 * home[spot] for spot in joined])

    best = max([option for option in decision.options if option.piece == view.drawn], key=merit)
    return advice(best, Why.LAY_PRIZE if is_prize else Why.LAY_NEAR)


def travel(view: View, hero: HeroView, decision: Decision) -> Advice:
    for card in best_gear(hero.cards):
        if not any(
            CARDS[worn].kind is CARDS[card].kind and CARDS[worn].price >= CARDS[card].price
            for worn in hero.active
        ):
            return advice(f"equip:{card}", Why.BEST_GEAR)
    plays = [] if decision.routine else plays_in(decision)
    for play in plays:
        if play.deed is Deed.HEAL and _is_spare(hero, play) and hero.most_hearts - hero.hearts >= play.amount:
            return advice(play.option, Why.RECOVER)
        if play.deed is Deed.SCRY and not play.cost:
            return advice(play.option, Why.SCOUT)
    tunnels = [option for option in decision.options if option.verb == "tunnel"]
    plays = [play for play in plays if play.deed in (Deed.HASTE, Deed.LEAP)]
    here = spot_of(hero.square)
    may_rest = decision.option("rest") and here != HOME_SPOT
    if not (tunnels or plays or may_rest):
        return advice("roll", Why.ROLL)
    outlook = Outlook(view, hero)
    aims = outlook.aims()

    def pull(square: str) -> float:
        return max(outlook.pull(aim, square) for aim in aims)

    rest = outlook.resting(here) if may_rest and not hero.legend else 0
    if rest > 0 and all(rest >= outlook.pull(aim, hero.square) for aim in aims if aim.spot != here):
        return advice("rest", Why.REST)
    now = pull(hero.square)
    if tunnels and pull(str((best := max(tunnels, key=lambda option: pull(str(option.place)))).place)) > now:
        return advice(best, Why.SHORTCUT)
    for play in plays:
        if not (hero.legend or _is_spare(hero, play)):
            continue
        if play.deed is Deed.LEAP:
            ends = [centre_of(spot) for spot in view.tiles if 0 < distance(spot, here) <= play.amount]
            if max(map(pull, ends)) * PATIENCE**1.7 > now:
                return advice(play.option, Why.SHORTCUT)
        elif outlook.ways.steps(hero.square, aims[0].spot) >= _WORTH_A_SPELL:
            return advice(play.option, Why.SHORTCUT)
    return advice("roll", Why.ROLL)


def _is_spare(hero: HeroView, play: Play) -> bool:
    """Whether it costs nothing, or a single counter of a hero who has them all."""
    full = hero.singles + hero.doubles == hero.most_spirit
    return not play.cost or (full and play.option.detail("power") == "single")


def move(view: View, hero: HeroView, decision: Decision) -> Advice:
    outlook = Outlook(view, hero)
    aims = outlook.aims()
    choices = []
    for option in decision.options:
        square = str(option.place)
        pulls = [outlook.pull(aim, square) for aim in aims]
        most = max(pulls)
        # A hazard may delay a hero, but never bar the only road.
        worth = most + 0.1 * (sum(pulls) - most) - min(outlook.hazard(square), 0.3 * most)
        choices.append((worth, option, aims[pulls.index(most)]))
    _, option, aim = max(choices, key=lambda choice: choice[0])
    return _heading(view, option, aim)


def _heading(view: View, option: Option, aim: Aim) -> Advice:
    return advice(
        option, aim.why, spot=aim.spot, site=view.tiles[aim.spot].site.value, chance=percent(aim.chance)
    )


def look(view: View, hero: HeroView, decision: Decision) -> Advice:
    """At the nearest token, with a leaning to villages, which matter longest."""

    def remoteness(option: Option) -> int:
        spot = str(option.place)
        return distance(spot, spot_of(hero.square)) - 3 * (view.tiles[spot].site is Site.VILLAGE)

    return advice(
        min([option for option in decision.options if option.verb == "look"], key=remoteness), Why.SCOUT
    )
