"""Names for star systems, four to a letter. A seed's sector depends on their order."""

STAR_NAMES = (
    ("Aldrin", "Amaranth", "Ankaret", "Auriga"),
    ("Brenn", "Bastion", "Belisar", "Borealis"),
    ("Corvane", "Calder", "Cinder", "Cymbal"),
    ("Dorne", "Damask", "Delphine", "Drummond"),
    ("Ekard", "Ember", "Eridane", "Esker"),
    ("Falk", "Farthing", "Fennick", "Furnace"),
    ("Gault", "Garnet", "Gideon", "Gloaming"),
    ("Hallam", "Harrow", "Hesper", "Hyrax"),
    ("Ithil", "Ibis", "Indigo", "Isolde"),
    ("Jessup", "Jacinth", "Jorvik", "Juniper"),
    ("Kolm", "Kestrel", "Kittiwake", "Kyrie"),
    ("Lorne", "Lantern", "Lethe", "Lodestar"),
    ("Marrow", "Meridian", "Mistral", "Morrigan"),
    ("Nadir", "Nettle", "Nimrod", "Novara"),
    ("Orrery", "Obsidian", "Oriel", "Osprey"),
    ("Pallas", "Perrin", "Pharos", "Pinnace"),
    ("Quill", "Quarrel", "Quenby", "Quoin"),
    ("Rook", "Ravel", "Rennet", "Rimward"),
    ("Sable", "Sextant", "Solace", "Spindle"),
    ("Tarn", "Talisman", "Tethys", "Thule"),
)
