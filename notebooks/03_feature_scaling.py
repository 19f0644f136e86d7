# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 03 · Feature scaling
#
# On the houses, descent exploded or crawled. **Can a change of units make it work, and tell us what a square foot is worth?**
#
# In about 45 minutes you will:
#
# - see why features of unlike size slow descent down;
# - scale them, and scale new houses to match;
# - turn the parameters back into dollars.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

from linreg import load_houses, plots, setup_notebook, show_source
from solutions import add_intercept, gradient_descent, predict

setup_notebook()
houses = load_houses()
features, y = houses[["size", "bedrooms"]].to_numpy(float), houses["price"].to_numpy(float)

# %% [markdown] slideshow={"slide_type": "notes"}
# The cell above imports last lesson's functions from `solutions`, so you can go on even if you have not finished it. Your answers may call them.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## What descent sees

# %%
plt.scatter(features[:, 0], features[:, 1])
plt.gca().set(xlabel="size (sq ft)", ylabel="bedrooms", aspect="equal", ylim=(-700, 700))
plt.title("Drawn on one scale, the bedrooms vanish")
plots.show("With equal scales on both axes, all the houses lie on one flat line.")

# %% [markdown] slideshow={"slide_type": "notes"}
# Add 1 to the parameter for size, and a prediction moves by about 2,000 dollars. Add 1 to the parameter for bedrooms, and it moves by about 3. So the cost is very steep one way and almost level the other.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Stretch one feature
#
# The rate is kept just safe. **At what stretch** do 15 steps no longer reach the star?

