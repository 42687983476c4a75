"""A view as it was just after an event, for a table that is some way behind the game."""

from dataclasses import replace
from typing import Any

from engine import Event
from engine.kingdom import events as e
from engine.kingdom.board import Laid
from engine.kingdom.content import ARCHETYPES, CARDS
from engine.kingdom.terms import Kind, Power
from engine.kingdom.views import TokenView, View

FACE_DOWN = TokenView(None, False)


def without_secrets(view: View) -> View:
    return replace(view, tokens={at: one if one.face_up else FACE_DOWN for at, one in view.tokens.items()})


def after(view: View, event: Event) -> View:
    """It follows only what the table draws. The true view takes over when all has been shown."""
    match event:
        case e.RoundBegan():
            return replace(view, round=event.round)
        case e.TurnBegan():
            return replace(view, active=event.seat, roll=(), stock=(), offer=(), drawn=None)
        case e.TileDrawn():
            return replace(view, drawn=event.tile, pile=view.pile - 1)
        case e.TileLaid():
            tiles = {**view.tiles, event.spot: Laid(event.tile, event.turn)}
            return replace(view, tiles=tiles, drawn=None)
        case e.TokenPlaced():
            return replace(view, tokens={**view.tokens, event.spot: FACE_DOWN})
        case e.TokenRevealed():
            return replace(view, tokens={**view.tokens, event.spot: TokenView(event.token, True)})
        case e.TokenTaken():
            return replace(view, tokens={at: one for at, one in view.tokens.items() if at != event.spot})
        case e.Rolled(purpose="move"):
            return replace(view, roll=event.dice)
    seat = getattr(event, "seat", None)
    if seat is None or not (changes := _changes(view, seat, event)):
        return view
    heroes = (replace(hero, **changes) if hero.seat == seat else hero for hero in view.heroes)
    return replace(view, heroes=tuple(heroes))


def _changes(view: View, seat: int, event: Event) -> dict[str, Any]:
    hero = view.heroes[seat]

    def parting_with(card: str) -> dict[str, Any]:
        return {key: tuple(one for one in getattr(hero, key) if one != card) for key in ("cards", "active")}

    match event:
        case e.ColourChosen():
            return {"colour": event.colour}
        case e.ArchetypeChosen():
            kind = ARCHETYPES[event.archetype]
            hearts = {"hearts": kind.hearts, "most_hearts": kind.hearts}
            spirit = {"singles": kind.singles, "doubles": kind.doubles, "most_spirit": kind.spirit}
            return {"archetype": event.archetype, **hearts, **spirit}
        case e.Moved() if event.path:
            return {"square": event.path[-1]}
        case e.HeartsChanged():
            return {"hearts": event.hearts}
        case e.SpiritChanged():
            return {"singles": hero.singles + event.singles, "doubles": hero.doubles + event.doubles}
        case e.SpellCast(power=Power.SINGLE):
            return {"singles": hero.singles - 1}
        case e.SpellCast(power=Power.DOUBLE | Power.TWICE):
            return {"doubles": hero.doubles - 1}
        case e.GoldGained():
            return {"gold": hero.gold + event.gold}
        case e.Explored():
            return {"gold": hero.gold - event.fee}
        case e.CardGained() if CARDS[event.card].kind is Kind.LEGEND:
            return {"legend": event.card}
        case e.CardGained() if CARDS[event.card].kind not in (Kind.PURSE, Kind.TRAP):
            return {"cards": (*hero.cards, event.card)}
        case e.Bought():
            return {"cards": (*hero.cards, event.card), "gold": hero.gold - event.price}
        case e.Sold():
            return {**parting_with(event.card), "gold": hero.gold + event.price}
        case e.CardDiscarded():
            return parting_with(event.card)
        case e.ArtefactUsed() if CARDS[event.card].spent:
            return parting_with(event.card)
        case e.GearChanged():
            return {"active": parting_with(event.card)["active"] + (event.card,) * event.active}
        case e.Disguised():
            return {"disguise": event.colour}
        case e.Died():
            return {"cards": (), "active": (), "legend": None}
        case e.Delivered():
            return {"legend": None, "delivered": (*hero.delivered, event.card)}
    return {}
