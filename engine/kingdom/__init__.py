"""Enchanted Kingdom's Quest, by Marc Martí. Rules cite the sections of its rulebook, revision 1.8."""
