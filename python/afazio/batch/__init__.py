"""Judge many problems in worker processes, in order, losing none."""

from afazio.batch.factories import JudgeFactory
from afazio.batch.files import judge_file
from afazio.batch.stream import judge_problems
from afazio.batch.summary import Summary
from afazio.batch.supervisor import WorkerLimits

__all__ = ["JudgeFactory", "Summary", "WorkerLimits", "judge_file", "judge_problems"]
