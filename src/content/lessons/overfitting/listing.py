import pandas as pd
from sklearn.model_selection import RepeatedStratifiedKFold, learning_curve, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

lumps = pd.read_csv("breast-cancer.csv")
X, y = lumps[["mean_radius", "mean_texture"]], lumps["diagnosis"]

# Seal the test part first. Then cut a validation set from the rest.
X_rest, X_test, y_rest, y_test = train_test_split(X, y, test_size=169, stratify=y, random_state=73)
X_train, X_val, y_train, y_val = train_test_split(
    X_rest, y_rest, test_size=100, stratify=y_rest, random_state=73
)


def knn(k):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=k))


ks = [1, 3, 5, 9, 15, 25, 41, 65, 101, 151, 201, 299]
scores = {k: knn(k).fit(X_train, y_train).score(X_val, y_val) for k in ks}
best = max(scores, key=scores.get)
print(f"chosen k: {best}")
print(f"validation: {scores[best]:.1%}")
print(f"test: {knn(best).fit(X_train, y_train).score(X_test, y_test):.1%}")

# Would more rows help? This needs no test rows.
folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=73)
sizes, on_training, on_validation = learning_curve(
    knn(15), X_rest, y_rest, train_sizes=[40, 160, 320], cv=folds, shuffle=True, random_state=73
)
for size, fold_scores in zip(sizes, on_validation):
    print(f"{size} rows: {fold_scores.mean():.1%}")
