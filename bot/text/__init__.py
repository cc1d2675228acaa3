"""What happened, in words. Each front end supplies its own markup."""
