"""Measurements of speed, memory and quality. Each runs as `python -m benchmarks.NAME`."""
