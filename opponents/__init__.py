"""The built-in opponents. Every module here is a plugin, found just as the user's own are."""
