"""Every link leads somewhere, and every name that the manual gives is in the sources."""

import os
import re
import subprocess
import unittest

from pages import ROOT, all_pages, prose

DOCS = ROOT / "docs"
TEXTS = {page: page.read_text("utf-8") for page in all_pages()}


def anchors(text):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(text), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(TEXTS[page])):
        yield ((page.parent / path).resolve() if path else page), anchor


class Pages(unittest.TestCase):
    maxDiff = None

    def test_links_lead_somewhere(self):
        known = {page: anchors(text) for page, text in TEXTS.items()}
        broken = [
            f"{page.relative_to(ROOT)} -> {os.path.relpath(target, ROOT)}#{anchor}"
            for page in TEXTS
            for target, anchor in links(page)
            if not target.exists() or (anchor and anchor not in known.get(target, ()))
        ]
        self.assertEqual(broken, [])

    def test_the_readme_lists_each_chapter_and_a_chapter_its_pages(self):
        def index_of(page):
            return ROOT / "README.md" if page.parent == DOCS else page.parent.with_suffix(".md")

        unlisted = [page for page in DOCS.rglob("*.md") if page not in dict(links(index_of(page)))]
        self.assertEqual(unlisted, [])

    def test_every_picture_is_shown(self):
        shown = {target for page in TEXTS for target, _ in links(page)}
        self.assertEqual(set((DOCS / "images").iterdir()) - shown, set())

    def test_the_pages_that_sources_name_exist(self):
        search = "git", "grep", "-ohIE", r"docs/[a-z/-]+\.md"
        named = set(subprocess.check_output(search, cwd=ROOT, text=True).split())
        self.assertEqual({name for name in named if not (ROOT / name).exists()}, set())

    def test_c_names_are_in_the_headers(self):
        name = re.compile(r"\b(?:orr|ORR)_\w+")
        headers = (ROOT / "include/orrery").glob("*.h")
        declared = {found for path in headers for found in name.findall(path.read_text("utf-8"))}
        used = {(page.name, found) for page, text in TEXTS.items() for found in name.findall(text)}
        self.assertEqual({use for use in used if use[1] not in declared}, set())

    def test_names_in_prose_are_in_the_sources(self):
        """Those with an underscore, such as methods, keys and statuses, and the project's paths."""
        folders = "bench", "data", "examples", "include", "lib"
        search = "git", "grep", "-hI", "_", "--", *folders
        known = set(re.findall(r"\w+", subprocess.check_output(search, cwd=ROOT, encoding="utf-8")))

        def is_unknown(span, page):
            if re.fullmatch(rf"({'|'.join(folders)})/[\w/-]+\.\w+", span):
                return not (ROOT / span).exists()
            name = re.fullmatch(r"(?:\w+\.)*([a-z]+_\w+)", span)
            return name and name[1] not in known and f" {span}(" not in TEXTS[page]  # its own

        unknown = {
            (page.name, span)
            for page, text in TEXTS.items()
            for span in re.findall(r"`([^`]+)`", prose(text))
            if is_unknown(span, page)
        }
        self.assertEqual(unknown, set())
