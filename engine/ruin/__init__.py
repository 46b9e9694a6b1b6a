"""The bar game: a marker starts at 0 and moves by coin flips until it reaches −X or +Y."""
