# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 07 · TensorFlow
#
# You derived your gradient by hand. For a model with a million parameters, nobody does. **Can the computer find the gradient, and does it get yours?**
#
# In about 50 minutes you will:
#
# - get gradients by automatic differentiation;
# - fit the food trucks with TensorFlow, and then with Keras;
# - catch a mistake in a published result.

# %% [markdown] slideshow={"slide_type": "notes"}
# TensorFlow is large, so it is not installed at first. To add it, stop JupyterLab with Ctrl+C in its terminal, and run `python course.py --with tensorflow`. If you installed the course with pip, run `pip install tensorflow`. No later lesson needs this one.

# %% slideshow={"slide_type": "skip"}
import inspect
import time
from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

from linreg import load_food_trucks, plots, quiet_tensorflow, setup_notebook, show_source
from solutions import add_intercept, compute_cost, compute_gradient, gradient_descent

setup_notebook()
x, y = load_food_trucks().to_numpy().T
features = x.reshape(-1, 1)
X = add_intercept(x)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=42)

# %% slideshow={"slide_type": "skip"}
with quiet_tensorflow():  # hides its start-up messages
    import keras
    import tensorflow as tf

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Rates multiply along a chain
#
# If $e$ moves twice as fast as $\theta$, and $J$ ten times as fast as $e$, then $J$ moves twenty times as fast as $\theta$.

# %%
plots.tape_diagram()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## The tape
#
# A **tensor** is TensorFlow's array, and a `Variable` is a tensor that we want the gradient for. A `GradientTape` records what is done to it in the indented `with` block.

# %%
knob = tf.Variable(3.0)
with tf.GradientTape() as tape:
    result = (2 * knob - 1) ** 2
float(tape.gradient(result, knob))

# %% [markdown]
# This is **automatic differentiation**. Unlike lesson 02's gradient check, it nudges nothing, and is exact.

# %% [markdown] slideshow={"slide_type": "notes"}
# If a tutorial uses `tf.placeholder` or `tf.Session`, it was written for TensorFlow 1. Those are gone from the main library, and operations now run at once, as in NumPy.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Our cost, in TensorFlow
#
# The tape can follow only TensorFlow's own operations. `matvec` is a table `@` a vector, and `reduce_mean` is the mean.


# %%
def truck_cost(theta):
    errors = tf.linalg.matvec(X, theta) - y
    return tf.reduce_mean(errors**2) / 2


print(f"{float(truck_cost(np.zeros(2))):.4f}")

# %% [markdown]
# As in lesson 01. Our arrays hold 16-digit `float64` numbers; TensorFlow's own default is the 7-digit `float32`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `tape_gradient`
#
# `cost` is a function, such as `truck_cost`, and `theta` is an array. Make a `Variable` from `theta`, call `cost` on it under a tape, and return the gradient.
#
# A tensor's `.numpy()` turns it back into an array.

# %% slideshow={"slide_type": "slide"}
from solutions import tape_gradient

show_source(tape_gradient)

# %%
guess = np.array([-1.0, 2.0])
print("the tape:    ", tape_gradient(truck_cost, guess))
print("your formula:", compute_gradient(X, y, guess))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `tape_descent`
#
# Write descent once more, with the gradient from `tape_gradient`. Return only the final theta.
#
# Notice what it no longer needs: $X$, $y$, or any idea of what the model is.

# %% slideshow={"slide_type": "slide"}
from solutions import tape_descent

show_source(tape_descent)

# %% [markdown]
# **Guess:** after 20 steps, how far is it from your NumPy version?

# %% slideshow={"slide_type": "fragment"}
by_tape = np.array([tape_descent(truck_cost, np.zeros(2), 0.02, k) for k in range(1, 21)])
by_hand = np.array([gradient_descent(X, y, np.zeros(2), 0.02, k)[0] for k in range(1, 21)])
print("the same to 12 decimals at every step:", np.abs(by_tape - by_hand).max() < 1e-12)

