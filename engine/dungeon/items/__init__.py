"""Items, treasures, furniture and special elements, and what figures carry."""
