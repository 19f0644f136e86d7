"""The one exception that is meant for users to read."""


class CourseError(Exception):
    """A problem that the user can fix. The message names the cause and the remedy."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through the course's own code.
        return [str(self)]
