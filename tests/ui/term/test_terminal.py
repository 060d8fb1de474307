"""The real program in a real pty."""

import re
import signal
import sys

import psutil
import pytest

from starclash import Order
from starclash.storage import autosave, saves
from starclash.storage.files import read_snapshot
from starclash.ui.preferences import stored_settings
from tests.support import eventually, plugin
from tests.terminals import Pty

GAME = "play", "--systems", 5, "--depth", 1, "--seed", 12  # we hold Bastion, and they hold Cinder


def started(*words, **options):
    terminal = Pty(*GAME, *words, **options)
    terminal.see("Esc Menu")
    return terminal


def autosaved():
    return read_snapshot(autosave.to_continue().path)


def test_a_whole_game_from_the_title_to_play_again():
    with Pty("--seed", 12, "--classic") as terminal:
        terminal.see("Press any key")
        assert terminal.cell("should be highlighted").bold and terminal.cell("in reverse video").reverse
        terminal.send(" n2\r\r\r").see("OPPONENTS")
        terminal.send("\r" * 6).see("S to stop")
        terminal.send(" ").see("V the last Resolution Phase")
        cycle = 1
        while terminal.see(f"Cycle {cycle}\n", "FINAL SITUATION") != "FINAL SITUATION":
            position = read_snapshot(eventually(saves.saved_games)[0].path).game.position
            if position.owners[0] != position.owners[1] and position.units[0][home := position.owners.index(0)]:
                terminal.send("F5", f"{position.units[0][home]}\r{'ab'[home]}{'ba'[home]}")
            terminal.send("F10", "y").see("RESOLUTION PHASE")
            terminal.send(" ")
            cycle += 1
        terminal.send(" ").see("Play again?")
        assert terminal.send("n").finish() == 0 and terminal.echoes


@pytest.mark.parametrize(
    "term", ["xterm", "tmux-256color", "screen", "linux", "putty", "vt100", "ansi", "nonsense", ""]
)
def test_it_plays_whatever_term_claims_and_asks_the_terminal_nothing(term):
    with started(TERM=term) as terminal:
        terminal.send("!").see("GENERAL REPORT")
        assert terminal.cell("Bastion    ♥").bold and terminal.cell("Cinder").reverse
        assert not terminal.cell("Ankaret").bold
        terminal.send("\x1b[[E", b"\xe9", "3", "\x1b[1;1R", "\rbe").see("3 Bastion → Ember")
        terminal.send("\x1b[12~").see("DISPLAY TANK")
        assert not re.search(rb"\x1b\[6n|\x1bP|\$p|\x1b\[>", terminal.raw)


def test_no_color_keeps_bold_and_reverse():
    with started(NO_COLOR="1") as terminal:
        assert terminal.cell("♥Bastion").bold and terminal.cell("⌂Cinder").reverse
        assert {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()} == {"default"}


@pytest.mark.parametrize(
    ("words", "environment"), [(["--ascii"], {}), ([], {"PYTHONIOENCODING": "latin-1"}), ([], {"LC_ALL": "C"})]
)
def test_ascii_mode_sends_only_ascii(words, environment):
    with started(*words, "--names", "Zoë", "薩維斯", **environment) as terminal:
        terminal.send("F1").see("Zoe against ??????")
        terminal.send("1be", "F2", "RIGHT").see("turn 15")
        terminal.send("(").see("INTELLIGENCE")
        assert terminal.raw.isascii()


@pytest.mark.parametrize(("locale", "is_ascii"), [(["LANG=C"], True), (["LANG=C", "LC_CTYPE=C.UTF-8"], False)])
def test_lc_ctype_outranks_lang(locale, is_ascii):
    with started(command=("/usr/bin/env", *locale, sys.executable, "-m", "starclash")) as terminal:
        assert terminal.raw.isascii() == is_ascii


def test_names_may_be_in_any_script_but_never_control_the_terminal():
    with started("--names", "薩維斯", "\x1b]0;owned\x07") as terminal:
        terminal.send("F1").see("薩維斯 against ?]0;owned?")
        assert terminal.screen.title == ""


def test_only_changed_cells_are_sent():
    with started() as terminal:
        before = len(terminal.raw)
        terminal.send("1").see("Move 1 from")
        assert len(terminal.raw) - before < 300


def test_a_window_too_small_waits_and_loses_nothing():
    with started() as terminal:
        terminal.send("3b").see("Move 3 of")
        terminal.resize(40, 10)
        terminal.see("Please enlarge")
        terminal.resize(120, 40)
        terminal.see("Move 3 of")
        terminal.send("e").see("arrives cycle 2")


