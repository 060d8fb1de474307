from hypothesis import given
from hypothesis import strategies as st

from starclash.phrasing.ink import Ink, Span, width
from starclash.ui.term.canvas import Canvas


@given(st.lists(st.tuples(st.integers(-5, 12), st.text(st.sampled_from("a薩́\x1b\x9b\n\u202e♥"), max_size=8))))
def test_whatever_is_written_a_row_keeps_its_width_and_holds_no_control_character(writes):
    canvas = Canvas(10, 1)
    for x, text in writes:
        canvas.area.put(x, 0, text)
    row = "".join(canvas.text[0])
    assert width(row) == 10 and row.isprintable()


def test_a_line_that_is_cut_off_keeps_the_inks_and_keys_of_what_is_left():
    canvas = Canvas(6, 1)
    end = canvas.area.part(1, 0, 4).write(-1, 0, [Span("薩a", Ink.OURS, "first"), Span("b薩", Ink.ALERT, "second")])
    assert (end, canvas.text[0]) == (5, [" ", " ", "a", "b", " ", " "])
    assert list(canvas.inks[0][2:4]) == [Ink.OURS, Ink.ALERT]
    assert [canvas.key_at(x, 0) for x in (0, 2, 3, 5)] == [None, "first", "second", None]
