"""Action chits and map chits. Each is centred on (x, y); its shadow reaches about 8 further."""

from art.lettering import text_width
from art.palette import AMBER, BRASS, CREAM, GOLD, GREEN, INK, RED, TEAL, VIOLET, legible_on, linear, lit
from art.paths import Path, box, disc, poly, ring, svg, without
from art.pen import Pen
from art.pieces import cardboard, effort_mark, sunburst
from art.realm.gems import MAGIC_COLOURS, gem
from art.realm.looks import Look

SKY = "#3474b0"
ACTION_COLOURS = {
    "move": TEAL,
    "fight": RED,
    "magic": VIOLET,
    "duck": GREEN,
    "berserk": AMBER,
    "fly": SKY,
    "move_fight": "#7c4c5c",
}
_ACTION_SIGNS = {
    "fight": ("crossed-swords",),
    "magic": ("sparkle",),
    "berserk": ("axe",),
    "fly": ("feathered-wing",),
    "move_fight": ("shoe-prints", "crossed-swords"),
}
_LEGIBLE = 15  # the least size of lettering that is 12 pixels high in the smallest window
MAP_CHIT_COLOURS = {"warning": "#e6bc48", "sound": RED, "site": "#f0dca4", "lost": "#5c2c60"}
MAP_CHIT_HEIGHT = 28


def _heading(pen: Pen, size: float, label: str, signs: tuple[str, ...]) -> None:
    """Capitals where there is room, then larger small letters, and else the `signs`."""
    points = max(12.5, _LEGIBLE * 56 / size)
    if points == 12.5 and text_width(label.upper(), "bold", points) + 0.7 * len(label) <= 50:
        pen.text(label.upper(), 0, -15, points, CREAM, "bold", 0.5, track=0.7)
    elif text_width(label, "bold", points) <= 53:
        pen.text(label, 0, points / 4 - 18, points, CREAM, "bold", 0.5)
    else:
        for i, sign in enumerate(signs):
            pen.icon(sign, (i - (len(signs) - 1) / 2) * 20, -19.5, 15, CREAM)


def action_chit(
    pen: Pen,
    x: float,
    y: float,
    size: float,
    action: str,
    label: str,
    strength: str,
    time: int,
    effort: int,
    state: str = "active",
    turn: float = 0,
    lift: float = 2,
    altered: bool = False,
) -> None:
    """A square `size` across. `action` is a key of ACTION_COLOURS and `label` its name as shown.

    `strength` is a letter, or a Magic chit's Roman type. `state` is "active", "fatigued" (grey and
    hatched, with an hourglass) "wounded" (dark and torn, with a drop of blood), or for a Magic chit
    "alerted" (rayed, with a flash) or "committed" (dark, ringed and chained to its spell).
    One whose values are `altered` by magic has a sparkle.
    """
    paper, band, ink = {
        "active": ("#f6e9c8", ACTION_COLOURS[action], INK),
        "fatigued": ("#b4aa96", "#645c52", INK),
        "wounded": ("#5c2420", "#341414", "#f0d0bc"),
        "alerted": ("#ffe08c", ACTION_COLOURS[action], INK),
        "committed": ("#443464", "#241a3c", "#ecdcfc"),
    }[state]
    face = box(-28, -28, 56, 56, 6)
    if state == "wounded":
        face = without(face, svg("M-30 8L-22 14L-24 19L-17 21L-14 30L-30 30Z"))
    with pen.at(x, y, size / 56, turn):
        cardboard(pen, face, paper, lift)
        with pen.at(clip=face):
            if state == "fatigued":
                pen.line(svg("".join(f"M{k} 28L{k + 40} -12" for k in range(-64, 28, 7))), "#3a322830", 1.6)
            elif state == "alerted":
                sunburst(pen, 0, 6, 50, "#e8781c60", 12)
            elif state == "committed":
                pen.line(disc(0, 6, 24), "#c8a8f470", 3, dash=[1, 5])
            pen.fill(box(-28, -28, 56, 17), linear(0, -28, 0, -11, [lit(band, 0.18), lit(band, -0.15)]))
        pen.line(face, INK, 1)
        _heading(pen, size, label, _ACTION_SIGNS.get(action, ("shoe-prints",)))
        value = f"{strength} {time}".strip() if action == "magic" else f"{strength}{time}"
        pen.text(value, 0, 11 if effort else 16, 25, ink, "bold", 0.5, fit=48)
        for i in range(effort):
            effort_mark(pen, (i - (effort - 1) / 2) * 12, 19.5, 4.3, band if state == "active" else ink)
        if altered:
            pen.icon("sparkle", -20, 20, 15, "#c89cff", INK)
        if state == "fatigued":
            pen.icon("hourglass", 20, 19, 13, INK)
        elif state == "wounded":
            pen.icon("droplet", 20, 18, 14, ("#ff9078", "#e82c20"), INK)
        elif state == "alerted":
            pen.icon("lightning-bolt", 21, 20, 16, CREAM, INK)
        elif state == "committed":
            pen.icon("chain", 20, 20, 15, GOLD, INK)


