import pytest
from roman import to_roman


@pytest.mark.parametrize("number, numeral", [(3, "III"), (14, "XIV")])
def test_small(number, numeral):
    assert to_roman(number) == numeral
