"""The one progress bar, which shows only if the work takes over three seconds."""

from functools import partial

from tqdm import tqdm

progress = partial(tqdm, delay=3, leave=False)
