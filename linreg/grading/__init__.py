"""Decide whether a function is right and, if not, why.

`observe` runs an answer and records plain data; `judge` turns that data into a verdict.
They share nothing else, so they can run in different processes.
"""
