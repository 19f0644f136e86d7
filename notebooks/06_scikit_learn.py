# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 06 · scikit-learn, and an honest score
#
# Our line fits the towns that it was fitted to. **How well does it do on towns that it has never seen?**
#
# In about 50 minutes you will:
#
# - fit with scikit-learn, and compare it with your own code;
# - hold data back, and score a model with $R^2$;
# - keep the test data from leaking into the fit.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from linreg import load_food_trucks, plots, setup_notebook, show_source
from solutions import add_intercept, compute_cost, gradient_descent, normalize_features

setup_notebook()
trucks = load_food_trucks()
x, y = trucks["population"].to_numpy(), trucks["profit"].to_numpy()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## First, from scratch
#
# Tutorials often report the wrong score. Here is one, reproduced. It starts from small random numbers and takes 500 steps at $\alpha = 0.001$.

# %%
X = add_intercept(x)
start = np.random.RandomState(1).randn(2) * 0.01
theta_499, history = gradient_descent(X, y, start, alpha=0.001, iterations=499)
print(f"cost {history[-1]:.5f}, mean error {np.mean(X @ theta_499 - y):.5f}")

# %% [markdown]
# Why 499? Its loop measures the cost *before* each step, so the cost that it prints is one step old.

# %% [markdown] slideshow={"slide_type": "notes"}
# That mean error of 0.66 then gets reported as "accuracy". It is nothing of the kind. It says that the line is 6,600 dollars too high on average, and lesson 01's useless flat line would score a perfect 0.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Then, with the library
#
# Every scikit-learn model works alike: make it, `fit` it, and `predict`.

# %%
features = x.reshape(-1, 1)  # it wants a table, even for one feature
model = LinearRegression().fit(features, y)
print(f"intercept {model.intercept_:.4f}, slopes {model.coef_}")
print("70,000 people:", model.predict([[7.0]]))

# %% [markdown]
# It adds the intercept by itself, so leave the ones out. It calls the slopes **coefficients**.

# %% [markdown] slideshow={"slide_type": "notes"}
# Older code wraps its data in `np.matrix`, so that `*` acts as in Octave. Today's scikit-learn refuses that type. Use plain arrays and `@`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `fit_with_sklearn`
#
# Fit a `LinearRegression`, and return its parameters as one $\theta$ in our order: the intercept, then the coefficients.

# %% slideshow={"slide_type": "slide"}
from solutions import fit_with_sklearn

show_source(fit_with_sklearn)

# %%
theta_library = fit_with_sklearn(features, y)
theta_famous, _ = gradient_descent(X, y, np.zeros(2), alpha=0.01, iterations=1500)
for theta in (theta_library, theta_famous):
    print(theta, f"cost {compute_cost(X, y, theta):.4f}")

# %% [markdown]
# The second is the classic exercise's famous answer. They differ. **Which is right?**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The lower cost wins
#
# scikit-learn solves exactly, like your `least_squares`. The famous answer stopped early.

# %%
plots.still_converging(X, y, theta_library)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Hold some towns back
#
# A model can look good by fitting the accidents of its own data. So fit it on a **training set**, and judge it on a **test set** that it has never seen.

# %%
train, test, y_train, y_test = train_test_split(features, y, test_size=0.25, random_state=42)
held_out_model = LinearRegression().fit(train, y_train)
len(train), len(test)

# %% [markdown]
# The towns are shuffled first. `random_state` fixes the shuffle, so that you get the same split as we do. Such a number is called a **seed**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Better than what?
#
# A cost means little on its own. Compare it with the laziest model, which always predicts the mean.

