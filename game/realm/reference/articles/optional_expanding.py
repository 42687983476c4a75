"""10.E.3-6: sudden death, several characters each, and development."""

from game.realm.language import _
from game.reference.writing import article, at_this_table, bullets

ARTICLES = (
    article(
        "sudden_death",
        _("Sudden death"),
        "10.E.3",
        _("no last day end claim fulfil goals open ended"),
        _(
            "The game has no last day. At any Midnight, a character who is short in no category may end it, "
            "and everyone is then [scored](score) as usual. Or he may say nothing, and play on."
        ),
        _(
            "Categories with no points on them count too. Gold starts below zero for anyone who begins with "
            "arms, so that debt must be made up first."
        ),
        bullets(
            _("The length that was chosen only sets the victory points. Each adds about a week of play."),
            _("With __End where you began__, he must be in the clearing where he started."),
            _("With __Whoever ends it wins__, the scores do not decide."),
        ),
        at_this_table(
            _(
                "The game stops to ask when you can end it, which others at the screen will notice. To keep "
                "that secret, set a standing answer in the menu."
            )
        ),
    ),
    article(
        "several_characters",
        _("Several characters each"),
        "10.E.4",
        _("multiple two characters per player average team"),
        _(
            "A player may have several characters, picked one at a time in turn. Each has his own sheet, "
            "belongings, goals and turn, and they deal with each other as strangers do."
        ),
        bullets(
            _("Your second character needs one more victory point, your third two more, and so on."),
            _("In combat all your characters lure, and act, in your turn."),
            _(
                "Your score is the average of theirs. A dead one adds nothing, but is still counted in the "
                "dividing; a replacement takes on his victory points and scores in his place."
            ),
            _("Under the solitaire rules every one of them must win."),
        ),
        at_this_table(_("Each character has a place in the seat strip. No curtain rises between your own.")),
    ),
    article(
        "development",
        _("Development"),
        "10.E.5",
        _("stage level young grow gain chit experience"),
        _(
            "A character has four stages, of three chits each. He may start at any, with that stage's arms "
            "and spells. Each stage below the fourth takes one off his victory points, down to two."
        ),
        bullets(
            _("His first advantage comes at the second stage, and the other at the fourth."),
            _("All natives and visitors are neutral to one who starts at the first or second stage."),
            _(
                "Victory points earn him the next stage's chits, in any order: one point for each chit at "
                "the first stage, two at the second, three at the third. With all three he advances."
            ),
            _(
                "Only whole points towards his own goals count, and points that he loses must be won back "
                "before he makes more progress. He never loses a chit."
            ),
            _("A new stage brings no arms, spells or friends."),
        ),
        at_this_table(_("Points are counted after every turn and battle. Point at your stage to see them.")),
    ),
    article(
        "extended_development",
        _("Extended development"),
        "10.E.6",
        _("career campaign kept characters immortal stage next game"),
        _(
            "Characters start at the first stage, [develop](development), and are kept from game to game. "
            "Each needs one victory point more than his stage. The first to be short in no category at "
            "Midnight wins; the next game may then begin in the same Realm, as the next month does."
        ),
        _(
            "Or the game lasts an agreed time, and goes to the best score. Or there are no goals at all: "
            "then points of any kind earn chits, less any for Fame or Notoriety below zero, and the most "
            "chits win."
        ),
        bullets(
            _("Surviving a game earns a chit. The winner gains a whole stage instead, or less if agreed."),
            _("Each death costs three chits, but nobody falls below the first stage."),
            _("From the __fifth__ stage he starts with 15 more gold."),
            _("From the __sixth__, with a treasure card drawn from a native group of his choice."),
            _("From the __seventh__, with 10 Notoriety and 5 Fame."),
            _("From the __eighth__, with any native group's horse."),
            _("From the __ninth__, he has an extra phase every day."),
            _("At the __tenth__, he starts with any group's weapon or armor, or one more spell of any type."),
            _("At the __eleventh__ he retires as an immortal, and may be begun again from the first."),
        ),
        at_this_table(
            _(
                "Characters are kept under their players' names when a game ends. The new-game screen lists "
                "them; sit down under the same name and choose the same character."
            )
        ),
    ),
)
