"""The layers under a `Session`, each standing on the last: `saving`, `seats` and `orders`."""
