"""Making scenarios and packs: all that the editor does, apart from its screens."""
