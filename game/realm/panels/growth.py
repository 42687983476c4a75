"""How far a character has developed, and how near he is to ending a game that has no last day."""

from art.palette import TEAL, VIOLET
from engine.realm.variants.stages import SEASONED, most_chits, points_gained
from engine.realm.views import IndividualView, OwnView, View
from game.realm import words
from game.realm.language import _, ngettext
from game.realm.words.development import progress_text
from game.ui import Tip


def marks(view: View, who: IndividualView) -> list[tuple[str, str, Tip]]:
    if who.employer or not view.variant.develops:
        return []
    text = _("Fully developed.") if who.earned >= most_chits(view.variant) else ""
    if not text and (own := view.owned.get(who.id)):
        lacking = max(0, own.points_spent + who.stage - points_gained(view.variant, own.score))
        text = ngettext(
            "{count} more victory point earns the next chit.",
            "{count} more victory points earn the next chit.",
            lacking,
        ).format(count=lacking)
    found = [
        (_("Stage {stage}").format(stage=who.stage), VIOLET, Tip(progress_text(who.id, who.earned), text))
    ]
    if SEASONED in who.sources:
        found.append((words.name(SEASONED), TEAL, Tip(words.name(SEASONED), words.describe(SEASONED))))
    return found


def way_to_end(view: View, own: OwnView) -> str:
    parts = [_("The game can end at any Midnight when someone is short in no category.")]
    if short := [words.name(line.category) for line in own.score.lines if line.score < 0]:
        parts.append(_("You are still short in {categories}.").format(categories=words.listed(short)))
    if home := view.individuals[own.id].home:
        parts.append(_("You must be back in {place} to end it.").format(place=words.name(home)))
    return " ".join(parts)
