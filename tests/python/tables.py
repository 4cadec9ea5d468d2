def assert_same_rows(ours, theirs):
    """CSV has no types, so a column of whole reals reads as integers, and None as NaN."""
    ours, theirs = (table.astype(object).where(table.notna(), None) for table in (ours, theirs))
    assert list(ours.columns) == list(theirs.columns)
    assert ours.to_dict("records") == theirs.to_dict("records")
