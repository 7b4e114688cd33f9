"""Judge one claim against a collection: its parts, its evidence, a proof, or a model's word."""
