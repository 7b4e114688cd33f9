"""Fit a `Scorer`: boosted trees propose rules, and a sparse logistic regression keeps a few."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeRegressor

from afazio.assist.scorer import Condition, Scorer

TREES = 120
LEARNING_RATE = 0.1
LEAST_ROWS_A_RULE = 30

Rule = tuple[Condition, ...]


def fit_scorer(
    rows: Sequence[Mapping[str, float]],
    truths: Sequence[bool],
    weights: Sequence[float],
    directions: Mapping[str, int],
    penalty: float,
    depth: int = 2,
) -> Scorer:
    """`directions` says which features can only raise (1) or lower (-1) the probability.

    Those get a slope. A greater `penalty` keeps fewer rules; with a `depth` of 0 there are none.
    """
    names = sorted({name for row in rows for name in row})
    table = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    truth, weight = np.array(truths, float), np.array(weights) / np.mean(weights)
    signs = [directions.get(name, 0) for name in names]
    rules = sorted(set(_proposals(table, truth, weight, names, signs, depth))) if depth else []
    sloped = [at for at, sign in enumerate(signs) if sign]
    columns = [table[:, at] for at in sloped]
    columns += [_holds(rule, table, names) for rule in rules]
    regression = LogisticRegression(alpha=penalty, l1_ratio=0.8, solver="newton-cd-gram")
    fitted = regression.fit(np.column_stack(columns), truth, sample_weight=weight)
    slopes, weighted = np.split(fitted.coef_[0], [len(sloped)])
    kept = [(rule, round(float(w), 2)) for rule, w in zip(rules, weighted, strict=True)]
    return Scorer(
        round(float(fitted.intercept_[0]), 2),
        {names[at]: round(float(w), 3) for at, w in zip(sloped, slopes, strict=True) if w},
        sorted(((rule, w) for rule, w in kept if w), key=lambda pair: -abs(pair[1])),
    )


def _holds(rule: Rule, table: np.ndarray, names: list[str]) -> np.ndarray:
    tests = [(table[:, names.index(name)] > bound) == (test == ">") for name, test, bound in rule]
    return np.all(tests, axis=0)


def _proposals(table, truth, weight, names, signs, depth) -> Iterator[Rule]:
    scores = np.zeros(len(truth))
    for seed in range(TREES):
        chance = expit(scores)
        curvature = np.maximum(chance * (1 - chance), 0.01)
        tree = DecisionTreeRegressor(
            max_depth=depth,
            min_samples_leaf=LEAST_ROWS_A_RULE,
            max_features=0.5,
            monotonic_cst=signs,
            random_state=seed,
        ).fit(table, (truth - chance) / curvature, weight * curvature)
        scores += LEARNING_RATE * tree.predict(table)
        yield from _paths(tree.tree_, 0, (), names)


def _paths(tree, node: int, above: Rule, names: list[str]) -> Iterator[Rule]:
    if tree.children_left[node] < 0:
        return
    bound = float(f"{tree.threshold[node]:.2g}")
    for test, child in ("<=", tree.children_left[node]), (">", tree.children_right[node]):
        rule = tuple(sorted({*above, Condition(names[tree.feature[node]], test, bound)}))
        # A single condition and its denial would say the same twice.
        if above or test == ">":
            yield rule
        yield from _paths(tree, child, rule, names)


def calibration_error(chances: Sequence[float], truths: Sequence[bool], bins: int = 10) -> float:
    """The mean distance between a stated probability and how often such answers are right."""
    chance, truth = np.array(chances), np.array(truths, float)
    place = np.minimum((chance * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(place, chance - truth)).sum() / len(chance))
