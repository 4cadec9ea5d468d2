"""A profile, from one world to the next."""

import pytest

import orrery


def test_a_profile_is_paid_once_and_carries_an_unlock_to_the_next_world():
    world = orrery.World("vega", preset="raid", settings={"raids.drone.stats.hull": 1e5})
    world.step(days=5, pilot="raider")
    profile = orrery.Profile()
    profile.update(world)
    profile.update(orrery.World.load(world.save()), unlock="deflector")

    kept = orrery.Profile(profile.save())
    summary = kept.summary()
    assert summary["shards"] == world.raid_log()[0]["shards"] - 60
    assert (summary["won"], summary["unlocks"]) == (1, 1)
    assert summary["achievements"] == world.raid_log()[0]["achievements"]
    later = orrery.World("lyra", preset="raid")
    kept.apply(later)
    assert [u["upgrade"] for u in later.upgrades() if u["locked"]] == ["siphon", "prism", "nova"]


@pytest.mark.parametrize("blob", [b"", b"junk", b"\x89ORP\r\n\x1a\n" + bytes(60)])
def test_a_damaged_profile_is_refused(blob):
    with pytest.raises(orrery.InvalidInput, match="profile"):
        orrery.Profile(blob)
