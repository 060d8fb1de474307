"""The built-in scenario packs. Each is built from the folder of the same name."""
