"""The Eye of the Moon's spell, which needs the weather of 10.D.1."""

from engine.core.decisions import Option, Rule
from engine.realm.asking import Ask, ask
from engine.realm.events import WeatherForeseen, WeatherMeddled
from engine.realm.magic.instant import Instant
from engine.realm.magic.spells.base import Working, working
from engine.realm.state import Casting, RealmTable
from engine.realm.variants.weather import pick_chit

LOOK, REPICK = Option("look"), Option("repick")


@working("eye_of_the_moon")
class EyeOfTheMoon(Working):
    def work(self, table: RealmTable, casting: Casting, instant: Instant) -> Rule[None]:
        state = table.state
        who = state.individuals[casting.caster]
        chosen = yield from ask(who, Ask.FORECAST, (LOOK, REPICK))
        table.emit(WeatherMeddled(who.id, chosen is REPICK))
        if chosen is REPICK:
            pick_chit(table)
            return
        state.weather_seen_by += [who.seat] * (who.seat not in state.weather_seen_by)
        table.emit(WeatherForeseen(who.id, state.weather_chit), who.seat)
