"""--profile, and `orrery profile`."""

from harness import Case, request

RAID = "run --preset raid --pilot auto --set raids.drone.stats.hull=1e5 --json"


class Profile(Case):
    def test_a_raid_pays_once_however_it_is_run_again(self):
        self.json(f"{RAID} --profile me --save won")
        paid = self.read("me")
        self.json(f"{RAID} --profile me")
        self.json("run --load won --ticks 5 --profile me --json")
        totals = self.json("profile me --load won --json")
        self.assertEqual(self.read("me"), paid)
        self.assertEqual((totals["won"], totals["lost"]), (1, 0))
        self.assertIn("extraction", totals["achievements"])
        self.json(f"{RAID} --profile me --seed other")
        self.assertEqual(self.json("profile me --json")["won"], 2)

    def test_shards_unlock_an_upgrade_which_the_journal_records(self):
        self.refused(1, "profile me --unlock deflector", "60 shards")
        self.refused(2, "profile me --unlock wings", "wings")
        self.assertEqual(self.files(), [])
        self.json(f"{RAID} --profile me")
        shards = self.json("profile me --json")["shards"]
        self.assertRegex(self.output("profile me --unlock deflector"), rb"deflector +unlocked")
        totals = self.json("profile me --json")
        self.assertEqual((totals["shards"], totals["unlocks"]), (shards - 60, ["deflector"]))
        self.json(f"{RAID} --profile me --record game")
        self.assertIn(b"unlock_upgrade", self.read("game"))
        self.output("replay game")

    def test_a_served_raid_is_paid_as_the_input_ends(self):
        self.output("serve --preset raid --profile me", feed=request("abandon_raid"))
        self.assertEqual(self.json("profile me --json")["lost"], 1)

    def test_a_damaged_profile_is_refused_and_left_as_it_is(self):
        self.json(f"{RAID} --profile me")
        whole = self.read("me")
        for damaged in (b"", whole[:-1], whole.replace(b"\r\n", b"\n"), b"{}"):
            self.write("me", damaged)
            for line in (f"{RAID} --profile me --save s", "profile me", "profile me --unlock nova"):
                self.refused(1, line, "'me'", "profile")
                self.assertEqual((self.read("me"), self.files()), (damaged, ["me"]))

    def test_it_needs_a_file_of_its_own(self):
        self.refused(2, f"{RAID} --profile me --save me", "same file")
        self.refused(2, f"{RAID} --profile -", "regular file")
        self.refused(2, "profile", "file")
        self.refused(2, "profile me you", "unexpected")
