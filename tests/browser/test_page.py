import re

import pytest
from driving import ARABIC, CHOSEN, ENGLISH, add_files, paste, summary_of
from playwright.sync_api import expect
from serving import FILES, example, run_zubda

MARKUP = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"


def test_pasted_arabic_is_summarized_from_right_to_left(page, server):
    paste(page, ARABIC)
    expected = summary_of(server, ARABIC)
    expect(page.locator(CHOSEN)).to_have_text(expected)
    expect(page.locator("mark")).to_have_text(expected)
    expect(page.locator(CHOSEN).first).to_have_css("direction", "rtl")
    expect(page.locator("mark").first).to_have_css("direction", "rtl")
    assert page.locator(".zubda-pane .zubda-shade-1").count() > 0


def test_each_paragraph_runs_the_way_of_its_words(page):
    paste(page, "UNESCO أدرجت المدينة القديمة في قائمة التراث.\n\nسوق means a market in Arabic.")
    paragraphs = page.locator(".zubda-source p")
    expect(paragraphs.first).to_have_css("direction", "rtl")
    expect(paragraphs.last).to_have_css("direction", "ltr")


def test_highlights_are_right_after_an_emoji(page):
    sentences = ["🎉👩‍🚀 The launch was a success.", "Crowds 🇲🇾 cheered 𝒜 lot.", "Rain fell later."]
    paste(page, " ".join(sentences))
    page.get_by_label("Method").select_option("lead")
    page.get_by_label("Length").fill("2")
    expect(page.locator("mark")).to_have_text(sentences[:2])
    expect(page.locator(".zubda-source p")).to_have_text(" ".join(sentences))


def test_a_docx_is_uploaded(page):
    add_files(page, ("report.docx", (FILES / "english.docx").read_bytes()))
    expect(page.locator(CHOSEN)).to_have_text(run_zubda(FILES / "english.docx").splitlines())
    page.get_by_label("Remove report.docx").click()
    expect(page.locator(CHOSEN)).to_have_count(0)


def test_files_are_dropped_and_a_bad_one_loses_no_other(page):
    files = [["a.txt", "The bridge is closed."], ["b.md", "# Ferry\n\nIt sails."], ["c.pdf", "x"]]
    dropped = page.evaluate_handle(
        """(files) => {
          const transfer = new DataTransfer();
          for (const [name, text] of files) transfer.items.add(new File([text], name));
          return transfer;
        }""",
        files,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    expect(page.locator(".zubda-name")).to_have_text(["a.txt", "b.md"])
    expect(page.get_by_role("alert")).to_contain_text("c.pdf")


def test_every_example_gives_a_summary(page):
    for button in page.locator("#examples button").all():
        button.click()
        expect(page.locator("mark").first).to_be_attached()
        expect(page.get_by_role("alert")).to_be_hidden()
        if button.inner_text() == "Posts":
            expect(page.locator(".zubda-summary")).to_contain_text(" similar")
        page.get_by_role("button", name="Clear").click()
        expect(page.locator("mark")).to_have_count(0)


def test_the_slider_answers_before_it_is_let_go(page, server):
    paste(page, ENGLISH)
    slider = page.get_by_label("Length")
    slider.hover()
    page.mouse.down()
    page.mouse.move(0, slider.bounding_box()["y"], steps=10)
    expect(page.locator("mark")).to_have_text(summary_of(server, ENGLISH, sentences=1))
    page.mouse.up()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.locator("mark")).to_have_text(summary_of(server, ENGLISH, sentences=4))
    expect(page.locator("#length-shown")).to_have_text("4 sentences")


@pytest.mark.parametrize("width", [1280, 360])
def test_a_summary_sentence_leads_to_its_place_by_keyboard(page, width):
    page.set_viewport_size({"width": width, "height": 600})
    paste(page, ENGLISH + example("english-2.txt"))
    page.get_by_label("Length").fill("30")
    expect(page.locator("mark")).to_have_count(30)
    expect(page.locator("mark").last).not_to_be_in_viewport()
    page.locator(CHOSEN).last.press("Enter")
    expect(page.locator("mark").last).to_be_focused()
    expect(page.locator("mark").last).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_query_or_a_keyword_focuses_the_summary(page, server):
    paste(page, ENGLISH)
    page.get_by_label("Focus on", exact=True).fill("oysters")
    expect(page.locator("mark")).to_have_text(summary_of(server, ENGLISH, query="oysters"))
    keyword = page.locator("#keywords button").last
    keyword.click()
    expect(page.locator("mark")).to_have_text(
        summary_of(server, ENGLISH, query=keyword.inner_text())
    )
    page.get_by_label("Focus on", exact=True).fill("zebra")
    expect(page.locator(".zubda-warning")).to_contain_text("no sentence matches")


