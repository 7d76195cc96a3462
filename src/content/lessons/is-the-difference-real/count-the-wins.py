# %% starter
def lead_interval(a, b):
    a_wins = 0
    b_wins = 0
    for i in range(len(a)):
        # Who wins row i?
        pass
    return [0, 0]

# %% solution
def lead_interval(a, b):
    a_wins = 0
    b_wins = 0
    for i in range(len(a)):
        if a[i] > b[i]:
            a_wins += 1
        if b[i] > a[i]:
            b_wins += 1
    lead = a_wins - b_wins
    se = (a_wins + b_wins) ** 0.5
    return [lead - 2 * se, lead + 2 * se]

# %% wrong one-se
def lead_interval(a, b):
    lead = sum(a) - sum(b)
    se = sum([x != y for x, y in zip(a, b)]) ** 0.5
    return [lead - se, lead + se]

# %% wrong all-rows
def lead_interval(a, b):
    lead = sum(a) - sum(b)
    se = len(a) ** 0.5
    return [lead - 2 * se, lead + 2 * se]

# %% wrong right-answers
def lead_interval(a, b):
    lead = sum(a) - sum(b)
    se = (sum(a) + sum(b)) ** 0.5
    return [lead - 2 * se, lead + 2 * se]

# %% wrong backwards
def lead_interval(a, b):
    lead = sum(b) - sum(a)
    se = sum([x != y for x, y in zip(a, b)]) ** 0.5
    return [lead - 2 * se, lead + 2 * se]

# %% examples
assert lead_interval([1, 1, 1, 0], [0, 0, 0, 1]) == [-2, 6], "A wins 3 rows and B wins 1. The lead is 2 ± 4."
assert lead_interval([1, 1, 1, 0], [0, 1, 1, 0]) == [-1, 3], "A wins one row. The other three are ties."

# %% cases
assert lead_interval([0] * 9 + [1] * 7, [1] * 16) == [-15, -3], "B wins 9 rows, so A’s lead is below zero."
assert lead_interval([1] * 300 + [0] * 100, [0] * 300 + [1] * 100) == [160, 240], "The wins are 300 to 100."
