"""What does the speed of news do to prices?"""

import matplotlib.pyplot as plt

import orrery
from orrery import plot

rows = orrery.sweep(range(30), {"news.delay": [0, 15, 30, 60, 120, 240]}, preset="trader")
plot.sweep(rows, x="news.delay", y="price_dispersion")
plt.savefig("question.png")
