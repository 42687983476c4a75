"""The commands of `realmtable`. Each imports only what it needs, so most run without a display."""
