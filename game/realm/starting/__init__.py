"""Starting a game: presets, the switches behind them, and the characters who are kept between games."""
