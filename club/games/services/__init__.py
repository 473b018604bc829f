"""The use cases. Each public function that takes a game's id is one transaction.

`changes` and `outcomes` hold the steps that they share, which work on a game already locked.
"""
