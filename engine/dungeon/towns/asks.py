"""The one decision of a settlement, and the places that its options name.

A seat is asked for all of its heroes at once. The actor is whichever of them is being served, or the first.

visit:HERO:SERVICE  hero -> service;  back, into the street;  lodge, which rests all of the seat's heroes at
the inn, detail price;  improve:HERO, to spend experience;  done.

Each `offers.Offer` that is not barred, by its id, which is also its piece -> hero, detail price.

With the item as piece:  sell:ITEM -> "stall", detail price;  hand:ITEM:HERO -> hero;  wear:ITEM -> "hands" or
"body";  pack:ITEM -> "pack";  store:ITEM -> "home".

With `coins:HERO` as piece, and the detail coins:  share:HERO:OTHER:COINS -> hero;  bank:HERO -> "home";
alms:HERO -> "stall", which gives away what is too much to carry.  release:ID  companion -> "stall"
"""

TOWN = "town"
HOMECOMING = "homecoming"
"""The party's, between an adventure and what follows it, so that the outcome can be read.  done"""
STALL, COINS = "stall", "coins:"