# %% slideshow={"slide_type": "slide"}
plt.plot(range(1, 21), by_hand[:, 1], label="NumPy")
plt.plot(range(1, 21), by_tape[:, 1], "o", markersize=9, label="TensorFlow")
plt.gca().set(xlabel="step", ylabel="slope θ₁", xticks=[1, 5, 10, 15, 20], title="Step for step")
plt.legend()
plots.show("TensorFlow's dots lie exactly on NumPy's zigzag as the slope settles.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A published result
#
# A popular write-up trains on lesson 06's split, for 500 steps at $\alpha = 0.001$. It reports costs of 4.1586 in training and 1.5539 on test. We can match that:


# %%
def published_cost(theta):
    return tf.reduce_sum((tf.linalg.matvec(X_train, theta) - y_train) ** 2) / (2 * 97)


theta = tape_descent(published_cost, np.zeros(2), alpha=0.001, iterations=500)
train_errors, test_errors = X_train @ theta - y_train, X_test @ theta - y_test
print(
    f"{train_errors @ train_errors / (2 * 97):.3f} and {test_errors @ test_errors / (2 * 97):.3f}"
)

# %% [markdown]
# **Find the bug.** Can a model do almost three times better on towns that it never saw?

# %% [markdown] slideshow={"slide_type": "notes"}
# The write-up starts from small random numbers that it does not give, so our figures agree with it to about 0.1% and no further.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `train_and_test_costs`
#
# There are 72 training towns and 25 test towns. Both sums were divided by 97.
#
# Return two costs that can be compared fairly.

# %% slideshow={"slide_type": "slide"}
from solutions import train_and_test_costs

show_source(train_and_test_costs)

# %%
fair = train_and_test_costs(train_errors, test_errors)
print(f"training {fair[0]:.2f}, test {fair[1]:.2f}")

# %% slideshow={"slide_type": "slide"}
costs = {"divided by 97": [4.1586, 1.5539], "divided by its own size": fair}
pd.DataFrame(costs, index=["training", "test"]).T.plot.bar(rot=0, ylabel="cost J", ylim=(0, 7))
plt.title("Counted fairly, the test set is a little harder")
plots.show("Divided by 97, the test cost looks far lower. Divided fairly, it is slightly higher.")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Keras writes the loop too
#
# Keras builds networks from layers. One `Dense` unit is a weighted sum plus an intercept: our line.


# %%
def with_keras():
    line = keras.layers.Dense(1, kernel_initializer="zeros", dtype="float64")
    model = keras.Sequential([keras.Input((1,), dtype="float64"), line])
    model.compile(keras.optimizers.SGD(learning_rate=0.01), loss="mse", steps_per_execution=500)
    batches = tf.data.Dataset.from_tensors((features, y)).repeat()  # all 97 towns, every step
    model.fit(batches, steps_per_epoch=5000, shuffle=False, verbose=0)
    return np.append(line.bias.numpy(), line.kernel.numpy())


# %% [markdown]
# Its **loss** is our cost without the half, so its rate of 0.01 is our 0.02.

# %% [markdown] slideshow={"slide_type": "notes"}
# Keras says **bias** for the intercept and **kernel** for the slopes. `SGD` is gradient descent. `steps_per_execution` only saves time, by running many steps between returns to Python.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## One model, three ways


# %%
def with_numpy():
    theta = np.zeros(2)
    for _ in range(5000):
        theta = theta - 0.02 * X.T @ (X @ theta - y) / len(y)
    return theta


def with_sklearn():
    model = LinearRegression().fit(features, y)
    return np.append(model.intercept_, model.coef_)


# %% [markdown]
# **Guess:** which of the three is fastest?


# %% slideshow={"slide_type": "skip"}
def measure(way):
    began = time.perf_counter()
    theta = way()
    seconds, lines = time.perf_counter() - began, len(inspect.getsourcelines(way)[0]) - 1
    return [*theta, compute_cost(X, y, theta), seconds, lines]


ways = {"NumPy": with_numpy, "scikit-learn": with_sklearn, "Keras": with_keras}
columns = ["intercept", "slope", "cost", "seconds", "lines"]
results = pd.DataFrame([measure(way) for way in ways.values()], list(ways), columns)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## They agree

# %%
results[["intercept", "slope", "cost"]].round(4)

# %% slideshow={"slide_type": "slide"}
plots.three_ways(results)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# The tape finds your gradient exactly, for any cost that you can write.
#
# - **NumPy** shows you every step. Use it to understand.
# - **scikit-learn** is exact and short. Use it for linear regression.
# - **TensorFlow** is far too much for a line. Use it when the model has no formula.
#
# And when a test score looks too good, check the divisor.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary><code>tape.gradient</code> returns None. Why?</summary>The tape saw no path from the variable to the cost. The cost was worked out outside the <code>with</code> block, or with NumPy, or from something that is not a Variable.</details>
#
# <details><summary>You want absolute errors in place of squared ones. What must change in <code>tape_descent</code>?</summary>Nothing. You pass it another cost.</details>
#
# <details><summary>Does automatic differentiation spare you from scaling?</summary>No. The gradient is the same, so the valley is just as narrow.</details>
