import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedShuffleSplit, cross_val_score
from sklearn.tree import DecisionTreeClassifier, export_text

lumps = pd.read_csv("breast-cancer.csv")
X, y = lumps[["mean_area", "mean_concavity"]], lumps["diagnosis"]
halvings = StratifiedShuffleSplit(n_splits=10, test_size=0.5, random_state=0)

# None of these needs a scaler.
models = {
    "depth 2": DecisionTreeClassifier(max_depth=2, random_state=0),
    "full tree": DecisionTreeClassifier(random_state=0),
    "forest": RandomForestClassifier(n_estimators=49, random_state=0),
}
for name, model in models.items():
    print(f"{name}: {cross_val_score(model, X, y, cv=halvings).mean():.1%}")

# A small tree can be read. This one learns from all the lumps.
tree = models["depth 2"].fit(X, y)
print(export_text(tree, feature_names=list(X.columns)))
