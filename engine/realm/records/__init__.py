"""The parts of a game's state. Rules import them from `engine.realm.state`, with the whole."""
