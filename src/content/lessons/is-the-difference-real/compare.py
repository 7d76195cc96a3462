import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

wine = pd.read_csv("wine.csv")
X, y = wine.drop(columns="target"), wine["target"]
a = make_pipeline(StandardScaler(), SVC())
b = make_pipeline(StandardScaler(), KNeighborsClassifier())

# One cross-validation, with the same folds for both, tests each row once.
folds = StratifiedKFold(n_splits=5, shuffle=True, random_state=0)
a_right = cross_val_predict(a, X, y, cv=folds) == y
b_right = cross_val_predict(b, X, y, cv=folds) == y

a_wins = (a_right & ~b_right).sum()
b_wins = (b_right & ~a_right).sum()
lead = a_wins - b_wins
limit = 2 * (a_wins + b_wins) ** 0.5
print(f"A wins {a_wins}, B wins {b_wins}")
print(f"A's lead: {lead} ± {limit:.1f} rows")
print(f"in points: {100 * lead / len(y):.1f} ± {100 * limit / len(y):.1f}")
