"""Sliders around a chart."""

from oddsbook.explore.explorer import Explorer, explore
from oddsbook.explore.planning import planner

__all__ = ["Explorer", "explore", "planner"]
