import codecs

import pytest

from starclash.storage.decoding import decoded

TEXTS = ['a = "é"', 'name = "Zoë"\n', "title = “Ça va”\n", 'theme = "amber"', "# é\n", "x=1", "€ = 1\n"]
FAR_TEXTS = ['n = "薩"', 'title = "Война"\n', 'title = "हिन्दी"\n', "# 🚀\n"]
UNICODE = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16": b"",
    "utf-32": b"",
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-32-be": codecs.BOM_UTF32_BE,
}


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", *TEXTS, *FAR_TEXTS])
def test_even_a_very_short_unicode_file_reads_as_written(text, encoding):
    assert decoded(UNICODE[encoding] + text.encode(encoding)) == text


@pytest.mark.parametrize("text", TEXTS)
def test_so_does_one_in_the_windows_code_page(text):
    assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", TEXTS)
def test_utf_16_needs_no_mark_once_it_has_a_line_or_two(text, encoding):
    text = f"seed = 7\n{text}"
    assert decoded(text.encode(encoding)) == text


def test_a_dos_file_has_its_own_code_page_line_ends_and_end_mark():
    assert decoded("Zoë ░\r\n1\r\n\x1a".encode("cp437"), "cp437") == "Zoë ░\n1\n"
