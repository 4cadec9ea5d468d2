import json
import pickle

import pytest

import orrery


@pytest.mark.parametrize("listed", [None, ["b.json", "a/z.json"]])
def test_a_folder_is_read_as_the_command_reads_it(cli, tmp_path, listed):
    if listed:
        (tmp_path / "manifest.json").write_text(json.dumps({"files": listed}))
    files = {"b.json": 10, "a/z.json": 20, "a.json": 30, ".hidden.json": 40}
    for name, count in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        rules = {"traders": {"count": count}, "goods": {f"g{count}": {"price": count}}}
        (tmp_path / name).write_text(json.dumps(rules), encoding="utf-8-sig")
    assert orrery.Rules(None, tmp_path).dump() == json.loads(cli("rules", "dump", tmp_path))
    assert orrery.Rules(None, tmp_path).hash.encode() in cli("rules", "check", tmp_path)


def test_a_folder_with_no_rules_is_refused(tmp_path):
    with pytest.raises(orrery.InvalidInput, match="no .json"):
        orrery.Rules(None, tmp_path)


@pytest.mark.parametrize("manifest", ["{", "[]", '{"files": "a.json"}', '{"files": [1]}'])
def test_a_bad_manifest_is_named(tmp_path, manifest):
    (tmp_path / "manifest.json").write_text(manifest)
    with pytest.raises(orrery.InvalidInput, match="manifest.json"):
        orrery.Rules(None, tmp_path)


def test_settings_go_on_top_of_overlays():
    rules = orrery.Rules("maze", [{"news": {"delay": 1}}], {"news.delay": 45})
    assert rules.dump("news.delay") == 45
    assert orrery.Rules(rules, {"news": {"delay": 2}}).dump("news.delay") == 2


@pytest.mark.parametrize("preset", orrery.presets())
def test_rules_pickle(preset):
    rules = orrery.Rules(preset)
    assert pickle.loads(pickle.dumps(rules)) == rules != orrery.Rules(preset, (), {"news.delay": 1})


def test_bad_rules_name_the_file_and_the_key(tmp_path):
    (tmp_path / "mine.json").write_text('{"news": {"dealy": 1}}')
    with pytest.raises(orrery.InvalidInput, match=r"mine\.json.*news\.dealy"):
        orrery.World(rules=tmp_path / "mine.json")
