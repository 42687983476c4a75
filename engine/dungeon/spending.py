"""An activation's one action and one quick action ("Activación de personajes")."""

from engine.dungeon.figures import Figure


def has_action(figure: Figure) -> bool:
    return not figure.act.acted and not figure.act.over


def use_action(figure: Figure) -> None:
    """A move comes before the action or after it, so one that has begun ends here."""
    figure.spend(acted=True, equipping=False, halted=figure.act.halted or figure.act.spent > 0)


def use_whole_turn(figure: Figure) -> None:
    """For an action that cannot be combined with a move."""
    figure.spend(acted=True, equipping=False, halted=True)


def has_quick(figure: Figure) -> bool:
    return not figure.act.over and (figure.act.quick == 0 or not figure.act.acted)


def use_quick(figure: Figure) -> None:
    act = figure.act
    figure.spend(quick=act.quick + 1, acted=act.acted or act.quick > 0, equipping=False)
