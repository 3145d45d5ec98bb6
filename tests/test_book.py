"""The check on the notebooks' prose must be able to fail."""

import pytest

from book import faults

TEXT = "Of 50 cards, one wins alone in 65.7% of games. A game takes 10.82 calls, or 8 at best."
CLAIMS = ["alone in 65.7% of", "takes 10.82 calls, or 8"]


def test_true_prose_passes():
    assert list(faults(TEXT, "50", CLAIMS)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("65.7%", "80.3%", "says 'alone in 80.3% of', but should say 'alone in 65.7% of'"),
        ("65.7%", "10.82", "says 'alone in 10.82 of'"),
        ("or 8", "or 50", "or 50', but should"),
        ("or 8", "or 8.4", "or 8.4', but should"),
        ("best.", "best. So 65.7% it is.", "nothing checks the 65.7%"),
        ("best.", "best. It wins alone in 65.7% of them.", "fit 2 places"),
        ("alone", "by itself", "fit 0 places"),
        ("50", "fifty", "50 need not be given"),
    ],
)
def test_false_or_unchecked_prose_fails(old, new, fault):
    assert fault in " ".join(faults(TEXT.replace(old, new), "50", CLAIMS))


def test_a_result_cannot_be_waved_through():
    assert "nothing checks the 65.7%" in " ".join(faults(TEXT, "50 65.7%", CLAIMS[1:]))
    assert "fit 4 places" in " ".join(faults(TEXT, "50", ["65.7%", CLAIMS[1]]))
