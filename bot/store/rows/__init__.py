"""What is stored, as plain values. Any layer may hold these, and none of them runs a query."""
