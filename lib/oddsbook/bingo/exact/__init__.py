"""Exact odds: of one card, and of a hall that hears one caller."""
