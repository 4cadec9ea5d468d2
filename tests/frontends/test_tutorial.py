"""The manual's code builds against an installed library, and prints what the manual says."""

import re

from native import BUILD, ROOT, Case


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text()
    return "".join(re.findall(rf"^```{language}\n(.*?)^```$", text, re.M | re.S))


class Manual(Case):
    def run_program(self, source):
        self.output("cmake", "--install", BUILD, "--prefix", "prefix")
        (self.folder / "CMakeLists.txt").write_text(blocks("tutorial.md", "cmake"))
        (self.folder / "main.c").write_text(source)
        options = (
            f"-DCMAKE_PREFIX_PATH={self.folder}/prefix",
            "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror",
        )
        self.output("cmake", "-B", "build", *options)
        self.output("cmake", "--build", "build")
        return self.output(self.folder / "build/voyage")

    def test_the_tutorial(self):
        printed = self.run_program(blocks("tutorial.md", "c"))
        self.assertEqual(printed, blocks("tutorial.md", "text"))

    def test_the_embedding_page(self):
        stars = self.serve()("stars")[:5]
        expected = "".join(f"{star['x']:.2f} {star['y']:.2f}\n" for star in stars)
        self.assertEqual(self.run_program(blocks("embedding.md", "c")), expected)
