"""A View as a message, for plugins and the network alike."""
