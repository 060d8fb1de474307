import pytest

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
