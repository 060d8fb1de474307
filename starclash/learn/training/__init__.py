"""`starclash train`: proximal policy optimisation against a league, in JAX.

In each round `league` says who plays whom, `playing` plays those games, from the starts of `curriculum`, `experience`
works out what each choice was worth, and `learner` takes its steps. `trainer` runs the rounds.
"""
