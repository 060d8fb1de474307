import pytest

from starclash import StarclashError, new_game
from starclash.keys import edited
from starclash.phrasing.ink import Ink
from starclash.play.input.questions import TextDraft
from starclash.snapshot.seats import OpponentSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.ui.term.canvas import Canvas
from starclash.ui.term.key_decoder import KeyDecoder, Paste
from starclash.ui.term.question_boxes import LineQuestion
from starclash.ui.term.screen import nothing
from starclash.ui.term.text_area import TextArea
from tests.terminals import drive

FAMILY = "👨\u200d👩\u200d👧"
CHARACTERS = ["🇫🇷", "👍🏽", FAMILY, "e\u0301", "❤\ufe0f", "कि", "薩"]


def typed(text, keys):
    """What the text becomes."""
    texts = [text]
    area = TextArea("", "", text, texts.append)
    for key in keys.split():
        area.press(key)
    return texts[-1]


def drawn(screen):
    canvas = Canvas(80, 24)
    screen.draw(canvas.area)
    return canvas


@pytest.mark.parametrize("character", CHARACTERS)
def test_paragraphs_are_edited_by_whole_characters(character):
    text = f"a{character}{character}"
    assert typed(text, "BACKSPACE") == typed(text, "HOME RIGHT DELETE") == f"a{character}"
    assert typed(text, "LEFT X") == typed(text, "HOME RIGHT RIGHT X") == f"a{character}X{character}"


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_line_is_edited_by_whole_characters(character):
    assert edited(f"a{character}{character}", "BACKSPACE", 40) == f"a{character}"
    assert edited(f"a{character[:-1]}", character[-1], limit=len(character)) == "a"


def test_the_cursor_stops_at_both_ends():
    assert typed("ab", "RIGHT DELETE DOWN X HOME LEFT BACKSPACE UP Y") == "YabX"


@pytest.mark.parametrize(
    ("text", "keys", "result"),
    [
        ("薩摩薩摩\nabcd", "UP X", "薩摩X薩摩\nabcd"),
        ("abcdefgh\n薩摩", "UP X", "abcdXefgh\n薩摩"),
        ("薩摩薩摩\nabc", "UP X", "薩X摩薩摩\nabc"),
        ("e\u0301e\u0301e\u0301\nab", "UP X", "e\u0301e\u0301Xe\u0301\nab"),
        ("abcdef\n\nabcd", "UP UP X", "abcdXef\n\nabcd"),
        ("abcdef\nab\nabcd", "UP LEFT UP X", "aXbcdef\nab\nabcd"),
    ],
)
def test_going_up_keeps_the_column_on_the_screen(text, keys, result):
    assert typed(text, keys) == result


@pytest.mark.parametrize("word", [FAMILY, "薩", "Hold the ford. "])
def test_long_rows_are_broken_so_that_all_is_in_sight(word):
    canvas = drawn(TextArea("", "", word * 50 + "!", print))
    y = next(y for y, row in enumerate(canvas.text) if "!" in row)
    assert canvas.inks[y][canvas.text[y].index("!") + 1] == Ink.THEIRS
    assert "".join(canvas.lines()).count(word[0]) == 50


def test_joiners_and_wide_spaces_can_be_typed():
    text = f"{FAMILY}\u3000می\u200cرود"
    assert KeyDecoder("utf-8").feed(f"{text}\u202e".encode()) == list(text)


def test_a_long_paste_reaches_paragraphs_whole():
    text, texts = "Hold the ford. " * 1000, []
    (paste,) = KeyDecoder("utf-8").feed(f"\x1b[200~{text}\x1b[201~".encode())
    TextArea("", "", "", texts.append).paste(paste.text)
    assert paste == Paste(text) and texts == [text]


def test_a_paste_beyond_any_briefing_is_refused():
    with pytest.raises(StarclashError, match="it has 100,000 characters, and 99,998 fit"):
        TextArea("", "", "Go", pytest.fail).paste("x" * 100_000)


@pytest.mark.parametrize(
    "line", [LineQuestion("", "", print, nothing).suggesting("Go"), TextDraft("", 400, print, "Go")]
)
def test_a_paste_that_does_not_fit_a_line_is_refused_and_spoils_nothing(line):
    with pytest.raises(StarclashError, match="too long"):
        line.paste("x" * 401)
    assert line.text == "Go"
    line.paste("x" * 398 + "\r\n")
    assert line.text.endswith("x" * 398)


def test_a_line_says_when_it_is_full():
    line = LineQuestion("", "", print, nothing)
    line.paste("x" * 399)
    assert "x_" in "".join(drawn(line).lines())
    line.press("y")
    line.press("z")
    assert "xy (full)" in "".join(drawn(line).lines())


@pytest.mark.parametrize(("keys", "room"), [("ESC s", 100), ("", 200)], ids=["a prompt", "the command line"])
def test_a_paste_that_is_refused_in_a_game_is_refused_aloud(keys, room):
    screen = drive(Snapshot(new_game(5, seed=1)).with_seat(1, OpponentSeat("random")), f"{keys} PASTE:{'X' * 300}")
    assert f"it has 300 characters, and {room} fit" in screen.text
