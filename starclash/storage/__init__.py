"""Files: snapshots, packs, their text form, the 1983 format and the user's folders."""
