# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 04 · The learning rate
#
# Last time, descent needed thousands of steps to price a house of 1,650 square feet and 3 bedrooms. **How few will do?**
#
# In about 50 minutes you will:
#
# - compare learning rates, and read their cost curves;
# - decide when to stop;
# - work out exactly where descent begins to explode.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

from linreg import load_houses, plots, setup_notebook, show_source
from solutions import add_intercept, gradient_descent, normalize_features, predict_from_raw

setup_notebook()
houses = load_houses()
features, y = houses[["size", "bedrooms"]].to_numpy(float), houses["price"].to_numpy(float)
scaled, mean, std = normalize_features(features)
X = add_intercept(scaled)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `sweep_rates`
#
# The plain way to choose $\alpha$ is a race. Run `gradient_descent` once for each rate, always from a theta of zeros, and keep each history.
#
# `X.shape[1]` says how many zeros you need. `np.array` turns a list of histories into a table.

# %% slideshow={"slide_type": "slide"}
from solutions import sweep_rates

show_source(sweep_rates)

# %% [markdown]
# Each of our six rates is about a third of the one before. **Guess** which wins.

# %%
alphas = [0.3, 0.1, 0.03, 0.01, 0.003, 0.001]
histories = sweep_rates(X, y, alphas, iterations=50)

# %% slideshow={"slide_type": "slide"}
# zip walks through several lists side by side
for alpha, costs, style in zip(alphas, histories, ["-", "--"] * 3, strict=True):
    plt.plot(range(1, 51), costs / 1e9, style, label=f"α = {alpha}")
plt.gca().set(
    xlabel="step", ylabel="cost J (billions of $²)", title="Of these six, 0.3 ends lowest"
)
plt.legend(loc="center left", bbox_to_anchor=(1, 0.5))
plots.show("Six cost curves. The larger the rate, the faster the cost falls.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## So is larger always better?
#
# Slide down from here, and **find the largest rate** at which the cost still falls.

# %%
plots.rate_slider(X, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# A cost that grows without end **diverges**. One that levels off at the bottom **converges**. Remember the rate that you found: we shall predict it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Reading a cost curve
#
# **What would you do** in each case?

# %%
plots.cost_curve_gallery(X, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# **A:** the rate is too small, so triple it. **B:** this is healthy. **C:** the rate is too large, so cut it to a third. With a safe rate this cost never rises, not even once. If it rises at every rate that you try, check the sign of your gradient.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `steps_to_settle`
#
# "Looks flat" fooled us in lesson 03. Instead, stop at the first step $k$ that changes the cost by less than a tiny share of it, the **tolerance**:
#
# $$\lvert J_k - J_{k-1} \rvert < \text{tolerance} \times J_{k-1}$$
#
# $J_k$ is the cost after step $k$, and the bars are `abs`. For the history 100, 50, 48 and a tolerance of 0.1, the answer is step 3.

# %% slideshow={"slide_type": "slide"}
from solutions import steps_to_settle

show_source(steps_to_settle)

# %%
rates = [0.01, 0.1, 0.3]
for rate, costs in zip(rates, sweep_rates(X, y, rates, 3000), strict=True):
    print(f"α = {rate}: {steps_to_settle(costs, 1e-9):,} steps")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Flat is not finished

# %%
history = sweep_rates(X, y, [0.3], 90)[0]
plots.settling(history, 1e-9, steps_to_settle(history, 1e-9))

# %% [markdown] slideshow={"slide_type": "notes"}
# The rule can be fooled too. With a tiny rate the cost barely changes because the steps are tiny, as on the raw features in lesson 02. Choose the rate first, and then trust the tolerance.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Why is there a limit?
#
# Take one parameter, at a distance $d$ from the bottom of the parabola $J = \lambda d^2 / 2$. The **curvature** $\lambda$, "lambda", says how sharply it bends. Nudging $d$, as in lesson 01, shows that the gradient is $\lambda d$. One step gives
#
# $$d \leftarrow d - \alpha \lambda d = (1 - \alpha \lambda) \, d$$
#
# The distance shrinks only if $1 - \alpha \lambda$ lies between −1 and 1. So $\alpha$ must be below $2 / \lambda$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Slide, zigzag or fly off

# %%
plots.parabola_steps()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A bowl has several curvatures
#
# A valley bends sharply across and gently along. The curvatures in these main directions are called the **eigenvalues** of the matrix $X^T X / m$. NumPy finds them for us:

# %%
curvatures = np.linalg.eigvalsh(X.T @ X / len(X))
curvatures

# %% [markdown] slideshow={"slide_type": "notes"}
# `X.T @ X` is (3, 47) with (47, 3), so it is a 3 × 3 table. Why that one? The gradient is $X^T(X\theta - y)/m$. So when $\theta$ moves, the gradient changes by $X^T X / m$ times the move, just as it changed by $\lambda$ times the move on the parabola.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `largest_stable_rate`
#
# One rate must serve every direction, and the sharpest is the first to blow up:
#
# $$\alpha_{\text{limit}} = \frac{2}{\lambda_{\max}}$$
#
# $\lambda_{\max}$ is the largest curvature, which an array's `.max()` finds. Return this limit for any design matrix.

# %% slideshow={"slide_type": "slide"}
from solutions import largest_stable_rate

show_source(largest_stable_rate)

# %%
print(f"scaled: {largest_stable_rate(X):.3f}")
print(f"raw:    {largest_stable_rate(add_intercept(features)):.2e}")

# %% [markdown]
# The first is the edge that you found with the slider. The second is why 0.01 exploded in lesson 02.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The best rate
#
# 0.3 was only the best *of the six that we tried*.

# %%
plots.rate_limit(X, y, largest_stable_rate(X))

# %% [markdown] slideshow={"slide_type": "notes"}
# The gentlest direction wants a large rate, and the sharpest wants a small one. In the long run the best compromise is $2 / (\lambda_{\min} + \lambda_{\max})$, which here is exactly 1.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How narrow is the valley?
#
# The largest curvature divided by the smallest is the **condition number** of $X^T X$. The steps needed grow roughly in proportion to it.

# %%
for name, table in [("scaled", X), ("raw", add_intercept(features))]:
    print(f"{name}: {np.linalg.cond(table.T @ table):.4g}")

# %% [markdown]
# From 94 million to about 3.5: that is what scaling did for us.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The price of the house

# %%
for rate, steps in [(0.3, 1500), (1.0, 40)]:
    theta, _ = gradient_descent(X, y, np.zeros(3), rate, steps)
    price = predict_from_raw(np.array([[1650, 3]]), theta, mean, std)[0]
    print(f"α = {rate}, {steps} steps: ${price:,.2f}")

# %% [markdown]
# Forty steps give the same price, to the cent, as 1,500.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# - Scale the features. Then try rates about three times apart, and plot the cost.
# - Take a rate a little below the largest that works.
# - Stop when the cost's relative change is tiny, not when its curve looks flat.
# - Descent diverges above $2 / \lambda_{\max}$, where $\lambda_{\max}$ is the bowl's sharpest curvature.
#
# Forty steps will do. Lesson 05 needs none at all.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>After a few hundred steps the cost is <code>inf</code> or <code>nan</code>. What happened?</summary>Descent diverged until the numbers overflowed. Lower the rate, and check that the features are scaled.</details>
#
# <details><summary>You give the prices in cents. Does the limit on the rate change?</summary>No. It depends on X alone.</details>
#
# <details><summary>On one parabola, which rate reaches the bottom in a single step?</summary>1/λ, since then 1 − αλ is 0.</details>
