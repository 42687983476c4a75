"""The adventure editor, the shelf of home-made adventures, and the files in which they are shared."""
