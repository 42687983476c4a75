"""A melee sheet: three lanes, each with an attack, its foes, and a maneuver with the armor beside it.

A denizen's sheet has three zones instead: the other attackers, the defender, and his target.
"""

from dataclasses import dataclass
from functools import partial

from art.lettering import text_width
from art.palette import CREAM, FADED, INK, RED, mix
from art.realm import melee
from art.realm.poses import lane_sign, pose
from engine.realm import events as e
from engine.realm.asking import Ask
from engine.realm.belongings import slot_of
from engine.realm.combat.layout import spread
from engine.realm.content import ITEMS
from engine.realm.terms import SPELL, Lane
from engine.realm.views import ItemView
from game.realm import sprites, words
from game.realm.combat import hand, pieces
from game.realm.combat.account import maneuver_name
from game.realm.combat.frame import Frame
from game.realm.combat.packing import pack, width_for
from game.realm.combat.strips import flip_place
from game.realm.language import _, ngettext
from game.ui import Rect, Tip
from game.ui.geometry import between

MANEUVER_POSES = {Lane.THRUST: "charge", Lane.SWING: "dodge", Lane.SMASH: "duck"}
DICE_SETTLE, SLIDE = 0.45, 0.35  # shares of a beat
CROWDED_LANE = 9
LANE_GAP, NARROWEST_LANE = 14, 168
NARROWEST_CAPTION = 84
SHARED_ROW = 66  # for characters' attacks, above the hirelings' on a denizen's sheet


@dataclass(frozen=True, slots=True)
class LanePlan:
    whole: Rect
    top: Rect
    attack: Rect
    foes: Rect
    maneuver: Rect
    armor: Rect
    bottom: Rect

    @classmethod
    def for_character(cls, rect: Rect, crowded: bool) -> "LanePlan":
        grown = min(1.3, rect.h / 550) * (0.8 if crowded else 1)
        top, rest = rect.cut_top(38, 10)
        bottom, rest = rest.cut_bottom(38, 10)
        attack, rest = rest.cut_top(round(108 * grown), 26 if crowded else 28)
        evasion, foes = rest.cut_bottom(round(96 * grown if crowded else 90 * grown), 26 if crowded else 32)
        maneuver, armor = evasion.inset(12, 0).cut_left(evasion.h, 4)
        return cls(rect, top, attack.centred(attack.h, attack.h), foes, maneuver, armor.moved(4, 0), bottom)

    @classmethod
    def for_denizen(cls, rect: Rect, crowded: bool) -> "LanePlan":
        top, rest = rect.cut_top(38, 10)
        bottom, rest = rest.cut_bottom(38, 10)
        row = round((rest.h - 56) * (0.24 if crowded else 0.32))
        target, rest = rest.inset(6, 0).cut_bottom(row, 28)
        defender, others = rest.cut_bottom(row, 28)
        return cls(rect, top, others, defender, target, target, bottom)


def shown_progress(frame: Frame) -> float | None:
    """As much of the beat's progress as changes the sheet itself."""
    if not (frame.beat and isinstance(frame.beat.events[0], e.Repositioned | e.TacticsRolled)):
        return None
    return 0 if frame.progress < DICE_SETTLE else min(frame.progress, DICE_SETTLE + SLIDE)


