"""Files come out whole or not at all."""

import os
import resource
import signal
import stat
import unittest

from harness import ENDLESS, TIMEOUT, Case

WRITERS = [
    "run --days 0 --save",
    "serve --save",
    "galaxy --format svg --out",
    "rules dump --out",
    "sweep --seeds 1..50 --days 0 --out",
]


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))


class Files(Case):
    def test_an_unwritable_output_is_found_before_the_run(self):
        (self.folder / "loop").symlink_to("loop")
        causes = {"absent/f": "No such file", ".": "Is a directory", "loop": "symbolic links"}
        for line in (f"run {ENDLESS} --save", f"sweep --seeds 1 {ENDLESS} --out"):
            for path, cause in causes.items():
                self.refused(1, f"{line} {path}", f"cannot write '{path}'", cause)

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_not_replaced(self):
        self.write("f", "old").chmod(0o444)
        self.refused(1, f"run {ENDLESS} --save f", "Permission denied")

    def test_a_full_disk_leaves_the_old_file(self):
        self.write("f", "old")
        for line in WRITERS:
            with self.subTest(line):
                self.refused(1, f"{line} f", "'f': File too large", preexec_fn=limit_file_size)
                self.assertEqual((self.read("f"), self.files()), (b"old", ["f"]))

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device")
    def test_a_failed_write_to_a_device_is_a_failure(self):
        for line in WRITERS:
            self.refused(1, f"{line} /dev/full", "No space left")
        with open("/dev/full", "wb") as full:
            for line in ("--help", "run --days 0", "galaxy", "rules check", "sweep --seeds 1"):
                self.refused(1, line, "standard output: No space left", stdout=full)

    def test_a_closed_pipe_ends_the_work_quietly(self):
        process = self.start("sweep --seeds 1..100000000 --days 0")
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual((process.wait(TIMEOUT), process.stderr.read()), (1, b""))

    def test_a_signal_leaves_the_old_file(self):
        self.write("f", "old")
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start(f"run {ENDLESS} --save f")
            self.wait_until(process, lambda: "f.partial" in self.files())
            process.send_signal(number)
            self.assertEqual(process.wait(TIMEOUT), -number)
            self.assertEqual((self.read("f"), self.files()), (b"old", ["f"]))

    def test_links_and_permissions_survive(self):
        schema = self.output("rules schema")
        self.write("deep/real", "old").chmod(0o640)
        for link, target in (("link", "real"), ("dangling", "new")):
            (self.folder / "deep" / link).symlink_to(target)
            self.output(f"rules schema --out deep/{link}")
            self.assertTrue((self.folder / "deep" / link).is_symlink())
            self.assertEqual(self.read(f"deep/{target}"), schema)
        self.assertEqual(stat.S_IMODE((self.folder / "deep/real").stat().st_mode), 0o640)

    def test_an_earlier_partial_file_is_left_alone(self):
        self.write("f.partial", "rows")
        self.output("rules schema --out f")
        self.assertEqual((self.read("f.partial"), self.files()), (b"rows", ["f", "f.partial"]))

    def test_the_longest_file_name_works(self):
        self.output("rules schema --out", "n" * 255)
        self.assertEqual(self.files(), ["n" * 255])

    def test_streams_are_written_in_place(self):
        schema = self.output("rules schema")
        self.assertEqual(self.output("rules schema --out -"), schema)
        self.assertEqual(self.output("rules schema --out /dev/null"), b"")
        with self.write("log", "before\n").open("ab") as log:
            self.output("rules schema --out /dev/stdout", stdout=log)
        self.assertEqual(self.read("log"), b"before\n" + schema)

        os.mkfifo(self.folder / "fifo")
        process = self.start("rules schema --out fifo")
        self.assertEqual((self.read("fifo"), process.wait(TIMEOUT)), (schema, 0))
        self.assertTrue((self.folder / "fifo").is_fifo())
