import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler

strikes = pd.read_csv("bird-strikes.csv", keep_default_na=False, na_values=[""])

words = OneHotEncoder(handle_unknown="ignore")
amount = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
money = make_pipeline(FunctionTransformer(np.log1p), StandardScaler())

# For each feature: when it becomes known, and how to prepare it.
STAGES = ["plan", "strike", "call", "check", "invoice"]
FEATURES = {
    "time_of_day": ("plan", words),
    "phase": ("strike", words),
    "speed_knots": ("strike", amount),
    "bird_size": ("call", words),
    "repair_cost": ("invoice", money),
}


def model_for(moment):
    """A pipeline that reads only the columns that are known by this moment."""
    routes = [
        (route, [column])
        for column, (stage, route) in FEATURES.items()
        if STAGES.index(stage) <= STAGES.index(moment)
    ]
    return make_pipeline(make_column_transformer(*routes), LogisticRegression())


folds = StratifiedKFold(n_splits=5, shuffle=True, random_state=0)
for moment in ["call", "invoice"]:  # We need the answer at the call, so only the first is honest.
    scores = cross_val_score(model_for(moment), strikes, strikes["damaged"], cv=folds, scoring="average_precision")
    print(f"at the {moment}: {scores.mean():.2f}")
