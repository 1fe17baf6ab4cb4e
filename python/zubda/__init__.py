"""Extractive summaries of documents and posts, in any language."""

from zubda import _core
from zubda._core import Document, Group, Model, Sentence, Summary, read
from zubda._errors import Error, TranslationWarning, UsageError
from zubda._learning import Estimate, Evaluation, evaluate, train
from zubda._many import summarize_many
from zubda._measures import Score, score
from zubda._options import Options
from zubda._summaries import AnalyzedText, Method, Setting, methods, summarize, summarize_posts
from zubda._words import Keyword, keywords, terms

__version__ = _core.version()

__all__ = [
    "AnalyzedText",
    "Document",
    "Error",
    "Estimate",
    "Evaluation",
    "Group",
    "Keyword",
    "Method",
    "Model",
    "Options",
    "Score",
    "Sentence",
    "Setting",
    "Summary",
    "TranslationWarning",
    "UsageError",
    "evaluate",
    "keywords",
    "methods",
    "read",
    "score",
    "summarize",
    "summarize_many",
    "summarize_posts",
    "terms",
    "train",
]
