"""All that a match holds at one moment, for comparing with another."""


def snapshot(match):
    return {
        "state": match.rules.state_adapter.dump_json(match.state),
        "decision": match.decision,
        "result": match.result,
        "commands": match.commands,
        "can_undo": match.can_undo,
        "settled": match.record.settled,
        "moves": tuple(match.record.moves),
        "journal": tuple(match.record.journal),
        "chapters": tuple(match.record.chapters),
        "events": [match.events(seat) for seat in (None, *range(match.players))],
    }
