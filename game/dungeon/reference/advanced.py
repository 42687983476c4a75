"""The advanced rules, in our own words."""

from engine.dungeon.advanced.beasts import GIANTS, STEED
from game.dungeon.language import _
from game.dungeon.reference import figures
from game.dungeon.reference.pieces import ours
from game.reference.entries import Gallery, Heading
from game.reference.writing import article, bullets, table

ADVANCED = [
    article(
        "mounts", _("Mounts"), "", _("horse ride rider saddle gallop lance reins bolt"),
        _("Mounting or dismounting is a quick action. Drop a hero on a mount beside it. Riding is for the "
          "open air, unless the game allows it anywhere."),
        bullets(
            _("A rider uses its mount's Move. A gallop is a [run](running) that takes the mount's action, "
              "and cannot cross difficult ground."),
            _("Only large enemies can hold a mount in their [zones](zones). Rider and mount both attack."),
            _("A rider has −1 to shoot and to cast, and cannot search, climb or open anything."),
            _("On open ground it is −1 to shoot at, and defends at +1 against those on foot and no larger."),
            _("After three squares straight at a foe, its spear takes 1 from Armour. A critical then knocks "
              "down a foe no larger than the rider."),
        ),
        Heading(_("Falling off")),
        _("A rider who fumbles, or whose mount goes down, must pass a test of Agility. One who fails, or is "
          "knocked down, lands prone and takes 3 dice against natural Armour. The mount then tests its "
          "Courage, or bolts. It is found after the adventure on 2 or more."),
        Heading(_("With no rider")),
        _("A mount stands still unless it is led, and only hits back. When attacked it tests its Courage, "
          "and the third attack drives it off. A furious mount fights on by itself. Drag gear on to your "
          "mount to load it."),
        Gallery([figures.token(STEED)]),
        ours(_("In a single adventure, each hero is lent a horse. The Dark Player may pay for a warg.")),
    ),
    article(
        "giants", _("Giants"), "", _("giant tamer rouse huge"),
        Gallery([figures.token(kind) for kind in GIANTS]),
        _("A lone giant tamer with Mana may bring a giant. It acts only in a turn in which its tamer, within "
          "6 squares, spends a quick action and passes a test of Intelligence. Failing costs 1 Mana, and "
          "leaves the giant immobile."),
        _("Potions and healing spells do nothing for it, but it is whole again after each adventure."),
        ours(_("In a single adventure, a lone spellcaster is lent a giant and the skill. A wild giant may "
               "wait in a large room, if the Dark Player can pay for it.")),
    ),
    article(
        "purchases", _("The Dark Player's purchases"), "", _("buy equip creature item reserve"),
        _("As it places creatures, the Dark Player may buy them gear from its [Reserve](reserve): no more "
          "than 3 alike in an adventure. The price is doubled for a large creature."),
        table(
            (_("Creature"), _("Common item"), _("Rare item")),
            (_("Troop"), "1", "2"),
            (_("Elite"), "2", "4"),
            (_("Champion or Leader"), "3", "6"),
        ),
        ours(_("The artificial one buys one thing for a band on 4 or more: a healing potion for a creature "
               "of rank, or armour for a Troop.")),
    ),
    article(
        "long-weapons", _("Extended long weapons"), "", _("spear halberd reach zone two squares"),
        _("The [zone](zones) of a long weapon reaches two squares to the front, and stops an enemy there. "
          "That enemy may attack from where it stopped, and steps up if it wins."),
        bullets(
            _("With an enemy adjacent, the far zone is lost. Against that enemy the wielder has −1, in "
              "attack and in defence."),
            _("It strikes past no figure and no heavy cover, and no more than one height up or down."),
            _("After a push, the wielder may step one square forward."),
        ),
        _("The artificial Dark Player's creatures keep the basic rule."),
    ),
    article(
        "leaping", _("Leaping from above"), "", _("jump on enemy cling height table ledge"),
        _("As an action, a figure that stands higher than an enemy may leap on it, with a test of Agility. "
          "It takes the enemy's square and makes one free attack, without its combat skills, and with a "
          "damage die for each point of height. Failing is a [fall](falls)."),
        _("On a larger enemy, it lands alongside and attacks, or else clings on. The enemy is stunned while "
          "it does. Each activation then begins with an opposed roll of Agility: a loser drops off stunned, "
          "and its activation ends."),
    ),
    article(
        "scaling-walls", _("Climbing walls"), "", _("climb ledge wall furniture height"),
        _("As an action, a figure with empty hands may climb a ledge, or over tall furniture. It takes a "
          "test of Agility, at −2 in an enemy's zone, and 2 Move for each point of height."),
        _("Failing at the start only ends the activation. A long climb goes on in the next turn: meanwhile "
          "the climber is immobile, and failing is then a [fall](falls)."),
    ),
    article(
        "timed", _("Timed games"), "", _("clock minute time limit"),
        _("Each hero has a minute in each turn, with its companions. When that runs out the Dark Player "
          "scores 1 [achievement](achievements), and play goes on. A human Dark Player has two minutes for a "
          "turn of combat in a large room or the main one."),
        ours(_("Choosing who goes next uses the first waiting hero's time. If the Dark Player overruns, the "
               "heroes score 1.")),
    ),
    article(
        "competitive", _("Competitive games"), "", _("rivals score experience"),
        _("The party still wins or loses together, but each hero also counts its own "
          "[achievements](achievements). The best gains 1 more experience. Among three or more, the worst "
          "gains 1 fewer."),
    ),
]  # fmt: skip
