# Model-labelled, by a writer who saw only the list of pages. Never tune on these.
"how can a computer figure something out if nobody programmed the rules":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/machine-learning
  - glossary/training
  - lessons/learning-from-examples/supervised-learning
  - glossary/supervised-learning
"what actually happens when I call .fit()":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/training
  - glossary/estimator
  - lessons/how-models-learn/loss-and-gradient-descent
"my boss keeps saying \"the model\". is that a file, a formula, a program??":
  - lessons/learning-from-examples/what-is-machine-learning
  - glossary/model
"every tutorial has a big X and a small y, which of my spreadsheet columns go where":
  - lessons/learning-from-examples/supervised-learning
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature
  - glossary/label
"I want to guess what a used car will sell for. Is that the same kind of problem as guessing whether it sells at all?":
  - lessons/learning-from-examples/supervised-learning
  - glossary/regression
  - glossary/classification
  - glossary/label-space
"can i just look up the most similar past customers and go with whatever they did":
  - lessons/learning-from-examples/supervised-learning
  - glossary/k-nearest-neighbors
  - lessons/how-models-learn/neighbors-and-scaling
"I added a bunch more columns and it got worse. I thought more info was always better":
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature-selection
  - glossary/overfitting
  - lessons/choose-a-model/overfitting
"ValueError: could not convert string to float: 'Female'":
  - guides/mistakes
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
"how does excel decide where the trendline goes through my dots":
  - lessons/learning-from-examples/fit-a-line
  - glossary/least-squares
  - glossary/linear-regression
"I fitted height against age for kids 2 to 10 and it says a 40 year old is 3 metres tall":
  - lessons/learning-from-examples/fit-a-line
  - glossary/extrapolation
"Customers who use our app spend more according to the model. Can I tell marketing that getting people onto the app will make them spend more?":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
  - lessons/learning-from-examples/fit-a-line
"me and my coworker tagged the same 200 reviews and we disagree on loads of them, whose do we use":
  - lessons/learning-from-examples/where-labels-come-from
  - glossary/annotation
  - glossary/label-noise
"some of the answers in my training file are just wrong, how much does that hurt":
  - lessons/learning-from-examples/where-labels-come-from
  - glossary/label-noise
  - lessons/learning-from-examples/supervised-learning
"Loans we gave out last month haven't had time to go bad yet. Can I count them as paid back?":
  - lessons/learning-from-examples/where-labels-come-from
  - lessons/frame-and-measure/translate-a-need
"I have a list of shoppers and no answer column, I only want to see what types there are":
  - lessons/learning-from-examples/other-settings
  - glossary/clustering
  - glossary/unsupervised-learning
  - glossary/k-means
"only 80 of my 20000 photos are tagged, is the rest any use":
  - lessons/learning-from-examples/other-settings
  - glossary/semi-supervised-learning
  - glossary/self-supervised-learning
"what's it called when a bot learns a game by trial and error and getting points":
  - glossary/reinforcement-learning
  - lessons/learning-from-examples/other-settings
"My director said \"use AI to stop members leaving\" and that's the whole brief. Where do I even begin?":
  - lessons/frame-and-measure/translate-a-need
  - case-studies/your-own-project
"can I use length of stay as an input if the guess has to be made when the patient is admitted":
  - glossary/prediction-time
  - lessons/frame-and-measure/translate-a-need
  - glossary/data-leakage
  - lessons/learning-from-examples/supervised-learning
  - lessons/learning-from-examples/data-features-and-labels
  - glossary/feature
"is 78% good":
  - lessons/frame-and-measure/baselines
  - glossary/baseline
"just saying \"same as yesterday\" does about as well as my sales forecast. is the model pointless":
  - lessons/frame-and-measure/baselines
  - glossary/baseline
  - lessons/how-models-learn/daily-tickets
"how do i get this running on my own laptop instead of in the browser":
  - lessons/frame-and-measure/baselines
"Why can't I let it learn from all my rows and then check it on those? Holding some back seems a waste":
  - lessons/frame-and-measure/training-validation-test
  - glossary/test-set
  - glossary/training-error
  - glossary/generalization
  - glossary/validation-set
