"""Can I beat this? The engine's estimate of a whole fight, in words."""

import math
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

from art.palette import AMBER, FADED, GREEN, INK, RED
from engine.realm.chances.sizing import Question, Sizing, question, working
from engine.realm.content import NATIVES, SPELLS
from engine.realm.terms import ChitState
from engine.realm.views import IndividualView, View
from game.realm import words
from game.realm.language import _, ngettext, pgettext
from game.realm.roll_odds import BAR, Bar, percent
from game.ui import Card, Rect, Span, Text, Ui
from game.words import N_, rich

CARE, KEPT = 72, 64
WIDTH, TEXT = 380, 18
REASONS = {
    "armor-too-thick": N_("Armor blunts your blows: you cannot kill the {immune}."),
    "too-tough": N_("No blow of yours is heavy enough to kill the {immune}."),
    "held": N_("You are in its grip: its next hit kills you."),
    "too-slow-to-dodge": N_("You are too slow to dodge a deadly attack."),
    "pit": N_("The Power of the Pit may kill you, whatever your armor."),
    "missile": N_("A lucky shot can kill you through any armor."),
    "outnumbered": N_("They are many, and at best each hits you one round in three."),
    "one-blow-kills": N_("One blow where you have no armor kills you."),
    "grip": N_("If it hits, it seizes you; then you cannot run, and its next hit kills."),
    "too-slow-to-hit": N_("Your attack is no faster than its move: you hit one round in three."),
    "lucky-shot": N_("A hit kills only on a good Missile roll."),
    "lucky-blow": N_("A hit kills only on a good Fumble roll."),
    "fumble": N_("Every blow is rolled for, and a well-aimed one does more harm."),
    "watchful": N_("They are watchful: attack one, and all strike back in that round."),
    "ambush": N_("From hiding, your first attack goes unanswered."),
    "strike-first": N_("When you do hit, your blow lands first."),
    "undercut": N_("Your attack is fast enough to hit in any lane."),
    "spell": N_("Your best attack is a spell."),
    "harmless": N_("Nothing here can attack you."),
    "armor-holds": N_("No blow kills you while your armor lasts."),
    "only-wounds": N_("A single blow can only wound you."),
    "even": N_("Much depends on the dice."),
}
_COMFORTS, WORN_DOWN = ("armor-holds", "only-wounds"), 0.1

_work: dict[Question, Sizing | Generator[None, None, Sizing]] = {}


def estimate(ui: Ui, view: View, who: str, foes: Sequence[str], hidden: bool = False) -> Sizing | None:
    """`None` while it is being worked out, a little in each frame."""
    asked = question(view, who, foes, hidden=hidden, keen=True)
    if asked not in _work:
        for old in list(_work)[: max(0, len(_work) - KEPT)]:
            del _work[old]
        _work[asked] = working(asked, care=CARE)
    work = _work[asked]
    if isinstance(work, Sizing):
        return work
    try:
        while not ui.ration.spent:
            with ui.ration.spending():
                next(work)
    except StopIteration as finished:
        sizing: Sizing = finished.value
        _work[asked] = sizing
        return sizing
    ui.ration.owe(urgent=False)
    return None


def can_be_fought(view: View, foes: Sequence[str]) -> bool:
    """Whether these are denizens on the map, who serve nobody."""
    free = all(name in view.denizens and not view.denizens[name].employer for name in foes)
    living = free and all(view.denizens[name].place and view.variant.may_attack(name) for name in foes)
    return bool(foes) and living and view.variant.has_combat


def fighter_against(view: View, foes: Sequence[str]) -> str | None:
    """The viewer's character, or at a shared table the one who is acting, if he could come to fight them."""
    me = view.individuals.get(view.own.id if view.own else view.acting or "")
    return me.id if me and me.place and not me.employer and can_be_fought(view, foes) else None


def about(chance: float) -> str:
    """An estimate is good to about a twentieth."""
    if chance < 0.035 or chance > 0.965:
        return _("under 5%") if chance < 0.5 else _("over 95%")
    return _("about {chance:.0%}").format(chance=round(chance * 20) / 20)


