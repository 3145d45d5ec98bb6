"""Notebooks as a web site."""