"some people cut the data in 2 pieces and some in 3, whats the third one for":
  - lessons/frame-and-measure/training-validation-test
  - glossary/validation-set
  - glossary/test-set
"I kept tweaking things and rerunning until the test number went up. Is that cheating?":
  - lessons/frame-and-measure/training-validation-test
  - glossary/test-set
  - lessons/choose-a-model/tuning
  - glossary/validation-set
  - lessons/trust-and-use/whole-workflow
"got 3 years of daily bakery sales, ok to pick random days for testing?":
  - glossary/time-split
  - lessons/frame-and-measure/training-validation-test
  - lessons/choose-a-model/cross-validation
  - guides/choosing
"how do I say how many dollars off my rent estimates usually are":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
"r2 is -0.4, how can something squared be negative":
  - glossary/r-squared
  - lessons/frame-and-measure/regression-metrics
"model A wins on MAE but B wins on RMSE, which do i go with":
  - lessons/frame-and-measure/regression-metrics
  - glossary/mean-absolute-error
  - glossary/root-mean-squared-error
  - guides/choosing
"99% accurate but it hasn't caught a single fraud":
  - glossary/class-imbalance
  - lessons/frame-and-measure/classification-metrics
  - guides/mistakes
  - glossary/accuracy
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/baselines
  - glossary/balanced-accuracy
"it says no for everyone":
  - guides/mistakes
  - glossary/class-imbalance
  - lessons/frame-and-measure/thresholds
"sklearn printed a little 2x2 box of numbers like [[50 3] [9 12]], how do I read it":
  - glossary/confusion-matrix
  - lessons/frame-and-measure/classification-metrics
"Out of all the people who really have the disease I want to know how many we spot. Which number is that?":
  - glossary/recall
  - lessons/frame-and-measure/classification-metrics
"the technicians ignore our alerts now since most turn out to be nothing. how do i measure that and cut it down":
  - glossary/precision
  - lessons/frame-and-measure/classification-metrics
  - lessons/frame-and-measure/thresholds
  - glossary/threshold
  - glossary/precision-recall-curve
"what do macro avg and support mean in the printout":
  - lessons/frame-and-measure/classification-metrics
"Missing a cracked part costs us 500 euros and rechecking a good one costs 5. How do I get it to err on the safe side?":
  - lessons/frame-and-measure/thresholds
  - glossary/threshold
"we can only phone 50 people a week, how do we pick which ones from the model output":
  - lessons/frame-and-measure/thresholds
  - lessons/frame-and-measure/translate-a-need
  - glossary/threshold
"paper says auc 0.85, does that mean its right 85% of the time":
  - glossary/auc
  - lessons/frame-and-measure/thresholds
  - glossary/roc-curve
"the error gets bigger every step of my loop and then turns into nan":
  - glossary/learning-rate
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/gradient-descent
  - guides/mistakes
"how does it know which way to nudge the numbers to get better":
  - lessons/how-models-learn/loss-and-gradient-descent
  - glossary/gradient-descent
"loss went down but accuracy didnt go up?? aren't they the same thing":
  - lessons/how-models-learn/loss-and-gradient-descent
  - lessons/how-models-learn/logistic-regression
  - glossary/loss
  - glossary/log-loss
  - glossary/zero-one-loss
"My cafe forecast is always too low on Saturdays and too high on Mondays":
  - lessons/how-models-learn/daily-tickets
  - glossary/residual
"is there a worked example of predicting how many calls we get each day so I can plan shifts":
  - lessons/how-models-learn/daily-tickets
"I fit a straight line to a pass/fail column and get chances like 1.3 and -0.2":
  - lessons/how-models-learn/logistic-regression
  - glossary/logistic-regression
"why does it get punished so hard for being really sure and wrong":
  - glossary/log-loss
  - lessons/how-models-learn/logistic-regression
"salary is in the tens of thousands and age is under 100, and knn seems to only care about salary":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
"no idea what C and gamma do in SVC":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/support-vector-machine
"do i need to normalise my columns for every algorithm or only some":
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
  - guides/choosing
"Lots of people left the income question blank on my survey. Do I delete them or put in the average?":
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/imputation
"Input X contains NaN":
  - guides/mistakes
  - lessons/prepare-data/explore-and-clean
  - glossary/missing-value
  - glossary/imputation
  - lessons/learning-from-examples/data-features-and-labels
