"""The way to Prolog and back."""
