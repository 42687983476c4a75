"""The kinds of decision, and the options that each offers.

Each line gives an option's id, then its piece and place where it has them.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.decisions import DONE, Decision, Option, Rule
from engine.realm.state import Individual


class Ask(StrEnum):
    TILE = "tile"
    """lay:TILE:Q:R:TURN  tile -> "Q,R", detail turn;  deal: lay the remaining tiles by chance"""
    CHARACTER = "character"
    """character:ID  character -> "seat";  after a death also wait (a day) and retire"""
    EQUIPMENT = "equipment"
    """take:PILE  item -> pile. Routine: whose shield or helmet to take"""
    VISITOR = "visitor"
    """put:FACE:BOX  face of a visitor chit -> box;  deal: place the rest by chance"""
    GOALS = "goals"
    """shift:FROM:TO  category -> category, one victory point;  done, with the points of each category that
    cannot be moved as details, after an extension. Private"""
    START = "start"
    """start:DWELLING  character -> dwelling. Private"""
    SPELLS = "spells"
    """add:SPELL  spell -> "book";  remove:SPELL  -> "shelf";  enchant:CHIT  chit -> "enchanted";
    restore:CHIT  -> "active";  done, once the book is full. It starts as suggested. Private"""
    ENTRY = "entry"
    """enter:CLEARING  character -> clearing at the edge of the map (solitaire)"""
    PLAN = "plan"
    """add:ACTIVITY  activity -> "plan";  add:move:PLACE  character -> clearing or the edge, detail near if a
    known road leads there;  add:fly:TILE  "fly" -> tile, detail near if he can fly there;
    add:peer:CLEARING and add:remote_enchant:CLEARING  activity -> clearing;
    pin:SOURCE:INDEX  source -> "phase:INDEX";  clear;
    follow:GUIDE  actor -> guide, in place of any phases;  escort:UNDERLING:GUIDE  underling -> guide or
    "stay";  switch:ID, to plan for another of the seat's individuals;  done, for them all. Private"""
    COMPANY = "company"
    """The follow, escort, switch, clear and done options of a plan, in its place where each phase is chosen
    as it comes. Routine and private, and only for a seat with someone to follow or to lead"""
    PHASE = "phase"
    """The add options of a plan, for someone who chooses each phase as it comes;
    done ends his turn, detail left: his unused Basic and Sunlight phases"""
    FOLLOW = "follow"
    """stop:FOLLOWER  follower -> "stay";  done. Routine, as the guide begins each activity"""
    SHAKE_OFF = "shake_off"
    """leave:FOLLOWER  follower -> "stay";  done. Routine, as a hidden guide moves"""
    TRADE = "trade"
    """buy:TRADER, sell:TRADER, study:VISITOR (to buy a spell)  the verb -> trader;
    repay:TRADER:PRICE  "repay" -> trader;  pass"""
    SELL = "sell"
    """add:ITEM  item -> "basket";  remove:ITEM  item -> "pack";  back;  done"""
    BUY = "buy"
    """pick:ITEM  the trader's item -> "basket";  back, only if he has seen no hidden cards"""
    HIRE = "hire"
    """hire:GROUP, rehire:GROUP or rehire:NATIVE  -> group, details natives (joined by commas) and wage;
    pacified monsters are hired likewise, as goblins, ogres or giants, with the detail relationship;
    pass"""
    DRINKS = "drinks"
    """drinks, detail gold;  done (roll without). Routine in the evening unless the natives are hostile"""
    AFFRONT = "affront"
    """pay, detail affront (insult or challenge);  refuse"""
    PAY = "pay"
    """add:ITEM and remove:ITEM as in sell, to pay in kind;  done, detail gold, once he can pay;
    boon;  decline"""
    HEAR_OFFER = "hear_offer"
    """hear  proposer;  decline"""
    DEAL = "deal"
    """add:ITEM  item of either side -> "offer";  remove:ITEM  -> "pack";  show:CARD;
    gold:GIVER:STEP  "gold" -> giver, detail amount;
    tell:DISCOVERY:GIVER and untell:DISCOVERY:GIVER  discovery -> "offer" or "pack";
    decline;  and one of offer (put it to the other side) and done (accept as it stands). Private"""
    TURN = "turn"
    """now;  wait (until after the next turn);  last. For whoever picks the moment of his turn"""
    REARRANGE = "rearrange"
    """activate:ITEM  item -> "active";  deactivate:ITEM  item -> "pack";  abandon:ITEM  item -> "ground";
    deal:ID  -> an individual to trade with;  take:FACE  mission or campaign chit -> "active";
    drop:FACE  campaign chit -> "ground";  protect:CASTING  casting -> "active";  unhide;
    the options of colours;  done. Routine, before each phase"""
    COLOURS = "colours"
    """energize:CHIT:CASTING  colour chit -> casting;  release:CHIT  -> "fatigued";  done.
    Routine, as someone else begins a phase in his clearing"""
    FORM = "form"
    """become:CASTING  monster -> casting. Which of several absorbed monsters he turns into"""
    ENCHANT = "enchant"
    """enchant:CHIT  chit -> "enchanted";  flip:TILE:CHIT or flip:TILE:CHIT:COLOUR_CHIT  chit -> tile,
    detail colour_chit;  enchant:ITEM:TYPE  artifact or book -> "enchanted", detail type"""
    FLIGHT = "flight"
    """wings:PIECE  Fly chit, form's move or steed -> "sky". What he flies with"""
    INVOKE = "invoke"
    """invoke  "broomstick" -> its target;  in an encounter instead fly:TILE  -> "sky:TILE" and
    charge:CHARACTER  -> character;  done. For whoever cast a Broomstick on another"""
    LOST = "lost"
    """go:CLEARING  individual -> clearing, where several have the number rolled"""
    STORM = "storm"
    """cancel:INDEX  "phase:INDEX" -> "cancelled". Private"""
    PERCEIVE = "perceive"
    """read:BOX  -> artifact, book or site;  pass. After a Magic Sight roll"""
    LEARN = "learn"
    """learn:SPELL  spell -> "book";  pass. Private, among cards that he is looking at"""
    ERASE = "erase"
    """erase:SPELL  spell -> "shelf";  pass (learn nothing). Private, when his book is full"""
    RED_DIE = "red_die"
    """red:NUMBER, details table, and result if it alone decides. For the owner of the Magic Wand"""
    AMULET = "amulet"
    """aim:TARGET  "spell" -> casting or curse, as in spell_target"""
    CAMP = "camp"
    """As rearrange, once the evening's combat is over. Routine"""
    FOUND = "found"
    """activate:ITEM, keep:ITEM (-> "pack") or abandon:ITEM, as in rearrange"""
    STACK = "stack"
    """next:ITEM  item -> "ground", top of the heap first;  done. Routine"""
    SEARCH = "search"
    """peer:CLEARING, locate:CLEARING, magic_sight:CLEARING  table -> clearing;
    loot:PILE  table -> site, or the clearing for what lies there;  runes:BOX  table -> artifact, book or
    site;  runes:BOX:SPELL  likewise for an awakened card, detail spell;
    pass, if he cannot loot a site he knows"""
    SEARCH_RESULT = "search_result"
    """result:RESULT, after rolling a choice"""
    EXCHANGE = "exchange"
    """exchange:CHIT;  done. Routine and private: whether to show a campfire or lost chit just seen"""
    TAKE_FROM = "take_from"
    """take:PILE  -> pile;  pass. After a Magic Sight roll"""
    FORCE = "force"
    """force:PIECE  chit or card -> "fatigued" for a chit, else "door";  wish:PIECE likewise, for a Fight
    piece with a wish for strength"""
    REST = "rest"
    """rest:CHIT  chit -> "active" or "fatigued";  done, where the rest is optional"""
    FATIGUE = "fatigue"
    """fatigue:CHIT  chit -> "fatigued". One asterisk: for combat, for loot, or as change in a rest"""
    CHANGE = "change"
    """recover:CHIT  chit -> "active". The change from a fatigued two-asterisk chit"""
    WOUND = "wound"
    """wound:CHIT  chit -> "wounded\""""
    ALERT = "alert"
    """alert, unalert  weapon -> "alerted" or "unalerted";  alert:CHIT  Magic chit -> "alerted";
    berserk  chit -> "berserk";  pass"""
    BLOCK = "block"
    """block (everyone he can);  block:ID  individual or monster -> "block";  done. Routine"""
    TELEPORT = "teleport"
    """go:CLEARING  character -> clearing"""
    BANISH = "banish"
    """banish:ID  individual or denizen -> "elsewhere\""""
    VISION = "vision"
    """see:BOX  -> box"""
    STANCE = "stance"
    """fight (play this round in full, so as to attack natives or characters);  done. Routine"""
    ASSIGN = "assign"
    """assign:HIRELING  the attacker -> "sheet:HIRELING". Routine if they are all alike"""
    DEPLOY = "deploy"
    """deploy:HIRELING:TARGET  hireling -> target, detail treachery if it is;
    flip:COUNTER  a deployed hireling or his horse -> "flip";
    spread (deploy all free hirelings, at their last targets or evenly over the foes or the side he attacks);
    charge:PIECE:CHARACTER  chit, boots or gait -> character;  done"""
    MARK = "mark"
    """rider:TARGET, horse:TARGET  the mounted target. Also in the melee, along with targets"""
    AIM = "aim"
    """aim:ATTACKER  the defending hireling, who is the actor -> attacker"""
    LURE = "lure"
    """lure:DENIZEN, lure:DENIZEN:HIRELING  denizen -> "sheet:WHO";  lure_all (the hostile ones);
    unhide:HIRELING;  unhide;  done;
    lie_low: as done, and his later chances in this battle are routine until he is attacked"""
    ENCOUNTER = "encounter"
    """run:PIECE:PLACE  chit, boots or gait -> "road:PLACE";  alert:PIECE  chit or gloves -> "weapon";
    run:PIECE:forest, as a beast;  fly:PIECE:TILE  -> "sky:TILE";  berserk  chit -> "berserk";
    cast:SPELL:PIECE or cast:SPELL:PIECE:COLOUR_CHIT  Magic chit or treasure -> "spell:SPELL", details spell,
    colour_chit, and aimless if it has no target in sight;  protect:CASTING;  belongings (leads to ready);
    the options of colours, which are no action;  done"""
    READY = "ready"
    """As rearrange, within the limits of 8.3.7d. Done with no change goes back to the encounter"""
    TARGET = "target"
    """target:ID  "attention" -> denizen or character, detail treachery if it is;  done (no target)"""
    SPELL_TARGET = "spell_target"
    """aim:TARGET  "spell" -> target, detail treachery if it is;  done. A target is an individual, denizen,
    group, clearing, tile, weapon, club, artifact, Magic chit, Sound chit, casting or `curse#WHO#CURSE`.
    With several targets also unaim:TARGET  target -> "hand" and aim_all (at his foes, or all the chits)"""
    ADD_SPELL = "add_spell"
    """add:SPELL  spell -> artifact. For Enchant Artifact. Private"""
    WHITHER = "whither"
    """to:TILE  Sound chit, or whoever is blown away -> tile"""
    RECALL = "recall"
    """leave:MONSTER  a monster just controlled, which stays on another's sheet, detail treachery if that
    is his own hired native;  done"""
    QUESTION = "question"
    """ask:CHARACTER:TOPIC  topic -> character;  then, if the topic needs one, about:SUBJECT. Private"""
    SHIFT = "shift"
    """attack:LANE or maneuver:LANE  the piece played -> "attack:LANE" or "maneuver:LANE";  done"""
    MELEE = "melee"
    """attack:PIECE:LANE  chit or gloves -> "attack:LANE";  maneuver:PIECE:LANE  -> "maneuver:LANE";
    an Attack spell is the piece "spell";  second:PIECE:LANE  head or club -> "attack:LANE";
    ready:PIECE  -> "weapon" (only with no target);  withdraw:PIECE  -> "hand";
    shield:LANE  shield -> "shield:LANE";  place:COUNTER:LANE  counter -> "foes:LANE";
    flip:HIRELING  a defending hireling -> "flip";  place also moves the counters on his hirelings' sheets;
    again (last round's play);  done. A chit that takes another's place sends it back.
    Alone and unhidden he also picks his target here: target:MONSTER as above, and untarget -> "hand\""""
    WEAPON_SIDE = "weapon_side"
    """alert or unalert, as in alert, after playing a Fight chit with no target"""
    FORECAST = "forecast"
    """look (at next week's weather chit);  repick (have another picked, unseen). For the Eye of the Moon"""
    KIN = "kin"
    """kin:KIN  light_elf or great_elf"""
    STAGE = "stage"
    """stage:NUMBER  character -> the stage at which he starts, detail points"""
    NEW_CHIT = "new_chit"
    """gain:CHIT  chit -> "active". One of his next stage's"""
    GIFT = "gift"
    """gift:ITEM and gift_horse:ITEM  item -> its box, detail gaits for a horse;
    gift_card:BOX  -> box, for a card drawn by chance;
    gift_spell:SPELL  spell -> "book". What a kept character's high stage brings"""
    CLAIM = "claim"
    """claim (end the game), if he may;  done. Routine, at every Midnight of a sudden-death game"""
    NEXT_GAME = "next_game"
    """done (end the game);  next_month (play the next in the same Realm). For a kept character who has won"""
    TEACHER = "teacher"
    """through:ITEM  artifact -> "book". Private, when several could record the spell that he is learning"""
    SALE = "sale"
    """done, detail gold;  keep, detail blocks. After a roll on the Commerce table"""
    WHICH_CACHE = "which_cache"
    """open:CACHE  cache;  new"""
    CACHE = "cache"
    """store:ITEM  item -> "cache";  fetch:ITEM  item -> "pack";  gold:STEP  "gold" -> either, detail amount;
    done, detail cache. Private"""
    SHED = "shed"
    """set_down:ITEM  item too heavy to take along -> "dropped";  done loses the rest.
    With the dropping rule, set_down is also offered wherever abandon is"""
    PICK_UP = "pick_up"
    """pick_up:ITEM  dropped item -> "pack";  done. Rearrange, camp and ready offer it too"""
    DASH = "dash"
    """dash:PIECE  chit, boots or gait -> "dash". What he plays to reach a dropped belonging in combat"""
    MIDNIGHT = "midnight"
    """done;  suicide. Routine"""


FINISH = Option(DONE)
PASS = Option("pass")


def ask(
    who: Individual,
    kind: Ask,
    options: Sequence[Option],
    *,
    private: bool = False,
    routine: bool = False,
    default: str | None = None,
) -> Rule[Option]:
    """Ask whoever plays `who`. A lone option is taken unasked, unless that would tell a secret."""
    if len(options) == 1 and not private:
        return options[0]
    return (yield Decision(who.seat, who.id, kind, tuple(options), private, routine, default))


def piece_of(option: Option) -> str:
    assert option.piece is not None
    return option.piece


def place_of(option: Option) -> str:
    assert option.place is not None
    return option.place
