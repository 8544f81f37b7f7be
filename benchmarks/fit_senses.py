"""Fits the weights in acrolex.dictionary.choosing: python -m benchmarks.fit_senses CORPORA.

It reads pubmed-unlabelled alone. A fifth of the abstracts are held out; each loses a definition
and is asked for it, with and without that sense in the dictionary. The same is asked of single
sentences and of dictionaries of ten documents.
"""

import random
import re
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

import acrolex
from acrolex.dictionary.context import context_of, count_terms
from acrolex.dictionary.evidence import Evidence, are_variants, gather
from acrolex.dictionary.profile_cache import MAX_CONTEXTS, SAMPLE_SIZE
from acrolex.dictionary.profiles import Background
from acrolex.usage.folding import long_key, short_key
from benchmarks.corpora import read_abstracts

# For each kind of question, its weight with the right sense there, and with that sense missing.
IMPORTANCE = {"ambiguous": (5, 0.6), "other": (1, 0.3), "short": (1, 0.3), "small": (1, 1.2)}


def may_be_synonyms(first, second):
    """Such senses are no fair test of each other: "computer-aided diagnosis" or "detection"."""
    one, other = count_terms(first).keys(), count_terms(second).keys()
    return are_variants(first, second) or len(one & other) > min(len(one), len(other)) / 2


def make_questions(texts):
    """Yields (kind, is the sense there, evidence for each sense, which are right, long forms)."""
    chance = random.Random(0)
    texts = list(dict.fromkeys(texts))
    chance.shuffle(texts)
    held, kept = texts[: len(texts) // 5], texts[len(texts) // 5 :]
    senses, contexts, spelling = defaultdict(lambda: defaultdict(list)), [], {}
    for text in kept:
        contexts.append(context_of(text))
        for pair in acrolex.extract(text):
            long = spelling.setdefault(long_key(pair.long), pair.long)
            senses[short_key(pair.short)][long].append(contexts[-1])
    large, profiles = Background(contexts[:SAMPLE_SIZE]), {}

    def ask(kind, text, short, found, right, background):
        own, total = count_terms(short), sum(map(len, found.values()))
        vector, rows = background.vector(context_of(text), own), []
        for long, seen in found.items():
            known = profiles if background is large else {}
            if (short, long) not in known:
                known[short, long] = background.profile(seen[:MAX_CONTEXTS], own)
            profile = known[short, long]
            rows.append(gather(vector, long, profile, len(seen) / total, background.documents))
        marks = [long in right for long in found]
        return kind, any(marks), rows, marks, list(found)

    for text in held:
        for pair in acrolex.extract(text):
            short = short_key(pair.short)
            found = senses.get(short, {})
            right = {long: seen for long, seen in found.items() if may_be_synonyms(long, pair.long)}
            if not right:
                continue
            wrong = {long: seen for long, seen in found.items() if long not in right}
            start, end = zip(pair.short_span, pair.long_span, strict=True)
            bare = text[: min(start)] + pair.short + text[max(end) :].removeprefix(")")
            if chance.random() < 0.5:
                bare = re.sub(re.escape(pair.long), short, bare, flags=re.IGNORECASE)
            sentence = chance.choice([s for s in bare.split(". ") if short in s] or [bare])
            is_ambiguous = all(
                max(map(len, group.values()), default=0) >= 8 for group in (right, wrong)
            )
            for asked, kind in (
                (bare, "ambiguous" if is_ambiguous else "other"),
                (sentence, "short"),
            ):
                yield ask(kind, asked, short, found, right, large)
                if wrong:
                    yield ask(kind, asked, short, wrong, right, large)
            for group in (right, wrong) if chance.random() < 0.4 else ():
                if group:
                    long = max(group, key=lambda long: len(group[long]))
                    few = chance.sample(group[long], min(len(group[long]), chance.randint(1, 3)))
                    small = Background(few + chance.sample(contexts, 10 - len(few)))
                    asked = chance.choice([bare, sentence])
                    yield ask("small", asked, short, {long: few}, right, small)


def fit(questions):
    """A conditional logit, in which "none of them" scores zero."""
    rows = np.array([row for question in questions for row in question[2]])
    marks = np.array([mark for question in questions for mark in question[3]])
    owner = np.repeat(np.arange(len(questions)), [len(question[2]) for question in questions])
    is_absent = np.array([not question[1] for question in questions])
    importance = np.array([IMPORTANCE[question[0]][not question[1]] for question in questions])

    def loss(weights):
        odds = np.exp(np.clip(rows @ weights, -60, 60))
        every = np.bincount(owner, odds) + 1
        right = np.bincount(owner, odds * marks) + is_absent
        slope = importance[owner] * odds * (1 / every[owner] - marks / right[owner])
        penalty = 0.02 * weights
        return importance @ np.log(every / right) + penalty @ weights, rows.T @ slope + 2 * penalty

    return minimize(loss, np.zeros(rows.shape[1]), jac=True, method="BFGS").x


def report(questions, weights):
    results = defaultdict(list)
    for kind, is_there, rows, marks, longs in questions:
        odds = np.exp(np.array(rows) @ weights)
        best = odds.argmax()
        pooled = odds @ [are_variants(long, longs[best]) for long in longs] / (odds.sum() + 1)
        results[kind, is_there].append((pooled, marks[best]))
    thresholds = 0, 0.3, 0.4, 0.45, 0.5, 0.6, 0.7
    print("Thresholds:", *thresholds)
    for (kind, is_there), found in sorted(results.items()):
        scores, is_right = np.array(found).T
        rates = [((scores >= t) * is_right if is_there else scores < t).mean() for t in thresholds]
        print(kind, len(found), "right" if is_there else "unknown", *(f"{r:.1%}" for r in rates))


if __name__ == "__main__":
    development = list(make_questions(read_abstracts(Path(sys.argv[1]))))
    fitted = fit(development)
    print(Evidence(*(round(float(weight), 2) for weight in fitted)))
    report(development, fitted)
