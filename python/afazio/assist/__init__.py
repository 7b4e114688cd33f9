"""Neural models, asked where logic has no proof."""
