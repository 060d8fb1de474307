from starclash.editor.document import Document
from starclash.editor.mirror import Half, mirrored
from starclash.editor.sketch import Sketch
from tests.editor.siege import SIEGE


def test_a_mirrored_fleet_is_the_other_sides_and_flies_between_the_twins():
    fleet = {"side": "Argol", "from": "B", "to": "A", "units": 4, "arrives": 2}
    sketch = Sketch(Document.parse(SIEGE).with_another("fleets", fleet))
    after = Sketch(mirrored(sketch, Half.LEFT))
    assert [(star.letter, star.owner) for star in after.stars] == [("A", 0), ("B", 0), ("S", 1), ("C", 1)]
    assert after.document.get("fleets") == [fleet, {"side": "Savvis", "from": "C", "to": "S", "units": 4, "arrives": 2}]
    assert not after.mistakes