@pytest.mark.parametrize("ending", ["\x03", signal.SIGTERM, signal.SIGHUP, "hang up"])
def test_any_ending_saves_the_game_and_restores_the_terminal(ending):
    with started() as terminal:
        terminal.send("3be").see("arrives cycle 2")
        if ending == "hang up":
            terminal.hang_up()
            assert terminal.process.wait() == 129
        else:
            terminal.send(ending) if ending == "\x03" else terminal.process.send_signal(ending)
            assert terminal.finish() > 128 and terminal.echoes and not terminal.screen.cursor.hidden
            assert b"\x1b[?1049l" in terminal.raw and b"\x1b[?1000l" in terminal.raw and "is saved" in terminal.text
    assert autosaved().seats[0].desk.orders == (Order(1, 4, 3),)


def test_a_crash_saves_the_game_and_restores_the_terminal():
    crashing = (
        "import sys, starclash.ui.displays.travel_times as t, starclash.cli.main as m\n"
        "t.Times.draw = None; sys.exit(m.main())"
    )
    with started(command=(sys.executable, "-c", crashing)) as terminal:
        assert terminal.send("3be*").finish() == 70 and terminal.echoes and b"TypeError" in terminal.raw
    assert autosaved().seats[0].desk.orders == (Order(1, 4, 3),)


def test_ctrl_z_gives_the_terminal_back_and_fg_takes_it_again():
    with Pty(command=("/bin/sh", "-i"), PS1="ready> ") as shell:
        shell.send(f"{sys.executable} -m starclash {' '.join(map(str, GAME))}\n").see("Esc Menu")
        (game,) = psutil.Process(shell.process.pid).children()
        try:
            shell.send("3b\x13").see("Move 3 of")
            shell.send("\x1a").see("ready>")
            assert shell.echoes and "SITUATION" not in shell.text
            shell.send("fg\n").see("Move 3 of")
            shell.send("e").see("arrives cycle 2")
        finally:
            game.kill()


def test_a_late_opponent_says_so_and_its_prints_stay_off_the_screen(tmp_path):
    body = f"print('mutter')\nwhile not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.01)"
    with started("--opponent", plugin(tmp_path, body), "--time-limit", 60) as terminal:
        terminal.send(")y").see("I'm still thinking")
        (tmp_path / "go").touch()
        terminal.see("Cycle 2")
        assert b"mutter" not in terminal.raw


def test_the_mouse_works_without_asking_the_terminal():
    with started() as terminal:
        assert b"\x1b[?1000h\x1b[?1006h" in terminal.raw
        terminal.send("\x1b[<0;49;24M\x1b[<0;49;24m").see("DISPLAY TANK")


def test_a_dumb_terminal_is_pointed_to_the_plain_mode():
    with Pty(TERM="dumb") as terminal:
        assert terminal.finish() == 1 and b"--plain" in terminal.raw


def test_two_opponents_can_be_watched_live():
    with Pty("arena", "original", "random", "--watch", "--seed", 1) as terminal:
        terminal.see("Argol (original) cycle 2")
        assert terminal.send("ESC").finish() == 0


def test_a_paste_is_text_that_waits_on_the_command_line():
    with started() as terminal:
        assert b"\x1b[?2004h" in terminal.raw
        terminal.send("\x1b[200~3 b\re\r\r\x1b[201~").see("> 3 b e")
        terminal.send("\r").see("3 Bastion → Ember")
        assert terminal.send("\x03").finish() == 130 and b"\x1b[?2004l" in terminal.raw


def test_the_title_has_the_stored_theme_before_the_settings_are_read_and_never_an_older_one(home):
    def colours_of_the_title(prelude=""):
        program = f"import sys, starclash.ui.preferences as p, starclash.cli.main as m\n{prelude}\nsys.exit(m.main())"
        with Pty(command=(sys.executable, "-c", program)) as terminal:
            terminal.see("Press any key")
            return set(re.findall(rb"38;5;(\d+)m", terminal.raw))

    home.mkdir()
    (home / "settings.toml").write_text('theme = "green"')
    stored_settings(print)
    assert colours_of_the_title("import signal; p.load_settings = signal.pause") == {b"28", b"34", b"83"}
    (home / "settings.toml").write_text('theme = "amber"')
    assert colours_of_the_title() == {b"130", b"172", b"220"}
