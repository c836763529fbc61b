"""The man page and the manual's tables say what the program says of itself."""

import json
import re
import unittest

from manual import ROOT, TOPICS, Page, mattock

EVERYWHERE = {"-h", "--help", "--project"}


def commands() -> list[str]:
    return re.findall(r"^  ([a-z]+) ", mattock("--help").partition("Subcommands:")[2].partition("\n\n")[0], re.M)


def flags_in_help(*command: str) -> set[str]:
    listed = re.findall(r"^  (-[\w,-]+)", mattock(*command, "--help"), re.M)
    return {flag for names in listed for flag in names.split(",")}


def man_sections() -> dict[str, str]:
    """By their headings; a command's by its name."""
    text = (ROOT / "packaging/mattock.1.in").read_text(encoding="utf-8").replace("\\-", "-")
    parts = re.split(r"^\.S[HS] ([A-Z ]+$|[a-z]+)", text, flags=re.M)
    return dict(zip(parts[1::2], parts[2::2]))


def flags_in_man(heading: str) -> set[str]:
    """Those of the section, and of the shared sections that it names."""
    sections = man_sections()
    shared = re.findall(r"[A-Z]+ OPTIONS", sections[heading])
    entries = re.findall(r"^\.Opt(.*)", "\n".join(sections[name] for name in [heading, *shared]), re.M)
    return set(re.findall(r'[ "](-[\w-]+)', "".join(entries)))


def table_row(parameter: dict) -> str:
    """How a parameter's row starts, up to its meaning."""
    default = parameter["default"]
    if isinstance(default, bool):
        cells = [json.dumps(default), "true, false"]
    elif isinstance(default, int):
        cells = [str(default), f"{parameter['min']}–{parameter['max']}"]
    elif isinstance(default, list):
        return f"| `{parameter['name']}` |"
    else:
        cells = [default or "empty", ", ".join(parameter.get("choices", ["text"]))]
    return f"| `{parameter['name']}` | {' | '.join(cells)} |"


class ReferenceTest(unittest.TestCase):
    def test_the_man_page_has_exactly_the_commands(self):
        self.assertEqual([heading for heading in man_sections() if heading.islower()], commands())

    def test_the_man_page_has_exactly_the_flags_of_each_command(self):
        self.assertEqual(flags_in_man("OPTIONS"), flags_in_help())
        for command in commands():
            with self.subTest(command):
                self.assertEqual(flags_in_man(command) | EVERYWHERE, flags_in_help(command))

    def test_the_manual_names_every_flag(self):
        named = set(re.findall(r"--[a-z-]+", "".join(page.text() for page in TOPICS)))
        for command in commands():
            with self.subTest(command):
                self.assertEqual({flag for flag in flags_in_help(command) if flag.startswith("--")} - named, set())

    def test_the_manual_has_every_parameter_with_its_default_and_range(self):
        page, lists = Page(ROOT / "docs/generators.md"), Page(ROOT / "docs/passes.md")
        for generator in json.loads(mattock("generators", "--json")):
            own = lists.section("A list") if generator["id"] == "custom" else page.section(generator["id"])
            tables = own + page.section("Shared parameters")
            rows = [table_row(parameter) for parameter in generator["parameters"]]
            # Its default differs between the generators, which the page says in words.
            missing = [row for row in rows if row not in tables and "floor_variety" not in row]
            with self.subTest(generator["id"]):
                self.assertEqual(missing, [])

    def test_the_manual_has_every_pass_with_its_parameters(self):
        text = Page(ROOT / "docs/passes.md").text()
        tables = text + Page(ROOT / "docs/generators.md").text()
        for listed in json.loads(mattock("passes", "--json")):
            with self.subTest(listed["id"]):
                self.assertRegex(text, f"`{listed['id']}`|### {listed['id']}\n")
                self.assertEqual([row for row in map(table_row, listed["parameters"]) if row not in tables], [])


if __name__ == "__main__":
    unittest.main()
