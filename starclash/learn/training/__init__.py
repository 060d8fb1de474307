"""`starclash train`: self-play against a league, in JAX."""
