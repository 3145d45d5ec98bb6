"""A game of 75-ball bingo to play in the terminal."""
