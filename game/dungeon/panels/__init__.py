"""What lies round the map."""
