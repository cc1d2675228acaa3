"""All SQL: the schema, its migrations, and one repository of queries for each subject."""
