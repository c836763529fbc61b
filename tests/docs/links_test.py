"""Every link and picture in the manual leads somewhere, and every page and picture is linked to."""

import re
import unittest
from pathlib import Path

from manual import PAGES, README, ROOT, TOPICS, Page


def links_of(page: Page) -> list[tuple[Path, str]]:
    """The file and the anchor of each link within the project."""
    targets = re.findall(r"\]\(([^)\s]+)\)", page.prose())
    parts = (target.partition("#") for target in targets if "://" not in target)
    return [((page.path.parent / file).resolve() if file else page.path, anchor) for file, _, anchor in parts]


def anchors_of(page: Page) -> set[str]:
    headings = re.findall(r"^#+ (.+)$", page.prose(), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class LinksTest(unittest.TestCase):
    def test_every_link_has_its_file_and_heading(self):
        for page in PAGES:
            for file, anchor in links_of(page):
                with self.subTest(f"{page}: {file.name}#{anchor}"):
                    self.assertTrue(file.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(Page(file)))

    def test_the_readme_lists_every_page(self):
        listed = {file for file, _ in links_of(README)}
        self.assertEqual([str(page) for page in TOPICS if page.path not in listed], [])

    def test_every_picture_is_used(self):
        used = {file for page in PAGES for file, _ in links_of(page)}
        self.assertEqual([file.name for file in (ROOT / "docs/pictures").iterdir() if file not in used], [])

    def test_every_source_file_and_script_that_is_named_exists(self):
        folders = "app|examples|generators|model|packaging|resources|runtime|scripts|tests|widgets"
        path = re.compile(rf"(?<![\w/.-])(?:{folders})/[\w./-]*[\w/]")
        for page in PAGES:
            named = {name for name in path.findall(page.text()) if "NAME" not in name}
            with self.subTest(str(page)):
                self.assertEqual([name for name in sorted(named) if not (ROOT / name).exists()], [])


if __name__ == "__main__":
    unittest.main()
