"""spaCy's English models, and all that reaches into their internals."""
