"""From a tree of blocks to sentences that say, alone, what they say in their place."""
