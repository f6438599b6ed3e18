"""Lets an agent operate Sandworld's simulated apps, and gives each episode's verdict."""

from ._answers import ActResult, Check, Element, Observation, Prompt, Shown, Verdict, Verification
from ._clients import AsyncComputerUse, AsyncSession, ComputerUse, Session
from ._errors import SandworldError, ServerUnreachable

__all__ = [
    "ActResult",
    "AsyncComputerUse",
    "AsyncSession",
    "Check",
    "ComputerUse",
    "Element",
    "Observation",
    "Prompt",
    "SandworldError",
    "ServerUnreachable",
    "Session",
    "Shown",
    "Verdict",
    "Verification",
]
