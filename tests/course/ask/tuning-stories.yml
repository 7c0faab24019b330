# For tuning: stories and symptoms by two more writers, who saw only the list of pages. Model-labelled.
"how can a computer learn something if nobody programs the rules in":
  - lessons/learning-from-examples/what-is-machine-learning
  - lessons/learning-from-examples/supervised-learning
  - glossary/machine-learning
  - glossary/training
  - glossary/supervised-learning
"everyone at work keeps saying \"the model\". what actually is that, a file? a formula?":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/model
"what does .fit() even do":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/training
  - glossary/estimator
"why is it big X and small y in every tutorial and what goes in them":
  - lessons/learning-from-examples/supervised-learning
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature
  - glossary/label
"homework asks if guessing house prices is classification or regresion, how do i tell":
  - lessons/learning-from-examples/supervised-learning
  - glossary/regression
  - glossary/classification
"I have a spreadsheet of 600 patients and want to predict who comes back within a month. where do I even start":
  - case-studies/your-own-project
  - lessons/frame-and-measure/translate-a-need
  - lessons/trust-and-use/whole-workflow
  - guides/choosing
"my boss said \"use AI to reduce complaints\" and I dont know how to turn that into something i can build":
  - lessons/frame-and-measure/translate-a-need
  - case-studies/your-own-project
"i want to sort my customers into types but i dont know the types yet":
  - lessons/learning-from-examples/other-settings
  - glossary/clustering
  - glossary/k-means
  - glossary/unsupervised-learning
"only 50 of my 8000 rows have the answer filled in, are the rest any use":
  - lessons/learning-from-examples/other-settings
  - glossary/semi-supervised-learning
"me and my colleague tagged the same emails and we disagree on loads of them":
  - lessons/learning-from-examples/where-labels-come-from
  - glossary/annotation
  - glossary/label-noise
"What happens if some answers in my example data were typed in wrong?":
  - lessons/learning-from-examples/where-labels-come-from
  - lessons/learning-from-examples/supervised-learning
  - glossary/label-noise
"supervised vs unsupervised":
  - lessons/learning-from-examples/other-settings
  - lessons/learning-from-examples/supervised-learning
  - glossary/supervised-learning
  - glossary/unsupervised-learning
"how do those programs learn to play games just by winning and losing":
  - lessons/learning-from-examples/other-settings
  - glossary/reinforcement-learning
"how does excel decide where the trendline goes through my dots":
  - lessons/learning-from-examples/fit-a-line
  - glossary/least-squares
  - glossary/linear-regression
"i got y = 3.2x + 41, what do the two numbers tell me":
  - lessons/learning-from-examples/fit-a-line
  - glossary/linear-regression
  - glossary/parameter
  - lessons/trust-and-use/interpretation
"worked fine for normal flats but i typed in a huge mansion and the price is nonsense":
  - glossary/extrapolation
  - lessons/learning-from-examples/fit-a-line
  - lessons/choose-a-model/decision-trees
"customers who get our newsletter spend more. so if I send it to everybody will sales go up?":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
  - lessons/learning-from-examples/fit-a-line
"should i leave the customer ID column in":
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature
  - glossary/feature-selection
  - glossary/data-leakage
  - guides/mistakes
"is it always better to give it more columns":
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature-selection
  - lessons/choose-a-model/regularization
  - lessons/choose-a-model/overfitting
"ValueError: could not convert string to float: 'Female'":
  - guides/mistakes
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
  - lessons/prepare-data/pipelines-and-leakage
"LogisticRegression Input X contains NaN what do i do":
  - guides/mistakes
  - lessons/prepare-data/explore-and-clean
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/missing-value
  - glossary/imputation
"got 100% first try, is that suspicious":
  - guides/mistakes
  - glossary/data-leakage
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/frame-and-measure/training-validation-test
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/overfitting
"is 72 percent good or bad":
  - lessons/frame-and-measure/baselines
  - glossary/baseline
  - glossary/accuracy
  - lessons/frame-and-measure/classification-metrics
"how do I run this stuff on my own laptop, what do i need to install":
  - lessons/frame-and-measure/baselines
"why cant i just use all my data for teaching it, holding some back seems a waste":
  - lessons/frame-and-measure/training-validation-test
  - glossary/test-set
  - glossary/validation-set
  - glossary/generalization
  - lessons/choose-a-model/cross-validation
"validation set and test set is not same thing? why need two":
  - lessons/frame-and-measure/training-validation-test
  - glossary/validation-set
  - glossary/test-set
"I kept changing things until the test result went up. My teacher says that's cheating, why?":
  - lessons/frame-and-measure/training-validation-test
  - glossary/test-set
  - lessons/choose-a-model/tuning
  - lessons/trust-and-use/whole-workflow
  - glossary/validation-set
