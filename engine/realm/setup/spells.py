"""3.3.3, 3.3.4: starting spells and colour chits."""

from engine.core.decisions import DONE, Option, Rule
from engine.realm.asking import FINISH, Ask, ask, piece_of, place_of
from engine.realm.content import ACTION_CHITS, CONTENT
from engine.realm.magic.colours import COLOUR_OF
from engine.realm.state import Individual, RecordedSpell
from engine.realm.terms import FULL_STAGE, ChitState
from engine.realm.variants.stages import outfit


def suggested_spells(character: str, first_stage: int = FULL_STAGE) -> list[str]:
    """At an early stage, those of the usual ones that he may take, and then any others."""
    stage = outfit(character, first_stage)
    spells = dict.fromkeys((*CONTENT.characters[character].suggested_spells, *CONTENT.spells))
    return [spell for spell in spells if CONTENT.spells[spell].magic_type in stage.spell_types][
        : stage.spells
    ]


def take_suggested_magic(who: Individual) -> None:
    who.spells = [RecordedSpell(spell) for spell in suggested_spells(who.id, who.first_stage)]
    colours = [f"{who.id}#{number}" for number in CONTENT.characters[who.id].suggested_colours]
    magic = [chit for chit in who.chits if ACTION_CHITS[chit].magic_type]
    if who.spells and any(chit not in colours for chit in magic):
        who.chits |= {chit: ChitState.ENCHANTED for chit in colours if chit in magic}


def _options(who: Individual) -> list[Option]:
    stage = outfit(who.id, who.first_stage)
    room = len(who.spells) < stage.spells
    allowed = [
        name for name, spell in CONTENT.spells.items() if room and spell.magic_type in stage.spell_types
    ]
    options = [Option(f"add:{name}", name, "book") for name in allowed]
    options += [Option(f"remove:{name}", name, "shelf") for name in {one.spell: None for one in who.spells}]
    for chit, now in who.chits.items():
        if now is ChitState.ENCHANTED:
            options.append(Option(f"restore:{chit}", chit, ChitState.ACTIVE.value))
        elif ACTION_CHITS[chit].magic_type in COLOUR_OF:
            options.append(Option(f"enchant:{chit}", chit, ChitState.ENCHANTED.value))
    return options + [FINISH] * (not room)


def choose_magic(who: Individual) -> Rule[None]:
    while outfit(who.id, who.first_stage).spells:
        options = _options(who)
        chosen = yield from ask(
            who, Ask.SPELLS, options, private=True, default=DONE if FINISH in options else None
        )
        if chosen.id == DONE:
            return
        if chosen.verb == "add":
            who.spells.append(RecordedSpell(piece_of(chosen)))
        elif chosen.verb == "remove":
            who.spells.remove(RecordedSpell(piece_of(chosen)))
        else:
            who.chits[piece_of(chosen)] = ChitState(place_of(chosen))
