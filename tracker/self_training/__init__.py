"""Our method: a teacher outlines instruments from presence labels alone, and a fast student learns them."""
