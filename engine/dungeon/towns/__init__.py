"""Villages, castles and cities, and their services ("Entre aventuras", "Lugares y Servicios")."""
