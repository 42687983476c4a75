"""The campaign: a map, its weeks, and a story of ten adventures ("Campañas")."""