# %%
plots.r_squared_picture(x, y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `r_squared`
#
# $$R^2 = 1 - \frac{\sum (y_i - \hat{y}_i)^2}{\sum (y_i - \bar{y})^2}$$
#
# $\bar{y}$, "y bar", is the mean of $y$. The top is the model's squared error, and the bottom is the lazy model's.
#
# $R^2$ is 1 for a perfect model, 0 for one no better than the mean, and negative for a worse one.

# %% slideshow={"slide_type": "slide"}
from solutions import r_squared

show_source(r_squared)

# %%
print(f"training R² {r_squared(y_train, held_out_model.predict(train)):.4f}")
print(f"test R²     {r_squared(y_test, held_out_model.predict(test)):.4f}")
print(f"the library's own score: {held_out_model.score(test, y_test):.4f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# $R^2$ also gets called "accuracy". But 0.52 does not mean that 52% of the predictions are right. None of them is exactly right. It means that the line removes 52% of the squared error.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Was 0.52 just luck?
#
# **Try other shuffles.** Does the line move much? Does the score?

# %%
plots.split_slider(x, y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two hundred shuffles


# %%
def score_of_split(seed):
    a, b, y_a, y_b = train_test_split(features, y, test_size=0.25, random_state=seed)
    return LinearRegression().fit(a, y_a).score(b, y_b)


scores = [score_of_split(seed) for seed in range(200)]
print("nine in ten lie between", np.percentile(scores, [5, 95]).round(2))

# %% [markdown]
# With only 25 test towns, one score is a rough guide. Report the spread, and never shop for a lucky seed.

# %% slideshow={"slide_type": "slide"}
plt.hist(scores, bins=30)
plt.axvline(held_out_model.score(test, y_test), color="C1", label="our split")
plt.gca().set(xlabel="test R²", ylabel="splits", title="One model, many scores")
plt.legend()
plots.show("A wide histogram of test scores. Ours is below the middle.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Find the bug
#
# This scales a training set and a test set. It runs, and its results look fine.


# %%
def buggy_scale(train, test):
    _, mean, std = normalize_features(np.vstack([train, test]))  # one above the other
    return (train - mean) / std, (test - mean) / std


print("first training row:      ", buggy_scale(train, test)[0][0])
print("with other *test* towns: ", buggy_scale(train, 10 * test)[0][0])

# %% [markdown]
# Why did a *training* row change?

# %% [markdown] slideshow={"slide_type": "notes"}
# The mean and deviation are part of the model, and here they have seen the test set. That is a **leak**. Plain least squares happens to predict the same under any scaling, so this leak would not move its score. But it does affect unfinished descent and many other models, and the habit is the same for all: split first.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `scale_split`
#
# Mend it. Learn the mean and the deviation from the training rows alone, and apply them to both sets.

# %% slideshow={"slide_type": "slide"}
from solutions import scale_split

show_source(scale_split)

# %%
print(scale_split(train, test)[0][0], scale_split(train, 10 * test)[0][0])

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A pipeline does it for you
#
# A **pipeline** chains steps into one model. `fit` learns the scaling from the training set, and `predict` and `score` reuse it.

# %%
pipeline = make_pipeline(StandardScaler(), LinearRegression()).fit(train, y_train)
print(f"test R² {pipeline.score(test, y_test):.4f}")

# %% [markdown]
# `StandardScaler` is your `normalize_features`. The score is as before, since scaling does not change the best line.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# On unseen towns, the line removes roughly two thirds of the squared error. A single split may say much less, or more.
#
# - `LinearRegression` is exact least squares. If descent disagrees, it has not finished.
# - Judge a model on data that it was not fitted to.
# - $R^2$ compares a model with always guessing the mean. It is not accuracy.
# - Split first, and put every step that learns into a pipeline.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>Can R² be negative?</summary>Yes, on test data: the model can do worse than that data's own mean. A least-squares fit with an intercept never does so on its training data.</details>
#
# <details><summary>You try 50 models and keep the best test score. Is that score honest?</summary>No. The test set helped to choose, so it has leaked. Keep a further set back for the final score.</details>
#
# <details><summary>Training R² is 0.75 and test R² is 0.52. Is the model broken?</summary>Not on this evidence. Another shuffle can move the test score by more than that.</details>
