# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 01 · A line through the data
#
# You run food trucks in 97 towns, and know the profit in each. **What would a truck earn in a new town of 70,000 people?**
#
# In about 60 minutes you will:
#
# - describe a line with two numbers;
# - measure how badly a line fits;
# - make the computer find a good one, by gradient descent.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

from linreg import load_food_trucks, plots, setup_notebook, show_source

setup_notebook()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The data
#
# Population is in 10,000s of people, and profit in 10,000s of dollars. A negative profit is a loss.

# %%
trucks = load_food_trucks()
trucks.head(4)

# %% [markdown] slideshow={"slide_type": "notes"}
# `trucks` is a pandas **DataFrame**: a table with named columns. The example is from Andrew Ng's Machine Learning course. His data may not be passed on, so ours is synthetic, made to give the very same fits. `data/README.md` says how to use the original.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Some names
#
# We predict from the population, so that is our **feature**, $x$. The profit is the **target**, $y$.
#
# Each town is an **example**, and there are $m = 97$ of them.

# %%
x = trucks["population"].to_numpy()
y = trucks["profit"].to_numpy()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Look before you fit

# %%
plt.scatter(x, y)
plt.xlabel("population (10,000s)")
plt.ylabel("profit ($10,000s)")
plt.title("Bigger towns bring bigger profits")
plots.show("97 towns. Most are small, and profit rises with population.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Fit a line by eye
#
# **Which intercept and slope** put the line through the middle of the dots? Note your best pair.

# %%
plots.line_slider(x, y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `predict_line`
#
# $$\hat{y} = \theta_0 + \theta_1 x$$
#
# $\hat{y}$, "y hat", is the **prediction**. The **intercept** $\theta_0$, "theta zero", is the line's height at $x = 0$. The **slope** $\theta_1$ is its rise for each unit of $x$. These two are the model's **parameters**.
#
# Return the prediction for every town in `x`.

# %% slideshow={"slide_type": "slide"}
from solutions import predict_line

show_source(predict_line)

# %%
predict_line(np.array([5.0, 10.0, 20.0]), -4, 1.2)  # a small, a middling and a large town

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which line is better?
#
# A town's **error** is the prediction minus the truth: $\hat{y} - y$.

# %%
plots.residuals(x, y, (4, 0.3), (-4, 1.2))

# %% [markdown] slideshow={"slide_type": "notes"}
# You will also meet the word **residual**. It is the same gap, usually taken the other way round: $y - \hat{y}$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One number for 97 errors
#
# Why not just average them? Try a flat line at the mean profit, which ignores the population altogether.

# %%
flat_errors = predict_line(x, y.mean(), 0) - y
print(f"mean error: {abs(flat_errors.mean()):.3f}")

# %% [markdown]
# A perfect score for a useless line! Misses above and below cancel out. Squaring makes every miss count, and big ones count most.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `line_cost`
#
# $$J = \frac{1}{2m} \sum_{i=1}^{m} (\hat{y}_i - y_i)^2$$
#
# The **cost** $J$ is half the mean squared error. $\sum$ adds over the $m$ towns, and $i$ says which town. The half is only there to tidy a later formula.
#
# Return the cost of a line. You may call your `predict_line`.

# %% slideshow={"slide_type": "slide"}
from solutions import line_cost

show_source(line_cost)

# %% [markdown]
# Lower is better. Put in the pair that you found by eye: does it beat these?

# %%
for a, b in [(0, 0), (-1, 2), (4, 0.3)]:
    print(f"intercept {a}, slope {b}: cost {line_cost(x, y, a, b):.2f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The cost of every slope
#
# Hold the intercept at −4. **Where is the cost lowest,** and how steep is the curve there?

# %%
plots.slope_slider(x, y, intercept=-4)

# %% [markdown] slideshow={"slide_type": "notes"}
# The dashes show how steep the curve is at the dot. Left of the bottom they run downward, so the slope should grow. Right of it, the slope should shrink. At the bottom they are level. So the steepness of the cost always says which way to go.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The cost of every line
#
# Free the intercept too. On the right is the view from above: each ring, or **contour**, joins fits of equal cost. The star is the best.

# %%
plots.bowl(x, y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Which way is down?
#
# The **gradient** is a pair of numbers: how fast the cost rises with $\theta_0$, and how fast with $\theta_1$.

# %%
plots.downhill_arrows(x, y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `line_gradient`
#
# $$\frac{\partial J}{\partial \theta_0} = \frac{1}{m} \sum_{i=1}^{m} (\hat{y}_i - y_i) \qquad \frac{\partial J}{\partial \theta_1} = \frac{1}{m} \sum_{i=1}^{m} (\hat{y}_i - y_i) \, x_i$$
#
# Read $\partial J / \partial \theta_0$ as "how fast $J$ rises with $\theta_0$". It is the mean error: if the line is too high on average, lifting it makes things worse.
#
# The second weights each error by $x$, since tilting moves the line most where $x$ is large. Return both, as in `return a, b`.

# %% [markdown] slideshow={"slide_type": "notes"}
# **Where do these come from?** You need no calculus. Raise the slope by a tiny $h$. A town's error $e$ becomes $e + hx$, and its square becomes $e^2 + 2ehx + h^2x^2$. The last term is too tiny to matter, so the square has grown by $2ex$ for each unit of $h$. Add over the towns and divide by $2m$: the 2 cancels, which is what the half was for. For the intercept, put 1 in place of $x$.

# %% slideshow={"slide_type": "slide"}
from solutions import line_gradient

show_source(line_gradient)

# %%
np.round(line_gradient(x, y, 0, 0), 2)  # at intercept 0 and slope 0

# %% [markdown]
# Both are negative: raising either parameter from 0 lowers the cost.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `fit_line`
#
# **Gradient descent** takes a small step against the gradient, again and again:
#
# $$\theta_0 \leftarrow \theta_0 - \alpha \frac{\partial J}{\partial \theta_0} \qquad \theta_1 \leftarrow \theta_1 - \alpha \frac{\partial J}{\partial \theta_1}$$
#
# The arrow means "becomes". $\alpha$, "alpha", is the **learning rate**, which sets the size of a step.
#
# On each step, work out the gradient once, and then move both parameters.

# %% [markdown] slideshow={"slide_type": "notes"}
# Mind the indentation. A `return` inside the loop ends the function after one step, and the result still looks like a line.

# %% slideshow={"slide_type": "slide"}
from solutions import fit_line

show_source(fit_line)

# %%
intercept, slope = fit_line(x, y, 0.0, 0.0, alpha=0.01, iterations=1500)
print(f"intercept {intercept:.4f}, slope {slope:.4f}, cost {line_cost(x, y, intercept, slope):.4f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# Read the slope with its units: each extra 10,000 people go with about 11,700 dollars more profit.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Watch it descend
#
# **Guess:** do 1,500 steps reach the star?

# %% slideshow={"slide_type": "fragment"}
plots.descent_slider(x, y, alpha=0.01)

# %% [markdown] slideshow={"slide_type": "notes"}
# Not quite. The bottom is at intercept −3.896 and slope 1.193. The valley's floor is almost level, so the gradient there is small, and so are the steps. Lesson 03 cures this.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `profit_in_dollars`
#
# The line works in 10,000s, on the way in and on the way out. Your accountant does not.
#
# Take a number of people, and return the predicted profit in dollars.

# %% slideshow={"slide_type": "slide"}
from solutions import profit_in_dollars

show_source(profit_in_dollars)

# %%
for people in [35_000, 70_000]:  # Python ignores the underscores
    print(f"{people:,} people: ${profit_in_dollars(people, intercept, slope):,.2f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The answer

# %%
plots.towns(x, y)
plt.axline((0, intercept), slope=slope, color="C1")
plt.plot(7, intercept + slope * 7, "*", color="black", markersize=20)
plt.title("A town of 70,000 should bring about $45,000")
plots.show("The fitted line through the towns, with a star at 70,000 people.")

# %% [markdown] slideshow={"slide_type": "notes"}
# Do not trust the cents. Real towns lie about 30,000 dollars above or below the line, and the new one may too. The figure for 35,000 people is shakier still, since none of our towns is that small.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# | idea | symbol | what it is |
# |---|---|---|
# | prediction | $\hat{y}$ | $\theta_0 + \theta_1 x$ |
# | cost | $J$ | half the mean squared error over $m$ examples |
# | gradient | $\partial J / \partial \theta$ | how fast the cost rises with each parameter |
# | learning rate | $\alpha$ | the size of a step against the gradient |
#
# A model, a cost and a way downhill: far larger models learn by the same recipe.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>The line is above every town. What is the sign of the intercept's gradient?</summary>Positive. Every error is positive, so the step lowers the intercept.</details>
#
# <details><summary>The learning rate never changes. Why do the steps shrink?</summary>A step is the rate times the gradient, and the gradient shrinks near the bottom.</details>
#
# <details><summary>Does the intercept mean that an empty town loses 36,000 dollars?</summary>No. Our smallest town has about 50,000 people. The intercept only sets the line's height where there is data.</details>
