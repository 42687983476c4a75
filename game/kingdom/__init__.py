"""The table of Enchanted Kingdom's Quest."""
