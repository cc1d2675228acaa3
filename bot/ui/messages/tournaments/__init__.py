"""What a tournament looks like: its sign-up post, its announcements, its pages and pictures."""