"my sheet has someone aged 999 and a few negative weights, what do i do with them":
  - lessons/prepare-data/explore-and-clean
  - glossary/outlier
"I turned London, Paris, Rome into 1, 2, 3. my friend says thats bad, why":
  - lessons/prepare-data/encode-and-engineer
  - glossary/one-hot-encoding
  - glossary/ordinal-encoding
  - lessons/how-models-learn/daily-tickets
"crashes when a brand shows up that wasnt in the training file":
  - lessons/prepare-data/encode-and-engineer
  - guides/mistakes
  - glossary/one-hot-encoding
"yield goes up with temperature then drops again and my straight line can't follow it":
  - lessons/prepare-data/encode-and-engineer
  - glossary/feature-engineering
  - glossary/underfitting
  - lessons/choose-a-model/overfitting
"how do I tell it December is right next to January":
  - lessons/prepare-data/encode-and-engineer
"fertiliser only helps when it has also rained. how to put that in a regression":
  - glossary/interaction
  - lessons/prepare-data/encode-and-engineer
"got 100% on the first try, even on the test part. should i be worried":
  - guides/mistakes
  - glossary/data-leakage
  - lessons/learning-from-examples/data-features-and-labels
  - lessons/prepare-data/pipelines-and-leakage
"does it matter if I scale first and split after":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/data-leakage
  - glossary/pipeline
  - lessons/how-models-learn/neighbors-and-scaling
  - glossary/standardization
"I keep forgetting to do the same cleanup steps on new data before predicting, can they be bundled together":
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/pipeline
"Looked great in my notebook, and it was rubbish from the first day we used it for real":
  - guides/mistakes
  - glossary/data-leakage
  - lessons/prepare-data/pipelines-and-leakage
  - glossary/distribution-shift
  - lessons/frame-and-measure/translate-a-need
  - glossary/prediction-time
"i get a different score every time i run the same code":
  - glossary/random-seed
  - lessons/choose-a-model/cross-validation
  - guides/mistakes
"I've only got 120 samples and the result depends a lot on which ones land in the held out bit":
  - lessons/choose-a-model/cross-validation
  - glossary/cross-validation
  - glossary/validation-error
  - guides/choosing
"why does everyone write 42 in their code":
  - glossary/random-seed
"I have 30 voice recordings from each of 15 speakers. Works really well until I try someone new.":
  - glossary/group-split
  - lessons/choose-a-model/cross-validation
  - case-studies/doctor-visits
  - guides/mistakes
  - glossary/data-leakage
  - guides/choosing
"after splitting none of the rare cases ended up in my test part":
  - glossary/stratification
  - lessons/choose-a-model/cross-validation
  - lessons/frame-and-measure/training-validation-test
"nearly perfect on the stuff it learned from, 60% on anything else":
  - lessons/choose-a-model/overfitting
  - glossary/overfitting
  - guides/mistakes
  - lessons/frame-and-measure/training-validation-test
  - glossary/generalization
"results are bad even on the training rows and nothing i change helps":
  - glossary/underfitting
  - lessons/choose-a-model/overfitting
  - guides/mistakes
"Each extra lab sample costs us money. Is there a way to tell beforehand whether getting another thousand would help?":
  - glossary/learning-curve
  - lessons/choose-a-model/overfitting
"interviewer asked about bias vs variance and i froze. simple version pls":
  - glossary/bias
  - glossary/variance
  - lessons/choose-a-model/overfitting
"my coefficients are enormous, like +90000 and -89000 on two almost identical columns":
  - lessons/choose-a-model/regularization
  - glossary/regularization
  - glossary/ridge-regression
  - lessons/trust-and-use/interpretation
"I have 400 columns and most are probably junk, can it throw out the useless ones for me":
  - glossary/feature-selection
  - glossary/lasso
  - lessons/choose-a-model/regularization
"do I turn alpha up or down to stop it memorising":
  - lessons/choose-a-model/regularization
  - glossary/regularization
  - glossary/ridge-regression
  - glossary/lasso
"I'd like something that gives a yes/no flowchart our nurses could follow on paper":
  - lessons/choose-a-model/decision-trees
  - glossary/decision-tree
