"""Briefs, answers, digests and transcripts."""

from pathlib import Path

from driving import ARABIC, CHAPTERS, CHOSEN, ENGLISH, add_files, paste, survey
from playwright.sync_api import expect
from serving import FILES, example

TALK = b"""WEBVTT

00:12:34.000 --> 00:12:39.000
<v Chair>We agreed to move the launch to June.
"""
WORKBOOK = Path(__file__).with_name("files") / "survey.xlsx"


def test_a_brief_is_an_outline_and_a_control_chooses_by(page):
    paste(page, survey(60))
    expect(page.locator(".zubda-summary h2")).to_have_text("Brief")
    page.get_by_label("Group by").select_option("section")
    expect(page.locator(".zubda-summary h3")).to_have_text(list(CHAPTERS))
    page.get_by_label("Group by").select_option("none")
    expect(page.locator(".zubda-summary h3")).to_have_count(0)


def test_a_dropped_folder_is_a_digest_whose_stories_open_to_their_sources(page, tmp_path):
    folder = tmp_path / "inbox"
    (folder / "later").mkdir(parents=True)
    for name in ("english.txt", "later/english-2.txt", "arabic.txt"):
        (folder / name).write_text(example(Path(name).name), "utf-8")
    (folder / "logo.gif").write_bytes(b"GIF89a")
    (folder / ".hidden.txt").write_text("This is not read.")
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": data})
    expect(page.locator("#files li")).to_contain_text("inbox/3 files, 1 of other types passed over")
    stories = page.locator(".zubda-topic")
    expect(stories.locator("summary span")).to_have_text(["2 documents", "1 document"])
    assert stories.locator("meter").evaluate_all("all => all.map((bar) => bar.value)") == [2, 1]
    stories.first.locator("summary").click()
    stories.first.get_by_text("inbox/later/english-2.txt").click()
    expect(page.locator(".zubda-source :focus .zubda-name")).to_have_text(
        "inbox/later/english-2.txt"
    )


def test_a_transcript_shows_speakers_and_times(page):
    add_files(page, ("talk.vtt", TALK))
    expect(page.locator(".zubda-summary .zubda-turn")).to_contain_text("[12:34] Chair")


def test_answers_come_first_and_the_document_moves_to_the_best(page):
    paste(page, ENGLISH + survey(40) + "\n\nThe lighthouse keeper retired in 1987.")
    page.get_by_label("Focus on", exact=True).fill("When did the lighthouse keeper retire?")
    expect(page.locator(".zubda-answer a").first).to_contain_text("1987")
    expect(page.locator(CHOSEN).first).to_contain_text("1987")
    expect(page.locator("mark", has_text="1987")).to_be_in_viewport()
    expect(page.locator("#meaning-switch")).to_be_hidden()


def test_a_book_is_sent_once_and_shown_in_excerpts(page, server):
    book = survey(1500)
    add_files(page, ("book.md", book.encode()))
    expect(page.locator("#keywords button").first).to_be_visible()
    with page.expect_response("**/v1/summarize*") as reply:
        page.get_by_label("Length").fill("2")
    expect(page.locator("mark")).to_have_count(2)
    assert len(reply.value.request.post_data) + len(reply.value.body()) < len(book) / 20

    server.post({"held": reply.value.request.post_data_json["held"]}, "/v1/release")
    page.get_by_label("Length").fill("3")
    expect(page.locator("mark")).to_have_count(3)

    paragraphs = page.locator(".zubda-source p")
    before = paragraphs.count()
    page.get_by_role("button", name="Read on").last.click()
    assert paragraphs.count() > before


def test_a_column_is_picked_from_a_list(page):
    add_files(page, (WORKBOOK.name, WORKBOOK.read_bytes()))
    columns = page.get_by_label("Column of survey.xlsx")
    expect(page.get_by_role("alert")).to_contain_text("pick its column from the list")
    columns.select_option("What was bad")
    expect(page.locator(".zubda-summary")).to_contain_text("The lift was out of order")
    expect(columns).to_have_value("What was bad")
    expect(page.locator("#files small")).to_have_text("3 posts")


def test_two_summaries_of_posts_stay_together_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    posts = "\n".join(f"Road {i} is flooded near gate {i * 7}" for i in range(500))
    add_files(page, ("posts.csv", f"text\n{posts}".encode()))
    page.get_by_label("Length").fill("3")
    page.get_by_label("Compare with").select_option("lead")
    summaries = page.locator(".zubda-summary")
    expect(summaries).to_have_count(2)
    first, second = (each.bounding_box() for each in summaries.all())
    assert second["y"] - first["y"] < first["height"] + 50
    link = page.locator(CHOSEN).last
    link.click()
    page.get_by_role("link", name="↑ Summary").last.click()
    expect(link).to_be_focused()
    expect(link).to_be_in_viewport()


def test_compared_summaries_are_equally_long(page):
    paste(page, ENGLISH)
    page.get_by_label("Compare with").select_option("estsum")
    views = page.locator(".zubda")
    expect(views).to_have_count(2)
    assert views.first.locator(CHOSEN).count() == views.last.locator(CHOSEN).count()


def test_copies_of_one_post_are_in_both(page):
    posts = "text\nRT @desk: The bridge is shut http://t.co/a\nThe bridge is shut!\n"
    add_files(page, ("posts.csv", posts.encode()))
    page.get_by_label("Compare with").select_option("lead")
    expect(page.get_by_text("in both")).to_have_count(2)


def test_another_text_starts_at_the_top_in_its_own_language(page):
    paste(page, ENGLISH * 3)
    pane = page.locator(".zubda-source .zubda-pane")
    pane.evaluate("pane => pane.scrollTo(0, 400)")
    paste(page, "BBC: " + ARABIC * 3)
    expect(pane).to_have_attribute("lang", "ar")
    assert pane.evaluate("pane => pane.scrollTop") == 0
    expect(page.get_by_label("Text", exact=True)).to_have_css("direction", "rtl")


def test_the_slider_ends_where_the_sentences_do(page):
    paste(page, "The road is shut. A ferry sails. " * 9)
    expect(page.get_by_label("Length")).to_have_attribute("max", "2")


def test_copy_and_the_text_download_keep_files_and_pages(page):
    add_files(page, ("a.pdf", (FILES / "english.pdf").read_bytes()), ("b.txt", ARABIC.encode()))
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "a.pdf" in copied and "p. 1]" in copied
    page.get_by_text("Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Plain text").click()
    assert download.value.path().read_text("utf-8").strip() == copied
