"""Above the hand, and as pure: the group, seats, buy-ins, whose deal, table rules, the ledger."""
