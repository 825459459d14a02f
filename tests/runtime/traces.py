"""Reads and compares traces."""

import json

import pytest


def read_trace(text):
    """The lines that the rules fix: events and printed states."""
    return [row for row in map(json.loads, text.splitlines()) if "event" in row or "x" in row]


def assert_same_trace(actual, expected):
    for want, got in zip(expected, actual):
        assert {key: got.get(key) for key in want} == pytest.approx(want, abs=0.002)
    assert len(actual) == len(expected)