def test_two_methods_stand_side_by_side(page, server):
    paste(page, ENGLISH)
    page.get_by_label("Method").select_option("lead")
    page.get_by_label("Compare with").select_option("lexrank")
    views = page.locator(".zubda")
    lead = summary_of(server, ENGLISH, method="lead")
    lexrank = summary_of(server, ENGLISH, method="lexrank", sentences=len(lead))
    expect(views.first.locator("mark")).to_have_text(lead)
    expect(views.last.locator("mark")).to_have_text(lexrank)
    expect(views.last.get_by_text("in both")).to_have_count(len(set(lead) & set(lexrank)))
    assert views.first.bounding_box()["y"] == views.last.bounding_box()["y"]


def test_copy_and_download(page, server):
    paste(page, ENGLISH)
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").split("\n") == summary_of(
        server, ENGLISH
    )
    page.get_by_text("Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Web page").click()
    saved = download.value.path().read_text(encoding="utf-8")
    assert saved == server.post({"text": ENGLISH}, "/v1/summarize?format=html").body.decode()


def test_an_error_is_told_and_the_input_is_kept(page):
    paste(page, "Binary \0 data.")
    expect(page.get_by_role("alert")).to_contain_text("NUL byte")
    page.route("**/v1/summarize*", lambda route: route.abort())
    paste(page, ENGLISH)
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.get_by_label("Text", exact=True)).to_have_value(ENGLISH)


def test_a_late_reply_never_replaces_a_newer_one(page):
    held = []
    page.route("**/v1/summarize*", lambda route: held.append(route), times=1)
    with page.expect_request("**/v1/summarize*"):
        paste(page, "This is the older text.")
    paste(page, "This is the newer text.")
    expect(page.locator(CHOSEN)).to_have_text("This is the newer text.")
    late = held[0].fetch()
    assert "older" in late.text()
    held[0].fulfill(response=late)
    # A round trip, in which the late reply would land.
    page.evaluate("fetch('healthz').then((reply) => reply.text())")
    assert page.locator(CHOSEN).inner_text() == "This is the newer text."


def test_markup_in_a_text_or_a_name_stays_text(unguarded_page):
    page = unguarded_page
    paste(page, f"Beware of {MARKUP} in a text.")
    add_files(page, (f"{MARKUP}.txt", b"The bridge is closed."), (f"{MARKUP}.pdf", b"x"))
    page.get_by_label("Length").fill("1")
    for place in ("#files", "#error", ".zubda-name >> nth=1", ".zubda-source p >> nth=1"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    assert page.locator("main script, main img").count() == 0
    assert page.evaluate("window.ran") is None


def test_the_report_stands_alone_and_runs_nothing(unguarded_page, tmp_path):
    page = unguarded_page
    name = "<img src=x onerror='window.ran = 1'>.txt"
    (tmp_path / name).write_text(f"</title>{MARKUP}\n\n{ENGLISH}", encoding="utf-8")
    report = run_zubda(name, "--format", "html", "-n", "3", cwd=tmp_path)
    page.route("**/report", lambda route: route.fulfill(body=report, content_type="text/html"))
    page.goto(f"{page.url}report")
    expect(page.locator(".zubda-source")).to_contain_text(MARKUP)
    expect(page.locator(".zubda-name")).to_have_text(name)
    assert page.locator("script, img, link").count() == 0
    page.locator(CHOSEN).last.click()
    expect(page.locator("mark:target")).to_have_text(page.locator(CHOSEN).last.inner_text())


def test_dark_mode(page):
    def brightness(colour):
        style = page.evaluate(f"getComputedStyle(document.body).{colour}")
        return sum(map(int, re.findall(r"\d+", style))) / 3

    assert brightness("backgroundColor") > 200 > 50 > brightness("color")
    page.emulate_media(color_scheme="dark")
    assert brightness("backgroundColor") < 50 < 200 < brightness("color")
