"""Review, matches and simulation."""
