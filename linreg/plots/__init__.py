"""The lessons' longer drawings. Each one shows itself, with its alt text."""

from linreg.plots.bowls import (
    batch_paths,
    batch_size_slider,
    bowl,
    descent_slider,
    downhill_arrows,
    scaling_paths,
    still_converging,
    stretch_slider,
    trough,
)
from linreg.plots.coefficients import bedroom_effect, shrinking_coefficient
from linreg.plots.curves import (
    cost_curve_gallery,
    explode_or_crawl,
    parabola_steps,
    rate_limit,
    rate_slider,
    settling,
)
from linreg.plots.diagrams import (
    axes_diagram,
    broadcast_diagram,
    design_diagram,
    product_diagram,
    tape_diagram,
)
from linreg.plots.fits import (
    predicted_against_actual,
    r_squared_picture,
    residual_plots,
    split_slider,
)
from linreg.plots.geometry import plane_slider, projection, solver_errors, twin_columns_slider
from linreg.plots.lines import line_slider, residuals, same_sums, slope_slider, towns
from linreg.plots.polynomials import degree_slider, error_by_degree, extrapolation
from linreg.plots.races import offset_errors, three_ways, time_race
from linreg.plots.style import show

__all__ = [
    "axes_diagram",
    "batch_paths",
    "batch_size_slider",
    "bedroom_effect",
    "bowl",
    "broadcast_diagram",
    "cost_curve_gallery",
    "degree_slider",
    "descent_slider",
    "design_diagram",
    "downhill_arrows",
    "error_by_degree",
    "explode_or_crawl",
    "extrapolation",
    "line_slider",
    "offset_errors",
    "parabola_steps",
    "plane_slider",
    "predicted_against_actual",
    "product_diagram",
    "projection",
    "r_squared_picture",
    "rate_limit",
    "rate_slider",
    "residual_plots",
    "residuals",
    "same_sums",
    "scaling_paths",
    "settling",
    "show",
    "shrinking_coefficient",
    "slope_slider",
    "solver_errors",
    "split_slider",
    "still_converging",
    "stretch_slider",
    "tape_diagram",
    "three_ways",
    "time_race",
    "towns",
    "trough",
    "twin_columns_slider",
]
