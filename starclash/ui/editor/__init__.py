"""The scenario editor: the screens over `starclash.editor`."""
