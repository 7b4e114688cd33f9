"""A chat model behind OpenAI's API, as a system to probe."""

import hashlib
import os
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from string import Template
from urllib.parse import urlsplit

import openai

from afazio.errors import InputError
from afazio.evaluation.scoring import UNKNOWN
from afazio.evaluation.systems import Answers, System
from afazio.problem import Problem

PROMPT = """\
Take the premises as true, and use nothing else but the meaning of their words.

- entailment: the hypothesis must then be true.
- contradiction: the hypothesis must then be false.
- neutral: it could be either. What is merely likely or unlikely is neutral, and two sentences \
need not describe the same event.

End your reply with one line: "Answer: " and then the label.

Premises:
$premises

Hypothesis: $hypothesis

Is this entailment, contradiction or neutral?"""

KEY_VARIABLE = "AFAZIO_API_KEY"
MOST_CONCURRENCY = 256
_RETRIES = 5
_SECONDS = 300


def chat_system(
    url: str, model: str | None = None, prompt: str = PROMPT, concurrency: int = 4
) -> System:
    """The server at `url`, such as `http://localhost:8080/v1`.

    `model` may be left out if the server has only one. `prompt` holds `$premises` and
    `$hypothesis`. The key is that of `$AFAZIO_API_KEY`.
    """
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise InputError("--endpoint takes an address such as http://localhost:8080/v1")
    if address.username or address.query:
        raise InputError(f"give the endpoint without a query or a password; set {KEY_VARIABLE}")
    template = Template(prompt)
    if not {"premises", "hypothesis"} <= set(template.get_identifiers()):
        raise InputError("the prompt must hold $premises and $hypothesis")
    if not 1 <= concurrency <= MOST_CONCURRENCY:
        raise InputError(f"the concurrency must be from 1 to {MOST_CONCURRENCY}")
    server = _Server(url.rstrip("/").removesuffix("/chat/completions"))
    chosen = model or server.only_model()

    def answer(problems: Sequence[Problem]) -> Answers:
        pool = ThreadPoolExecutor(concurrency)
        waiting: deque[Future[dict[str, str]]] = deque()
        try:
            for problem in problems:
                premises = "\n".join(problem.premises)
                text = template.safe_substitute(premises=premises, hypothesis=problem.hypothesis)
                waiting.append(pool.submit(server.reply, chosen, text))
                if len(waiting) >= 2 * concurrency:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    # A resumed probe must not mix the answers to two prompts.
    own = "" if prompt == PROMPT else f" (prompt {hashlib.sha256(prompt.encode()).hexdigest()[:6]})"
    return System(chosen + own, answer)


class _Server:
    def __init__(self, url: str) -> None:
        self._url = url
        # The client would send OPENAI_API_KEY, and that account's ids, to any address.
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        self._client = openai.OpenAI(
            base_url=url,
            api_key=self._key or "none",
            organization="",
            project="",
            max_retries=_RETRIES,
            timeout=_SECONDS,
        )
        self._has_answered = False

    def only_model(self) -> str:
        try:
            names = [model.id for model in self._client.models.list()]
        except (openai.APIConnectionError, openai.AuthenticationError) as error:
            raise self._failure(error) from None
        except (openai.APIStatusError, AttributeError, TypeError):
            return "default"  # Servers of one model often list none, and ignore the name.
        if len(names) > 1:
            raise InputError(f"choose one with --model: {', '.join(sorted(names)[:20])}")
        return names[0] if names else "default"

    def reply(self, model: str, text: str) -> dict[str, str]:
        try:
            completion = self._client.chat.completions.create(
                model=model, messages=[{"role": "user", "content": text}], temperature=0
            )
        except openai.BadRequestError as error:
            # Once a request has worked, a refusal concerns its own problem: too long, or filtered.
            if not self._has_answered:
                raise self._failure(error) from None
            return {"label": UNKNOWN, "raw": self._without_key(error.message)}
        except openai.OpenAIError as error:
            raise self._failure(error) from None
        self._has_answered = True
        choices = getattr(completion, "choices", None)
        content = self._without_key(str(choices[0].message.content or "")) if choices else ""
        return {"label": content, "raw": content}

    def _failure(self, error: Exception) -> InputError:
        refused = isinstance(error, openai.AuthenticationError)
        advice = f"; set {KEY_VARIABLE} to its key" if refused else ""
        return InputError(f"{self._url}: {self._without_key(str(error))[:300]}{advice}")

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if self._key else text
