"""The parts of pages that keep themselves current, made once for all who look at them."""
