"""Lesson 00: arrays, axes, products and shapes."""

import numpy as np


def sum_of_squares(values: np.ndarray) -> float:
    """Square each of the (m,) values and add up the squares."""
    return float(np.sum(values**2))


def column_means(table: np.ndarray) -> np.ndarray:
    """The mean of each column: (m, n) in, (n,) out."""
    return table.mean(axis=0)


def order_totals(orders: np.ndarray, prices: np.ndarray) -> np.ndarray:
    """What each customer pays: (m, n) quantities and (n,) prices in, (m,) out."""
    return orders @ prices


def prediction_errors(predictions: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Each prediction minus its true value, as (m,). Either input may be (m,) or (m, 1)."""
    return predictions.ravel() - y.ravel()
