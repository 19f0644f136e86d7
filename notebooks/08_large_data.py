# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 08 · Large data
#
# It is often said that descent scales to large data and the normal equation does not. **Is that true?**
#
# In about 55 minutes you will:
#
# - descend on a few rows at a time;
# - time the methods as the rows grow, and as the features do;
# - fit a table of any length in one pass.

# %% slideshow={"slide_type": "skip"}
import timeit
from collections.abc import Iterable
from functools import partial

import numpy as np
import pandas as pd

from linreg import plots, setup_notebook, show_source
from solutions import add_intercept, compute_cost, compute_gradient, least_squares, normal_equation

setup_notebook()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Data with a known answer
#
# We invent the data, so we can have as much as we like. Every true parameter is 3, and the features are already scaled.


# %%
def make_data(rows, features, seed=0):
    random = np.random.default_rng(seed)
    X = add_intercept(random.normal(size=(rows, features)))
    return X, 3 * X.sum(axis=1) + 2 * random.normal(size=rows)  # the last part is noise


X, y = make_data(10_000, 1)
normal_equation(X, y).round(2)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A step need not read every row
#
# The gradient is an average, and a small **batch** of rows gives a rough one.

# %%
plots.batch_paths(X, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# With one row a step, this is **stochastic** (random) gradient descent. With a few dozen or a few hundred, it is **mini-batch** descent. One pass through all the rows is an **epoch**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `minibatch_epoch`
#
# Cut the rows into batches, in order, and take one step on each with `compute_gradient`.
#
# With 10 rows and batches of 4, the batches are `X[0:4]`, `X[4:8]` and `X[8:12]`. The last has only two rows, and it counts too. `range(0, 10, 4)` gives those starts.

# %% [markdown] slideshow={"slide_type": "notes"}
# Our rows are in random order already. Real files are often sorted, and must be shuffled first.

# %% slideshow={"slide_type": "slide"}
from solutions import minibatch_epoch

show_source(minibatch_epoch)

# %%
print("one pass as 1 step:   ", minibatch_epoch(X, y, np.zeros(2), 0.1, 10_000).round(2))
print("one pass as 100 steps:", minibatch_epoch(X, y, np.zeros(2), 0.1, 100).round(2))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The price of small batches
#
# **Which batch size** gets closest to the lowest cost? How many rows does it read?

# %%
plots.batch_size_slider(X, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# Small batches get near the bottom cheaply, but never settle: each one pulls its own way. To lower the floor, use larger batches, or shrink the rate as you go.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A race
#
# The normal equation is exact. The other two are rough, and we time a fixed amount of each.


# %%
def plain_descent(X, y):
    theta = np.zeros(X.shape[1])
    for _ in range(30):
        theta = theta - 0.3 * compute_gradient(X, y, theta)
    return theta


def minibatch_descent(X, y):
    theta = np.zeros(X.shape[1])
    for _ in range(3):
        theta = minibatch_epoch(X, y, theta, 0.05, 256)
    return theta


# %% [markdown]
# **Guess** the winner on a million rows.

# %% slideshow={"slide_type": "skip"}
# The stopwatch. You need not follow how it works.
methods = {
    "normal equation": normal_equation,
    "descent, 30 steps": plain_descent,
    "mini-batch, 3 epochs": minibatch_descent,
}


def race(rows, features):
    data = make_data(rows, features)
    tries = 1 if rows * features > 3e6 else 3  # short runs are noisy, so keep their best time
    return {
        name: min(timeit.repeat(partial(fit, *data), number=1, repeat=tries))
        for name, fit in methods.items()
    }


# %% [markdown] slideshow={"slide_type": "slide"}
# ## More rows, with 20 features

# %%
rows = pd.Index([1_000, 10_000, 100_000, 1_000_000], name="rows")
by_rows = pd.DataFrame([race(m, 20) for m in rows], rows)
plots.time_race(by_rows, "More rows do not trouble the normal equation")

# %% [markdown] slideshow={"slide_type": "notes"}
# These are measured on your machine when you run the cell. All three times grow roughly in step with the rows, and the exact method stays ahead. It reads the table once, while descent reads it at every step.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## More features, with 4,000 rows

# %%
widths = pd.Index([10, 30, 100, 300, 1_000, 2_000], name="features")
by_features = pd.DataFrame([race(4_000, n) for n in widths], widths)
plots.time_race(by_features, "With enough features, descent is quicker")

# %% [markdown] slideshow={"slide_type": "notes"}
# $X^T X$ has $n^2$ entries, each a sum over $m$ rows, and solving takes about $n^3$ further operations. An epoch takes only about $mn$. So with enough features a rough descent is cheaper. Where the lines cross depends on your machine, and on how rough an answer you can accept. At 100,000 features there is no contest: $X^T X$ alone would fill 80 GB.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Quicker, but how rough?

# %%
wide = make_data(4_000, 1_000)
for name, fit in methods.items():
    print(f"{name}: cost {compute_cost(*wide, fit(*wide)):.1f}")

# %% [markdown]
# With 1,000 features, neither descent has finished. Finishing takes more steps, so for an equally good answer the lines cross further to the right.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `add_up_sums`
#
# What if the rows do not fit in memory? $X^T X$ and $X^T y$ are sums over rows, so start both at 0 and add a **chunk** of rows at a time:
#
# $$X^T X = X_1^T X_1 + X_2^T X_2 + \cdots \qquad X^T y = X_1^T y_1 + X_2^T y_2 + \cdots$$
#
# $X_1$ and $y_1$ are the first chunk. Loop with `for X, y in chunks`, and only once: like a file being read, `chunks` does not rewind. Keep the totals, never the rows.

# %% slideshow={"slide_type": "slide"}
from solutions import add_up_sums

show_source(add_up_sums)

# %% [markdown]
# Two million rows, made and forgotten 10,000 at a time. In round brackets, a loop makes each item only when asked for it:

# %%
stream = (make_data(10_000, 4, seed) for seed in range(200))
np.linalg.solve(*add_up_sums(stream)).round(3)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A trap: large offsets
#
# Suppose that a column is a clock reading: about a billion seconds, give or take a few. Its squares are near $10^{18}$, and a computer keeps 16 digits.

# %%
print((1e9 + 1) ** 2 - 1e18 - 2e9, "should be 1")

# %% [markdown]
# The spread, which is all that the slope depends on, has been rounded away. The cure is to subtract a **shift** from the column before multiplying.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `fit_in_one_pass`
#
# 1. From the *first* chunk, make the shift: each column's mean, but 0 for the ones.
# 2. Add up the sums as before, keeping no rows, with `X - shift` in place of every chunk's `X`.
# 3. Solve for $\theta$. The slopes are right as they are.
# 4. Undo the shift in the intercept, as in lesson 03: subtract `shift @ theta` from $\theta_0$.
#
# Set `shift = None` before the loop, and spot the first chunk with `if shift is None:`.

# %% slideshow={"slide_type": "slide"}
from solutions import fit_in_one_pass

show_source(fit_in_one_pass)


# %% slideshow={"slide_type": "skip"}
def slope_errors(offset):
    chunks = list(zip(np.split(X + [0, offset], 10), np.split(y, 10), strict=True))
    fits = {"plain sums": np.linalg.solve(*add_up_sums(chunks)), "shifted": fit_in_one_pass(chunks)}
    return {name: abs(theta[1] / least_squares(X, y)[1] - 1) for name, theta in fits.items()}


# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does the shift help?

# %%
offsets = 10.0 ** np.arange(8)
plots.offset_errors(pd.DataFrame([slope_errors(offset) for offset in offsets], offsets))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# The saying is half true. It depends on which way the data is large.
#
# - **Many rows:** add up the sums in one pass. It is exact and fast, and its memory does not grow.
# - **Many features:** mini-batch descent, which never builds $X^T X$.
# - **No formula,** as with a neural network: mini-batch descent again.
#
# Shift a column with a large offset before you square it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>A billion rows and 10 features: how many numbers must the one-pass fit remember?</summary>About 140: an 11 × 11 table, 11 more sums and the shift, besides the chunk in hand.</details>
#
# <details><summary>New rows arrive tomorrow. Must you read the old ones again?</summary>No. Keep the sums and the shift, add the new rows, and solve again.</details>
#
# <details><summary>Does the shift cure columns that nearly repeat?</summary>No. That is lesson 05's problem, and any method that forms XᵀX has it.</details>