"how does the tree pick what to split on at the top":
  - lessons/choose-a-model/decision-trees
  - glossary/decision-tree
"prices keep rising every year but my random forest just predicts a flat line for the future":
  - lessons/choose-a-model/decision-trees
  - glossary/extrapolation
  - lessons/choose-a-model/random-forests
"why would a hundred so-so trees be better than one good one":
  - lessons/choose-a-model/random-forests
  - glossary/random-forest
  - glossary/bagging
  - glossary/ensemble
"n_estimators 100 or 1000 for my forest, can it hurt to go too high":
  - lessons/choose-a-model/random-forests
  - glossary/random-forest
"everyone on kaggle uses xgboost type things, how is that different from a forest":
  - lessons/choose-a-model/gradient-boosting
  - glossary/gradient-boosting
"it improves for the first 200 rounds or so then starts getting worse on the held out data. how do i make it quit at the right point":
  - glossary/early-stopping
  - lessons/choose-a-model/gradient-boosting
"there are so many algorithms, which one should i try first":
  - guides/choosing
  - lessons/choose-a-model/gradient-boosting
  - case-studies/your-own-project
"I'm changing max_depth and the other options by hand one at a time, there must be a better way":
  - lessons/choose-a-model/tuning
  - glossary/grid-search
  - glossary/random-search
  - glossary/hyperparameter
"GridSearchCV has been running all night":
  - lessons/choose-a-model/tuning
  - glossary/random-search
  - glossary/grid-search
"best_score_ said 0.91 but on fresh data the same settings only get 0.86":
  - lessons/choose-a-model/tuning
  - glossary/nested-cross-validation
  - glossary/validation-set
  - lessons/frame-and-measure/training-validation-test
  - guides/mistakes
"which numbers do I have to set myself and which does it work out on its own":
  - glossary/hyperparameter
  - glossary/parameter
  - lessons/choose-a-model/tuning
"When it says 90% sure it's only right about two times in three":
  - lessons/trust-and-use/calibration
  - glossary/calibration
"how do i find out which of my inputs it's paying attention to":
  - lessons/trust-and-use/interpretation
  - glossary/permutation-importance
"bedrooms had a positive effect on price, then I added floor area and it went negative. makes no sense":
  - lessons/trust-and-use/interpretation
  - glossary/confounding
"We screen job applications and I'm worried it rejects women more often. How would I check?":
  - lessons/trust-and-use/slices-and-drift
  - glossary/fairness
  - glossary/slice-analysis
"fine overall but our rural branches say its always wrong for them":
  - lessons/trust-and-use/slices-and-drift
  - glossary/slice-analysis
  - guides/mistakes
  - glossary/fairness
"worked well last year, slowly getting worse and we havent touched the code":
  - lessons/trust-and-use/slices-and-drift
  - glossary/distribution-shift
  - guides/mistakes
"if I delete the names and emails is the student data safe to share":
  - lessons/trust-and-use/slices-and-drift
"new one gets 84.1 and the old one 83.5. real improvement or luck?":
  - lessons/trust-and-use/whole-workflow
  - glossary/confidence-interval
  - glossary/bootstrap
  - lessons/choose-a-model/cross-validation
"My supervisor wants a plus or minus on the accuracy figure":
  - lessons/trust-and-use/whole-workflow
  - glossary/confidence-interval
  - glossary/bootstrap
"what should I write up when I hand the model over to another team":
  - glossary/model-card
  - lessons/trust-and-use/whole-workflow
  - case-studies/your-own-project
  - guides/choosing
"i have a csv from work, can you walk me through it start to finish":
  - case-studies/your-own-project
  - lessons/trust-and-use/whole-workflow
"how do you feed a picture into one of these when they only take tables":
  - case-studies/handwritten-digits
"We scan paper forms. Could it do the easy ones and pass the ones it's unsure of to a human?":
  - case-studies/handwritten-digits
"most of our members claim 0 or 1 times a year and a few claim 40 times. how do you predict a count like that":
  - case-studies/doctor-visits
"can you tell in advance if a plane is going to be delayed":
  - case-studies/flight-delays
"is larkfield a real company or are the tickets made up":
  - data/larkfield