"i have 3 years of daily sales, ok to pick random days for checking?":
  - glossary/time-split
  - lessons/frame-and-measure/training-validation-test
  - lessons/choose-a-model/cross-validation
  - guides/choosing
  - lessons/how-models-learn/daily-tickets
"each patient has several rows in my sheet, one per visit. does that matter when I divide the data":
  - glossary/group-split
  - lessons/choose-a-model/cross-validation
  - case-studies/doctor-visits
  - guides/choosing
  - glossary/iid
"how do i say how many dollars off my guesses usually are":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
"mae or rmse which one":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
  - guides/choosing
"my r2 is -0.4?? how can something squared be negative":
  - glossary/r-squared
  - lessons/frame-and-measure/regression-metrics
  - guides/mistakes
"why square the mistakes instead of just adding them up":
  - glossary/squared-error-loss
  - lessons/learning-from-examples/fit-a-line
  - glossary/least-squares
  - glossary/mean-squared-error
  - lessons/frame-and-measure/regression-metrics
"one giant order at christmas is wrecking my average error":
  - lessons/frame-and-measure/regression-metrics
  - glossary/outlier
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
  - glossary/mean-squared-error
"it says 98% correct but it never catches a single fraud":
  - glossary/class-imbalance
  - lessons/frame-and-measure/classification-metrics
  - guides/mistakes
  - lessons/frame-and-measure/baselines
  - glossary/recall
  - glossary/balanced-accuracy
  - lessons/frame-and-measure/thresholds
  - glossary/accuracy
"i always mix up precision and recal":
  - lessons/frame-and-measure/classification-metrics
  - glossary/precision
  - glossary/recall
"how to read the 2x2 box of numbers with true and false positives":
  - glossary/confusion-matrix
  - lessons/frame-and-measure/classification-metrics
"what are support and macro avg in the table sklearn prints":
  - lessons/frame-and-measure/classification-metrics
"the alert goes off so often for nothing that the nurses ignore it now":
  - lessons/frame-and-measure/thresholds
  - glossary/precision
  - glossary/threshold
  - lessons/frame-and-measure/classification-metrics
  - glossary/precision-recall-curve
"missing a sick person is far worse than scaring a healthy one. can I make it more careful?":
  - lessons/frame-and-measure/thresholds
  - glossary/threshold
  - glossary/recall
  - lessons/frame-and-measure/classification-metrics
"we only have time to phone 30 customers a week, how do I pick which ones":
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/translate-a-need
  - glossary/threshold
"does the cutoff have to be 0.5":
  - lessons/frame-and-measure/thresholds
  - glossary/threshold
  - glossary/binary-classification
"paper says AUC 0.81, what does that mean in plain english":
  - glossary/auc
  - lessons/frame-and-measure/thresholds
  - glossary/roc-curve
"i want a percent chance instead of just yes or no":
  - lessons/how-models-learn/logistic-regression
  - lessons/frame-and-measure/thresholds
  - glossary/logistic-regression
  - lessons/trust-and-use/calibration
"is there one number that counts both the misses and the false alarms":
  - glossary/f1-score
  - lessons/frame-and-measure/classification-metrics
  - glossary/balanced-accuracy
"how does it know which way to change its numbers to get less wrong":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/gradient-descent
  - glossary/training
  - glossary/loss
"error gets bigger every step and then says inf":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/learning-rate
  - glossary/gradient-descent
  - guides/mistakes
"my loop has done thousands of rounds and the error is barely creeping down":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/learning-rate
  - glossary/gradient-descent
"loss went down but accuracy didnt go up, why":
  - lessons/how-models-learn/loss-and-gradient-descent
  - lessons/how-models-learn/logistic-regression
  - glossary/loss
  - glossary/log-loss
  - glossary/zero-one-loss
"I run a bakery and want to guess how many customers will come each day next week":
  - lessons/how-models-learn/daily-tickets
  - case-studies/your-own-project
  - glossary/regression
  - glossary/time-split
"can i just put monday=1 tuesday=2 and so on":
  - lessons/how-models-learn/daily-tickets
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
  - glossary/ordinal-encoding
"my forecast is always too low on the same days, what is that telling me":
  - lessons/how-models-learn/daily-tickets
  - glossary/residual
  - lessons/trust-and-use/slices-and-drift
  - glossary/slice-analysis
"why is logistic regression called regression when it answers yes/no":
  - lessons/how-models-learn/logistic-regression
  - glossary/logistic-regression
"whats the S shaped curve for":
  - lessons/how-models-learn/logistic-regression
  - glossary/logistic-regression