# %%
plots.stretch_slider(features, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# The steep walls set the rate, since a larger one would overshoot them. That leaves tiny steps along the floor. A stretch of 3 already hurts, and the real houses have a stretch of about 1,000. (To draw the cost with two parameters, these pictures leave the intercept out.)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Measuring spread
#
# The **mean** $\mu$, "mu", says where a feature sits. The **standard deviation** $\sigma$, "sigma", says how far it typically strays:
#
# $$\sigma = \sqrt{\frac{1}{m} \sum_{i=1}^{m} (x_i - \mu)^2}$$
#
# Its square is called the **variance**.

# %%
print(f"size: mean {features[:, 0].mean():.1f}, deviation {features[:, 0].std():.1f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `normalize_features`
#
# $$z = \frac{x - \mu}{\sigma}$$
#
# The scaled value $z$ says how many deviations $x$ lies above the mean.
#
# Scale each column by its own $\mu$ and $\sigma$. Return those too: we shall need them again.

# %% slideshow={"slide_type": "slide"}
from solutions import normalize_features

show_source(normalize_features)

# %%
scaled, mean, std = normalize_features(features)
print("means", mean, "deviations", std)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The same houses, in new units

# %%
plt.scatter(scaled[:, 0], scaled[:, 1])
plt.gca().set(xlabel="size (deviations)", ylabel="bedrooms (deviations)", aspect="equal")
plt.title("Scaled, both features have the same spread")
plots.show("After scaling, the houses spread about equally along both axes, round zero.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two traps in other people's code
#
# Older tutorials scale a DataFrame with `np.mean(table)`. On today's pandas that is one number for the whole table, and no error:

# %%
print(f"{np.mean(houses[['size', 'bedrooms']]):.1f}")

# %% [markdown]
# And pandas, like Octave, divides the variance by $m - 1$. NumPy, like this course, divides by $m$:

# %%
print(f"pandas {houses['size'].std():.1f}, NumPy {features[:, 0].std():.1f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# The first is a bug, and `np.std` has it too: always name the axis. The second is only a convention, which NumPy calls `ddof=1`. It changes $\theta$ a little, but once descent has finished, the predictions are the same.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Before and after

# %%
plots.scaling_paths(features, y)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Descent, at last
#
# Scale first, and add the ones afterwards. The rate is the 0.01 that exploded before.

# %%
X = add_intercept(scaled)
theta_400, history = gradient_descent(X, y, np.zeros(3), alpha=0.01, iterations=400)
print(theta_400.round(), f"cost {history[-1] / 1e9:.4f} billion")

# %% slideshow={"slide_type": "slide"}
plt.plot(range(1, 401), history / 1e9)
plt.gca().set(xlabel="step", ylabel="cost J (billions of $²)", ylim=(0, None))
plt.title("On scaled features, the cost falls smoothly")
plots.show("The cost falls from 64 billion to about 2 billion over 400 steps.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Is it finished?
#
# The curve looks flat. **Guess:** would ten times as many steps change anything?

# %% slideshow={"slide_type": "fragment"}
theta, _ = gradient_descent(X, y, np.zeros(3), alpha=0.01, iterations=4000)
print("  400 steps:", theta_400.round())
print("4,000 steps:", theta.round())

# %% [markdown]
# The parameter for bedrooms has changed sign! We go on with the longer run. Lesson 04 shows how to know when to stop.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Pricing a new house
#
# What is a house of 1,650 square feet and 3 bedrooms worth? Here is the tempting way:

# %%
new_house = np.array([[1650.0, 3.0]])
print(f"about ${predict(add_intercept(new_house), theta)[0] / 1e6:.0f} million")

# %% [markdown]
# Our $\theta$ expects scaled features. It took this for a house 1,650 *deviations* larger than average.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `predict_from_raw`
#
# Take raw rows and do to them just what was done to the **training data**, the houses that $\theta$ was fitted to. Then predict.
#
# Use the `mean` and `std` that are passed in. A single new house has no spread of its own.

# %% slideshow={"slide_type": "slide"}
from solutions import predict_from_raw

show_source(predict_from_raw)

# %%
print("scaled:", (new_house - mean) / std)
print(f"price: ${predict_from_raw(new_house, theta, mean, std)[0]:,.0f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `unscale_theta`
#
# $\theta_1$ is in dollars per *deviation* of size. For dollars per square foot, multiply the model out:
#
# $$\theta_0 + \theta_1 \frac{x - \mu}{\sigma} = \left( \theta_0 - \frac{\theta_1}{\sigma} \mu \right) + \frac{\theta_1}{\sigma} x$$
#
# Each slope is divided by its $\sigma$. The intercept gives up one such term for every feature.
#
# `theta[1:]` holds the slopes, and `np.append(a, b)` joins a number and an array.

# %% slideshow={"slide_type": "slide"}
from solutions import unscale_theta

show_source(unscale_theta)

# %%
base, per_sq_ft, per_bedroom = unscale_theta(theta, mean, std)
print(f"{base:,.0f} dollars, {per_sq_ft:+.2f} per sq ft, {per_bedroom:+,.0f} per bedroom")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Does a bedroom lower the price?

# %%
plots.bedroom_effect(features, y)

# %% [markdown] slideshow={"slide_type": "notes"}
# Only **at the same floor area**. Houses with more bedrooms do cost more, because they are larger. But of two houses of one size, the one cut into more bedrooms is, in this data, a little cheaper. Each parameter describes its feature with all the others held still.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# A square foot goes with about 139 dollars.
#
# - Features of unlike spread make a narrow valley, and no rate suits both directions.
# - $z = (x - \mu) / \sigma$ gives every feature mean 0 and deviation 1.
# - $\mu$ and $\sigma$ are part of the model. Keep them, and use them on every new row.
# - Scaling changes $\theta$ and the path to it, but not the best predictions.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>Why scale before adding the ones?</summary>A column of ones has deviation 0, so scaling it would divide 0 by 0.</details>
#
# <details><summary>On scaled features the intercept is 340,413. What is that number?</summary>The prediction for the average house, where every z is 0. It is also the mean price.</details>
#
# <details><summary>You measure size in square metres. What happens to the scaled features?</summary>Nothing. The unit cancels between the top and the bottom of the fraction.</details>
