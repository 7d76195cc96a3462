accuracy:
  term: accuracy
  definition: The share of a classifier’s answers that are right.
baseline:
  term: baseline
  definition: The score of a very simple rule, such as always giving the commonest answer. A model is useful only if it beats this.
category:
  term: category
  definition: A value that is a name from a fixed list, such as an island or a colour, and not an amount.
code:
  term: code
  definition: A whole number that stands for a category, such as 0, 1 and 2 for three islands.
corrected-test:
  term: corrected test
  definition: A paired t-test with a wider interval, to allow for splits that reuse the same rows. It is a rule of thumb. A large p means “cannot tell”.
cover:
  term: cover
  definition: An interval covers the truth if the true value lies between its ends.
cross-validation:
  term: cross-validation
  definition: Cutting the rows into folds, and testing on each fold in turn with a model trained on all the others. The scores are then averaged.
cultivar:
  term: cultivar
  definition: A kind of grape. The wines in this book come from three.
decision-tree:
  term: decision tree
  definition: A model that sorts rows into groups by a chain of yes-or-no questions, such as “is this feature above 1?”, and gives each group one answer.
degrees-of-freedom:
  term: degrees of freedom
  also: [df]
  definition: Roughly, how many separate pieces of evidence a test believes that it has.
encoding:
  term: encoding
  definition: Turning categories into numbers, so that a model can use them.
feature:
  term: feature
  definition: A column that a model is given, to make its prediction from.
fit:
  term: fit
  also: [fitted, train]
  definition: To let a model or a scaler learn from some rows.
fold:
  term: fold
  definition: One of the groups into which cross-validation cuts the rows. Each is the test part once.
gamma:
  term: gamma
  definition: The SVM setting that says how fast similarity fades with distance. A smaller gamma lets each row reach further.
histogram:
  term: histogram
  definition: A chart of how often each value came up. The taller a bar, the more often.
independent:
  term: independent
  definition: Two results are independent if knowing one tells you nothing more about the other. Scores from splits of one table share their rows, so they are not independent evidence about new rows.
interquartile-range:
  term: interquartile range
  also: [IQR]
  definition: The width of the middle half of the values, once they are sorted.
interval:
  term: interval
  also: [confidence interval]
  definition: A range of values, made by a method that should catch the true value a stated share of the time, usually 95 times in 100.
kernel:
  term: kernel
  also: [similarity]
  definition: The formula by which an SVM turns the distance between two rows into a similarity, from 1 for identical rows down to 0.
knn:
  term: k-nearest neighbours
  also: [kNN]
  definition: A model that finds the k training rows closest to a new row, and lets them vote on its answer.
leak:
  term: leak
  also: [data leakage]
  definition: Any way in which a model is helped by something that it would not have in real use, such as a step that has seen the test rows.
linear-regression:
  term: linear regression
  definition: A model that predicts a number. It multiplies each feature by a weight, and adds the results to a starting value.
mean-absolute-error:
  term: mean absolute error
  definition: How far a prediction lies from the true value, on average, in the target’s own unit.
median:
  term: median
  definition: The middle value, once the values are sorted.
one-hot-encoding:
  term: one-hot encoding
  definition: Giving each category a column of its own. A row has 1 in its own category’s column, and 0 in the others.
ordinal-encoding:
  term: ordinal encoding
  definition: Replacing each category by a code. A linear model or a distance then takes the categories to lie in that order, in equal steps.
p-value:
  term: p-value
  also: [p]
  definition: How often noise alone would give a result at least this far from zero, if there were no true difference. It is not the chance that there is no difference.
paired-test:
  term: paired test
  definition: A t-test on the differences within pairs of scores, such as two methods scored on the same split.
pipeline:
  term: pipeline
  definition: Steps such as scaling, joined to a model so that they are all fitted together, on the same training rows.
point:
  term: percentage point
  also: [point]
  definition: One hundredth, as a difference between two shares. From 90% to 92% is two points.
r-squared:
  term: R²
  definition: A score for predicted numbers. It is 1 for perfect predictions, 0 for always answering the test rows’ own mean, and negative for doing worse. A model knows only the training rows’ mean, so one with no skill scores a little below 0.
scaler:
  term: scaler
  also: [scaling, normalising]
  definition: A step that brings features to a similar size. It subtracts a centre from each one, and divides by a spread.
seed:
  term: seed
  definition: A number that fixes a shuffle. The same seed always gives the same shuffle, so anyone can repeat it.
significant:
  term: significant
  definition: A result is called significant when noise is a poor explanation for it. The word says nothing about its size.
squared-distance:
  term: squared distance
  definition: The sum, over the features, of the squared differences between two rows. Its square root is their distance.
