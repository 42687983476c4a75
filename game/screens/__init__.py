"""The screens that every game shares: menus, settings, saves and the curtain."""
