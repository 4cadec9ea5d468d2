"""Names for the parts of an observation, and for the actions."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..native import lib

Floats = NDArray[np.float32]

_SHIP = ("time_left", "funds", "load", "at_market")
_GOOD = ("held", "buy_price", "sell_price", "buyable")
_PORT = ("present", "jumps", "danger", "news_age")


def _columns(table: Floats, names: tuple[str, ...]) -> dict[str, Floats]:
    return {name: table[..., getattr(lib, f"ORR_GYM_{name.upper()}")] for name in names}


@dataclass(frozen=True)
class Layout:
    """The action 0 waits, and the ranges `buy`, `sell` and `travel` hold the others."""

    goods: int
    destinations: int

    @property
    def buy(self) -> range:
        return range(1, 1 + self.goods)

    @property
    def sell(self) -> range:
        return range(self.buy.stop, self.buy.stop + self.goods)

    @property
    def travel(self) -> range:
        return range(self.sell.stop, self.sell.stop + self.destinations)

    def split(self, observations: Floats) -> dict[str, Floats]:
        """Returns the features of one observation, or of a batch, by name."""
        batch = observations.shape[:-1]
        first_port = len(_SHIP) + self.goods * len(_GOOD)
        goods = observations[..., len(_SHIP) : first_port].reshape(*batch, self.goods, -1)
        ports = observations[..., first_port:].reshape(*batch, self.destinations, -1)
        return {
            **_columns(observations, _SHIP),
            **_columns(goods, _GOOD),
            **_columns(ports, _PORT),
            "prices": ports[..., len(_PORT) :],
        }