standard-deviation:
  term: standard deviation
  also: [SD]
  definition: A measure of spread. It says how far a typical value lies from the mean.
standard-error:
  term: standard error
  definition: About how far an estimate, such as a mean, would move if you drew a fresh sample.
standardising:
  term: standardising
  also: [z-score]
  definition: Subtracting a feature’s mean and dividing by its standard deviation, so that its mean becomes 0 and its SD becomes 1.
stratified:
  term: stratified
  definition: Split so that every part has the same mix of classes.
support-vector:
  term: support vector
  definition: A training row to which an SVM has given some weight. These rows hold its borders in place.
svm:
  term: support vector machine
  also: [SVM]
  definition: A model in which training rows vote for their class, each by a learned weight times its similarity to the new row.
t-test:
  term: t-test
  definition: A calculation that puts an interval round the average of a list, to judge whether chance could explain it.
target:
  term: target
  definition: The column that a model tries to predict.
test-part:
  term: test part
  also: [test set]
  definition: The rows that are kept from a model while it learns, and then used to score it.
training-part:
  term: training part
  also: [training set]
  definition: The rows that a model learns from.
weight:
  term: weight
  definition: A number that a model learns, which says how much something counts in its answer.
welch-test:
  term: Welch’s test
  definition: A t-test that compares the means of two lists, and treats the lists as unrelated.
balanced-accuracy:
  term: balanced accuracy
  definition: The accuracy within each class, averaged over the classes, so that a rare class counts as much as a common one.
class:
  term: class
  also: [label]
  definition: One of the possible answers when the target is a category, such as a species.
confusion-matrix:
  term: confusion matrix
  definition: A table that counts, for each true class, how often the model gave each answer.
cross-fitting:
  term: cross-fitting
  definition: Cutting the training rows into folds, and encoding each fold with what was learned from the others, so that no row’s own target shapes its features.
f-score:
  term: F statistic
  also: [ANOVA F, F score]
  definition: For one feature, how far apart the classes’ means are, compared with the spread within the classes. It has nothing to do with the F1 score of a classifier.
feature-selection:
  term: feature selection
  definition: Keeping only the features that seem most useful. It learns from the target, so it must see only training rows.
forward-folds:
  term: forward folds
  definition: Splits for rows in time order. Each test part comes after all of its training part.
gradient-descent:
  term: gradient descent
  definition: Finding good weights by many small steps, each in the direction in which the loss falls fastest.
group:
  term: group
  definition: Rows that belong together and are alike, such as one patient’s visits or one country’s years.
imputing:
  term: imputing
  also: [imputer, imputation]
  definition: Filling in a missing value with a guess, such as the mean of its column in the training part.
indicator:
  term: indicator
  definition: An extra 0-or-1 column that records whether a value was missing.
learning-rate:
  term: learning rate
  definition: The setting that says how long a step of gradient descent is, for a given slope.
loss:
  term: loss
  definition: A number that says how wrong a model is on its training rows. Fitting tries to make it small.
mean:
  term: mean
  also: [average]
  definition: The sum of some values, divided by how many there are.
missing-value:
  term: missing value
  definition: A cell of a table that has nothing in it.
model:
  term: model
  definition: A rule, learned from examples, that turns a row’s features into a prediction of its target.
nested-cross-validation:
  term: nested cross-validation
  definition: Cross-validation in which the whole search for the best model is repeated inside each training part, so that the test part has no say in the choice.
hyperparameter:
  term: hyperparameter
  definition: A setting of a model that you choose, and that fitting does not learn, such as the k of kNN.
validation-set:
  term: validation set
  definition: Rows that are held out to compare models on. They help to pick the winner, so they cannot also be its test.
outlier:
  term: outlier
  definition: A value that lies far from the others in its column. It may be a mistake, or it may be real.
overfitting:
  term: overfitting
  definition: Learning the accidents of the training rows, so that a model scores much better on them than on new rows.
oversampling:
  term: oversampling
  definition: Copying rows of a rare class until the classes are of equal size.
row:
  term: row
  also: [example]
  definition: One line of a table. It describes one thing, such as one bird or one day.
target-encoding:
  term: target encoding
  definition: Replacing each category by the mean target of the rows that have it.
winners-curse:
  term: winner’s curse
  definition: The best of many scores is partly the luckiest, so it tends to be higher than the winner’s true skill.
contour:
  term: contour
  definition: A curve on a map that joins places of equal height. On a map of the loss, it joins weights that are equally wrong.
curvature:
  term: curvature
  definition: How sharply the loss bends in one direction. The larger it is, the faster the slope changes as the weights move that way.
gradient:
  term: gradient
  definition: The list of the loss’s slopes, one for each weight. It points in the direction in which the loss rises fastest.

