"""Plumbing that the other packages share."""
