"""Plots on matplotlib. Each draws on `ax`, or on a new figure, and returns its axes."""

from ._charts import prices, sweep
from ._galaxy import clouds, galaxy
from ._system import system

__all__ = ["clouds", "galaxy", "prices", "sweep", "system"]
