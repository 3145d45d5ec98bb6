"""Sliders around a chart."""

from oddsbook.explore.explorer import Explorer, explore

__all__ = ["Explorer", "explore"]
