"""The actions that put something on the desk, or take it off."""
