# %% starter
def lead_and_limit(a, b):
    a_wins = 0
    b_wins = 0
    for i in range(len(a)):
        # Who wins row i?
        pass
    return [0, 0]

# %% solution
def lead_and_limit(a, b):
    a_wins = 0
    b_wins = 0
    for i in range(len(a)):
        if a[i] > b[i]:
            a_wins += 1
        if b[i] > a[i]:
            b_wins += 1
    lead = a_wins - b_wins
    limit = 2 * (a_wins + b_wins) ** 0.5
    return [lead, limit]

# %% wrong not-twice
def lead_and_limit(a, b):
    lead = sum(a) - sum(b)
    root = sum([x != y for x, y in zip(a, b)]) ** 0.5
    return [lead, root]

# %% wrong all-rows
def lead_and_limit(a, b):
    lead = sum(a) - sum(b)
    root = len(a) ** 0.5
    return [lead, 2 * root]

# %% wrong right-answers
def lead_and_limit(a, b):
    lead = sum(a) - sum(b)
    root = (sum(a) + sum(b)) ** 0.5
    return [lead, 2 * root]

# %% wrong backwards
def lead_and_limit(a, b):
    lead = sum(b) - sum(a)
    root = sum([x != y for x, y in zip(a, b)]) ** 0.5
    return [lead, 2 * root]

# %% examples
assert lead_and_limit([1, 1, 1, 0], [0, 0, 0, 1]) == [2, 4], "A wins 3 rows and B wins 1."
assert lead_and_limit([1, 1, 1, 0], [0, 1, 1, 0]) == [1, 2], "A wins one row. The other three are ties."

# %% cases
assert lead_and_limit([0] * 9 + [1] * 7, [1] * 16) == [-9, 6], "B wins 9 rows, so A’s lead is below zero."
assert lead_and_limit([1] * 300 + [0] * 100, [0] * 300 + [1] * 100) == [200, 40], "The wins are 300 to 100."
