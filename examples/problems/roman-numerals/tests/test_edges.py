import pytest
from roman import to_roman


def test_largest():
    assert to_roman(3999) == "MMMCMXCIX"


def test_zero():
    with pytest.raises(ValueError):
        to_roman(0)
