"""What the package raises and warns of."""

import warnings


class Error(ValueError):
    """Bad input. The message is one line that names the cause."""

    __module__ = "zubda"


class UsageError(Error):
    """Bad options: an unknown method or setting, a budget of 0."""

    __module__ = "zubda"


class TranslationWarning(UserWarning):
    """The translator failed, so a summary comes without its translation."""

    __module__ = "zubda"


def warn_untranslated(cause: str) -> None:
    warnings.warn(cause, TranslationWarning, stacklevel=3)