class Sheet:
    """Draws the sheet of `owner`, who may be a character or a denizen."""

    def __init__(self, frame: Frame, rect: Rect, owner: str) -> None:
        self.frame, self.rect, self.owner = frame, rect, owner
        self.gutter, self._room = rect.inset(26, 24).cut_left(min(160, rect.w * 0.15), 6)
        fight = frame.fight
        self.zones = fight.zones(owner)
        default = {counter: lane for zone in self.zones for counter, lane in spread(zone).items()}
        self.lanes = default | fight.lanes.get(owner, {})
        self.of_character = owner in fight.fighters
        fullest = max(sum(self.lanes[counter] is lane for counter in self.zones[0]) for lane in Lane)
        crowded = fullest > (CROWDED_LANE if self.of_character else 2)
        self._plan = partial(
            LanePlan.for_character if self.of_character else LanePlan.for_denizen, crowded=crowded
        )
        self._before = self.lanes
        if frame.beat and isinstance(frame.beat.events[0], e.Repositioned):
            self._before = self.lanes | frame.beat.before.lanes[owner]
        self.plans = self._plans(self._before if frame.progress < DICE_SETTLE + SLIDE / 2 else self.lanes)
        self.blows: dict[str, Rect] = {}  # where each character's attack lies
        self.mine = owner == frame.me
        self._open = self.mine and frame.moves.kind in (Ask.MELEE, Ask.SHIFT)

    def _plans(self, lanes: dict[str, Lane]) -> dict[Lane, LanePlan]:
        """A lane with more counters than it can hold borrows room from the others."""
        even = self._room.columns(3, LANE_GAP)[0]
        plan = self._plan(even)
        area = plan.foes if self.of_character else plan.attack
        counts = [sum(lanes[counter] is lane for counter in self.zones[0]) for lane in Lane]
        lacking = [max(0, width_for(count, area.h) - area.w) for count in counts]
        lenders = lacking.count(0)
        loan = min(sum(lacking), lenders * max(0, even.w - NARROWEST_LANE))
        plans, x = {}, even.x
        for lane, lack in zip(Lane, lacking, strict=True):
            width = even.w + (lack * loan / sum(lacking) if lack else -loan / lenders)
            plans[lane] = self._plan(even._replace(x=x, w=width))
            x += width + LANE_GAP
        return plans

    def draw(self) -> None:
        self.frame.ui.panel(self.rect)
        for lane, plan in self.plans.items():
            self._lane(lane, plan)
        self._gutter()
        for lane, plan in self.plans.items():
            if self.of_character:
                self._armor(lane, plan)
                self._maneuver(lane, plan)
            self._attacks(lane, plan)
        self._foes()
        self.frame.mark_targets()
        self._shifts()

    def _shifts(self) -> None:
        """Each place to which a revealed play may be shifted says how many blows would then hit."""
        for option in self.frame.moves.options if self.frame.moves.kind == Ask.SHIFT else ():
            if option.place and (hits := option.detail("hits")) is not None:
                plan = self.plans[Lane(option.place.partition(":")[2])]
                place = plan.attack if option.verb == "attack" else plan.maneuver
                text = ngettext("{count} hit", "{count} hits", int(hits)).format(count=hits)
                self.frame.ui.pill(text, place.centre, CREAM, 17)

    def areas(self, lane: Lane, plan: LanePlan | None = None) -> list[Rect]:
        """Where each zone's counters lie in a lane."""
        plan = plan or self.plans[lane]
        if self.of_character:
            return [plan.foes]
        others = plan.attack.cut_top(SHARED_ROW)[1] if self._strikers(lane) else plan.attack
        return [others, plan.foes.inset(3), plan.maneuver.inset(3)]

    def _lane(self, lane: Lane, plan: LanePlan) -> None:
        ui, colour = self.frame.ui, melee.LANE_COLOURS[lane]
        attack, maneuver = words.name(lane), maneuver_name(lane)
        ui.paint_in(plan.whole.inset(0, 20), melee.lane_ground, colour)
        for ribbon, name in ((plan.top, attack), (plan.bottom, maneuver)):
            ui.paint_in(ribbon.inset(-5, 0), melee.lane_ribbon, colour)
            left = ribbon.cx - (text_width(name, "title", 22) + 46) / 2
            ui.paint(lane_sign, 0, 0, 0.85, lane.value, "#f4dc9c", at=(left + 16, ribbon.cy), size=40)
            ui.text(name, (left + 46, ribbon.cy + 8), 22, CREAM, "title")
        places = [(plan.attack, lane.value, True), (plan.maneuver, MANEUVER_POSES[lane], False)]
        for place, figure, is_round in places:
            ui.socket(place, is_round and self.of_character, "#6a421c28", colour + "c0")
            scale = round(min(place.h, 140) / (136 if is_round else 118), 2)
            ui.paint(pose, 0, 0, scale, figure, mix(colour, "#dcc49c", 0.4), at=place.centre, size=place.h)
        for x, y in ((plan.attack.cx, plan.attack.bottom + 15), (plan.maneuver.cx, plan.maneuver.y - 15)):
            ui.paint(melee.arrow, 22, 90, colour + "a0", at=(x, y), size=22)
        if not self.of_character:
            ui.wash(plan.foes, RED + "22", 8, RED + "c0")
        if self.frame.moves.kind == Ask.MELEE:
            ui.target(f"foes:{lane}", plan.foes if self.of_character else plan.whole.inset(2, 44))
        if self._open:
            ui.target(f"attack:{lane}", plan.attack, round=True)
            ui.target(f"maneuver:{lane}", plan.maneuver)
            ui.target(f"shield:{lane}", plan.armor)

    def _headings(self) -> list[tuple[str, str]]:
        fight = self.frame.fight
        if self.mine:
            return [
                (_("You strike"), _("Hits your target in this lane, or in any if you are faster")),
                (_("Your foes"), _("They shift lanes and may flip after you commit")),
                (_("You evade"), _("You are hit by foes in this lane, and by any faster foe")),
            ]
        controller = fight.controller(self.owner)
        sealed = controller is not None and fight.play_of(controller) is None
        hint = _("Sealed until everyone has committed") if sealed else ""
        if self.of_character:
            return [
                (_("Attacks"), hint),
                (_("Foes"), hint and _("Their lanes are sealed too")),
                (_("Evasion"), hint),
            ]
        stays = _("Stays in the lane where he is put") if controller else _("Shifts lanes by the dice")
        return [
            (_("Attackers"), _("They strike the defender, who does not strike back")),
            (_("Defender"), hint or stays),
            (_("Its target"), _("Trades blows with the defender")),
        ]

    def _gutter(self) -> None:
        frame, gutter, plan = self.frame, self.gutter, self.plans[Lane.THRUST]
        ui, rows = frame.ui, self._headings()
        for (title, hint), row in zip(rows, (plan.attack, plan.foes, plan.maneuver), strict=True):
            ui.label(title, Rect(gutter.x, row.y, gutter.w - 8, 24), 20, INK, "title")
            ui.fill(Rect(gutter.x, row.y + 28, gutter.w - 14, 1.3), "#a8926c")
            if hint and not frame.beat:
                ui.paragraph(hint, Rect(gutter.x, row.y + 35, gutter.w - 6, 0), 16, FADED, "italic")
        if self.of_character:
            frame.figure(self.owner, Rect.around((gutter.cx - 6, plan.top.cy + 2), 46))
        elif frame.moves.action(f"flip:{self.owner}") and frame.moves.kind == Ask.MELEE:
            flip_place(frame, Rect(gutter.x, plan.bottom.y - 4, gutter.w - 6, 44))
        aside, target = Rect.around((gutter.cx - 6, plan.foes.bottom - 34), 72), frame.my_target
        if self._open and target is None and frame.moves.offers("target"):
            frame.attention(aside.inset(10))
        elif self._open and target and self.owner not in (target, frame.fight.victim_of(target)):
            frame.figure(target, aside)
            count = len(frame.fight.targets_of(self.owner))
            several = ngettext("{count} target", "{count} targets", count).format(count=count)
            ui.pill(several if count > 1 else frame.aim_at(target), (aside.cx, aside.bottom + 14), RED, 15)

    def _strikers(self, lane: Lane) -> list[tuple[str, str]]:
        """The owner's attack, and those of other characters against anyone here."""
        fight = self.frame.fight
        return [
            (name, piece)
            for name, fighter in fight.fighters.items()
            if (play := fighter.play) and (targets := fight.targets_of(name))
            if name == self.owner or self.owner in map(fight.sheet_of, targets)
            for piece, where in ((play.attack, play.attack_lane), (play.second, play.second_lane))
            if piece and where is lane
        ]

    def _attacks(self, lane: Lane, plan: LanePlan) -> None:
        frame, fight, strikers = self.frame, self.frame.fight, self._strikers(lane)
        shared = not self.of_character and any(self.lanes[counter] is lane for counter in self.zones[0])
        size = 56 if shared or len(strikers) > 1 else 76
        step = min(122, (plan.whole.w - 124) / max(1, len(strikers) - 1))
        y = plan.attack.y + SHARED_ROW / 2 - 2 if shared else plan.attack.cy
        for index, (name, chit) in enumerate(strikers):
            x = plan.attack.cx + (index - (len(strikers) - 1) / 2) * step
            if chit == SPELL or name in fight.forms:
                rect = self.blows[name] = Rect.around((x, y), size)
            else:
                rect = self.blows[name] = Rect.around((x + size * 0.48, y + size / 10), size)
                pieces.weapon(frame.ui, fight.weapon_of(name), (x - size * 0.52, y - size / 10), size - 8)
            self._played(name, chit, rect)
            if any(other != self.owner for other, _piece in strikers):
                if len(strikers) > 1:  # at its side it would lie on the neighbour's chit
                    frame.token(name, (x - size * 0.45, y - size * 0.66), 28)
                else:
                    frame.token(name, (x - size * 0.95, y + size * 0.3), 34)

    def _maneuver(self, lane: Lane, plan: LanePlan) -> None:
        play = self.frame.fight.play_of(self.owner)
        laid = ((play.maneuver, play.maneuver_lane), (play.own, play.own_lane)) if play else ()
        here = [piece for piece, where in laid if piece and where is lane]
        room = plan.maneuver.inset(6)
        # A rider's own maneuver may share a square with his horse's (10.D.3.2).
        size = round(room.w * 0.68)
        corners = (
            Rect(room.x - 6, room.y - 6, size, size),
            Rect(room.right + 6 - size, room.bottom + 6 - size, size, size),
        )
        for piece, rect in zip(here, corners if len(here) > 1 else [room], strict=False):
            self._played(self.owner, piece, rect)

    def _played(self, name: str, chit: str, rect: Rect) -> None:
        frame = self.frame
        draw = partial(pieces.playable, frame.ui, frame.fight, name, chit, size=round(rect.w))
        if name == frame.me and self._open:
            tip = Tip(
                hand.name_of(frame, name, chit), _("Drag it to another lane, or click it to take it back.")
            )
            frame.moves.piece(frame.ui, chit, rect, draw, frame.moves.action(f"withdraw:{chit}"), tip)
        else:
            draw(rect.centre)

    def _armor(self, lane: Lane, plan: LanePlan) -> None:
        frame, ui = self.frame, self.frame.ui
        worn = [item for item in frame.fight.armor_of(self.owner) if self._covers(item, lane)]
        caption, shelf = plan.armor.cut_bottom(20)
        size = 56 if len(worn) > 1 or shelf.h < 80 else 64
        step = min(size + 4, (shelf.w - size) / max(1, len(worn) - 1))
        for index, item in enumerate(worn):
            rect = Rect.around((shelf.cx + (index - (len(worn) - 1) / 2) * step, shelf.cy), size)
            draw = partial(pieces.armor, ui, item, size=size)
            tip = partial(sprites.item_tip, item, owned=False)
            if self._open and frame.moves.places(item.id):
                frame.moves.piece(ui, item.id, rect, draw, tip=tip)
            else:
                draw(rect.centre)
                ui.region(f"armor:{lane}:{item.id}", rect, tip=tip)
        if caption.w < NARROWEST_CAPTION:
            return
        if self._open and any(frame.moves.places(item.id) for item in worn):
            ui.label(_("Shield moves"), caption, 15, FADED, "italic", 0.5)
        elif worn:
            name = words.name(worn[0].id)
            named = len(worn) == 1 and ui.measure(name, size=15)[0] <= caption.w
            ui.label(name if named else _("Armored"), caption, 16, INK, align=0.5)
        elif frame.fight.play_of(self.owner) and self.owner not in frame.fight.forms:
            ui.label(_("No armor"), plan.armor, 16, FADED, "italic", 0.5)

    def _covers(self, item: ItemView, lane: Lane) -> bool:
        play, armor = self.frame.fight.play_of(self.owner), ITEMS[item.id].armor
        if slot_of(item.id) == "shield":
            return play is not None and play.shield_lane is lane
        return armor is not None and lane in armor.covers

    def _places(self, lanes: dict[str, Lane]) -> dict[str, Rect]:
        places: dict[str, Rect] = {}
        for lane, plan in self._plans(lanes).items():
            for zone, area in zip(self.zones, self.areas(lane, plan), strict=True):
                here = [counter for counter in zone if lanes[counter] is lane]
                places |= zip(here, pack(len(here), area), strict=True)
        return places

    def _foes(self) -> None:
        frame, fight, beat = self.frame, self.frame.fight, self.frame.beat
        places, dark = self._places(self.lanes), fight.dark
        if beat and isinstance(beat.events[0], e.Repositioned):
            slid = min(1, max(0, frame.progress - DICE_SETTLE) / SLIDE)
            for counter, start in self._places(self._before).items():
                centre = between(start.centre, places[counter].centre, slid * slid * (3 - 2 * slid))
                places[counter] = Rect.around(centre, places[counter].w)
        elif beat and isinstance(beat.events[0], e.TacticsRolled) and frame.progress < DICE_SETTLE:
            dark = beat.before.dark
        elif frame.moves.kind == Ask.MELEE:
            for counter, place in places.items():
                if counter != frame.ui.held:
                    places[counter] = Rect.around(frame.ui.motion.glide(counter, place.centre, 0.2), place.w)
        # Where rows overlap, the upper one must lie on top, since the values are at a counter's foot.
        for counter in reversed(places):
            frame.figure(counter, places[counter], counter in dark)
