"""The game-night planner: its controls, its sentences and its charts."""