"salary is in the tens of thousands and age is under 100, will the big numbers take over":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
"changed kg to grams and now i get different answers":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
  - lessons/learning-from-examples/other-settings
  - lessons/choose-a-model/regularization
"do i need StandardScaler for a random forest":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
  - guides/choosing
"can it just look up the most similar past cases and copy what happened to them":
  - glossary/k-nearest-neighbors
  - lessons/learning-from-examples/supervised-learning
  - lessons/how-models-learn/neighbors-and-scaling
"svm C and gamma explain simple please":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/support-vector-machine
"lots of blank cells in the blood pressure column. delete those people or put in the average?":
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/imputation
"after dropna i only have 40 rows left":
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/imputation
"some ages in my file are 999 or -1":
  - lessons/prepare-data/explore-and-clean
  - glossary/outlier
  - glossary/missing-value
"just got a messy export from our till system, what should i check before doing anything":
  - lessons/prepare-data/explore-and-clean
  - case-studies/your-own-project
  - lessons/learning-from-examples/data-features-and-labels
"my column has city names but computer wants only numbers, how to do":
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/ordinal-encoding
"survey answers are poor, ok, good, excellent. how do I feed those in without losing the order":
  - glossary/ordinal-encoding
  - lessons/prepare-data/encode-and-engineer
"Found unknown categories ['Leeds'] in column 0 during transform":
  - lessons/prepare-data/encode-and-engineer
  - guides/mistakes
  - glossary/one-hot-encoding
  - lessons/prepare-data/pipelines-and-leakage
"get_dummies gives me a different number of columns on the new file":
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
  - guides/mistakes
  - lessons/prepare-data/pipelines-and-leakage
"my points bend like a banana and the straight line misses them":
  - lessons/prepare-data/encode-and-engineer
  - glossary/underfitting
  - glossary/feature-engineering
  - lessons/choose-a-model/overfitting
"how do i tell it december is right next to january":
  - lessons/prepare-data/encode-and-engineer
  - glossary/feature-engineering
"discounts only seem to work on weekends, how can the formula capture that":
  - glossary/interaction
  - lessons/prepare-data/encode-and-engineer
  - glossary/feature-engineering
"scale before or after splitting?":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/data-leakage
  - glossary/standardization
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/pipeline
"I keep forgetting to do the same cleanup steps on new data. can they be bundled together":
  - glossary/pipeline
  - lessons/prepare-data/pipelines-and-leakage
"half my columns are text and half are numbers, how to treat them differently in one go":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/pipeline
  - lessons/prepare-data/encode-and-engineer
"can I use length of stay as an input if we only know it after the patient goes home":
  - glossary/prediction-time
  - glossary/data-leakage
  - lessons/frame-and-measure/translate-a-need
  - lessons/learning-from-examples/supervised-learning
  - lessons/learning-from-examples/data-features-and-labels
  - case-studies/flight-delays
"data leakage example":
  - glossary/data-leakage
  - lessons/prepare-data/pipelines-and-leakage
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/frame-and-measure/translate-a-need
"every time i rerun it i get a diffrent score":
  - glossary/random-seed
  - lessons/choose-a-model/cross-validation
  - guides/mistakes
  - glossary/validation-error
"why does everyone write 42 in their code":
  - glossary/random-seed
"what does cv=5 do and why do i get five numbers back":
  - lessons/choose-a-model/cross-validation
  - glossary/cross-validation
"only 12 sick cases and none of them landed in my test part":
  - glossary/stratification
  - lessons/choose-a-model/cross-validation
  - lessons/frame-and-measure/training-validation-test
  - glossary/class-imbalance
"does great on the examples i gave it, terrible on anything new":
  - lessons/choose-a-model/overfitting
  - glossary/overfitting
  - guides/mistakes
  - glossary/generalization
  - lessons/frame-and-measure/training-validation-test
"train 0.99 test 0.64":
  - lessons/choose-a-model/overfitting
  - glossary/overfitting
  - guides/mistakes
  - lessons/choose-a-model/regularization
"tried five different algorithms and they're all rubbish, even on the rows they've seen":
  - guides/mistakes
  - lessons/choose-a-model/overfitting
  - glossary/underfitting
  - glossary/feature-engineering
"Collecting more records costs us money. How can I tell whether it would actually help?":
  - glossary/learning-curve
  - lessons/choose-a-model/overfitting
"exam tomorrow and i still dont get bias vs variance":
  - glossary/bias
  - glossary/variance
  - lessons/choose-a-model/overfitting
"my coefficients are gigantic, one is plus a million and the next is minus a million":
  - lessons/choose-a-model/regularization
  - glossary/regularization
  - glossary/ridge-regression
