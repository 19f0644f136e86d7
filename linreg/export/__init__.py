"""Slides and handouts as self-contained HTML."""
