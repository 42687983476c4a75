"""Magic as the art draws it: spell cards, colours, badges and markers."""

from collections.abc import Mapping
from dataclasses import replace

from art.lettering import Span
from art.palette import FADED, INK, VIOLET
from art.realm import bewitched, chits, counters, gems, looks, spell_cards
from art.realm.counters import Denizen
from art.realm.spell_looks import SPELLS
from engine.realm import content
from game.realm import sprites, words
from game.ui import Card, Point, Rect, Tip, Ui
from game.words import _


def _needs(spell_id: str) -> tuple[str, str]:
    """The type of Magic chit, which a treasure's own spell lacks, and the colour."""
    values = content.SPELLS[spell_id]
    return values.magic_type or "", values.colour


def spell(ui: Ui, spell_id: str, at: Point, width: float, alpha: float = 1) -> None:
    """A spell's card, CARD_ASPECT times as high as wide. From 140 wide it also says what it does."""
    card, size = words.spell_card(spell_id), (width, width * sprites.CARD_ASPECT)
    face = SPELLS[spell_id], card.name, *_needs(spell_id), (card.summary, card.duration)
    ui.paint(spell_cards.spell_card, 0, 0, width, *face, at=at, size=size, alpha=alpha)


def spell_back(ui: Ui, magic_type: str, at: Point, width: float) -> None:
    """A face-down spell card of a type from "I" to "VIII"."""
    ui.paint(
        spell_cards.spell_back, 0, 0, width, magic_type, at=at, size=(width, width * sprites.CARD_ASPECT)
    )


def spell_tip(spell_id: str) -> Tip:
    """A spell's name and what it does."""
    card = words.spell_card(spell_id)
    return Tip(card.name, card.text, SPELLS[spell_id].icon)


def spell_card(ui: Ui, spell_id: str) -> Card:
    """The spell's card enlarged, beside its target, its text and a hint on its use."""
    card, text_width = words.spell_card(spell_id), 460
    text = (
        Span(_("Target: {target}").format(target=card.target) + "\n", VIOLET, bold=True),
        Span(card.text + "\n"),
        Span(card.tip, FADED),
    )

    def draw(rect: Rect) -> None:
        picture, rest = rect.cut_left(220, 28)
        spell(ui, spell_id, picture.centre, 216)
        title, rest = rest.cut_top(56)
        ui.label(card.name, title, 26, INK, "title")
        ui.paragraph(text, rest, 20)

    return Card(248 + text_width, max(310, 64 + ui.measure(text, text_width, 20)[1]), draw)


def gem(ui: Ui, colour: str, at: Point, size: float, alpha: float = 1) -> None:
    """The sign of a colour of magic, or of "any". It can be told from 16 across."""
    ui.paint(gems.gem, 0, 0, size, colour, at=at, size=size, alpha=alpha)


def mote(ui: Ui, colour: str, at: Point, size: float) -> None:
    """A shining gem, for a colour that is present now."""
    ui.paint(gems.mote, 0, 0, size, colour, at=at, size=size * 1.4)


def colour_source(ui: Ui, colour: str, at: Point, size: float) -> None:
    """The marker of a lasting supply of a colour in a clearing."""
    ui.paint(gems.colour_source, 0, 0, size, colour, at=at, size=size * 1.2)


def colour_chit(ui: Ui, colour: str, at: Point, size: float) -> None:
    """A Magic chit that has been enchanted into this colour."""
    ui.paint(chits.colour_chit, 0, 0, size, colour, words.colour_term(colour).name, at=at, size=size)


def fly_chit(ui: Ui, strength: str, time: int, at: Point, size: float) -> None:
    """The Fly chit that a spell or the Flying Carpet gives. `strength` is a letter."""
    ui.paint(chits.action_chit, 0, 0, size, "fly", _("Fly"), strength, time, 0, at=at, size=size)


def form_look(form: str) -> looks.Look:
    """For a result of the Transform table, "mist", or an absorbed monster."""
    return looks.FORMS.get(form) or sprites.look_of(form)


def transformed_token(ui: Ui, who: str, form: str, at: Point, size: float) -> None:
    """In place of `sprites.token`: the medallion of a form that `form_look` knows, with `who` at its foot."""
    faces = form_look(form), sprites.look_of(who)
    ui.paint(bewitched.transformed_token, 0, 0, size, *faces, False, at=at, size=size * 1.2)


def form_side(
    form: str,
    attack: counters.Attack | None,
    move: int | None,
    vulnerability: str = "",
    armored: bool = False,
) -> Denizen:
    """The counter's face for a result of the Transform table, or for "mist"."""
    return Denizen(
        looks.FORMS[form], words.form_term(form).name, attack, move, "light", vulnerability, armored
    )


def transformed_counter(ui: Ui, who: str, side: Denizen, at: Point, size: float) -> None:
    """A square counter marked with `who`. `side` is from `form_side` or `sprites.denizen_side`."""
    ui.paint(counters.denizen_counter, 0, 0, size, replace(side, tag=""), at=at, size=size)
    across, corner = 14 + size / 5, (at[0] - size * 0.48, at[1] + sprites.below_name(size) - size * 0.48)
    ui.paint(bewitched.true_self, 0, 0, across, sprites.look_of(who), at=corner, size=across)


def companion(ui: Ui, kind: str, owner: str, at: Point, size: float) -> None:
    """The token of a "familiar" or a "phantom", with its owner's emblem."""
    faces = looks.COMPANIONS[kind], sprites.look_of(owner), kind == "familiar"
    ui.paint(bewitched.companion_token, 0, 0, size, *faces, at=at, size=size * 1.2)


def badge(ui: Ui, kind: str, at: Point, size: float = 28, count: int = 1) -> None:
    """One of "spell", "cursed", "flying", "pacified", "controlled" and "nullified"."""
    ui.paint(bewitched.badge, 0, 0, size, kind, count, at=at, size=size)


def badges(ui: Ui, counts: Mapping[str, int], at: Point, size: float) -> dict[str, Rect]:
    """Badges down the right edge of the counter at `at`, for counts above zero. Returns where each lies."""
    across, top, places = min(32, max(26, size / 4)), at[1] - size / 2 + sprites.below_name(size) * 0.8, {}
    for i, kind in enumerate(kind for kind in bewitched.BADGES if counts.get(kind)):
        centre = at[0] + size / 2 + across * 0.3, top + across * (0.2 + i * 0.9)
        badge(ui, kind, centre, across, counts[kind])
        places[kind] = Rect.around(centre, across, across)
    return places


def spell_marker(ui: Ui, spell_id: str, at: Point, size: float, on_tile: bool = False) -> None:
    """A spell that lies on a clearing (round) or on a tile (hexagonal)."""
    face = SPELLS[spell_id], _needs(spell_id)[1], on_tile
    ui.paint(bewitched.spell_marker, 0, 0, size, *face, at=at, size=size * 1.2)