"ridge lasso difference":
  - lessons/choose-a-model/regularization
  - glossary/ridge-regression
  - glossary/lasso
  - glossary/regularization
"I've got 300 columns and 90 rows, can it throw out the useless ones by itself":
  - glossary/feature-selection
  - glossary/lasso
  - lessons/choose-a-model/regularization
  - lessons/prepare-data/pipelines-and-leakage
"should alpha go up or down to stop it memorising":
  - lessons/choose-a-model/regularization
  - glossary/regularization
  - glossary/ridge-regression
  - glossary/lasso
"i want something like a flowchart of yes no questions that my staff can follow":
  - lessons/choose-a-model/decision-trees
  - glossary/decision-tree
"how does the tree pick what to ask first":
  - lessons/choose-a-model/decision-trees
  - glossary/decision-tree
"my tree has hundreds of branches with one person at the end of each":
  - lessons/choose-a-model/decision-trees
  - glossary/decision-tree
  - glossary/overfitting
  - lessons/choose-a-model/overfitting
"sales grow every year but my forest predicts a flat line for the future":
  - lessons/choose-a-model/decision-trees
  - glossary/extrapolation
  - lessons/choose-a-model/random-forests
  - guides/mistakes
"why would lots of bad guessers together beat one good one":
  - lessons/choose-a-model/random-forests
  - glossary/ensemble
  - glossary/bagging
  - glossary/random-forest
  - lessons/choose-a-model/gradient-boosting
"is 1000 trees too many":
  - lessons/choose-a-model/random-forests
  - glossary/random-forest
  - lessons/choose-a-model/gradient-boosting
  - glossary/early-stopping
"how is boosting different from random forest, both are just many trees no?":
  - lessons/choose-a-model/gradient-boosting
  - lessons/choose-a-model/random-forests
  - glossary/gradient-boosting
  - glossary/random-forest
  - glossary/ensemble
"it gets better for a while then starts getting worse the longer it runs. when do i stop":
  - glossary/early-stopping
  - lessons/choose-a-model/gradient-boosting
  - glossary/overfitting
"too many algorithms, which do i use":
  - guides/choosing
  - lessons/choose-a-model/gradient-boosting
  - case-studies/your-own-project
"there are like 20 settings, do people just guess them?":
  - lessons/choose-a-model/tuning
  - glossary/hyperparameter
  - glossary/grid-search
  - glossary/random-search
"GridSearchCV has been running for hours, is there a quicker way":
  - lessons/choose-a-model/tuning
  - glossary/random-search
  - glossary/grid-search
"tried 200 combinations, kept the best, and it did worse on the final check":
  - lessons/choose-a-model/tuning
  - glossary/nested-cross-validation
  - lessons/frame-and-measure/training-validation-test
  - glossary/validation-set
  - guides/mistakes
"parameter vs hyperparamter":
  - glossary/parameter
  - glossary/hyperparameter
  - lessons/choose-a-model/tuning
"it says 90% sure but is only right about half the time":
  - lessons/trust-and-use/calibration
  - glossary/calibration
"how do i find out which columns matter most":
  - lessons/trust-and-use/interpretation
  - glossary/permutation-importance
  - glossary/feature-selection
"a weight flipped from plus to minus when I added another column, is that a bug":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
"worked great last year, now it keeps getting things wrong and we changed nothing":
  - glossary/distribution-shift
  - lessons/trust-and-use/slices-and-drift
  - guides/mistakes
  - case-studies/flight-delays
"overall its fine but seems much worse for our elderly patients":
  - lessons/trust-and-use/slices-and-drift
  - glossary/slice-analysis
  - glossary/fairness
  - case-studies/doctor-visits
"How can I check that our loan screening isn't treating women worse than men?":
  - glossary/fairness
  - lessons/trust-and-use/slices-and-drift
  - glossary/slice-analysis
"i deleted the names so the data is safe to share right":
  - lessons/trust-and-use/slices-and-drift
"mine gets 84 and my friends gets 85, is hers really better or just luck":
  - lessons/trust-and-use/whole-workflow
  - glossary/confidence-interval
  - glossary/bootstrap
  - lessons/choose-a-model/cross-validation
"how to put a plus or minus on my result":
  - glossary/confidence-interval
  - glossary/bootstrap
  - lessons/trust-and-use/whole-workflow
"what should go in the write up for my manager who isnt technical":
  - lessons/trust-and-use/whole-workflow
  - case-studies/your-own-project
  - guides/choosing
  - glossary/model-card
  - lessons/how-models-learn/daily-tickets
"how can a computer read numbers people wrote by hand on forms":
  - case-studies/handwritten-digits
"can it pass the ones it isnt sure about to a human":
  - case-studies/handwritten-digits
  - lessons/frame-and-measure/thresholds
  - glossary/threshold
