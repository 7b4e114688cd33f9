"""The files of a model: from a folder, from the user's store of the hub, or from the hub."""

import sys
from pathlib import Path

from afazio.errors import InputError, MissingComponentError

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"


def model_file(model: str, name: str) -> Path | None:
    """A file of a model, or None if it has none. What is stored is used without the network."""
    if Path(model).is_dir():
        file = Path(model, name)
        return file if file.is_file() else None

    from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

    try:
        if (stored := try_to_load_from_cache(model, name)) is not None:
            return Path(stored) if isinstance(stored, str) else None
        if name == WEIGHTS:
            print(f"afazio: fetching the model {model}, once", file=sys.stderr)
        return Path(hf_hub_download(model, name))
    except errors.LocalEntryNotFoundError as error:
        raise MissingComponentError(
            f"the model {model} is not stored here, and the Hugging Face hub can't be reached. "
            f"Connect once; or run `hf download {model}` elsewhere and copy ~/.cache/huggingface "
            "here; or work from proofs alone: leave out --assist, or give --no-assist"
        ) from error
    except errors.EntryNotFoundError:
        return None
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise InputError(
            f"cannot use the model {model}: it is neither a folder nor a public model on the hub"
        ) from error
    except (errors.HfHubHTTPError, OSError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise MissingComponentError(f"cannot fetch the model {model}: {cause}") from error
