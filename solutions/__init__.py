"""The reference answers, one module a lesson."""

from solutions.feature_scaling import normalize_features, predict_from_raw, unscale_theta
from solutions.large_data import add_up_sums, fit_in_one_pass, minibatch_epoch
from solutions.learning_rate import largest_stable_rate, steps_to_settle, sweep_rates
from solutions.multivariate import (
    add_intercept,
    compute_cost,
    compute_gradient,
    gradient_descent,
    predict,
)
from solutions.normal_equations import least_squares, line_from_sums, normal_equation
from solutions.numpy_basics import column_means, order_totals, prediction_errors, sum_of_squares
from solutions.real_data import percent_change, polynomial_features, rmse
from solutions.scikit_learn import fit_with_sklearn, r_squared, scale_split
from solutions.tensor_flow import tape_descent, tape_gradient, train_and_test_costs
from solutions.univariate import fit_line, line_cost, line_gradient, predict_line, profit_in_dollars

__all__ = [
    "add_intercept",
    "add_up_sums",
    "column_means",
    "compute_cost",
    "compute_gradient",
    "fit_in_one_pass",
    "fit_line",
    "fit_with_sklearn",
    "gradient_descent",
    "largest_stable_rate",
    "least_squares",
    "line_cost",
    "line_from_sums",
    "line_gradient",
    "minibatch_epoch",
    "normal_equation",
    "normalize_features",
    "order_totals",
    "percent_change",
    "polynomial_features",
    "predict",
    "predict_from_raw",
    "predict_line",
    "prediction_errors",
    "profit_in_dollars",
    "r_squared",
    "rmse",
    "scale_split",
    "steps_to_settle",
    "sum_of_squares",
    "sweep_rates",
    "tape_descent",
    "tape_gradient",
    "train_and_test_costs",
    "unscale_theta",
]
