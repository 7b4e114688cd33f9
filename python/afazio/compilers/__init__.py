"""Compilers from public resources to the Prolog facts of lexicons/generated."""
