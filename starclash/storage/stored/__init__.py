"""The records that files and network messages are made of, field by field.

They copy the runtime classes on purpose, so that those can change while the formats stand still. `of` makes a record,
and `restored` gives back what it was made of. A `Row` is stored as an array, and any other record as a map.
"""
