# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown] slideshow={"slide_type": "slide"}
# # 00 · NumPy in twenty minutes
#
# Three customers order coffee and cake. **Can you work out all three bills with one operator and no loop?**
#
# By the end you can:
#
# - read an array's shape, and add along either axis;
# - tell `*` from `@`;
# - spot the two NumPy slips that raise no error.

# %% [markdown] slideshow={"slide_type": "notes"}
# You need basic Python and school algebra, here and for the whole course. Run a cell with **Shift+Enter**, and start with the one below. Any cell may be run again.

# %% slideshow={"slide_type": "skip"}
import numpy as np

from linreg import check, plots, setup_notebook, show_source

setup_notebook()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Arithmetic works on every entry
#
# An **array** holds numbers. A flat one is also called a **vector**. Whatever you do to it is done to each of them.

# %%
values = np.array([3.0, -1.0, 4.0])
10 * values + 1

# %%
np.sum(values), np.mean(values), len(values)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## How exercises work
#
# You write a function, and `check` tries it on many inputs. This one should square some values and add up the squares. It is wrong on purpose.


# %%
def first_try(values):
    return np.sum(values) ** 2


check(first_try, "sum_of_squares")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `sum_of_squares`
#
# Now write it properly. For 3, −1 and 4 the answer is 9 + 1 + 16 = 26.

# %% [markdown] slideshow={"slide_type": "notes"}
# In the `exercises` folder, the next cell is a stub. Replace its `raise NotImplementedError` line with your code, run the cell, and then run the `check` cell under it. In the `notebooks` folder, the same cell shows the answer.
#
# Stuck? Add a cell with the **+** button and run `hint(sum_of_squares)`, up to three times. The parts like `: np.ndarray` and `-> float` only say what goes in and comes out. Save with **Ctrl+S** (**Cmd+S** on a Mac).

# %% slideshow={"slide_type": "slide"}
from solutions import sum_of_squares

show_source(sum_of_squares)

# %%
sum_of_squares(values)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## A table has a shape
#
# In this table, or **matrix**, each row is a customer, and the columns count coffees and cakes. Its **shape** is (rows, columns).

# %%
orders = np.array([[1, 0], [2, 1], [4, 5]])
orders.shape, values.shape

# %% [markdown]
# Counting starts at 0, and `:` means "all". Here are the first row, the last column and the first two rows:

# %%
orders[0], orders[:, -1], orders[:2]

# %% [markdown] slideshow={"slide_type": "notes"}
# These numbers have no decimal point, so this is an array of **integers**. Store 0.7 in it, or in a copy of it, and you get 0. `orders.astype(float)` makes a copy that can hold decimals. To start from nothing, `np.zeros(3)` and `np.ones(3)` make arrays that can.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Adding along an axis
#
# Axis 0 runs down the rows, and axis 1 runs across the columns.

# %%
plots.axes_diagram(orders)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `column_means`
#
# Return the mean of each column of a table. Like `table.sum`, `table.mean` takes an `axis`.
#
# Throughout the course, $m$ counts rows and $n$ counts columns. So a shape of (m, n) goes in, and (n,) comes out.

# %% slideshow={"slide_type": "slide"}
from solutions import column_means

show_source(column_means)

# %%
column_means(orders)  # coffees and cakes in the average order

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Two kinds of product
#
# `orders` is (3, 2), and `prices` is (2,): 3 dollars for a coffee and 5 for a cake. **Guess:** what shape is `orders * prices`?

# %% slideshow={"slide_type": "fragment"}
prices = np.array([3, 5])
plots.product_diagram(orders, prices)

# %% [markdown] slideshow={"slide_type": "notes"}
# `*` pairs entries off and keeps the table's shape. `@` is the **matrix product**: it multiplies each row by the prices and adds the row up. For that, the sizes that meet must agree: (3, **2**) with (**2**,) gives (3,).
#
# The same rule covers the other cases. Two vectors, (**2**,) with (**2**,), give one number. With a table on the right, the product is done once for each of its columns: (3, **2**) with (**2**, 4) gives (3, 4).

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `order_totals`
#
# Return each customer's bill. The second customer has two coffees and a cake, so pays 2 × 3 + 1 × 5 = 11.

# %% slideshow={"slide_type": "slide"}
from solutions import order_totals

show_source(order_totals)

# %%
order_totals(orders, prices)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Silent slip 1: two names, one array
#
# A slice is a **view** of the same numbers, not a copy. **Guess** what `original` holds at the end.

# %%
original = np.array([1.0, 2.0, 3.0])
view = original[:2]
view -= 100

# %% slideshow={"slide_type": "fragment"}
original

# %% [markdown]
# `-=` changes an array in place. `view = view - 100` would have made a new one. So does `original.copy()`.

# %% [markdown] slideshow={"slide_type": "notes"}
# The same happens inside a function: `values -= 1` changes the *caller's* array. No function in this course may change its arguments, and `check` looks.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Silent slip 2: broadcasting
#
# When shapes differ, NumPy repeats the smaller array to fit. This **broadcasting** is how one row of prices met three rows of orders.
#
# **Find the bug.** Three predictions, stored as a column, should give three errors.


# %%
def buggy_errors(predictions, y):
    return predictions - y


column, flat = np.array([[2], [5], [9]]), np.array([1, 5, 7])
buggy_errors(column, flat)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Both were stretched
#
# The column was repeated across, and the flat array down. Nothing complained.

# %%
plots.broadcast_diagram(column, flat)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Exercise: `prediction_errors`
#
# Mend the function, so that it returns m errors whichever of its arguments is a column.
#
# `a.ravel()` gives a flat version of `a`, and `a.reshape(-1, 1)` gives a column. The −1 means "as many as it takes".

# %% slideshow={"slide_type": "slide"}
from solutions import prediction_errors

show_source(prediction_errors)

# %%
prediction_errors(column, flat)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## If you come from Octave
#
# Andrew Ng's original course used that language. Otherwise, skip this table.
#
# | Octave | NumPy | Octave | NumPy |
# |---|---|---|---|
# | `A * B` | `A @ B` | `X(1, :)` | `X[0]` |
# | `A .* B` | `A * B` | `X(:, 2:end)` | `X[:, 1:]` |
# | `A .^ 2` | `A ** 2` | `size(X)` | `X.shape` |
# | `A'` | `A.T` | `zeros(m, 1)` | `np.zeros(m)` |
# | `sum(X)` | `X.sum(axis=0)` | `[a, B]` | `np.column_stack([a, B])` |
# | `std(X)` | `X.std(axis=0, ddof=1)` | `X \ y` | `np.linalg.lstsq(X, y)[0]` |
# | `B = A` | `B = A.copy()` | `for i = 1:m` | `for i in range(m):` |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Recap
#
# All three bills are `orders @ prices`. In lesson 02, that same product will price houses.
#
# - When in doubt, print the `shape`.
# - The axis that you name disappears.
# - `*` works entry by entry; `@` also adds up.
# - `-=` changes an array for everyone who holds it.
# - Keep vectors flat: (m,), not (m, 1).

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Test yourself
#
# <details><summary>A table is (47, 2). What shape is its <code>mean(axis=0)</code>?</summary>(2,): one mean for each column.</details>
#
# <details><summary>What shape is a (47, 3) table <code>@</code> a (3,) vector?</summary>(47,): one number for each row.</details>
#
# <details><summary>What shape is (47,) minus (47, 1)?</summary>(47, 47), with no warning.</details>
