"""How both commands refuse a mistake."""

import argparse
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    """A parser whose every complaint is one line, even if it quotes a picture of several."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")
