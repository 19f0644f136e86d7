# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 05 · The normal equation
#
# Descent walked to a price of 293,081 dollars for our house. **Can we jump straight to the bottom of the bowl?**
#
# In about 60 minutes you will:
#
# - find the best $\theta$ with one equation;
# - see when that equation breaks, and what to use instead;
# - learn how little of the data a fit depends on.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

from linreg import load_food_trucks, load_houses, plots, setup_notebook, show_source
from solutions import add_intercept, compute_cost, gradient_descent, normalize_features

setup_notebook()
houses = load_houses()
features, y = houses[["size", "bedrooms"]].to_numpy(float), houses["price"].to_numpy(float)
X = add_intercept(features)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## At the bottom, the ground is level
#
# So set the gradient to zero:
#
# $$\frac{1}{m} X^T (X\theta - y) = 0$$
#
# Multiply by $m$, open the bracket, and move $y$ to the other side:
#
# $$X^T X \, \theta = X^T y$$
#
# This is the **normal equation**. $X^T X$ is only $n \times n$, so for the houses it is three equations in three unknowns.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why "normal"?
#
# It means "at right angles". Picture all 47 prices as one arrow, $y$. The predictions can only reach a flat sheet.

# %%
plots.projection()

# %% [markdown] slideshow={"slide_type": "notes"}
# Two numbers make an arrow on paper; 47 make one that we can only sketch. Nothing later depends on this picture.
#
# The sheet holds every mix of the columns of $X$. The cost measures the squared distance from $y$ to our point on it, and the shortest way to a sheet is straight down. Two arrows are at right angles when their `@` is 0. So $X^T(X\theta - y) = 0$ says that the errors are at right angles to every column.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `normal_equation`
#
# `np.linalg.solve(A, b)` solves equations such as $2u + v = 5$ and $u + 3v = 10$:

# %%
np.linalg.solve([[2, 1], [1, 3]], [5, 10])

# %% [markdown]
# So $u = 1$ and $v = 3$. Each row of `A` holds one equation's multipliers, and `b` holds the right-hand sides. Now solve $X^T X \, \theta = X^T y$ for $\theta$.

# %% [markdown] slideshow={"slide_type": "notes"}
# Books write the answer as $\theta = (X^T X)^{-1} X^T y$. The **inverse** $A^{-1}$ is the matrix that undoes $A$. `np.linalg.inv` finds it, but `solve` gets to $\theta$ with less work.

# %% slideshow={"slide_type": "slide"}
from solutions import normal_equation

show_source(normal_equation)

# %%
theta = normal_equation(X, y)
print(theta.round(2), f"price: ${np.array([1, 1650, 3]) @ theta:,.2f}")

# %% [markdown]
# The same price as descent's, from raw features: no scaling, no rate and no loop.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Descent was heading here all along

# %%
X_scaled = add_intercept(normalize_features(features)[0])
_, history = gradient_descent(X_scaled, y, np.zeros(3), alpha=0.3, iterations=70)
plt.semilogy(range(1, 71), history - compute_cost(X, y, theta))
plt.gca().set(xlabel="step", ylabel="cost above the exact fit ($²)", title="Descent closes the gap")
plots.show("On a log scale, descent's gap to the exact cost falls along a straight line.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## When it breaks
#
# Suppose that the size gets into the table twice. **Guess:** how should the fit share its dollars between the two?

# %% slideshow={"slide_type": "fragment"}
plots.trough(features[:, 0], y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## No single answer
#
# Any split with the right total fits equally well. $X^T X$ is then called **singular**: it has no inverse. The **rank** counts the columns that add something new.

# %%
X_twice = np.column_stack([X, features[:, 0]])
print(X_twice.shape[1], "columns, of rank", np.linalg.matrix_rank(X_twice))

# %% [markdown]
# `solve` may raise an error here. Worse, rounding may hide the problem, and it returns an arbitrary split.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Nearly singular is nearly as bad
#
# **Slide** from unlike columns to near twins. What happens to the fitted $\theta$?

# %%
plots.twin_columns_slider()

# %% [markdown] slideshow={"slide_type": "notes"}
# The *sum* of the two parameters stays firm, and so do the predictions. But the data can hardly tell the columns apart, so the **noise**, the random part of $y$, decides the split. No method can cure that.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Rounding adds to the trouble
#
# A computer keeps about 16 digits, and each factor of 10 in the condition number can cost one of them.
#
# Forming $X^T X$ squares the small differences between columns: one in the 6th digit sinks to the 12th. That doubles the digits lost.
#
# `np.linalg.lstsq(X, y)`, short for **least squares**, finds the same $\theta$ from $X$ itself. Where many fit equally well, it picks the **shortest**: the one whose squared entries add up to least.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Three ways to the same θ
#
# Here $y$ has no noise, so every miss is rounding.

# %%
plots.solver_errors()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `least_squares`
#
# Write the version that you can trust on any table.
#
# `np.linalg.lstsq` returns four things. Look at `help(np.linalg.lstsq)`, and return only $\theta$.

# %% slideshow={"slide_type": "slide"}
from solutions import least_squares

show_source(least_squares)

# %%
least_squares(X_twice, y).round(2)

# %% [markdown]
# The 139.21 dollars for a square foot are shared evenly between the two copies.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A fit sees only sums
#
# With one feature, the normal equation reads
#
# $$\begin{bmatrix} m & \sum x \\ \sum x & \sum x^2 \end{bmatrix} \begin{bmatrix} \theta_0 \\ \theta_1 \end{bmatrix} = \begin{bmatrix} \sum y \\ \sum xy \end{bmatrix}$$
#
# The brackets hold $X^T X$, $\theta$ and $X^T y$. That is five numbers, whether there are 97 towns or 97 million.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `line_from_sums`
#
# Fit a line without seeing a single point. Build the 2 × 2 matrix from the sums, solve, and return the intercept and the slope.

# %% slideshow={"slide_type": "slide"}
from solutions import line_from_sums

show_source(line_from_sums)

# %%
x, profit = load_food_trucks().to_numpy().T
np.round(line_from_sums(len(x), x.sum(), profit.sum(), x @ x, x @ profit), 4)

# %% [markdown]
# This is the star that lesson 01 never quite reached.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Different data, the same fit

# %%
plots.same_sums(x, profit)

# %% [markdown] slideshow={"slide_type": "notes"}
# That is how this course's synthetic data works: its rows are invented, but its sums are those of the original, so every fit agrees. It is also a warning. A fit cannot tell you that a line was the wrong shape. Only a plot can.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# Yes, we can jump: the best $\theta$ solves $X^T X \theta = X^T y$.
#
# | method | use it when | beware |
# |---|---|---|
# | `lstsq` | the table fits in memory: the usual choice | slow with many thousands of features |
# | `solve` on the sums | there are a great many rows | columns that nearly repeat |
# | gradient descent | features are very many, or the model has no formula | needs scaling and a rate |
#
# Lesson 08 times them.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>You include size in square feet and in square metres. What happens?</summary>One column is a multiple of the other, so XᵀX is singular. Drop one.</details>
#
# <details><summary>Why do the errors of the best fit add up to 0?</summary>They are at right angles to every column of X, and one column is all ones.</details>
#
# <details><summary>With 10 houses and 20 features, is there a single best θ?</summary>No. Ten equations cannot fix 21 unknowns. Many θ fit perfectly, and none of them deserves trust.</details>
