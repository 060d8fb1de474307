"""A tournament that is kept in a folder, and plays only the games that it lacks."""
