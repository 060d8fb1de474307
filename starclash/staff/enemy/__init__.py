"""The enemy's fleets in hyperspace, from the public record alone.

`reckoning` matches arrivals to departures, `threats` says where the rest can still land, `landings` gives each of
those a chance, `sightings` is the one likeliest set of fleets, and `guessing` draws such sets at random.
"""
