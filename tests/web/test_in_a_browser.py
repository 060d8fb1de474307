"""The pages in Chromium, opened from the disk. Their clock stands still until a test moves it."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from starclash.web.league_site import write_site
from starclash.web.replay_page import page_of
from tests.web.made_up import HOSTILE, RIVAL, finished_raid, league_in, raid, review_of_the_raid

PATIENCE = 60_000  # milliseconds
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "color_scheme": "dark"}


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        assert not os.environ.get("REQUIRE_BROWSER"), "no chromium is on the PATH"
        pytest.skip("no chromium is on the PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, league_in(folder), pytest.fail)
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr("starclash.web.replay_page.kept_review", lambda *_: review_of_the_raid())
        (folder / "game.html").write_bytes(page_of(finished_raid(), 0))
    (folder / "open.html").write_bytes(page_of(raid(), 0))
    return folder.as_uri()


@pytest.fixture
def visit(browser, site):
    """Any message in the console fails the test, and so does any request for what is not in the site."""
    contexts, troubles = [], []

    def visit(address, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1000, "height": 640}, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        for kind in ("console", "pageerror", "dialog", "requestfailed"):
            page.on(kind, lambda trouble: troubles.append(str(trouble)))
        page.on("request", lambda request: request.url.startswith(site) or troubles.append(request.url))
        page.clock.install(time=0)
        page.clock.pause_at(1_000_000)
        page.goto(f"{site}/{address}")
        page.wait_for_selector("#cycle:not(:empty), table")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert troubles == []


def figures(page, beginning):
    return page.locator(f'#stage [aria-label^="{beginning}"]')


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_game_is_played_paused_and_stepped_and_its_address_keeps_up(visit):
    page = visit("game.html#cycle=2")
    cycle, fleet = page.locator("#cycle"), figures(page, "9 units")
    expect(cycle).to_have_text("2")
    before = fleet.bounding_box()
    page.get_by_label("Play").click()
    page.clock.run_for(400)
    assert fleet.bounding_box()["x"] < before["x"] and cycle.inner_text() == "2"
    page.get_by_label("Speed").select_option("4")
    page.clock.run_for(320)
    page.get_by_label("Pause").click()
    page.clock.run_for(1000)
    expect(page).to_have_url(re.compile("#cycle=3$"))
    expect(page.get_by_role("status")).to_contain_text("captured Calder")
    page.keyboard.press("End")
    expect(page.locator("#banner")).to_have_text("<i>Argol wins: original resigns.")
    page.keyboard.press("ArrowLeft")
    expect(cycle).to_have_text("3")
    page.get_by_role("slider").fill("1")
    expect(cycle).to_have_text("1")
    page.evaluate("location.hash = 'cycle=99'")
    expect(cycle).to_have_text("4")


def test_a_side_sees_what_it_knew_the_tank_turns_and_a_verdict_is_found(visit):
    page = visit("game.html#cycle=2", reduced_motion="reduce")
    card, home = page.locator("#figures"), figures(page, "Aldrin")
    figures(page, "9 units").hover()
    expect(card).to_contain_text("Lands atAldrin, in cycle 6")
    page.mouse.move(0, 0)
    figures(page, "Dorne").focus()
    expect(card).to_contain_text("7 a cycle")
    expect(page.locator("pre")).to_have_text(f"Notes {HOSTILE}")
    page.keyboard.press("v")
    expect(card).to_contain_text("unknown")
    expect(page.locator("pre")).to_have_count(0)
    assert "Likely to land" in figures(page, "9 units").get_attribute("aria-label")

    page.get_by_text("3D", exact=True).click()
    before = home.bounding_box()
    page.mouse.move(300, 200)
    page.mouse.down()
    page.mouse.move(400, 230)
    assert home.bounding_box() != before

    page.get_by_label("Cycle 1: a blunder").click()
    expect(page.locator("#commentary .fault")).to_contain_text("Better was 3 A D.")
    page.get_by_label("One cycle on").click()  # which is at once, with reduced motion
    expect(page.locator(".graph p").last).to_have_text("Chance25%75%")


def test_on_a_phone_it_fits_answers_to_touch_and_shows_strangers_text_as_text(visit):
    page = visit("game.html", **PHONE)
    expect(page.locator("#title")).to_have_text(f"Title {HOSTILE}")
    expect(page.locator("#commentary")).to_contain_text(f"Briefing {HOSTILE}")
    assert page.title() == "<i>Argol v original · starclash" and page.locator("img").count() == 0 and fits(page)
    figures(page, "Falk").tap()
    expect(page.locator("#figures")).to_contain_text("Home oforiginal")
    page.locator(".plot svg").first.tap(position={"x": 210, "y": 10})
    expect(page.locator("#cycle")).to_have_text("3")


def test_an_unfinished_game_shows_only_that_fleets_have_left(visit):
    page = visit("open.html#cycle=2&side=1")
    assert figures(page, "9 units").get_attribute("aria-label").endswith("a secret place")
    expect(page.locator("#viewpoints")).to_be_hidden()


def test_the_standings_fit_a_phone_and_lead_to_the_upset_first(visit):
    page = visit("index.html", **PHONE)
    expect(page.locator("h1")).to_have_text(f"League {HOSTILE}")
    expect(page.locator("#standings")).to_contain_text("has a syntax error. Version 2 plays on")
    expect(page.locator("#members")).to_contain_text("In 1 game it raised KeyError")
    assert page.locator("img").count() == 0 and fits(page)
    page.locator(".cross a").first.click()
    expect(page.locator(":target a").first).to_contain_text(f"{RIVAL} v2 beat {HOSTILE} v2 upset")
    page.locator('a[href^="replays/"]').first.click()
    expect(page.locator("#cycle")).to_have_text("1")
    expect(page).to_have_url(re.compile("round-2-%C3%A9%20%233.html"))
    page.get_by_text("Standings").click()
    expect(page.locator("#standings h2")).to_be_visible()
