"""The optional rules ("Reglas avanzadas", "Otras opciones de juego"), each behind its own switch."""
