"""Why the adventurer chooses as it does. `game.mistfall.advice` puts each in words."""

from enum import StrEnum

from engine.core.bots import advice as advice


class Why(StrEnum):
    ONLY_CHOICE = "only-choice"
    ANY_WILL_DO = "any-will-do"
    USUAL = "usual"
    STAND_AND_FIGHT = "stand-and-fight"
    REST_HERE = "rest-here"
    PRESS_ON = "press-on"
    FALL_BACK = "fall-back"
    STURDIEST = "sturdiest"
    KILLS = "kills"
    WOUNDS = "wounds"
    PREPARES = "prepares"
    PROTECTS = "protects"
    RECOVERS = "recovers"
    KEEPS_WORKING = "keeps-working"
    HELPS = "helps"
    BEST_FEAT = "best-feat"
    OBJECTIVE = "objective"
    NOTHING_BETTER = "nothing-better"
    BOOST_KILLS = "boost-kills"
    BOOST_HELPS = "boost-helps"
    KEEP_CARDS = "keep-cards"
    LEAST_USEFUL = "least-useful"
    REGAIN_LIFE = "regain-life"
    REFILL_DECK = "refill-deck"
    MOST_USEFUL = "most-useful"
    WEAKEST = "weakest"
    CAN_USE = "can-use"
    TRADE = "trade"
    OFF_ROUTE = "off-route"
