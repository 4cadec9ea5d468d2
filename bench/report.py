"""Lays results out as Markdown tables, which also read well in a terminal."""

from measure import Chart, Figure, Outcome, Sample

UNITS = {"ns": ("ns", "µs", "ms", "s"), "bytes": ("B", "kB", "MB", "GB")}
VERDICTS = {True: "pass", False: "MISS", None: ""}


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def quantity(value: float, field: str) -> str:
    """The end of a field's name gives its unit."""
    units = UNITS.get(field.rpartition("_")[2])
    if not units:
        return number(value)
    power = sum(value >= 1000**step for step in range(1, len(units)))
    return f"{number(value / 1000**power)} {units[power]}"


def markdown(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def measured(figure: Figure | None, value: float | None) -> str:
    return f"{figure.label}: {quantity(value, figure.field)}" if figure and value else ""


def outcome_row(outcome: Outcome) -> list[str]:
    benchmark = outcome.benchmark
    ratio = target = ""
    if benchmark.reference:
        ratio = f"{number(outcome.value)}x {'as fast' if benchmark.speed_up else 'the cost'}"
    if limit := benchmark.target:
        bound = f"{limit:g}x" if benchmark.reference else quantity(limit, benchmark.subject.field)
        target = f"at {'least' if benchmark.speed_up else 'most'} {bound}"
    subject = measured(benchmark.subject, outcome.subject)
    reference = measured(benchmark.reference, outcome.reference)
    return [benchmark.name, subject, reference, ratio, target, VERDICTS[outcome.passed]]


def outcome_table(outcomes: list[Outcome]) -> str:
    head = ["Benchmark", "Orrery", "Beside", "Ratio", "Target", "Result"]
    return markdown([head, *map(outcome_row, outcomes)])


def spread_cell(spread: Sample, field: str) -> str:
    return "{median} ({least} to {most})".format_map(
        {name: quantity(value, field) for name, value in spread.items()}
    )


def survey_table(surveys: dict[str, dict[str, Sample]]) -> str:
    rows = [
        [field.removesuffix("_ns").replace("_", " ")]
        + [spread_cell(survey[field], field) for survey in surveys.values()]
        for field in next(iter(surveys.values()))
    ]
    return markdown([["Median (range)", *surveys], *rows])


def chart_table(chart: Chart) -> str:
    head = [chart.title, *(f"{size:,} {chart.axis}" for size in chart.sizes)]
    rows = [
        [label, *(quantity(value, chart.field) for value in values)]
        for label, values in chart.lines.items()
    ]
    return markdown([head, *rows])
