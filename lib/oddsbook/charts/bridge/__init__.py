"""Charts of bridge auctions."""
