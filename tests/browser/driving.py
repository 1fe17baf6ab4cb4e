"""What a reader does on the page."""

from serving import example

ENGLISH = example("english.txt")
ARABIC = example("arabic.txt")
CHOSEN = ".zubda-summary ol a"
CHAPTERS = {"Hedges": "nests", "Ponds": "newts", "Meadows": "orchids"}


def survey(paragraphs):
    """A report with three chapters of so many paragraphs, in which no sentence repeats another."""
    lines = ["# The parish survey"]
    for chapter, found in CHAPTERS.items():
        lines.append(f"## {chapter}")
        lines += [
            f"Volunteers counted {3 * i + 2} {found} at site {i} on their walk in week {i % 50}."
            for i in range(paragraphs)
        ]
    return "\n\n".join(lines)


def summary_of(server, text, **options):
    return [each["text"] for each in server.post({"text": text} | options).json["sentences"]]


def paste(page, text):
    page.get_by_label("Text", exact=True).fill(text)


def add_files(page, *files):
    payloads = [{"name": name, "mimeType": "", "buffer": content} for name, content in files]
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add files").click()
    chooser.value.set_files(payloads)
