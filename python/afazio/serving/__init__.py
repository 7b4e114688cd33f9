"""Afazio as a service: a local page, JSON over HTTP, and tools for agents."""

from afazio.serving.application import MAX_BODY
from afazio.serving.workbench import Workbench

__all__ = ["MAX_BODY", "Workbench"]