def verdict(sizing: Sizing) -> Span:
    if not sizing.can_hurt:
        return Span(_("No: your blows cannot kill"), RED, bold=True)
    if sizing.win >= 0.85 and sizing.die < 0.05:
        return Span(
            _("Yes, almost surely") if sizing.win > 0.965 else _("Yes, most likely"), GREEN, bold=True
        )
    if sizing.die >= 0.35 and sizing.win >= 0.35:
        return Span(_("A toss-up, with your life at stake"), RED, bold=True)
    if sizing.die >= 0.5:
        return Span(_("No: you would probably die"), RED, bold=True)
    if sizing.win >= 0.5:
        text = _("Probably") if sizing.die < 0.1 else _("Probably, but you may die")
        return Span(text, GREEN if sizing.die < 0.1 else AMBER, bold=True)
    if sizing.win >= 0.2:
        return Span(_("Only with luck"), AMBER if sizing.die < 0.25 else RED, bold=True)
    return Span(_("Hardly"), RED, bold=True)


def _figures(sizing: Sizing) -> dict[str, str]:
    return {"win": about(sizing.win), "die": about(sizing.die)}


def verdict_line(ui: Ui, view: View, foes: Sequence[str]) -> list[Text]:
    """For a tooltip."""
    if not (who := fighter_against(view, foes)):
        return []
    if not (sizing := estimate(ui, view, who, foes)):
        return [rich(_("Can I beat this? {verdict}"), verdict=Span(_("Sizing it up…"), FADED))]
    figures = _("If you fight: {win} to win, {die} to die. Right-click for why.").format(**_figures(sizing))
    return [rich(_("Can I beat this? {verdict}."), verdict=verdict(sizing)), (Span(figures, FADED),)]


def bars(sizing: Sizing) -> list[Bar]:
    rows = [
        (pgettext("a chance", "You win"), sizing.win, GREEN),
        (_("You die"), sizing.die, RED),
        (_("It ends undecided"), sizing.flee + sizing.parted, AMBER),
    ]
    tip = _("You run once a round is no longer worth its risk, or two quiet rounds end the battle.")
    return [
        Bar(label, round(chance * 50) / 50, colour, tip if colour == AMBER else None, about(chance))
        for label, chance, colour in rows
    ]


def _cost(sizing: Sizing) -> Iterator[Text]:
    tired, hurt, dents = round(sizing.fatigue), round(sizing.wounds), round(sizing.armor)
    costs = [
        ngettext("{count} asterisk of fatigue", "{count} asterisks of fatigue", tired).format(count=tired)
    ] * bool(tired)
    costs += [ngettext("{count} wound", "{count} wounds", hurt).format(count=hurt)] * bool(hurt)
    costs += [_("damaged armor") if dents < 2 else _("ruined armor")] * bool(dents)
    if costs:
        yield rich(_("If you live, expect {costs}."), costs=words.listed(costs))


def wounds_to_die(who: IndividualView) -> int:
    """4.2.5b."""
    return sum(state not in (ChitState.WOUNDED, ChitState.COMMITTED) for state in who.chits.values())


def _causes(who: IndividualView, sizing: Sizing, most: int) -> list[str]:
    """Where no one blow kills and yet he may die, that is no comfort: it is the chief danger."""
    keys = [key for key in sizing.reasons if key not in _COMFORTS]
    if sizing.die < WORN_DOWN or len(keys) == len(sizing.reasons) or who.form:
        return [_(REASONS[key]) for key in sizing.reasons[:most]]
    left = wounds_to_die(who)
    text = ngettext(
        "No one blow kills you now, but wounds add up: {count} more is death.",
        "No one blow kills you now, but wounds add up: {count} more are death.",
        left,
    )
    return [text.format(count=left), *(_(REASONS[key]) for key in keys[: most - 1])]


def seen_as(view: View, name: str) -> str:
    """A transformed denizen goes by the form that its counter shows."""
    denizen = view.denizens.get(name)
    return denizen.form if denizen and denizen.form else name