"could you tell in advance that a plane will be delayed":
  - case-studies/flight-delays
  - data/flights
"most people have 0 appointments and a few have 40, how do i plan for next year":
  - case-studies/doctor-visits
"is the help desk data real or made up":
  - data/larkfield
"where do i get the penguin csv":
  - data/penguins
"ConvergenceWarning: lbfgs failed to converge, increase max_iter":
  - guides/mistakes
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
"it answers no for everyone":
  - guides/mistakes
  - glossary/class-imbalance
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/classification-metrics
  - lessons/frame-and-measure/baselines
"with many categories how i see which ones it mixes up with each other":
  - glossary/confusion-matrix
  - lessons/frame-and-measure/classification-metrics
  - case-studies/handwritten-digits
"My churn model loves the cancellation reason column, should I be suspicious?":
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/frame-and-measure/translate-a-need
  - glossary/data-leakage
  - glossary/prediction-time
"My fraud detector is right 99% of the time but never catches a thief":
  - lessons/frame-and-measure/classification-metrics
  - lessons/frame-and-measure/baselines
  - glossary/class-imbalance
  - glossary/accuracy
  - guides/mistakes
"Works great on patients it has met before, badly on newcomers to the clinic":
  - lessons/choose-a-model/cross-validation
  - glossary/group-split
  - case-studies/doctor-visits
"Every mansion bigger than the ones I trained on gets exactly the same price":
  - lessons/choose-a-model/decision-trees
  - glossary/extrapolation
"Too many genuine emails end up in the junk folder, what can I adjust?":
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/classification-metrics
  - glossary/threshold
  - glossary/precision
"Our thermometer writes -999 whenever it breaks, what do I do with those readings?":
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/outlier
  - glossary/imputation
"Two radiologists looked at the same scans and often disagree, whom do I believe?":
  - lessons/learning-from-examples/where-labels-come-from
  - glossary/label-noise
  - glossary/annotation
"Salary seems to drown out age when I look for similar customers":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
  - glossary/k-nearest-neighbors
"I numbered the cities 1 to 30 and now Paris counts as twice London":
  - lessons/prepare-data/encode-and-engineer
  - lessons/how-models-learn/daily-tickets
  - glossary/one-hot-encoding
  - glossary/ordinal-encoding
"Of the borrowers given a 90% chance of repaying, only 60% actually did":
  - lessons/trust-and-use/calibration
  - glossary/calibration
"Our demand forecast was fine last year but has been getting steadily worse":
  - lessons/trust-and-use/slices-and-drift
  - glossary/distribution-shift
"Customers who got a coupon leave more often, so should we stop sending coupons?":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
  - lessons/learning-from-examples/fit-a-line
"My sales team can phone only fifty people a week, which ones should they call?":
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/translate-a-need
  - glossary/threshold
"Is it okay that Thursday's stock prices help train the thing I check on Wednesday's?":
  - glossary/time-split
  - lessons/choose-a-model/cross-validation
  - lessons/frame-and-measure/training-validation-test
"I have 20,000 genes, eighty patients, kept the best genes and got amazing results":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/feature-selection
  - glossary/data-leakage
"Our hiring screen turns down qualified women more often than qualified men":
  - lessons/trust-and-use/slices-and-drift
  - glossary/fairness
  - glossary/slice-analysis
"We deleted names from the hospital records, can anyone still work out who is who?":
  - lessons/trust-and-use/slices-and-drift
"One badly priced villa wrecks my whole score although the other houses are close":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
  - glossary/outlier
"I want to sort my shoppers into types but have no types defined yet":
  - lessons/learning-from-examples/other-settings
  - glossary/clustering
  - glossary/k-means
  - glossary/unsupervised-learning
"Recent loans have not had time to go bad, can I count them as good?":
  - lessons/learning-from-examples/where-labels-come-from
"My electricity model thinks 11 at night and midnight are very far apart":
  - lessons/prepare-data/encode-and-engineer
  - glossary/feature-engineering
"Fertilizer only helps my crops when it also rains, how do I capture that?":
  - lessons/prepare-data/encode-and-engineer
  - glossary/interaction
"Each extra lab sample costs us money, how do I know if buying more pays off?":
  - lessons/choose-a-model/overfitting
  - glossary/learning-curve
"My bakery forecast is always too low on Saturdays and too high on Mondays":
  - lessons/how-models-learn/daily-tickets
  - glossary/residual
"Just repeating yesterday's sales does about as well as my fancy forecast":
  - lessons/frame-and-measure/baselines
  - glossary/baseline
  - lessons/how-models-learn/daily-tickets
"Overlooking a tumor is far worse than scaring a healthy person, how do I reflect that?":
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/classification-metrics
  - glossary/threshold
  - glossary/recall
