"""The queries, one repository for each subject. Only the host calls them."""
