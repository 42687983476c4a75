"""Chapter 3: preparing for play."""
