"""The course's two data sets, and the learner's own tables."""
