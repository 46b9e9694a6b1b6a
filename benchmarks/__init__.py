"""Timings beside the best alternatives, measured in one run."""
