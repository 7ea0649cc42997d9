"""Dealer's-choice poker for friends."""