"The boss said use AI to keep customers happy, and I have no idea where to begin":
  - lessons/frame-and-measure/translate-a-need
  - case-studies/your-own-project
"A brand we never sold before showed up and the prediction code crashed":
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
  - guides/mistakes
"After throwing out incomplete surveys, hardly any elderly respondents are left":
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/imputation
"Adding floor area made extra bedrooms appear to lower the price of a house":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
"Two almost identical sensors got huge opposite multipliers, one plus and one minus":
  - lessons/choose-a-model/regularization
  - glossary/ridge-regression
  - lessons/trust-and-use/interpretation
"I have 300 machine readings and want a formula that keeps only a handful":
  - lessons/choose-a-model/regularization
  - glossary/lasso
  - glossary/feature-selection
"Can the computer process the easy scanned forms and pass doubtful ones to staff?":
  - case-studies/handwritten-digits
  - lessons/frame-and-measure/thresholds
"Most policyholders claim nothing and a few claim dozens of times, how do I plan for that?":
  - case-studies/doctor-visits
  - lessons/frame-and-measure/regression-metrics
"My growth formula for toddlers says a forty-year-old will be four meters tall":
  - lessons/learning-from-examples/fit-a-line
  - glossary/extrapolation
"Only twelve faulty parts in my data, and sometimes none land in the held-back portion":
  - glossary/stratification
  - lessons/choose-a-model/cross-validation
  - lessons/frame-and-measure/training-validation-test
  - glossary/class-imbalance
"Delivery estimates look fine nationwide, yet rural customers keep complaining they are wrong":
  - lessons/trust-and-use/slices-and-drift
  - glossary/slice-analysis
"I have thousands of product photos but could only afford to tag a hundred":
  - lessons/learning-from-examples/other-settings
  - glossary/semi-supervised-learning
  - glossary/self-supervised-learning
"How can a robot get better by trial and error when nobody shows it the moves?":
  - glossary/reinforcement-learning
  - lessons/learning-from-examples/other-settings
"Which kinds of birds does my song identifier mix up with each other?":
  - lessons/frame-and-measure/classification-metrics
  - glossary/confusion-matrix
  - case-studies/handwritten-digits
"My cat-or-dog app happily calls a toaster a dog":
  - glossary/classifier
  - glossary/label-space
"Should I predict how many minutes late the train is, or just whether it is late?":
  - lessons/learning-from-examples/supervised-learning
  - glossary/label-space
  - glossary/classification
  - glossary/regression
"Can I use the actual takeoff time if passengers need the warning the night before?":
  - case-studies/flight-delays
  - glossary/prediction-time
  - lessons/frame-and-measure/translate-a-need
"Our disease screen worked in the hospital, but in the general public most alerts are false":
  - lessons/frame-and-measure/classification-metrics
  - glossary/precision
  - glossary/distribution-shift
"T-shirts come in small, medium and large, how do I feed that in without losing the ranking?":
  - lessons/prepare-data/encode-and-engineer
  - glossary/ordinal-encoding
"Heating bills are high in both cold and hot weather, and my straight line misses it":
  - lessons/prepare-data/encode-and-engineer
  - glossary/feature-engineering
  - glossary/underfitting
"Which customer details does my churn predictor really lean on?":
  - lessons/trust-and-use/interpretation
  - glossary/permutation-importance
"My spam filter got 47 of 50 right, how much can I promise my client?":
  - lessons/trust-and-use/whole-workflow
  - glossary/confidence-interval
  - glossary/bootstrap
"The loan officers want a flowchart they can follow by hand, learned from past applications":
  - lessons/choose-a-model/decision-trees
  - glossary/decision-tree
"Should each line of my spreadsheet be a customer, an order or a month?":
  - lessons/frame-and-measure/translate-a-need
  - glossary/data-point
  - lessons/learning-from-examples/fit-a-line
"All our moderators misread the same guideline, will asking more of them help?":
  - lessons/learning-from-examples/where-labels-come-from
  - glossary/label-noise
  - glossary/annotation
"My wine groupings changed completely when I switched from grams to milligrams":
  - lessons/learning-from-examples/other-settings
  - glossary/clustering
  - glossary/k-means
  - glossary/standardization
"I want to tell tenants how many euros off my rent estimate usually is":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
"Of all the machines that really broke down, how many did we warn about?":
  - lessons/frame-and-measure/classification-metrics
  - glossary/recall
"Can I price a flat by looking at the most similar ones sold recently?":
  - lessons/learning-from-examples/supervised-learning
  - glossary/k-nearest-neighbors
  - lessons/how-models-learn/neighbors-and-scaling
