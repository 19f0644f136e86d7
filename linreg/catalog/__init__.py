"""Every exercise, declared once, in the order of the course."""

from linreg.catalog import (
    feature_scaling,
    large_data,
    learning_rate,
    multivariate,
    normal_equations,
    numpy_basics,
    real_data,
    scikit_learn,
    tensor_flow,
    univariate,
)
from linreg.grading.exercise import Exercise

LESSONS: dict[str, list[Exercise]] = {
    "00_numpy": numpy_basics.EXERCISES,
    "01_univariate": univariate.EXERCISES,
    "02_multivariate": multivariate.EXERCISES,
    "03_feature_scaling": feature_scaling.EXERCISES,
    "04_learning_rate": learning_rate.EXERCISES,
    "05_normal_equation": normal_equations.EXERCISES,
    "06_scikit_learn": scikit_learn.EXERCISES,
    "07_tensorflow": tensor_flow.EXERCISES,
    "08_large_data": large_data.EXERCISES,
    "09_real_data": real_data.EXERCISES,
}
EXERCISES = {exercise.name: exercise for lesson in LESSONS.values() for exercise in lesson}
