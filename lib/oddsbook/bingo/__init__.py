"""Bingo in all its forms. Lotería is one of them."""
