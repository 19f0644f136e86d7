# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 02 · Many features at once
#
# You know the size, the bedrooms and the price of 47 houses. **Can last lesson's descent learn a price from two features?**
#
# In about 60 minutes you will:
#
# - explore a table with pandas and seaborn;
# - rewrite the model, cost and gradient for any number of features;
# - test a gradient, and watch a correct program fail.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

from linreg import load_food_trucks, load_houses, plots, setup_notebook, show_source

setup_notebook()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The data
#
# Size is in square feet, and price in dollars.

# %%
houses = load_houses()
houses.agg(["min", "mean", "max"]).round(1)

# %% [markdown]
# Sizes run to thousands, and bedrooms to five. Keep that in mind.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Size and price

# %%
sns.scatterplot(houses, x="size", y="price", hue="bedrooms", size="bedrooms", palette="viridis")
plt.gca().set(xlabel="size (sq ft)", ylabel="price ($)", title="Larger houses cost more")
plots.show("Price rises with size. The larger houses tend to have more bedrooms.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What goes with what?
#
# **Correlation** runs from 1, a perfect rising line, through 0 to −1, a falling one.

# %%
sns.heatmap(houses.corr(), annot=True, fmt=".2f", vmin=0, cmap="Blues", cbar=False)
plt.title("Price follows size more closely than bedrooms")
plots.show("Correlations: size with price 0.85, bedrooms with price 0.44, size with bedrooms 0.56.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## From a line to a plane
#
# $\hat{y} = \theta_0 + \theta_1 x_1 + \theta_2 x_2$, with $x_1$ for size and $x_2$ for bedrooms. **Turn it:** which way does it climb?

# %%
features, y = houses[["size", "bedrooms"]].to_numpy(float), houses["price"].to_numpy(float)
plots.plane_slider(features, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the plane that we hope to find. It climbs steeply with size and hardly at all with bedrooms. With a third feature we could no longer draw it, but the algebra would not change.
#
# Mind the small numbers. On $\theta$ and on a feature they count features, as here. The letter $i$, as in $y_i$, always counts examples.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A feature that is always 1
#
# Write $\theta_0$ as $\theta_0 \cdot 1$, and a prediction is just "multiply and add". That is `@`. Here is a guess at $\theta$:

# %%
guess = np.array([50_000.0, 100.0, 20_000.0])
plots.design_diagram(features[:4], guess)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `add_intercept`
#
# The table of features, with a column of ones in front, is the **design matrix** $X$. Build it.
#
# `np.ones(k)` makes $k$ ones. `np.column_stack([a, b])` sets arrays side by side, whether they are flat or tables.

# %% slideshow={"slide_type": "slide"}
from solutions import add_intercept

show_source(add_intercept)

# %%
X = add_intercept(features)
X.shape

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `predict`
#
# $$\hat{y} = X\theta$$
#
# $X$ has $m$ rows, and $n$ columns, counting the ones. The vector $\theta$ holds $n$ parameters, and $\hat{y}$ holds $m$ predictions.
#
# In a formula, two things side by side mean the matrix product.

# %% slideshow={"slide_type": "slide"}
from solutions import predict

show_source(predict)

# %%
predict(X, guess)[:4]  # as in the picture

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `compute_cost`
#
# $$J = \frac{1}{2m} \sum_{i=1}^{m} (\hat{y}_i - y_i)^2$$
#
# The cost has not changed. Only $\hat{y}$ has: it now comes from `predict`.

# %% slideshow={"slide_type": "slide"}
from solutions import compute_cost

show_source(compute_cost)

# %%
print(f"all zeros: {compute_cost(X, y, np.zeros(3)) / 1e9:.2f} billion")
print(f"our guess: {compute_cost(X, y, guess) / 1e9:.2f} billion")

# %% [markdown]
# The numbers are huge because they are in dollars *squared*. (`1e9` is 10⁹, a billion.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `compute_gradient`
#
# In lesson 01, each parameter's gradient was the mean of error × its feature. For the intercept that feature was 1. So each *column* of $X$ must be multiplied by the errors and added up.
#
# `@` works along *rows*, so flip $X$. Its **transpose** $X^T$, or `X.T`, has the columns as rows:
#
# $$\nabla J = \frac{1}{m} X^T (X\theta - y)$$
#
# $\nabla J$, "grad J", is the gradient: one entry for each parameter.

# %% slideshow={"slide_type": "slide"}
from solutions import compute_gradient

show_source(compute_gradient)

# %%
compute_gradient(X, y, guess).round()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How do you know that it is right?
#
# Outside this course there is no `check`. So nudge one parameter up and down, and measure how the cost changes.


# %%
def measured_gradient(X, y, theta, h=0.01):
    nudges = h * np.eye(len(theta))  # h down the diagonal: each row nudges one parameter
    rises = [compute_cost(X, y, theta + d) - compute_cost(X, y, theta - d) for d in nudges]
    return np.array(rises) / (2 * h)


measured_gradient(X, y, guess).round()

# %% [markdown]
# The same three numbers. This is a **gradient check**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `gradient_descent`
#
# $$\theta \leftarrow \theta - \alpha \, \nabla J$$
#
# One line now moves every parameter. Repeat it `iterations` times.
#
# *After* each step, record the cost in `history`, so that we can see what happened. Return `theta, history`.

# %% [markdown] slideshow={"slide_type": "notes"}
# Two traps. `theta -= ...` would change the caller's array, as in lesson 00. And a cost worked out *before* the step belongs to the previous theta, so the last one would not describe the theta that you return.

# %% slideshow={"slide_type": "slide"}
from solutions import gradient_descent

show_source(gradient_descent)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## It still fits the food trucks

# %%
x_trucks, y_trucks = load_food_trucks().to_numpy().T  # flipped, the columns unpack
theta_trucks, history = gradient_descent(add_intercept(x_trucks), y_trucks, np.zeros(2), 0.01, 1500)
print(theta_trucks, f"cost {history[-1]:.4f}")

# %% [markdown]
# These are lesson 01's numbers, from code that can take any number of features.
#
# Now for the houses. **Guess:** what will the same learning rate do there?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## And the houses?

# %%
_, exploding = gradient_descent(X, y, np.zeros(3), alpha=0.01, iterations=10)  # _ is unused
theta, crawling = gradient_descent(X, y, np.zeros(3), alpha=1e-7, iterations=1000)
plots.explode_or_crawl(X, y, exploding, crawling)

# %% [markdown] slideshow={"slide_type": "notes"}
# At 0.01, every step overshoots further than the last. The left axis is a **log scale**: equal distances are equal *multiples*. A rate 100,000 times smaller is safe, and the cost soon looks flat. But it is flat at the wrong height.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Stuck, not finished

# %%
theta.round(2)

# %% [markdown]
# The best plane has an intercept near 90,000. After 1,000 steps, ours has only reached 1.
#
# Look back at the gradient: the entry for size is hundreds or thousands of times the others. A rate that is safe for size is useless for the rest.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# | step | formula | shapes |
# |---|---|---|
# | predict | $\hat{y} = X\theta$ | (m, n) with (n,) gives (m,) |
# | cost | $J$ is half the mean of $(\hat{y} - y)^2$ | one number |
# | gradient | $\nabla J = X^T(\hat{y} - y) / m$ | (n, m) with (m,) gives (n,) |
# | step | $\theta \leftarrow \theta - \alpha \nabla J$ | (n,) |
#
# Can descent learn from two features? The code can. But on these raw numbers it explodes or crawls. Lesson 03 mends the numbers.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>You have 500 houses and 8 features. What shapes are X and θ?</summary>(500, 9) and (9,). The ones make the ninth column.</details>
#
# <details><summary>What would the model lose without the ones?</summary>Its intercept. The plane would have to pass through zero.</details>
#
# <details><summary>The gradient check works. Why not use it in place of the formula?</summary>It needs two passes over the data for every parameter. The formula gets them all at once.</details>
