"""One module for each screen: pure functions from a View and UI state to styled cells."""