def colour_chit(pen: Pen, x: float, y: float, size: float, magic: str, label: str, lift: float = 2) -> None:
    """An enchanted Magic chit, `size` across: the gem of a colour of magic, under that colour's name."""
    colour, face = MAGIC_COLOURS[magic], box(-28, -28, 56, 56, 6)
    with pen.at(x, y, size / 56):
        cardboard(pen, face, colour, lift)
        with pen.at(clip=face):
            sunburst(pen, 0, 8, 50, legible_on(colour) + "28", 12)
            pen.fill(box(-28, -28, 56, 17), lit(colour, -0.72))
        pen.line(face, INK, 1)
        _heading(pen, size, label, ("sparkle",))
        gem(pen, 0, 8, 32, magic)


def visitor_chit(pen: Pen, x: float, y: float, size: float, look: Look, kind: str, label: str) -> None:
    """`size` across. A "visitor" is an arch, a "mission" a parcel and a "campaign" a banner."""
    face = {
        "visitor": svg("M-32 32L-32 -6Q-32 -32 0 -32Q32 -32 32 -6L32 32Z"),
        "mission": poly([(-20, -32), (20, -32), (32, -20), (32, 32), (-32, 32), (-32, -20)]),
        "campaign": poly([(-32, -32), (32, -32), (32, 34), (0, 28), (-32, 34)]),
    }[kind]
    named = size >= 64
    with pen.at(x, y, size / 64):
        cardboard(pen, face, look.colour, 2)
        pen.fill(disc(0, -7, 19), lit(look.colour, 0.55) + "90", blur=8)
        with pen.at(0, 0, 0.92):
            pen.line(face, "#f4dc9c", 1.5)
        pen.icon(look.icon, 0, -8 if named else 0, 39 if named else 48, look.metal, INK)
        if named:
            pen.fill(box(-32, 12, 64, 15), CREAM)
            pen.line(box(-32, 12, 64, 15), INK, 0.8)
            pen.text(label, 0, 23.8, 13.5, INK, "bold", 0.5, fit=60)


def map_chit_width(label: str, icon: str | None = None) -> float:
    return min(96, text_width(label, "bold", 16) + (34 if icon else 22))


def _map_chit_outline(kind: str, x: float) -> Path:
    """Warnings are pointed, sounds round, sites square and the lost places swallow-tailed."""
    y = MAP_CHIT_HEIGHT / 2 - 1
    if kind in ("sound", "site"):
        return box(-x, -y, 2 * x, 2 * y, y if kind == "sound" else 3)
    corner, middle = (x - 8, x) if kind == "warning" else (x, x - 6)
    return poly([(-corner, -y), (corner, -y), (middle, 0), (corner, y), (-corner, y), (-middle, 0)])


def map_chit(
    pen: Pen, x: float, y: float, kind: str, label: str, icon: str | None = None, turn: float = 0
) -> None:
    """A face-up chit, `map_chit_width` by MAP_CHIT_HEIGHT. `kind` is a key of MAP_CHIT_COLOURS."""
    colour, width = MAP_CHIT_COLOURS[kind], map_chit_width(label, icon)
    ink, inset = legible_on(colour), 19 if icon else 0
    with pen.at(x, y, 1, turn):
        outline = _map_chit_outline(kind, width / 2)
        cardboard(pen, outline, colour, 2, 2)
        if ink == CREAM:
            pen.line(outline, "#f4dc9c", 1.2)
        if icon:
            pen.icon(icon, 14 - width / 2, 0, 17, ink)
        pen.text(label, inset / 2, 5, 16, ink, "bold", 0.5, fit=width - inset - 14)


def face_down_chit(pen: Pen, x: float, y: float, size: float = MAP_CHIT_HEIGHT, turn: float = 0) -> None:
    """The back of any map chit: a square `size` across."""
    with pen.at(x, y, size / 28, turn):
        cardboard(pen, box(-14, -14, 28, 28, 4), "#4a3626", 2, 2)
        pen.line(box(-12.5, -12.5, 25, 25, 3), BRASS, 1.2)
        pen.fill(poly(ring(0, 0, [11.5] * 4)), "#00000040")
        pen.text("?", 0, 7, 21, "#f4dc9c", "bold", 0.5)
