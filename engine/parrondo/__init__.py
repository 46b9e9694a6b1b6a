"""Parrondo's games: each round wins or loses 1, with a coin that may depend on the state."""
