"""Playing games with real cards and real draws."""