"I need each subscriber's chance of leaving, but my line gives 130% and minus 20%":
  - lessons/how-models-learn/logistic-regression
  - glossary/logistic-regression
"We are handing our triage tool to another hospital, what should we write down for them?":
  - glossary/model-card
  - lessons/trust-and-use/whole-workflow
"Many applicants left income blank, and I suspect the blank itself means something":
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/imputation
"Only two of our forty left-handed patients were missed, could that difference be a fluke?":
  - lessons/trust-and-use/slices-and-drift
  - glossary/confidence-interval
"How can counting words in junk mail and normal mail tell me which a new message is?":
  - glossary/naive-bayes
"It gets every practice example right and falls apart on anything new":
  - lessons/choose-a-model/overfitting
  - glossary/overfitting
  - lessons/frame-and-measure/training-validation-test
  - guides/mistakes
"It is poor even on the very examples I taught it with":
  - lessons/choose-a-model/overfitting
  - glossary/underfitting
  - guides/mistakes
"I get a different answer every time I rerun the same script":
  - glossary/random-seed
  - lessons/choose-a-model/cross-validation
"My score jumps around depending on which rows I happen to hold back":
  - lessons/choose-a-model/cross-validation
  - glossary/cross-validation
  - glossary/validation-error
"I kept tweaking things until the final check looked good, is that cheating?":
  - lessons/frame-and-measure/training-validation-test
  - glossary/test-set
  - lessons/choose-a-model/tuning
"I tried five hundred configurations and the champion disappointed on fresh data":
  - lessons/choose-a-model/tuning
  - glossary/nested-cross-validation
  - glossary/validation-set
"The error gets bigger with every step until it turns into infinity":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/learning-rate
  - glossary/gradient-descent
"After thousands of updates the error is still only creeping down":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/learning-rate
"How does the computer know which way to nudge its numbers to be less wrong?":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/gradient-descent
  - glossary/training
"Is 82% any good, or could a dumb guess do that too?":
  - lessons/frame-and-measure/baselines
  - glossary/baseline
"How is this different from me just writing a bunch of if statements?":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/machine-learning
"My colleague ran my exact program on her own examples and it behaves differently":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/variance
  - glossary/training-set
"I got a perfect result on my first attempt and it makes me nervous":
  - guides/mistakes
  - glossary/data-leakage
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/prepare-data/pipelines-and-leakage
"Whatever I put in, the answer that comes out is always no":
  - guides/mistakes
  - glossary/class-imbalance
  - lessons/frame-and-measure/thresholds
"Python complains it cannot turn one of my words into a number":
  - lessons/learning-from-examples/data-features-and-labels
  - guides/mistakes
  - lessons/prepare-data/encode-and-engineer
"Does it matter if I filled blanks with averages before setting some rows aside?":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/data-leakage
  - glossary/pipeline
"I keep forgetting to repeat the same cleanup steps when new data arrives":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/pipeline
"Trying all the possible settings would take days, is there a shortcut?":
  - lessons/choose-a-model/tuning
  - glossary/random-search
  - glossary/grid-search
"It improves for the first hundred rounds, then gets worse on unseen rows":
  - lessons/choose-a-model/gradient-boosting
  - glossary/early-stopping
  - glossary/overfitting
"Removing just a few rows gives me a completely different set of branching rules":
  - lessons/choose-a-model/random-forests
  - glossary/variance
  - glossary/bagging
  - lessons/choose-a-model/decision-trees
"Could several mediocre predictors together beat any one of them alone?":
  - lessons/choose-a-model/random-forests
  - glossary/ensemble
  - glossary/bagging
"Will going from a hundred trees to five thousand do any harm?":
  - lessons/choose-a-model/random-forests
  - glossary/random-forest
"Can I train a second model to fix what the first one got wrong?":
  - lessons/choose-a-model/gradient-boosting
  - glossary/gradient-boosting
"There are so many algorithms, which should I try first on an ordinary spreadsheet?":
  - guides/choosing
  - lessons/choose-a-model/gradient-boosting
  - case-studies/your-own-project
"The new version wins by half a point, is that real or just luck?":
  - lessons/trust-and-use/whole-workflow
  - glossary/bootstrap
  - glossary/confidence-interval
"My goodness of fit came out below zero, how is that even possible?":
  - glossary/r-squared
  - lessons/frame-and-measure/regression-metrics
"Two ways of measuring how far off I am pick different winners":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
"I threw in more columns and the results actually got worse":
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature-selection
  - lessons/choose-a-model/overfitting
"Doubling the number of examples changed nothing, what should I try next?":
  - lessons/choose-a-model/overfitting
  - glossary/learning-curve
  - glossary/underfitting
