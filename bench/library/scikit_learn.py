"""Times one task in scikit-learn. It reads the task as JSON, repeats it for the given seconds, and prints its best time and its predictions."""

import json
import sys
import time

import numpy as np
from sklearn import linear_model, neighbors, preprocessing, svm
from threadpoolctl import threadpool_limits

MODELS = {
    "knn": neighbors.KNeighborsClassifier,
    "svm": lambda: svm.SVC(gamma="auto"),
    "linear": linear_model.LinearRegression,
}
PREPARATIONS = {
    "none": None,
    "minmax": preprocessing.MinMaxScaler(),
    "standard": preprocessing.StandardScaler(),
    "robust": preprocessing.RobustScaler(),
    "together": preprocessing.StandardScaler(),
    "own": preprocessing.StandardScaler(),
    "alphabetical": preprocessing.OrdinalEncoder(),
    "file order": preprocessing.OrdinalEncoder(categories=[["Torgersen", "Biscoe", "Dream"], ["FEMALE", "MALE"]]),
    "onehot": preprocessing.OneHotEncoder(sparse_output=False),
}

task = json.load(sys.stdin)
X, y = np.array(task["X"]), np.array(task["y"])
splits = [(np.array(split["train"]), np.array(split["test"])) for split in task["splits"]]


def perform():
    for name in task["preparations"]:
        step, table = PREPARATIONS[name], X
        if name == "together":
            step, table = None, step.fit_transform(X)
        for train, test in splits:
            training, testing = table[train], table[test]
            if step:
                training = step.fit_transform(training)
                testing = step.fit_transform(testing) if name == "own" else step.transform(testing)
            yield MODELS[task["model"]]().fit(training, y[train]).predict(testing)


times = []
with threadpool_limits(1):
    while sum(times) < float(sys.argv[1]):
        start = time.perf_counter()
        predictions = list(perform())
        times.append(time.perf_counter() - start)
json.dump({"ms": 1000 * min(times), "predictions": [answers.tolist() for answers in predictions]}, sys.stdout)
