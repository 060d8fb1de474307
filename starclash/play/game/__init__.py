"""The course of a game, from its briefing to leaving it."""
