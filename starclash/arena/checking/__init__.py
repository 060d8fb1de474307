"""`starclash opponents check`: looking for faults in one opponent."""
