"""What every command and button stands on: dispatch, requests, replies and markup."""
