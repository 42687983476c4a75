"""Planning a day, watching it, and the choices that it brings."""
