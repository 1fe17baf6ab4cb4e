"""The reader's text is never lost, and trouble is told in the page's own terms."""

import signal

import pytest
from driving import CHOSEN, ENGLISH, add_files, paste, summary_of
from playwright.sync_api import expect
from serving import Server

MINE = "My own notes say that the road is shut."


def text_box(page):
    return page.get_by_label("Text", exact=True)


@pytest.mark.parametrize("clicks", [["Clear"], ["English", "The news", "Clear"]])
@pytest.mark.parametrize("by_key", [False, True])
def test_undo_brings_back_a_text_and_its_files(page, clicks, by_key):
    paste(page, MINE)
    add_files(page, ("a.txt", b"A ferry sails."))
    expect(page.locator(".zubda-name")).to_have_count(2)
    for name in clicks:
        before = page.locator("#results").inner_text()
        page.get_by_role("button", name=name).click()
        expect(page.locator("#results")).not_to_have_text(before, use_inner_text=True)
    if by_key:
        text_box(page).press("Control+z")
    else:
        page.get_by_role("button", name="Undo").click()
    expect(text_box(page)).to_have_value(MINE)
    expect(page.locator(".zubda-name")).to_have_text(["Pasted text", "a.txt"])


def test_going_back_shows_the_summary_again(page, server):
    paste(page, ENGLISH)
    expect(page.locator(CHOSEN).first).to_be_visible()
    page.get_by_role("link", name="API").click()
    page.wait_for_url("**/openapi.json")
    page.go_back()
    expect(page.locator(CHOSEN)).to_have_text(summary_of(server, ENGLISH))


def test_options_are_shown_while_set_and_clear_unsets_them(page):
    page.get_by_text("Options").click()
    page.get_by_label("Encoding").fill("windows-1256")
    page.get_by_label("Language").fill("ar")
    paste(page, MINE)
    expect(page.locator("#options-set")).to_have_text("(2 set)")
    page.get_by_role("button", name="Clear").click()
    add_files(page, ("a.txt", "The café is shut.".encode()))
    expect(page.locator(CHOSEN)).to_have_text("The café is shut.")
    expect(page.locator("#options-set")).to_be_empty()


def test_there_is_nothing_to_copy_beside_an_error(page):
    paste(page, "Binary \0 data.")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("button", name="Copy")).to_be_disabled()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("photo.gif", b"GIF89a\1\0\1\0\0\0\0;", "picture"),
        ("large.txt", b"word " * 6_000_000, "up to 16 MB"),
        ("old.txt", "The café is shut.".encode("cp1252"), "Encoding, under Options"),
        ("data.xml", b'<?xml version="1.0"?><rows><row a="1"/></rows>', "not prose"),
    ],
    ids=["picture", "large", "encoding", "data"],
)
def test_a_bad_file_is_explained_without_flags(page, name, content, cause):
    add_files(page, (name, content))
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("alert")).not_to_contain_text("--")


def test_only_spaces_are_pointed_out(page):
    paste(page, "   ")
    expect(page.get_by_role("alert")).to_contain_text("only spaces")


def test_a_paused_server_gives_a_sign_of_work_then_one_message_and_retry(browser):
    with Server() as server:
        page = browser.new_page()
        page.goto(server.url)
        expect(page.locator("#method option").nth(1)).to_be_attached()
        server.process.send_signal(signal.SIGSTOP)
        try:
            paste(page, MINE)
            add_files(page, ("a.txt", b"A ferry sails."), ("b.txt", b"A bus waits."))
            expect(page.get_by_text("Working…")).to_be_visible()
            expect(page.locator("#files .failed")).to_have_count(2)
            expect(page.locator("#error span")).to_have_text(
                ["The server does not answer. Is zubda serve still running?"]
            )
        finally:
            server.process.send_signal(signal.SIGCONT)
        page.get_by_role("button", name="Retry").click()
        expect(page.locator(".zubda-name")).to_have_text(["Pasted text", "a.txt", "b.txt"])
        expect(page.get_by_role("alert")).to_be_hidden()
        page.close()


def test_a_file_added_twice_counts_once(page):
    for content in (b"A ferry sails.", b"A ferry sails.", b"A ferry sinks."):
        add_files(page, ("a.txt", content))
        expect(page.locator("#files")).not_to_contain_text("reading")
    expect(page.locator("#files li")).to_have_count(2)


def test_the_posts_checkbox_holds_for_a_text_file(page):
    add_files(page, ("a.txt", b"The road is shut\n\nA ferry sails at noon\nBuses wait\n"))
    page.get_by_text("Options").click()
    page.get_by_label("Each line of plain text is a post").check()
    expect(page.locator("#files small")).to_have_text("3 posts")


def test_removing_a_file_by_keyboard_keeps_the_focus(page):
    add_files(page, ("a.txt", b"A ferry sails."), ("b.txt", b"A bus waits."))
    expect(page.locator(".zubda-name")).to_have_count(2)
    page.get_by_label("Remove a.txt").press("Enter")
    expect(page.get_by_label("Remove b.txt")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Add files")).to_be_focused()
