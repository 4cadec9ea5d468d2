"""Reads the CSV files that the `orrery` command writes."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

# These can look like numbers, as the seed 007 and the hash 1234567890123e45 do.
_ALWAYS_TEXT = re.compile(r"seed|history_seed|engine_version|error|\w+_hash")
_ESCAPE = re.compile(rb"\\(?:x([0-9a-fA-F]{2})|\\)")


def read_csv(path: str | os.PathLike[str]) -> "pd.DataFrame":
    """Reads a sweep, a series or a trade log. Text comes back as it was, and numbers exactly.

    A sweep's folder of series or logs comes back as one table, in the order of the runs.
    """
    table = _read_folder(Path(path)) if os.path.isdir(path) else _read_file(path)
    for name in table.select_dtypes(exclude=["number", "bool"]):
        if any(str(cell).startswith("'") for cell in table[name].unique()):
            table[name] = table[name].map(_unescaped, na_action="ignore")
    return table.rename(columns=_unescaped)


def _read_folder(folder: Path) -> "pd.DataFrame":
    import pandas as pd

    paths = sorted(folder.glob("[0-9]*.csv"), key=lambda path: (len(path.name), path.name))
    if not paths:
        raise FileNotFoundError(f"the folder '{folder}' holds no run's file")
    tables = [_read_file(path) for path in paths]
    filled = [table for table in tables if len(table)]  # a bare header has no types
    return pd.concat(filled or tables, ignore_index=True)


def _read_file(path: str | os.PathLike[str]) -> "pd.DataFrame":
    import pandas as pd  # it is slow to import, and workers do without it

    text = {name: str for name in pd.read_csv(path, nrows=0) if _ALWAYS_TEXT.fullmatch(str(name))}
    return pd.read_csv(
        path,
        dtype=text,
        keep_default_na=False,  # a seed may be NA or null
        na_values=[""],
        float_precision="round_trip",
        low_memory=False,
    )


def _unescaped(cell: str) -> str:
    if not cell.startswith("'"):
        return cell
    text = _ESCAPE.sub(lambda m: bytes([int(m[1], 16)]) if m[1] else b"\\", cell[1:].encode())
    return text.decode(errors="replace")
