"""Work out which exercise a learner means."""

from linreg.catalog import EXERCISES
from linreg.errors import CourseError
from linreg.grading.exercise import Exercise


def exercise_for(function: object, namespace: dict) -> Exercise:
    own_name = function if isinstance(function, str) else getattr(function, "__name__", None)
    bound_to = [name for name in EXERCISES if name in namespace and namespace[name] is function]
    for name in [*bound_to, own_name]:
        if name in EXERCISES:
            return EXERCISES[name]
    if own_name is None:
        raise CourseError("Pass the function itself, with no brackets after it: check(predict).")
    raise CourseError(f"No exercise is called {own_name}. Keep the name that the stub had.")
