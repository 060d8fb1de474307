import pytest
from hypothesis import given
from hypothesis import strategies as st

from starclash.phrasing.ink import Ink, Span, width
from starclash.ui.term.canvas import Canvas
from starclash.ui.term.key_decoder import Click, KeyDecoder, Paste

DIALECTS = {
    "xterm": "OP OQ OR OS [15~ [17~ [18~ [19~ [20~ [21~",
    "putty": "[11~ [12~ [13~ [14~ [15~ [17~ [18~ [19~ [20~ [21~",
    "linux": "[[A [[B [[C [[D [[E [17~ [18~ [19~ [20~ [21~",
    "vt100": "OP OQ OR OS Ot Ou Ov Ol Ow Ox",
    "vt100+": "OP OQ OR OS OT OU OV OW OX OY",
    "alt": "1 2 3 4 5 6 7 8 9 0",
}


def decode(*chunks):
    decoder = KeyDecoder("utf-8")
    return [key for chunk in chunks for key in decoder.feed(chunk)] + decoder.give_up()


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialects_function_keys_are_read_even_a_byte_at_a_time(dialect):
    data = "".join(f"\x1b{sequence}" for sequence in DIALECTS[dialect].split()).encode()
    assert decode(data) == decode(*(bytes([byte]) for byte in data)) == [f"F{number}" for number in range(1, 11)]


@pytest.mark.parametrize(
    "noise",
    [b"\x1b[1;1R", b"\x1b[?62;4c", b"\x1b[1;5A", b"\x1bP>|XTerm(1)\x1b\\", b"\xe9", b"\xff\x00\x13", b"\x1b[<0;5;5m"],
)
def test_an_unknown_sequence_or_a_stray_byte_never_leaks_as_typing(noise):
    assert decode(b"1" + noise + "é2".encode()) == ["1", "é", "2"]


def test_esc_enter_and_the_mouse():
    assert decode(b"\x1b\x1bq\r\n\x7f\x1b[<0;3;4M\x1b[<64;1;1M\x1b") == [
        "ESC",
        "ESC",
        "q",
        "ENTER",
        "BACKSPACE",
        Click(2, 3),
        "WHEEL_UP",
        "ESC",
    ]


@given(st.lists(st.tuples(st.integers(-5, 12), st.text(st.sampled_from("a薩́\x1b\x9b\n\u202e♥"), max_size=8))))
def test_whatever_is_written_a_row_keeps_its_width_and_holds_no_control_character(writes):
    canvas = Canvas(10, 1)
    for x, text in writes:
        canvas.area.put(x, 0, text)
    row = "".join(canvas.text[0])
    assert width(row) == 10 and row.isprintable()


def late(*chunks):
    """The keys, if the wait for each next chunk runs out."""
    decoder = KeyDecoder("utf-8")
    return [key for chunk in chunks for key in (*decoder.feed(chunk), *decoder.give_up())]


@pytest.mark.parametrize("sequence", [b"\x1bOQ", b"\x1b[15~", b"\x1b[[B", b"\x1b[<0;3;4M", b"\x1b[1;5A"])
def test_the_tail_of_a_delayed_sequence_never_passes_for_typing(sequence):
    for cut in range(1, len(sequence)):
        assert [key for key in late(sequence[:cut], sequence[cut:] + b"7") if key != "ESC"] == [*decode(sequence), "7"]


def test_what_is_typed_after_a_real_esc_is_kept():
    assert late(b"\x1b", b"O", b"\x1b", b"1", b"\x1b", b"q") == ["ESC", "O", "ESC", "1", "ESC", "q"]


def test_escdelay_sets_the_wait_after_esc(monkeypatch):
    monkeypatch.setenv("ESCDELAY", "750")
    decoder = KeyDecoder("utf-8")
    assert decoder.feed(b"\x1b") == [] and decoder.patience == 0.75


def test_a_paste_is_one_text_however_it_is_cut_up():
    data = "1\x1b[200~dé\r\r\x1b[21~y\x1b[201~2".encode()
    due = ["1", Paste("dé\r\r\x1b[21~y"), "2"]
    assert decode(data) == decode(*(bytes([byte]) for byte in data)) == due


def test_the_linux_consoles_shift_tab_and_far_clicks_in_the_old_form():
    assert decode(b"\x1b\t\x1b[M \xc8\x85a") == ["BACKTAB", Click(167, 100), "a"]


def test_a_line_that_is_cut_off_keeps_the_inks_and_keys_of_what_is_left():
    canvas = Canvas(6, 1)
    end = canvas.area.part(1, 0, 4).write(-1, 0, [Span("薩a", Ink.OURS, "first"), Span("b薩", Ink.ALERT, "second")])
    assert (end, canvas.text[0]) == (5, [" ", " ", "a", "b", " ", " "])
    assert list(canvas.inks[0][2:4]) == [Ink.OURS, Ink.ALERT]
    assert [canvas.key_at(x, 0) for x in (0, 2, 3, 5)] == [None, "first", "second", None]