probability:
  term: probability
  also: [probabilities]
  definition: A number from 0 (never) to 1 (always) that says how likely something is. Of many cases with a probability of 0.3, about 3 in 10 should come true.

logistic-regression:
  term: logistic regression
  definition: A model that gives the probability of a class. It adds up weighted features, and bends the total into a number between 0 and 1.

log-loss:
  term: log loss
  also: [cross-entropy]
  definition: A score for probabilities, in which lower is better. Each row costs minus the natural logarithm of the probability given to its true class, so being sure and wrong costs most.

margin:
  term: margin
  definition: The band on both sides of an SVM’s border. The SVM tries to keep it wide, and free of training rows.

threshold:
  term: threshold
  also: [decision threshold]
  definition: The probability or score from which a model’s answer counts as “yes”.

precision:
  term: precision
  definition: Of the rows that a model calls positive, the share that really are.

recall:
  term: recall
  also: [sensitivity, true positive rate]
  definition: Of the rows that really are positive, the share that a model finds.

f1-score:
  term: F1 score
  also: [F1]
  definition: Twice the product of precision and recall, divided by their sum. It is high only if both are.

average-precision:
  term: average precision
  definition: The area under the curve of precision against recall. A model with no skill gets about the share of rows that are positive.

roc-curve:
  term: ROC curve
  definition: A curve with a point for each threshold. It shows recall against the share of negative rows that get a false alarm. The letters stand for “receiver operating characteristic”.

auc:
  term: AUC
  also: [ROC AUC]
  definition: The area under the ROC curve. It is the chance that a random positive row gets a higher score than a random negative one, so guessing gets one half.

class-weight:
  term: class weight
  definition: How many times each row of a class counts while a model is fitted. “Balanced” weights make every class count the same in total.

calibration:
  term: calibration
  also: [calibrated]
  definition: A model is calibrated if things happen as often as it says. Of the rows to which it gives 80%, about 80 in 100 are positive.

calibration-curve:
  term: calibration curve
  also: [reliability diagram]
  definition: A chart that sorts rows into bins by their probability, and shows the share of each bin that really is positive.

brier-score:
  term: Brier score
  definition: The mean squared difference between a probability and what happened, written as 1 or 0. Lower is better.

underfitting:
  term: underfitting
  definition: Being too stiff to follow the real pattern, so that a model scores poorly even on its training rows.

learning-curve:
  term: learning curve
  definition: A chart of a model’s score against the number of rows that it learned from. If it is still climbing, more rows are likely to help.

regularisation:
  term: regularisation
  also: [regularization]
  definition: Holding a model back so that it overfits less, for example by a penalty on large weights.

ridge-regression:
  term: ridge regression
  also: [ridge]
  definition: Linear regression with a penalty on the sum of its squared weights. A number called alpha sets the penalty’s strength.

grid-search:
  term: grid search
  definition: Cross-validating a model at each of a list of settings, and keeping the setting with the best score.

sampling-error:
  term: sampling error
  definition: The gap between a score on a sample of rows and the true score on all such rows. It comes from which rows happened to be picked.

resample:
  term: resample
  definition: As many rows as you have, picked at random from those same rows. Each is put back once picked, so some come up again and others never.

bootstrap:
  term: bootstrap
  definition: Scoring many resamples of your rows, to see how far a score would move from one sample to another.

wilson-interval:
  term: Wilson’s interval
  definition: An interval for a share, such as accuracy. It holds every true share that could easily have given your count, so it has a width even when you saw no mistakes.

leaf:
  term: leaf
  also: [leaves]
  definition: A group of rows that a decision tree does not cut any further. Every row that lands in it gets the same answer.

impurity:
  term: impurity
  definition: How mixed the classes in a group are. Gini impurity is the chance that two rows drawn from the group, with the first put back, are of different classes.

depth:
  term: depth
  definition: The largest number of questions that a decision tree asks about any one row.

random-forest:
  term: random forest
  definition: Many decision trees whose answers are averaged. Each learns from its own random draw of the rows, and chooses each cut from a random few of the features.

base-rate:
  term: base rate
  definition: The share of all the rows that belong to a class, such as the share of days that are wet.

distribution-shift:
  term: distribution shift
  definition: A difference between the rows that a model learned from and those on which it is used. It is also called dataset shift or drift.

transform:
  term: transform
  definition: To change rows by what a step learned when it was fitted, such as subtracting the training rows’ mean. It learns nothing new.

column-transformer:
  term: column transformer
  definition: A step that prepares each group of columns in its own way, and sets the results side by side.

moment-of-prediction:
  term: moment of prediction
  also: [prediction time]
  definition: The time at which a model must give its answer in real use. Its features must all be known by then.

target-leakage:
  term: target leakage
  definition: A leak through a feature that gives away the target, and that would not yet be known when the prediction is needed.
