import re
from pathlib import Path

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parents[2]


def test_the_code_in_the_manual_runs(tmp_path, monkeypatch, capsys):
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", manual)
    assert blocks[0] == (ROOT / "examples/python/question.py").read_text(encoding="utf-8")
    assert len(blocks[0].splitlines()) <= 10
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks), {})
    assert re.match(r"\w+ [1-9]\d*\n", capsys.readouterr().out)
    assert len(plt.get_fignums()) == 5
    assert (tmp_path / "question.png").exists()
    plt.close("all")
