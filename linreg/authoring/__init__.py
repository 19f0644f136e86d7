"""Make the notebooks from the lessons' .py sources."""
