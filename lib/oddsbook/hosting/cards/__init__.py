"""Real cards: reading, auditing, calling and printing a pack."""