def reasons(view: View, who: str, foes: Sequence[str], sizing: Sizing, most: int = 3) -> list[Text]:
    immune = words.counted(seen_as(view, name) for name in foes if name not in sizing.can_hurt)
    lines: list[Text] = [rich(text, immune=immune) for text in _causes(view.individuals[who], sizing, most)]
    if "ambush" not in sizing.reasons and "held" not in sizing.reasons:
        if 0 < sizing.escape < 1:
            text = _("You can try to run, and get away with a chance of {chance} a round.")
            lines.append(rich(text, chance=percent(sizing.escape)))
        elif sizing.can_run:
            lines.append(rich(_("You {can} instead of fighting."), can=Span(_("can run"), GREEN, bold=True)))
        else:
            lines.append(
                rich(
                    _("You {cannot}: no move of yours is fast enough."),
                    cannot=Span(_("cannot run"), RED, bold=True),
                )
            )
    lines += _cost(sizing) if sizing.die < 0.9 else ()
    me = view.individuals[who]
    if who not in view.owned and any(me.values_of(chit).magic_type for chit in me.chits):
        lines.append((Span(_("Your spells are secret, so they are not counted here."), FADED),))
    elif who in view.owned and any(not SPELLS[page.spell].attack for page in view.owned[who].book):
        lines.append((Span(_("Of your spells, only those that attack are counted."), FADED),))
    if any(denizen.employer == who for denizen in view.denizens.values()):
        lines.append((Span(_("This counts you alone, without your hirelings."), FADED),))
    return lines


@dataclass(frozen=True, slots=True)
class Answer:
    """The full answer, as it is drawn."""

    verdict: Text
    bars: Sequence[Bar] = ()
    lines: Sequence[Text] = ()

    def height(self, width: float) -> float:
        text = sum(Ui.measure(line, width, TEXT)[1] + 6 for line in self.lines)
        return 30 + Ui.measure(self.verdict, width, 23)[1] + 6 + BAR * len(self.bars) + 8 + text

    def draw(self, ui: Ui, rect: Rect) -> None:
        heading, rest = rect.cut_top(30)
        ui.heading(_("Can I beat this?"), heading, note=_("an estimate"))
        rest = rest.cut_top(ui.paragraph(self.verdict, rest, 23, INK), 6)[1]
        for number, bar in enumerate(self.bars):
            row, rest = rest.cut_top(BAR)
            bar._replace(tip=None).draw(ui, row, f"verdict:{number}")
        rest = rest.cut_top(8)[1]
        for line in self.lines:
            rest = rest.cut_top(ui.paragraph(line, rest, TEXT), 6)[1]


def answer(ui: Ui, view: View, who: str, foes: Sequence[str]) -> Answer:
    sizing = estimate(ui, view, who, foes)
    ambush = sizing and estimate(ui, view, who, foes, hidden=True)
    if not (sizing and ambush):
        return Answer((Span(_("Sizing it up…"), FADED),))
    against = words.counted(seen_as(view, name) for name in foes)
    lines = [rich(_("Against: {foes}."), foes=against), *reasons(view, who, foes, sizing)]
    if ambush.can_hurt:
        lines.append(rich(_("Striking from hiding: {win} to win, {die} to die."), **_figures(ambush)))
    if foes[0] in NATIVES:
        lines.append((Span(_("Natives fight only once they are battling you."), FADED),))
    return Answer((verdict(sizing),), bars(sizing), lines)


def beside(ui: Ui, card: Card, view: View, foes: Sequence[str]) -> Card:
    """A denizen's card, with the full answer beside it."""
    if not (who := fighter_against(view, foes)):
        return card
    told, margin, gap = answer(ui, view, who, foes), 28, 24
    height = math.ceil((told.height(WIDTH) + 2 * margin) / 40) * 40  # few heights to paint

    def draw(rect: Rect) -> None:
        left, right = rect.cut_left(card.w, gap)
        card.draw(left.centred(card.w, card.h))
        sheet = right.cut_bottom(height)[0]  # where the link to the reference hangs
        ui.parchment(sheet)
        told.draw(ui, sheet.inset(margin))

    return Card(card.w + gap + WIDTH + 2 * margin, max(card.h, height), draw, bare=True)
