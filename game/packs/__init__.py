"""Content packs in the front end: installing, choosing and showing them. docs/packs.md is their guide.

A game's `packs` part gives:
- `rule_text(rule)`, the translated sentence for a rule of its own that a pack has broken;
- `page(id)`, a `pieces.Page` for the reference.
"""