"My curve wiggles wildly to pass through every dot, how do I calm it down?":
  - lessons/choose-a-model/regularization
  - lessons/choose-a-model/overfitting
  - glossary/regularization
  - glossary/overfitting
"Being cocky and wrong should cost more than being unsure and wrong":
  - lessons/how-models-learn/logistic-regression
  - glossary/log-loss
"The number being minimized went down, but I now get fewer answers right":
  - lessons/how-models-learn/loss-and-gradient-descent
  - lessons/how-models-learn/logistic-regression
  - glossary/loss
  - glossary/zero-one-loss
"Do I really have to say yes at exactly fifty percent?":
  - lessons/frame-and-measure/thresholds
  - glossary/threshold
"How can I tell whether the real cases get ranked above the rest, wherever I cut?":
  - lessons/frame-and-measure/thresholds
  - glossary/auc
  - glossary/roc-curve
"I want one number that punishes both missed cases and crying wolf":
  - glossary/f1-score
  - lessons/frame-and-measure/classification-metrics
"How do I make the tiny category count as much as the huge one when grading?":
  - glossary/balanced-accuracy
  - glossary/class-imbalance
  - lessons/frame-and-measure/classification-metrics
"Why hold back two separate chunks of data, isn't one enough?":
  - lessons/frame-and-measure/training-validation-test
  - glossary/validation-set
  - glossary/test-set
"I have so few rows that setting any aside feels like a waste":
  - lessons/choose-a-model/cross-validation
  - glossary/cross-validation
"Some of the answers in my examples are plain wrong, how much damage does that do?":
  - lessons/learning-from-examples/where-labels-come-from
  - glossary/label-noise
  - lessons/learning-from-examples/supervised-learning
"Which numbers do I have to pick myself and which does it work out alone?":
  - glossary/hyperparameter
  - glossary/parameter
  - lessons/choose-a-model/tuning
"How do I find the sweet spot between too simple and too complicated?":
  - lessons/choose-a-model/overfitting
  - glossary/validation-curve
"If an input matters a lot for predicting, will changing it change what happens?":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
  - glossary/permutation-importance
  - lessons/learning-from-examples/fit-a-line
"What should I look over in a messy file before doing anything clever with it?":
  - lessons/prepare-data/explore-and-clean
  - case-studies/your-own-project
"One value is miles away from all the others, may I just delete it?":
  - glossary/outlier
  - lessons/prepare-data/explore-and-clean
"I finished the lessons and have my own spreadsheet, walk me through what to do":
  - case-studies/your-own-project
  - lessons/trust-and-use/whole-workflow
  - guides/choosing
"How do I explain the results to a nontechnical boss without overselling?":
  - lessons/trust-and-use/whole-workflow
  - lessons/how-models-learn/daily-tickets
  - case-studies/your-own-project
"How do I get these examples running on my laptop instead of in the browser?":
  - lessons/frame-and-measure/baselines
"Many lines separate my two groups perfectly, which one is the safest?":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/support-vector-machine
"How does the computer decide which straight line goes best through my dots?":
  - lessons/learning-from-examples/fit-a-line
  - glossary/least-squares
  - glossary/linear-regression
"Where exactly does the answer flip from one category to the other?":
  - glossary/decision-boundary
  - lessons/how-models-learn/logistic-regression
"Does it keep learning from the new cases I ask it about?":
  - glossary/inference
  - glossary/training
"Can a program learn anything from piles of text that nobody has marked up?":
  - glossary/self-supervised-learning
  - lessons/learning-from-examples/other-settings
  - glossary/unsupervised-learning
"It found five groups, but would it have found some in pure noise too?":
  - lessons/learning-from-examples/other-settings
  - glossary/clustering
  - glossary/k-means
"I made C bigger to rein the model in and it got wilder":
  - lessons/choose-a-model/regularization
  - lessons/how-models-learn/neighbors-and-scaling
"Do I need to bring my columns to similar sizes for every method, or only some?":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
"Fixing one kind of unequal treatment between groups seems to create another":
  - lessons/trust-and-use/slices-and-drift
  - glossary/fairness
"My rows are not really separate cases, lots are near copies, does that matter?":
  - glossary/iid
  - lessons/choose-a-model/cross-validation
  - glossary/group-split
"Which part of my table goes in, and which part is the thing to guess?":
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/learning-from-examples/supervised-learning
  - glossary/feature
  - glossary/label
"Why do we judge by past mistakes when only the future ones matter?":
  - glossary/empirical-risk-minimization
  - glossary/generalization
  - glossary/training-error
  - lessons/frame-and-measure/training-validation-test
"If I only care who comes first, must the percentages be believable too?":
  - lessons/trust-and-use/calibration
  - glossary/calibration
  - glossary/auc
